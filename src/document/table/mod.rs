//! A table as people type it: any separator, columns in any order, and decoration around the rows.

mod lines;
mod splitter;

use std::io::BufRead;

pub(crate) use self::lines::at_line;
use self::lines::{LONGEST_LINE, Lines};
use self::splitter::Splitter;
use super::excerpt;
use super::names::key;
use crate::{Problem, Problems, Text, text};

const SEPARATORS: [char; 8] = [',', '\t', ';', '|', '，', '、', ' ', '\u{3000}'];
/// The header is looked for in this many lines.
const MOST_TITLE_LINES: u32 = 100;
/// Reading stops after this many errors.
const MOST_ERRORS: usize = 20;

/// A column that a reader looks for.
pub(crate) struct Column {
    pub title: &'static str,
    /// Other titles, in lower case and without spaces or underscores.
    pub aliases: &'static [&'static str],
    pub required: bool,
}

/// A table whose header has been found.
pub(crate) struct Table<R> {
    lines: Lines<R>,
    splitter: Splitter,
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
}

impl<R: BufRead> Table<R> {
    /// Reads up to the first line that holds all the required `columns`.
    pub fn open(source: R, columns: &[Column]) -> Result<Self, Problems> {
        let (mut lines, mut line, mut title) = (Lines::new(source), String::new(), Vec::new());
        let mut splitters = SEPARATORS.map(Splitter::new);
        let required = || columns.iter().filter(|column| column.required);
        let mut nearest: (u32, Vec<_>) = (0, required().map(|column| column.title).collect());
        while lines.number < MOST_TITLE_LINES && lines.next_into(&mut line)? {
            for (choice, splitter) in splitters.iter_mut().enumerate() {
                let mut header = Vec::new();
                splitter.split(&line, &mut header);
                let absent = required().filter(|column| !header.iter().any(|it| column.is(it)));
                let absent: Vec<_> = absent.map(|column| column.title).collect();
                if absent.is_empty() {
                    let places =
                        places(columns, &header).map_err(|it| at_line(lines.number, it))?;
                    let splitter = Splitter::new(SEPARATORS[choice]);
                    return Ok(Self { lines, splitter, header, places, title });
                } else if absent.len() < nearest.1.len() {
                    nearest = (lines.number, absent);
                }
            }
            title.push(line.clone());
        }
        let (line, absent) = (nearest.0, nearest.1.join(", "));
        Err(if line == 0 {
            text!(
                "見出しの行がありません。最初の行に {absent} と書いてください",
                "there is no header; begin the file with the line {absent}"
            )
            .into()
        } else {
            at_line(
                line,
                text!("見出しに {absent} の列がありません", "the header has no column {absent}"),
            )
            .into()
        })
    }

    /// Hands each row to `read`, and gathers what is wrong with any.
    pub fn each_row(
        &mut self,
        mut read: impl FnMut(&Row) -> Result<(), Text>,
    ) -> Result<(), Problems> {
        let (mut text, mut cells, mut problems) = (String::new(), Vec::new(), Vec::new());
        loop {
            let line = match self.next_cells(&mut text, &mut cells) {
                Ok(Some(line)) => line,
                Ok(None) => break,
                Err(problem) => {
                    problems.push(problem);
                    break;
                }
            };
            if is_decoration(&text, &cells) || cells == self.header {
                continue;
            }
            let row = Row { line, cells: &cells, header: &self.header, places: &self.places };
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

    /// Reads one row, which a quoted cell may spread over several lines, and gives its first line.
    fn next_cells(
        &mut self,
        text: &mut String,
        cells: &mut Vec<String>,
    ) -> Result<Option<u32>, Problem> {
        if !self.lines.next_into(text)? {
            return Ok(None);
        }
        let (first, mut more) = (self.lines.number, String::new());
        while !self.splitter.split(text, cells) {
            loop {
                if text.len() > LONGEST_LINE / 16 || !self.lines.next_into(&mut more)? {
                    let message = text!(
                        "引用符（\"）が閉じていません",
                        "a quotation mark (\") is never closed"
                    );
                    return Err(at_line(first, message));
                }
                text.extend(["\n", &more]);
                if more.contains('"') {
                    break;
                }
            }
        }
        Ok(Some(first))
    }
}

impl Row<'_> {
    /// What `read` makes of the wanted column at `index`, which is empty if the table lacks it.
    pub fn read<'a, T>(
        &'a self,
        index: usize,
        read: impl FnOnce(&'a str) -> Result<T, Text>,
    ) -> Result<T, Text> {
        let place = self.places[index];
        let cell = place.and_then(|place| self.cells.get(place));
        read(cell.map_or("", String::as_str)).map_err(|message| {
            let title = place.map(|place| excerpt(&self.header[place])).unwrap_or_default();
            text!("{title}: {message}", "{title}: {message}", message)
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

impl Column {
    fn is(&self, title: &str) -> bool {
        let bare = |title: &str| key(title).replace(|it: char| !it.is_alphanumeric(), "");
        let title = bare(title);
        title == bare(self.title) || self.aliases.contains(&title.as_str())
    }
}

fn places(columns: &[Column], header: &[String]) -> Result<Vec<Option<usize>>, Text> {
    let place = |column: &Column| {
        let mut found: Vec<_> =
            (0..header.len()).filter(|&place| column.is(&header[place])).collect();
        // Beside the column's own title, an alias is some other column.
        if found.iter().any(|&place| header[place] == column.title) {
            found.retain(|&place| header[place] == column.title);
        }
        let title = column.title;
        match found[..] {
            [] | [_] => Ok(found.pop()),
            _ => Err(text!(
                "{title} にあたる列が 2 つあります。片方の見出しを変えてください",
                "two columns stand for {title}; give one of them another title"
            )),
        }
    };
    columns.iter().map(place).collect()
}

/// Whether a row is empty, a ruled line, a `#` comment or Markdown's fence.
fn is_decoration(text: &str, cells: &[String]) -> bool {
    let is_rule = |cell: &String| cell.chars().all(|it| "-=_:+|*~ －＝ー―—–─━┼".contains(it));
    cells.iter().all(is_rule) || (text.starts_with(['#', '`']) && cells.len() == 1)
}
