//! The columns that a reader looks for, and where a header has them.

use std::collections::HashSet;

use crate::base::encoding::at_line;
use crate::base::names::key;
use crate::base::{Path, Problem, Text};
use crate::text;

/// A column that a reader looks for.
#[derive(Clone, Copy)]
pub(crate) struct Column {
    pub title: &'static str,
    /// Other titles, each [`bare`]. The first in Japanese names the column in Japanese messages.
    pub aliases: &'static [&'static str],
    pub required: bool,
}

/// The columns that are absent from the line that came nearest to a header.
pub(super) struct Lack {
    line: Option<u32>,
    absent: Vec<Column>,
}

/// `title` in the form in which titles are compared: only its letters and digits, in lower case.
pub(crate) fn bare(title: &str) -> String {
    key(title).replace(|it: char| !it.is_alphanumeric(), "")
}

impl Column {
    fn has(&self, mut is_title: impl FnMut(&str) -> bool) -> bool {
        is_title(&bare(self.title)) || self.aliases.iter().any(|alias| is_title(alias))
    }

    fn name(&self) -> Text {
        let ja = self.aliases.iter().find(|alias| !alias.is_ascii()).unwrap_or(&self.title);
        Text { ja: (*ja).to_owned(), en: self.title.to_owned() }
    }
}

impl Lack {
    pub fn of_all(columns: &[Column]) -> Self {
        Self { line: None, absent: columns.iter().filter(|it| it.required).copied().collect() }
    }

    /// Whether the bare `titles` of `line` hold every required column. A near miss is remembered.
    pub(crate) fn is_met(
        &mut self,
        columns: &[Column],
        titles: &HashSet<String>,
        line: u32,
    ) -> bool {
        let (present, absent): (Vec<Column>, Vec<Column>) = (columns.iter())
            .filter(|column| column.required)
            .partition(|column| column.has(|title| titles.contains(title)));
        let is_met = absent.is_empty();
        if !present.is_empty() && (self.line.is_none() || absent.len() < self.absent.len()) {
            *self = Self { line: Some(line), absent };
        }
        is_met
    }

    pub fn problem(&self) -> Problem {
        let names: Vec<_> = self.absent.iter().map(Column::name).collect();
        let absent = Text::join(&names, &Text::same(", "));
        match self.line {
            Some(line) => at_line(
                line,
                text!(
                    "見出しに「{absent}」の列がありません",
                    "the header has no column {absent}",
                    absent
                ),
            ),
            None => Problem::error(
                Path::default(),
                text!(
                    "見出しの行がありません。最初の行に「{absent}」と書いてください",
                    "there is no header; begin the file with the line {absent}",
                    absent
                ),
            ),
        }
    }
}

/// Where `header` has each of `columns`.
pub(super) fn places(columns: &[Column], header: &[String]) -> Result<Vec<Option<usize>>, Text> {
    let titles: Vec<_> = header.iter().map(|title| bare(title)).collect();
    let place = |column: &Column| {
        let mut found: Vec<_> =
            (0..header.len()).filter(|&place| column.has(|it| it == titles[place])).collect();
        // Beside the column's own title, an alias is some other column.
        if found.iter().any(|&place| header[place] == column.title) {
            found.retain(|&place| header[place] == column.title);
        }
        let name = column.name();
        match found[..] {
            [] | [_] => Ok(found.pop()),
            _ => Err(text!(
                "「{name}」にあたる列が 2 つあります。片方の見出しを変えてください",
                "two columns stand for {name}; give one of them another title",
                name
            )),
        }
    };
    columns.iter().map(place).collect()
}
