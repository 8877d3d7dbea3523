//! The cells of a board, and sets of them.

use std::fmt;
use std::marker::PhantomData;

use serde::{Serialize, Serializer};

use super::Board;

/// A cell, counted from 0 at the bottom left. It is written as `a1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// From the left.
    pub column: u8,
    /// From the bottom.
    pub row: u8,
}

impl Cell {
    /// The letter of its column.
    pub fn letter(self) -> char {
        char::from(b'a' + self.column)
    }

    /// The cell that `name` stands for on any board, such as `a1`; a bare letter is its bottom cell.
    pub fn named(name: &str) -> Option<Self> {
        let (column, row) = match *name.as_bytes() {
            [letter @ b'a'..=b'z'] => (letter - b'a', 0),
            [letter @ b'a'..=b'z', digit @ b'1'..=b'9'] => (letter - b'a', digit - b'1'),
            _ => return None,
        };
        Some(Self { column, row })
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", self.letter(), self.row + 1)
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A set of `B`'s cells. Each column takes one bit more than it has rows, from the lowest bit up,
/// so that no line runs over an edge.
#[derive(Clone, Copy)]
pub struct Cells<B>(pub u64, PhantomData<B>);

impl<B: Board> Cells<B> {
    /// The set with these bits.
    pub fn new(bits: u64) -> Self {
        Self(bits, PhantomData)
    }

    /// Every cell of the board, column by column.
    pub fn all() -> impl Iterator<Item = Cell> {
        (0..B::COLUMNS).flat_map(|column| (0..B::ROWS).map(move |row| Cell { column, row }))
    }

    /// The bit of a cell; none if it lies off the board.
    pub fn bit(cell: Cell) -> u64 {
        let on_board = cell.column < B::COLUMNS && cell.row < B::ROWS;
        if on_board { 1 << (cell.column * (B::ROWS + 1) + cell.row) } else { 0 }
    }

    /// Whether it has `cell`.
    pub fn contains(self, cell: Cell) -> bool {
        self.0 & Self::bit(cell) != 0
    }

    /// Its cells, column by column.
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        Self::all().filter(move |&cell| self.contains(cell))
    }

    /// Its unbroken straight runs that are long enough to win.
    pub fn lines(self) -> Vec<Vec<Cell>> {
        let step = |cell: Cell, (right, up): (i8, i8)| {
            let next = Cell {
                column: cell.column.checked_add_signed(right)?,
                row: cell.row.checked_add_signed(up)?,
            };
            self.contains(next).then_some(next)
        };
        let runs = [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().flat_map(|way| {
            let starts = self.iter().filter(move |&cell| step(cell, (-way.0, -way.1)).is_none());
            starts.map(move |start| {
                std::iter::successors(Some(start), |&cell| step(cell, way)).collect::<Vec<_>>()
            })
        });
        runs.filter(|run| run.len() >= B::IN_A_ROW).collect()
    }
}
