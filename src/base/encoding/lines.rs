//! The lines of a text of any length, in any encoding that Sakusen reads.

use std::io::{BufRead, Read};

use super::{Decoding, SAMPLE, not_text};
use crate::base::{Path, Problem, Text};
use crate::text;

/// In bytes. It bounds the memory that a file without line ends can take.
pub(crate) const LONGEST_LINE: usize = 1 << 20;

/// A source of lines that holds one piece at a time. What cannot be decoded comes as U+FFFD.
pub struct Lines<R> {
    source: R,
    /// How many bytes of a piece are waited for, before the rest of their last line.
    ahead: u64,
    decoding: Decoding,
    text: String,
    read: usize,
    ended: bool,
    number: u32,
}

impl<R: BufRead> Lines<R> {
    /// The lines of a file.
    pub fn new(source: R) -> Self {
        Self { ahead: SAMPLE as u64, ..Self::as_they_come(source) }
    }

    /// The lines of someone who waits for an answer to each.
    pub fn as_they_come(source: R) -> Self {
        let (decoding, text) = Default::default();
        Self { source, ahead: 0, decoding, text, read: 0, ended: false, number: 0 }
    }

    /// The number of the line that was asked for last, from 1.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// Whether a BOM named the encoding.
    pub(crate) fn is_marked(&self) -> bool {
        self.decoding.is_marked
    }

    /// Puts the next line in `line`, without its line end. False after the last.
    pub fn next_into(&mut self, line: &mut String) -> Result<bool, Problem> {
        self.number = self.number.saturating_add(1);
        let (length, line_end) = loop {
            let rest = &self.text.as_bytes()[self.read..];
            let length = rest.iter().position(|byte| b"\r\n".contains(byte)).unwrap_or(rest.len());
            match rest[length..] {
                [b'\r', b'\r', b'\n', ..] => break (length, 3),
                [b'\r', b'\n', ..] => break (length, 2),
                [b'\n', ..] | [b'\r', _, _, ..] => break (length, 1),
                [] if self.ended && length == 0 => return Ok(false),
                _ if self.ended => break (length, (rest.len() - length).min(1)),
                _ if length > LONGEST_LINE => {
                    return Err(at_line(
                        self.number,
                        text!("行が長すぎます", "the line is too long"),
                    ));
                }
                _ => self.decode_more()?,
            }
        };
        line.clear();
        // A mark stands at the start of every file that was appended to this one.
        line.push_str(self.text[self.read..][..length].trim_matches(['\u{feff}', '\u{1a}']));
        self.read += length + line_end;
        Ok(true)
    }

    fn decode_more(&mut self) -> Result<(), Problem> {
        let whole_file = |message| Problem::error(Path::default(), message);
        let mut bytes = Vec::new();
        (self.source.by_ref().take(self.ahead).read_to_end(&mut bytes))
            .and_then(|_| self.source.by_ref().take(SAMPLE as u64).read_until(b'\n', &mut bytes))
            .map_err(|error| whole_file(text!("読めません: {error}", "cannot be read: {error}")))?;
        self.ended = bytes.is_empty();
        self.text.drain(..self.read);
        self.read = 0;
        self.decoding.push(&bytes, self.ended, &mut self.text);
        if self.text.contains('\0') { Err(whole_file(not_text())) } else { Ok(()) }
    }
}

/// An error that names its line.
pub(crate) fn at_line(line: u32, message: Text) -> Problem {
    Problem { line: Some(line), ..Problem::error(Path::default(), message) }
}
