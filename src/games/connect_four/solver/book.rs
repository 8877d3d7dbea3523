//! The opening book: one winning move for red wherever a search would take too long.
//!
//! A line of the book is a game so far, in columns 1 to 7, that ends with red's winning move.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::position::Position;

/// The text of the built-in book.
pub const BOOK: &str = include_str!("book.txt");

/// Red's move for each position, which is stored one way round.
#[derive(Clone, Debug, Default)]
pub struct Book(BTreeMap<Position, u8>);

impl Book {
    /// The built-in book.
    pub fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Book> =
            LazyLock::new(|| Book::parse(BOOK).expect("the tests read the built-in book"));
        &BUILT_IN
    }

    /// The book in `text`, or the number of its first bad line.
    pub fn parse(text: &str) -> Result<Self, usize> {
        let mut book = Self::default();
        for (number, line) in (1usize..).zip(text.lines()) {
            let columns: Vec<_> = line.bytes().map(|digit| digit.wrapping_sub(b'1')).collect();
            let (&column, before) = columns.split_last().ok_or(number)?;
            let position = Position::from_columns(before.iter().copied()).map_err(|_| number)?;
            if before.len() % 2 == 1 || position.after(column).is_err() {
                return Err(number);
            }
            book.0.insert(position, column);
        }
        Ok(book)
    }

    /// The winning column for `position`, counted from 0, if the book has it.
    pub fn column(&self, position: Position) -> Option<u8> {
        let mirrored = || self.0.get(&position.mirrored()).map(|column| 6 - column);
        self.0.get(&position).copied().or_else(mirrored)
    }
}
