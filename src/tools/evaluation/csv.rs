//! Tables as CSV that a spreadsheet opens as it is.

use super::{Counts, Rate};
use crate::base::encoding::half_width;
use crate::base::table::quoted;
use crate::base::{Lang, Text};
use crate::text;

/// A table with a row of titles.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    rows: Vec<Vec<Cell>>,
}

/// One cell of a sheet.
#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    /// Nothing.
    Empty,
    /// Words, which stay words whatever they begin with.
    Words(Text),
    /// A whole number.
    Count(u64),
    /// Any number, written to six places at most.
    Number(f64),
}

impl Sheet {
    /// A sheet with these columns and no rows.
    pub fn new(titles: Vec<Text>) -> Self {
        Self { rows: vec![titles.into_iter().map(Cell::Words).collect()] }
    }

    /// Adds a row. Columns beyond its cells are left empty.
    pub fn add(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let cells = cells.into_iter().chain(std::iter::repeat(Cell::Empty));
        self.rows.push(cells.take(self.rows[0].len()).collect());
    }

    /// The text of its file. It begins with a BOM, without which Excel would garble Japanese.
    pub fn to_csv(&self, lang: Lang) -> String {
        let line = |row: &Vec<Cell>| {
            row.iter().map(|cell| cell.field(lang)).collect::<Vec<_>>().join(",") + "\r\n"
        };
        ["\u{feff}".to_owned()].into_iter().chain(self.rows.iter().map(line)).collect()
    }

    /// The titles of [`Sheet::rate_cells`].
    pub(crate) fn rate_titles() -> [Text; 7] {
        [
            text!("勝ち", "Wins"),
            text!("引き分け", "Draws"),
            text!("負け", "Losses"),
            text!("勝率", "Win rate"),
            text!("標準誤差", "Standard error"),
            text!("95% 区間の下限", "95% interval from"),
            text!("95% 区間の上限", "95% interval to"),
        ]
    }

    /// The cells for some matches and their win rate.
    pub fn rate_cells(counts: Counts, rate: Rate) -> impl Iterator<Item = Cell> {
        let numbers = [rate.rate, rate.standard_error, rate.interval[0], rate.interval[1]];
        let counts = [counts.wins, counts.draws, counts.losses].map(Cell::Count);
        counts.into_iter().chain(numbers.map(Cell::Number))
    }
}

impl Cell {
    fn field(&self, lang: Lang) -> String {
        match self {
            Self::Empty => String::new(),
            Self::Count(count) => count.to_string(),
            // Adding 0 turns −0 into 0.
            Self::Number(number) => ((number * 1e6).round() / 1e6 + 0.0).to_string(),
            Self::Words(words) => words_field(words.get(lang)),
        }
    }
}

impl From<f64> for Cell {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<&Text> for Cell {
    fn from(words: &Text) -> Self {
        Self::Words(words.clone())
    }
}

/// `words` in quotes, after an apostrophe if a spreadsheet could take them for a formula.
fn words_field(words: &str) -> String {
    // Japanese Excel also starts a formula at a full-width sign.
    let is_formula = words.starts_with(['\t', '\r', '\n'])
        || words.trim_start().starts_with(|first| "=+-@".contains(half_width(first)));
    let words = words.replace(|it: char| it.is_control() && !"\t\r\n".contains(it), " ");
    quoted(&if is_formula { format!("'{words}") } else { words })
}
