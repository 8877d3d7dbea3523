//! Bytes as people really save them, and characters as they really type them.

use encoding_rs::{Encoding, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};

use super::{Path, Problem, Problems};
use crate::{Text, text};

/// The text in `bytes`, with every line end as `\n`.
///
/// Reads UTF-8, UTF-16 and Shift_JIS.
pub fn decode(bytes: &[u8]) -> Result<String, Problems> {
    let (text, damaged) = encoding_of(bytes).decode_with_bom_removal(bytes);
    if text.contains('\0') {
        return Err(not_text().into());
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if damaged {
        let problem = Problem::error(Path::default(), unreadable_character());
        let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        return Err(placed(problem, &text, offset).into());
    }
    Ok(text)
}

/// The encoding of a text that begins with `bytes`.
pub(crate) fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    match (Encoding::for_bom(bytes), bytes) {
        (Some((encoding, _)), _) => encoding,
        (None, [1..=127, 0, 1..=127, 0, ..]) => UTF_16LE,
        (None, [0, 1..=127, 0, 1..=127, ..]) => UTF_16BE,
        (None, _) if is_meant_as_utf8(bytes) => UTF_8,
        (None, _) => SHIFT_JIS,
    }
}

pub(crate) fn not_text() -> Text {
    text!(
        "テキストファイルではありません。画像・ZIP・Excel のブックなどは開けません",
        "this is not a text file; pictures, ZIP files and Excel workbooks cannot be opened"
    )
}

pub(crate) fn unreadable_character() -> Text {
    text!(
        "読めない文字があります。ファイルが壊れているか、対応していない文字コードです。UTF-8 で保存し直してください",
        "a character cannot be read: the file is damaged or in an unknown encoding; save it again as UTF-8"
    )
}

/// Whether `bytes` are UTF-8, or were before some damage: Shift_JIS would read many a cut-off or
/// damaged UTF-8 file without complaint, as nonsense.
fn is_meant_as_utf8(bytes: &[u8]) -> bool {
    let (mut sound, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| c.len_utf8() >= 3).count();
        broken += chunk.invalid().len();
    }
    broken == 0 || sound > broken
}

/// `problem`, with the line and column of byte `offset` of `text`.
pub(super) fn placed(problem: Problem, text: &str, offset: usize) -> Problem {
    let before = text.get(..offset).unwrap_or(text);
    let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
    Problem {
        line: Some(before.bytes().filter(|&byte| byte == b'\n').count() as u32 + 1),
        column: Some(before[line_start..].chars().count() as u32 + 1),
        ..problem
    }
}

/// The ASCII character that a Japanese keyboard's full-width one stands for.
pub fn half_width(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(character as u32 - 0xfee0).unwrap_or(character),
        '\u{3000}' | '\u{a0}' => ' ',
        '−' | '‐' | '–' | '—' => '-',
        _ => character,
    }
}

/// The form in which names are compared: half-width, lower case, with one kind of separator.
pub fn folded(name: &str) -> String {
    let fold = |character| match half_width(character) {
        '-' | ' ' => '_',
        other => other.to_ascii_lowercase(),
    };
    name.trim().chars().map(fold).collect()
}

/// The finite number that `text` spells, in either width.
pub fn typed_number(text: &str) -> Option<f64> {
    let ascii: String = text.trim().chars().map(half_width).collect();
    ascii.parse().ok().filter(|number: &f64| number.is_finite())
}
