//! Bytes as people really save them, and characters as they really type them.

pub mod garbling;
mod lines;

pub use lines::Lines;
pub(crate) use lines::{LONGEST_LINE, at_line};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, SHIFT_JIS, UTF_8};

use super::{Path, Problem, Problems, Text};
use crate::text;

/// The detector is slow, so it sees this many bytes from the first that is not ASCII.
pub(super) const SAMPLE: usize = 1 << 16;

/// Turns the bytes of one file into text, piece by piece: UTF-8, UTF-16 with a BOM, or Shift_JIS.
#[derive(Default)]
pub(super) struct Decoding {
    /// Chosen at the first piece that is more than ASCII.
    decoder: Option<Decoder>,
    /// Whether a BOM named the encoding, so that nothing was guessed.
    pub is_marked: bool,
}

impl Decoding {
    /// Adds `bytes` to `text`. False if some could not be read, and stand there as U+FFFD.
    pub fn push(&mut self, bytes: &[u8], is_last: bool, text: &mut String) -> bool {
        let ascii = Encoding::ascii_valid_up_to(bytes);
        if self.decoder.is_none() && ascii == bytes.len() {
            text.push_str(&String::from_utf8_lossy(bytes));
            return true;
        }
        let decoder = self.decoder.get_or_insert_with(|| {
            self.is_marked = Encoding::for_bom(bytes).is_some();
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&bytes[..bytes.len().min(ascii + SAMPLE)], false);
            let guess = detector.guess(Some(b"jp"), Utf8Detection::Allow);
            // Any other guess is too often wrong to trust. Such bytes are no UTF-8, and so are refused.
            if guess == SHIFT_JIS { SHIFT_JIS } else { UTF_8 }.new_decoder()
        });
        text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
        let (_, _, is_damaged) = decoder.decode_to_string(bytes, text, is_last);
        !is_damaged
    }
}

/// The text in `bytes`, with every line end as `\n`.
///
/// Reads UTF-8, UTF-16 with a BOM, and Shift_JIS.
pub fn decode(bytes: &[u8]) -> Result<String, Problems> {
    let mut text = String::new();
    let is_sound = Decoding::default().push(bytes, true, &mut text);
    if text.contains('\0') {
        return Err(not_text().into());
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if !is_sound {
        let problem = Problem::error(Path::default(), unreadable_character());
        let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        return Err(placed(problem, &text, offset).into());
    }
    Ok(text)
}

/// As much of `bytes` as can be read, to tell what kind of file they are meant to be.
pub fn skimmed(bytes: &[u8]) -> String {
    let mut text = String::new();
    Decoding::default().push(bytes, true, &mut text);
    text
}

pub(super) fn not_text() -> Text {
    text!(
        "テキストファイルではありません。画像・ZIP・Excel のブック・BOM のない UTF-16 は開けません。UTF-8 のテキストで保存してください",
        "this is not a text file; pictures, ZIP files, Excel workbooks and UTF-16 without a BOM cannot be opened; save it as UTF-8 text"
    )
}

/// The message for a line that holds U+FFFD.
pub fn unreadable_character() -> Text {
    text!(
        "読めない文字があります。ファイルが壊れているか、文字コードを判別できません。UTF-8 で保存し直してください",
        "a character cannot be read: the file is damaged or in an unknown encoding; save it again as UTF-8"
    )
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
    let mut folded = String::with_capacity(name.len());
    folded.extend(name.trim().chars().map(fold));
    folded
}

/// The finite number that `text` spells, in either width. Commas may group its thousands.
pub fn typed_number(text: &str) -> Option<f64> {
    let ascii: String = text.trim().chars().map(half_width).collect();
    let (whole, fraction) = ascii.split_at(ascii.find('.').unwrap_or(ascii.len()));
    let plain = whole.replace(',', "") + fraction;
    let is_sound = |number: &f64| number.is_finite() && (plain == ascii || is_grouped(whole));
    plain.parse().ok().filter(is_sound)
}

/// Whether commas part `whole` into thousands. Those of `1,5` and `0,500` mark decimals.
fn is_grouped(whole: &str) -> bool {
    let digits = whole.trim_start_matches(['-', '+']);
    let fits = |(index, group): (usize, &str)| {
        (group.len() == 3 || index == 0 && (1..3).contains(&group.len()))
            && group.bytes().all(|byte| byte.is_ascii_digit())
    };
    !digits.starts_with('0') && digits.split(',').enumerate().all(fits)
}
