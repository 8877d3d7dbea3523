//! The lines that `solve` reads. The fuzzer includes this file, so it uses nothing else of the CLI.

use sakusen::base::encoding::{half_width, unreadable_character};
use sakusen::base::{Text, excerpt};
use sakusen::games::connect_four::solver::{BadMove, Position};
use sakusen::text;

/// How the empty board is written, since a blank line is skipped.
const EMPTY_BOARD: &str = "-";
/// A side has this many stones, so no score is further from 0.
const BEST_SCORE: u8 = 21;
/// The first moves whose scores are also columns, each with that score.
const SCORED_FIRST_MOVES: [[&str; 2]; 4] = [["1", "2"], ["2", "1"], ["6", "1"], ["7", "2"]];

/// The moves on a line, in plain digits, and their position. `None` for a blank line or a comment.
pub fn read_position(line: &str) -> Result<Option<(String, Position)>, Text> {
    let typed: String = line.chars().map(half_width).collect();
    let is_gap = |it: char| it.is_whitespace() || ",;、\"".contains(it);
    let words: Vec<_> = typed.split(is_gap).filter(|word| !word.is_empty()).collect();
    if words.first().is_none_or(|first| first.starts_with('#')) {
        return Ok(None);
    }
    if let Some(digits) = lettered_in_digits(&words.concat()) {
        return Err(text!(
            "列は文字ではなく 1〜7 の数字で書いてください: {digits}",
            "write the columns as the digits 1 to 7: {digits}"
        ));
    }
    let moves = moves_in(&words)?;
    if moves.contains(char::REPLACEMENT_CHARACTER) {
        return Err(unreadable_character());
    }
    let digits = if moves == EMPTY_BOARD { "" } else { &moves };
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
        let moves = excerpt(&moves);
        text!("{moves}: {why}", "{moves}: {why}", why)
    })?;
    Ok(Some((moves, position)))
}

/// The moves among a line's words: `3344`, `3 3 4 4` or `33 44`, before any score or remark.
fn moves_in(words: &[&str]) -> Result<String, Text> {
    let is_one_move = |word: &str| matches!(word.as_bytes(), [b'1'..=b'9']);
    let is_moves = |word: &str| word.bytes().all(|byte| matches!(byte, b'1'..=b'7'));
    let is_score = |word: &str| word.parse().is_ok_and(|score: u8| score <= BEST_SCORE);
    let (first, rest) = (words[0], &words[1..]);
    let goes_on = |word: &&&str| match is_one_move(first) {
        true => is_one_move(word) || is_moves(word) && !is_score(word),
        false => is_moves(first) && is_moves(word) && !is_score(rest[0]),
    };
    let moves = &words[..=rest.iter().take_while(goes_on).count()];
    match moves {
        &[one, other] if SCORED_FIRST_MOVES.contains(&[one, other]) => Err(text!(
            "「{one} {other}」は、2 手とも、1 手とその評価値とも読めます。{one}{other} か {one} と書いてください",
            "\"{one} {other}\" could be two moves, or one and its score; write {one}{other} or {one}"
        )),
        _ => Ok(moves.concat()),
    }
}

/// The moves of a line that has them as engines and tournaments do, such as `d f f c`.
fn lettered_in_digits(letters: &str) -> Option<String> {
    const MOST_MOVES: usize = 42;
    let digit = |letter: u8| match letter.to_ascii_lowercase() {
        letter @ b'a'..=b'g' => Some(char::from(letter - b'a' + b'1')),
        _ => None,
    };
    let digits: String = letters.bytes().map(digit).collect::<Option<_>>()?;
    (digits.len() <= MOST_MOVES).then_some(digits)
}
