//! `solve`: the exact scores of Connect Four positions, and the making of the opening book.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::{Path, PathBuf};

use sakusen::document::encoding::{decode, half_width};
use sakusen::document::{MAX_BYTES, Problems, excerpt};
use sakusen::games::connect_four::solver::{BOOK_NODES, BadMove, BookMaker, Position, Solver};
use sakusen::{Text, text};
use serde_json::json;

use crate::console::Console;
use crate::failure::Failure;
use crate::files;

const TABLE_BYTES: usize = 128 << 20;
/// The book's table holds the whole proof that red wins.
const BOOK_TABLE_BYTES: usize = 1 << 30;
/// How the empty board is written, since a blank line is skipped.
const EMPTY_BOARD: &str = "-";

#[derive(clap::Args)]
pub struct Args {
    /// A position a line: its moves as columns 1 to 7, or - for the empty board. Anything after a
    /// space is ignored [default: standard input]
    file: Option<PathBuf>,
    /// Leave out the opening book
    #[arg(long)]
    no_book: bool,
    /// Make the opening book instead, going on from what this file already holds
    #[arg(long, value_name = "BOOK", conflicts_with_all = ["file", "no_book", "json"])]
    make_book: Option<PathBuf>,
}

pub fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    if let Some(path) = &args.make_book {
        return make_book(path, console);
    }
    let path = args.file.as_deref().filter(|path| *path != Path::new("-"));
    let origin = path.unwrap_or(Path::new(""));
    let unreadable = |error| files::failure(origin, &text!("読めません", "cannot be read"), &error);
    let input: Box<dyn BufRead> = match path {
        Some(path) => Box::new(BufReader::new(File::open(path).map_err(unreadable)?)),
        None => Box::new(io::stdin().lock()),
    };
    if path.is_none() && io::stdin().is_terminal() {
        console.remark(&console.words(&text!(
            "局面を 1 行に 1 つ、列の番号（1〜7）で入力してください。例: 4453",
            "Type a position a line, as its columns 1 to 7. For example: 4453"
        )));
    }

    let solver = Solver::new(TABLE_BYTES);
    let mut solver = if args.no_book { solver.without_book() } else { solver };
    let (mut solved, mut refused) = (Vec::new(), Vec::new());
    for (line, bytes) in (1u64..).zip(lines(input).map_err(unreadable)?) {
        match read_position(&bytes.map_err(unreadable)?) {
            Ok(None) => {}
            Ok(Some((moves, position))) => {
                solver.reset();
                let score = solver.score(position);
                if console.json {
                    let nodes = solver.nodes();
                    solved.push(
                        json!({ "line": line, "moves": moves, "score": score, "nodes": nodes }),
                    );
                } else {
                    console.print([format!("{moves} {score}")])?;
                }
            }
            Err(why) => {
                let file = path.map(|path| format!("{}: ", path.display())).unwrap_or_default();
                console.remark(&console.words(&text!(
                    "エラー: {file}{line} 行目: {why}",
                    "error: {file}line {line}: {why}",
                    why
                )));
                refused.push(line);
            }
        }
    }
    if console.json {
        console.print_json(&json!({ "positions": solved, "refused_lines": refused }))?;
    }
    if refused.is_empty() { Ok(()) } else { Err(Failure::Reported) }
}

/// Each line as soon as it has ended, whichever way it ends. A huge one is cut short.
fn lines(mut input: Box<dyn BufRead>) -> io::Result<impl Iterator<Item = io::Result<Vec<u8>>>> {
    const LONGEST: usize = 1 << 16;
    if let [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [1..=127, 0, ..] | [0, 1..=127, ..] =
        input.fill_buf()?
    {
        // Lines of UTF-16 cannot be told apart byte by byte, and nobody types it into a pipe.
        let mut bytes = Vec::new();
        input.read_to_end(&mut bytes)?;
        input = Box::new(io::Cursor::new(decode(&bytes).map_or(bytes, String::into_bytes)));
    }
    let (mut bytes, mut after_return) = (input.bytes(), false);
    Ok(std::iter::from_fn(move || {
        let mut line = Vec::new();
        for byte in &mut bytes {
            let is_return = matches!(byte, Ok(b'\r'));
            match (byte, std::mem::replace(&mut after_return, is_return)) {
                (Err(error), _) => return Some(Err(error)),
                (Ok(b'\n'), true) => {}
                (Ok(b'\n' | b'\r'), _) => return Some(Ok(line)),
                (Ok(byte), _) => line.extend((line.len() < LONGEST).then_some(byte)),
            }
        }
        (!line.is_empty()).then_some(Ok(line))
    }))
}

/// The moves on a line, in plain digits, and their position. `None` for a blank line.
fn read_position(line: &[u8]) -> Result<Option<(String, Position)>, Text> {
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

/// Saves after every line, so that an interrupted run loses nothing.
fn make_book(path: &Path, console: &Console) -> Result<(), Failure> {
    let origin = path.display().to_string();
    let earlier = if path.exists() { files::read(path, MAX_BYTES)? } else { Vec::new() };
    let earlier = decode(&earlier).map_err(|problems| Failure::of(&origin, problems))?;
    let maker = BookMaker::new(&[], BOOK_NODES, &earlier, BOOK_TABLE_BYTES).map_err(|line| {
        let message = text!(
            "{line} 行目が定跡の行ではありません。作りかけの定跡か、新しいファイルを指定してください",
            "line {line} is not a line of a book; name an unfinished book or a new file"
        );
        Failure::of(&origin, message)
    })?;
    let mut book: String = earlier.lines().flat_map(|line| [line, "\n"]).collect();
    files::write_atomically(path, book.as_bytes())?;
    for line in maker {
        book.extend([&line, "\n"]);
        files::write_atomically(path, book.as_bytes())?;
        console.remark(&line);
    }
    let count = book.lines().count();
    console.print([console.words(&text!("{origin}: {count} 局面", "{origin}: {count} positions"))])
}
