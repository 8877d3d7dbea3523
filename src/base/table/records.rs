//! The rows under a header, as the `csv` crate cuts them.

use std::io::{self, BufRead, Cursor, Read};

use csv::{ByteRecord, Reader, ReaderBuilder, Terminator};

use crate::base::Problem;
use crate::base::encoding::{LONGEST_LINE, Lines, at_line, unreadable_character};
use crate::text;

pub(super) const SEPARATORS: [char; 8] = [',', '\t', ';', '|', '，', '、', ' ', '\u{3000}'];
/// In bytes. A quotation mark that is still open after so much was never meant to be.
const LONGEST_QUOTE: usize = LONGEST_LINE / 16;

/// The rows of a table, one at a time.
pub(super) struct Records<R> {
    reader: Reader<Feed<R>>,
    record: ByteRecord,
}

/// Gives the parser a line at a time, so that it never reads beyond the row that it is asked for.
struct Feed<R> {
    lines: Lines<R>,
    separator: char,
    line: String,
    /// The row so far, and how much of it the parser has had.
    row: Cursor<String>,
    first_line: u32,
    problem: Option<Problem>,
}

/// Puts the next line in `line`, if all of it can be read.
pub(super) fn next_line(
    lines: &mut Lines<impl BufRead>,
    line: &mut String,
) -> Result<bool, Problem> {
    match lines.next_into(line)? {
        true if line.contains(char::REPLACEMENT_CHARACTER) => {
            Err(at_line(lines.number(), unreadable_character()))
        }
        more => Ok(more),
    }
}

/// The cells of one line.
pub(super) fn cells_of(line: &str, separator: char) -> Vec<String> {
    let (mut row, mut cells) = (String::new(), Vec::new());
    add_plainly(line, separator, &mut row);
    if let Some(Ok(record)) = parser(row.as_bytes(), separator).byte_records().next() {
        fill(&mut cells, &record);
    }
    cells
}

impl<R: BufRead> Records<R> {
    pub fn new(lines: Lines<R>, separator: char) -> Self {
        let (line, row) = Default::default();
        let feed = Feed { lines, separator, line, row, first_line: 0, problem: None };
        Self { reader: parser(feed, separator), record: ByteRecord::new() }
    }

    pub fn separator(&self) -> char {
        self.reader.get_ref().separator
    }

    /// Whether the latest row took more than one line.
    pub(crate) fn is_spread(&self) -> bool {
        let feed = self.reader.get_ref();
        feed.lines.number() > feed.first_line
    }

    /// Whether a BOM named the encoding.
    pub(crate) fn is_marked(&self) -> bool {
        self.reader.get_ref().lines.is_marked()
    }

    /// Reads one row, which a quoted cell may spread over several lines, and gives its first line.
    pub fn next_into(&mut self, cells: &mut Vec<String>) -> Result<Option<u32>, Problem> {
        let row = &mut self.reader.get_mut().row;
        row.get_mut().clear();
        row.set_position(0);
        // The feed never fails the parser: it ends the input, and keeps its problem.
        let is_row = self.reader.read_byte_record(&mut self.record).unwrap_or(false);
        let feed = self.reader.get_mut();
        if let Some(problem) = feed.problem.take() {
            return Err(problem);
        } else if !quotes_close(feed.row.get_ref(), &self.record) {
            let message =
                text!("引用符（\"）が閉じていません", "a quotation mark (\") is never closed");
            return Err(at_line(feed.first_line, message));
        }
        fill(cells, &self.record);
        Ok(is_row.then_some(feed.first_line))
    }
}

impl<R: BufRead> Feed<R> {
    /// Adds a line to the row, unless the input has ended or the row is too long.
    fn add_line(&mut self) -> Result<(), Problem> {
        let row = self.row.get_mut();
        while row.len() <= LONGEST_QUOTE && next_line(&mut self.lines, &mut self.line)? {
            if row.is_empty() {
                self.first_line = self.lines.number();
                if self.line.trim().is_empty() || self.line.starts_with("# ") {
                    continue;
                }
            }
            add_plainly(&self.line, self.separator, row);
            break;
        }
        Ok(())
    }
}

impl<R: BufRead> Read for Feed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.row.position() == self.row.get_ref().len() as u64 {
            self.problem = self.add_line().err();
        }
        self.row.read(buffer)
    }
}

fn delimiter(separator: char) -> char {
    if separator.is_ascii() { separator } else { ',' }
}

fn parser<R: Read>(source: R, separator: char) -> Reader<R> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).terminator(Terminator::Any(b'\n'));
    builder.delimiter(delimiter(separator) as u8).from_reader(source)
}

/// Adds `line` to `row` without what the parser has no option for: a separator of several bytes,
/// and spaces before a cell, which would hide its quotation mark.
fn add_plainly(line: &str, separator: char, row: &mut String) {
    let delimiter = delimiter(separator);
    // Cells are trimmed later, so most lines need nothing.
    if separator.is_ascii_punctuation() && !line.contains('"') {
        return row.extend([line, "\n"]);
    }
    let mut is_quoted = !row.is_empty();
    for character in line.chars().map(|it| if it == separator { delimiter } else { it }) {
        is_quoted ^= character == '"';
        let is_padding = matches!(character, ' ' | '\u{3000}')
            && !is_quoted
            && (row.is_empty() || row.ends_with(delimiter));
        if !is_padding {
            row.push(character);
        }
    }
    row.push('\n');
}

/// Whether each cell of several lines ends at its closing quotation mark. The parser forgives one
/// that does not, so two stray marks would swallow the rows between them.
fn quotes_close(mut row: &str, record: &ByteRecord) -> bool {
    record.iter().filter(|cell| cell.contains(&b'\n')).all(|cell| {
        let quoted = format!("\"{}", String::from_utf8_lossy(cell).trim_end().replace('"', "\"\""));
        row = row.split_once(&quoted).map_or("", |(_, rest)| rest.trim_start());
        row.starts_with('"')
    })
}

/// Fills `cells`, trimmed and without the empty ones at the end.
fn fill(cells: &mut Vec<String>, record: &ByteRecord) {
    cells.resize_with(record.len(), String::new);
    for (cell, field) in cells.iter_mut().zip(record) {
        String::from_utf8_lossy(field).trim().clone_into(cell);
    }
    cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
}
