//! A table as people type it: any separator, columns in any order, and decoration around the rows.

mod header;
mod records;

use std::io::BufRead;

use super::encoding::{Lines, at_line, garbling};
use super::names::checked;
use super::{Problems, Text, excerpt};
use crate::text;
pub(crate) use header::{Column, bare};
use header::{Lack, places};
use records::{Records, SEPARATORS, cells_of};

/// The header is looked for in this many lines.
const MOST_TITLE_LINES: u32 = 100;
/// Reading stops after this many errors.
const MOST_ERRORS: usize = 20;

/// A table whose header has been found.
pub(crate) struct Table<R> {
    records: Records<R>,
    pub header: Vec<String>,
    /// Where each wanted column is.
    pub places: Vec<Option<usize>>,
    /// The lines above the header.
    pub title: Vec<String>,
}

/// One row of a table.
pub(crate) struct Row<'a> {
    pub line: u32,
    pub cells: &'a [String],
    header: &'a [String],
    places: &'a [Option<usize>],
    separator: char,
    is_marked: bool,
    is_spread: bool,
}

impl<R: BufRead> Table<R> {
    /// Reads up to the first line that holds all the required `columns`.
    pub fn open(source: R, columns: &[Column]) -> Result<Self, Problems> {
        Self::open_as_any(source, &[columns]).map(|(table, _)| table)
    }

    /// Reads up to the first line that is the header of one of `forms`, and says of which first.
    pub(crate) fn open_as_any(source: R, forms: &[&[Column]]) -> Result<(Self, usize), Problems> {
        let (mut lines, mut line, mut title) = (Lines::new(source), String::new(), Vec::new());
        let mut lack = Lack::of_all(forms[0]);
        while lines.number() < MOST_TITLE_LINES && records::next_line(&mut lines, &mut line)? {
            for separator in SEPARATORS.into_iter().filter(|&it| it == ',' || line.contains(it)) {
                let header = cells_of(&line, separator);
                let titles = header.iter().map(|title| bare(title)).collect();
                let number = lines.number();
                if let Some(form) = forms.iter().position(|form| lack.is_met(form, &titles, number))
                {
                    let places = places(forms[form], &header).map_err(|it| at_line(number, it))?;
                    let records = Records::new(lines, separator);
                    return Ok((Self { records, header, places, title }, form));
                }
            }
            title.push(line.clone());
        }
        Err(lack.problem().into())
    }

    /// Hands each row to `read`, and gathers what is wrong with any.
    pub(crate) fn each_row(
        &mut self,
        mut read: impl FnMut(&Row) -> Result<(), Text>,
    ) -> Result<(), Problems> {
        let (mut cells, mut problems) = (Vec::new(), Vec::new());
        loop {
            let line = match self.records.next_into(&mut cells) {
                Ok(Some(line)) => line,
                Ok(None) => break,
                Err(problem) => {
                    problems.push(problem);
                    break;
                }
            };
            if is_decoration(&cells) || cells == self.header {
                continue;
            }
            let row = Row {
                line,
                cells: &cells,
                header: &self.header,
                places: &self.places,
                separator: self.records.separator(),
                is_marked: self.records.is_marked(),
                is_spread: self.records.is_spread(),
            };
            if let Err(message) = row.fits().and_then(|()| read(&row)) {
                if problems.len() == MOST_ERRORS {
                    let rest = text!(
                        "この先にも読めない行があります",
                        "more rows from here on cannot be read"
                    );
                    problems.push(at_line(line, rest));
                    break;
                }
                problems.push(at_line(line, message));
            }
        }
        if problems.is_empty() { Ok(()) } else { Err(Problems { problems }) }
    }
}

impl Row<'_> {
    /// What `read` makes of the wanted column at `index`, which is empty if the table lacks it.
    pub fn read<'a, T>(
        &'a self,
        index: usize,
        read: impl FnOnce(&'a str) -> Result<T, Text>,
    ) -> Result<T, Text> {
        read(self.cell(index)).map_err(|message| self.blame(index, &message))
    }

    /// The cell of the wanted column at `index`, which is empty if the table lacks it.
    pub fn cell(&self, index: usize) -> &str {
        self.places[index].and_then(|place| self.cells.get(place)).map_or("", String::as_str)
    }

    /// `message` after the title that the file gives the wanted column at `index`.
    pub fn blame(&self, index: usize, message: &Text) -> Text {
        let title = self.places[index].map(|it| excerpt(&self.header[it])).unwrap_or_default();
        text!("{title}: {message}", "{title}: {message}", message)
    }

    /// A name of this row as it is stored, if it can be a name.
    pub fn name(&self, spelling: &str) -> Result<String, Text> {
        let name = checked(spelling)?;
        if self.is_marked { Ok(name) } else { garbling::refuse(&name).map(|()| name) }
    }

    /// Whether `is_row` takes a line inside a quoted cell for a row of its own.
    pub(crate) fn hides_row(&self, is_row: impl Fn(&Row) -> bool) -> bool {
        let mut inner = self.cells.iter().flat_map(|cell| cell.split('\n').skip(1));
        self.is_spread
            && inner.any(|line| {
                let cells = line.split([self.separator, ',']).map(|cell| cell.trim().to_owned());
                is_row(&Row { cells: &cells.collect::<Vec<_>>(), ..*self })
            })
    }

    fn fits(&self) -> Result<(), Text> {
        let (cells, columns) = (self.cells.len(), self.header.len());
        if cells <= columns {
            return Ok(());
        }
        Err(text!(
            "見出しは {columns} 列ですが、この行は {cells} 列あります。区切り文字を含む値は \" で囲んでください",
            "the header has {columns} columns and this row {cells}; put a value that holds the separator in quotation marks"
        ))
    }
}

/// Whether a row is empty, a ruled line, a `#` comment or Markdown's fence.
fn is_decoration(cells: &[String]) -> bool {
    let is_rule = |cell: &String| cell.chars().all(|it| "-=_:+|*~ －＝ー―—–─━┼".contains(it));
    cells.iter().all(is_rule) || matches!(cells, [only] if only.starts_with(['#', '`']))
}

/// `words` as a quoted cell. The `csv` crate's writer cannot be told which cells to quote, and the
/// bytes of our files are promised.
pub fn quoted(words: &str) -> String {
    format!("\"{}\"", words.replace('"', "\"\""))
}
