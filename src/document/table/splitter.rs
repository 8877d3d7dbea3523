//! The cells of one row.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

/// Cuts rows into cells at one separator.
pub(super) struct Splitter {
    separator: char,
    reader: Reader,
    input: String,
    output: Vec<u8>,
}

impl Splitter {
    pub fn new(separator: char) -> Self {
        let byte = if separator.is_ascii() { separator as u8 } else { b',' };
        let reader = ReaderBuilder::new().delimiter(byte).build();
        Self { separator, reader, input: String::new(), output: Vec::new() }
    }

    /// Fills `cells`, trimmed and without the empty ones at the end. False if a quote stays open.
    pub fn split(&mut self, row: &str, cells: &mut Vec<String>) -> bool {
        self.input.clear();
        self.input.extend([row, "\n"]);
        if !self.separator.is_ascii() {
            self.input = self.input.replace(self.separator, ",");
        }
        self.output.resize(self.input.len(), 0);
        self.reader.reset();
        cells.clear();
        let mut rest = self.input.as_str();
        loop {
            // The parser would take a quote after a space for part of the cell.
            rest = rest.trim_start_matches([' ', '\u{3000}']);
            if rest == "\n" {
                break;
            }
            let (result, read, written) = self.reader.read_field(rest.as_bytes(), &mut self.output);
            let ReadFieldResult::Field { record_end } = result else { return false };
            let cell = String::from_utf8_lossy(&self.output[..written]);
            // Two stray quotes would otherwise swallow the rows between them.
            if cell.contains('\n') && !rest[..read - 1].trim_end().ends_with('"') {
                return false;
            }
            cells.push(cell.trim().to_owned());
            rest = &rest[read..];
            if record_end {
                break;
            }
        }
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        true
    }
}
