//! The lines of a text of any length, in any encoding that Sakusen reads.

use std::io::{BufRead, Read};

use encoding_rs::Decoder;

use crate::document::encoding::{encoding_of, not_text, unreadable_character};
use crate::document::{Path, Problem};
use crate::{Text, text};

const CHUNK: u64 = 1 << 16;
/// In bytes. It bounds the memory that a file without line ends can take.
pub(super) const LONGEST_LINE: usize = 1 << 20;

/// A source of lines that holds one chunk at a time.
pub(super) struct Lines<R> {
    source: R,
    /// Chosen at the first chunk that is more than ASCII.
    decoder: Option<Decoder>,
    text: String,
    read: usize,
    ended: bool,
    /// Of the line that was given last, from 1.
    pub number: u32,
}

impl<R: BufRead> Lines<R> {
    pub fn new(source: R) -> Self {
        Self { source, decoder: None, text: String::new(), read: 0, ended: false, number: 0 }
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
        if line.contains(char::REPLACEMENT_CHARACTER) {
            return Err(at_line(self.number, unreadable_character()));
        }
        Ok(true)
    }

    fn decode_more(&mut self) -> Result<(), Problem> {
        let whole_file = |message| Problem::error(Path::default(), message);
        let mut bytes = Vec::new();
        // Up to a line end, since half a character would mislead the choice of encoding.
        (self.source.by_ref().take(CHUNK).read_to_end(&mut bytes))
            .and_then(|_| self.source.by_ref().take(CHUNK).read_until(b'\n', &mut bytes))
            .map_err(|error| whole_file(text!("読めません: {error}", "cannot be read: {error}")))?;
        self.ended = bytes.is_empty();
        self.text.drain(..self.read);
        self.read = 0;
        if self.decoder.is_none() && (!bytes.is_ascii() || bytes.contains(&0)) {
            self.decoder = Some(encoding_of(&bytes).new_decoder_with_bom_removal());
        }
        if let Some(decoder) = &mut self.decoder {
            self.text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
            let _all_of_it = decoder.decode_to_string(&bytes, &mut self.text, self.ended);
        } else {
            self.text.push_str(&String::from_utf8_lossy(&bytes));
        }
        if self.text.contains('\0') { Err(whole_file(not_text())) } else { Ok(()) }
    }
}

/// An error that names its line.
pub(crate) fn at_line(line: u32, message: Text) -> Problem {
    Problem { line: Some(line), ..Problem::error(Path::default(), message) }
}
