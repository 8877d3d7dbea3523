//! Which entry of each of many tables a position picks, on a board where discs fall.
//!
//! A table is indexed by what stands in a few cells. Each column of the board adds its own part to
//! every index, so all of a position's indices are the sum of one stored vector for each column.

use std::ops::Range;

use crate::base::Side;
use crate::files::GameId;
use crate::games::board::{Board, BoardJob, Cell, Cells};

/// The size of a board, for work that needs no position.
#[derive(Clone, Copy)]
pub(crate) struct Grid {
    pub columns: u8,
    pub rows: u8,
    pub falls: bool,
    /// The whole rows, columns and diagonals that are long enough to win in.
    pub lines: fn() -> Vec<Vec<Cell>>,
}

/// A column's discs: a bit for each red one from the bottom, under one bit that marks its height.
#[derive(Clone, Copy)]
pub(super) struct Stack(usize);

/// The tables, each with `N / tables` ways of reading the board into it: its lanes.
pub(super) struct Features<const N: usize> {
    /// For each column and each of its stacks, what it adds to each lane's index.
    parts: Vec<[u16; N]>,
    /// What blue's turn adds: each table's second half is for it.
    blue_to_move: [u16; N],
    /// Where each lane's table begins among all entries.
    starts: [u32; N],
    /// Where each table lies among all entries.
    pub tables: Vec<Range<usize>>,
}

impl Grid {
    pub fn new<B: Board>() -> Self {
        let lines = || Cells::<B>::new(u64::MAX).lines();
        Self { columns: B::COLUMNS, rows: B::ROWS, falls: B::FALLS, lines }
    }

    /// The board of `game`, if it has one.
    pub fn of(game: GameId) -> Option<Self> {
        struct Measure;
        impl BoardJob for Measure {
            type Output = Grid;

            fn run<B: Board>(self) -> Grid {
                Grid::new::<B>()
            }
        }
        game.on_board(Measure)
    }

    /// Every stack that a column can hold, after one that none can, so that a stack is an index.
    pub(super) fn stacks(self) -> impl Iterator<Item = Stack> {
        (0..2 << self.rows).map(|bits: usize| Stack(bits.max(1)))
    }
}

impl Stack {
    /// 0 for an empty cell, 1 for red, 2 for blue.
    pub fn disc(self, row: u8) -> u16 {
        if row >= self.height() { 0 } else { 2 - (self.0 >> row & 1) as u16 }
    }

    pub fn height(self) -> u8 {
        self.0.ilog2() as u8
    }
}

impl<const N: usize> Features<N> {
    /// Tables of `sizes` entries a side. `parts(lane, column)` is what each of that column's
    /// [`Grid::stacks`] adds to the lane's index.
    pub fn new(grid: Grid, sizes: &[usize], parts: impl Fn(usize, u8) -> Vec<u16>) -> Self {
        let (stacks, lanes_a_table) = (grid.stacks().count(), N / sizes.len());
        let mut end = 0;
        let tables: Vec<_> = sizes.iter().map(|size| (end, end += 2 * size).0..end).collect();
        let mut all_parts = vec![[0; N]; usize::from(grid.columns) * stacks];
        for (column, of_column) in (0..).zip(all_parts.chunks_mut(stacks)) {
            for lane in 0..N {
                for (of_stack, part) in of_column.iter_mut().zip(parts(lane, column)) {
                    of_stack[lane] = part;
                }
            }
        }
        Self {
            parts: all_parts,
            blue_to_move: std::array::from_fn(|lane| sizes[lane / lanes_a_table] as u16),
            starts: std::array::from_fn(|lane| tables[lane / lanes_a_table].start as u32),
            tables,
        }
    }

    /// How many entries all tables have together.
    pub fn entries(&self) -> usize {
        self.tables.last().map_or(0, |table| table.end)
    }

    /// Each lane's index into its table.
    #[inline]
    pub fn indices<B: Board>(&self, position: &B) -> [u16; N] {
        let red = position.pieces(Side::Red).0;
        let taken = red | position.pieces(Side::Blue).0;
        let mut indices = if position.mover() == Side::Blue { self.blue_to_move } else { [0; N] };
        for column in 0..usize::from(B::COLUMNS) {
            let stride = usize::from(B::ROWS) + 1;
            let of_column =
                |cells: u64| (cells >> (column * stride)) as usize & ((1 << stride) - 1);
            let parts = &self.parts[column << stride | of_column(red) | (of_column(taken) + 1)];
            for (index, part) in indices.iter_mut().zip(parts) {
                *index = index.wrapping_add(*part);
            }
        }
        indices
    }

    /// Where the entry of each of `indices` is among all entries.
    #[inline]
    pub fn places<'a>(&'a self, indices: &'a [u16; N]) -> impl Iterator<Item = usize> + 'a {
        (0..N).map(|lane| self.place(indices, lane))
    }

    #[inline]
    pub fn place(&self, indices: &[u16; N], lane: usize) -> usize {
        self.starts[lane] as usize + usize::from(indices[lane])
    }
}
