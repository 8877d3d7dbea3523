//! The lines that `solve` reads. The fuzzer includes this file, so it uses nothing else of the CLI.

use std::io::{self, BufRead, Read};

use sakusen::document::encoding::{decode, half_width};
use sakusen::document::{Problems, excerpt};
use sakusen::games::connect_four::solver::{BadMove, Position};
use sakusen::{Text, text};

/// How the empty board is written, since a blank line is skipped.
const EMPTY_BOARD: &str = "-";

/// Reading ends at a longer line, and at longer input in UTF-16, which is held whole.
const MOST_MEGABYTES: usize = 16;
const MOST_BYTES: usize = MOST_MEGABYTES << 20;

/// Each line as soon as it has ended, whichever way it ends. A huge one is cut short.
pub fn lines(mut input: Box<dyn BufRead>) -> io::Result<impl Iterator<Item = io::Result<Vec<u8>>>> {
    const LONGEST: usize = 1 << 16;
    if let [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [1..=127, 0, ..] | [0, 1..=127, ..] =
        input.fill_buf()?
    {
        // Lines of UTF-16 cannot be told apart byte by byte, and nobody types it into a pipe.
        let mut bytes = Vec::new();
        input.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > MOST_BYTES {
            return Err(too_long());
        }
        input = Box::new(io::Cursor::new(decode(&bytes).map_or(bytes, String::into_bytes)));
    }
    let (mut bytes, mut after_return) = (input.bytes(), false);
    Ok(std::iter::from_fn(move || {
        let mut line = Vec::new();
        for (byte, length) in bytes.by_ref().zip(1..) {
            let is_return = matches!(byte, Ok(b'\r'));
            match (byte, std::mem::replace(&mut after_return, is_return)) {
                (Err(error), _) => return Some(Err(error)),
                (Ok(b'\n'), true) => {}
                (Ok(b'\n' | b'\r'), _) => return Some(Ok(line)),
                _ if length > MOST_BYTES => return Some(Err(too_long())),
                (Ok(byte), _) => line.extend((line.len() < LONGEST).then_some(byte)),
            }
        }
        (!line.is_empty()).then_some(Ok(line))
    }))
}

fn too_long() -> io::Error {
    io::Error::other(Problems::from(text!(
        "長すぎます。1 行も、UTF-16 の入力全体も {MOST_MEGABYTES} MB までです",
        "it is too long; a line, or all of an input in UTF-16, has at most {MOST_MEGABYTES} MB"
    )))
}

/// The moves on a line, in plain digits, and their position. `None` for a blank line.
pub fn read_position(line: &[u8]) -> Result<Option<(String, Position)>, Text> {
    let first_word = line.trim_ascii().split(u8::is_ascii_whitespace).next().unwrap_or_default();
    let first_message = |refused: Problems| {
        refused.problems.into_iter().next().map(|problem| problem.message).unwrap_or_default()
    };
    let typed: String =
        decode(first_word).map_err(first_message)?.chars().map(half_width).collect();
    let Some(moves) = typed.split_whitespace().next() else { return Ok(None) };
    if let Some(digits) = lettered_in_digits(line) {
        return Err(text!(
            "列は文字ではなく 1〜7 の数字で、空白を入れずに書いてください: {digits}",
            "write the columns as the digits 1 to 7, without spaces: {digits}"
        ));
    }
    let digits = if moves == EMPTY_BOARD { "" } else { moves };
    let columns = digits.chars().map(|digit| u8::try_from(digit).unwrap_or(0).wrapping_sub(b'1'));
    let position = Position::from_columns(columns).map_err(|(index, why)| {
        let (number, column) = (index + 1, digits.chars().nth(index).unwrap_or_default());
        let why = match why {
            BadMove::NoSuchColumn => text!(
                "{number} 手目の {column:?} は列ではありません。1〜7 の数字で書いてください",
                "move {number}, {column:?}, is not a column; use the digits 1 to 7"
            ),
            BadMove::Full => text!(
                "{number} 手目の列 {column} はもういっぱいです。1 列に入るのは 6 個までです",
                "move {number} is in column {column}, which is full; a column holds six stones"
            ),
            BadMove::Wins => text!(
                "{number} 手目で 4 つ並び、試合が終わっています。その前の手までにしてください",
                "move {number} makes four in a row and ends the game; stop before it"
            ),
        };
        let moves = excerpt(moves);
        text!("{moves}: {why}", "{moves}: {why}", why)
    })?;
    Ok(Some((moves.to_owned(), position)))
}

/// The moves of a line that has them as engines and tournaments do, such as `d f f c`.
fn lettered_in_digits(line: &[u8]) -> Option<String> {
    const MOST_MOVES: usize = 42;
    let digit = |letter: &u8| match letter.to_ascii_lowercase() {
        letter @ b'a'..=b'g' => Some(char::from(letter - b'a' + b'1')),
        _ => None,
    };
    let digits: String =
        line.iter().filter(|it| !it.is_ascii_whitespace()).map(digit).collect::<Option<_>>()?;
    (digits.len() <= MOST_MOVES).then_some(digits)
}
