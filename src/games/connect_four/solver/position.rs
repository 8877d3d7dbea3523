//! A position of a game that nobody has won yet.

use std::num::Wrapping;

use super::cells::{self, BOARD, BOTTOM};

/// A position in which nobody has four in a row. The default is the empty board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    pub(super) taken: u64,
    /// The stones of the side to move.
    pub(super) mover: u64,
}

/// Why a move leads to no [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadMove {
    /// The columns are 0 to 6.
    NoSuchColumn,
    /// The column has six stones.
    Full,
    /// The move makes four in a row, which leaves nothing to solve.
    Wins,
}

impl Position {
    /// The position after `columns`, counted from 0; or the index of the first bad move, and why.
    pub fn from_columns(columns: impl IntoIterator<Item = u8>) -> Result<Self, (usize, BadMove)> {
        columns.into_iter().enumerate().try_fold(Self::default(), |position, (index, column)| {
            position.after(column).map_err(|why| (index, why))
        })
    }

    /// The position in which the side to move has the stones `mover`, with bit `column * 7 + row`.
    ///
    /// `None` if stones overlap, float or make four in a row, or if it cannot be that side's turn.
    pub fn from_stones(mover: u64, opponent: u64) -> Option<Self> {
        let taken = mover | opponent;
        let sound = mover & opponent == 0
            && taken & !BOARD == 0
            && (taken + BOTTOM) & taken == 0
            && mover.count_ones() == taken.count_ones() / 2
            && [mover, opponent].iter().all(|&stones| cells::fours(Wrapping(stones)).0 == 0);
        sound.then_some(Self { taken, mover })
    }

    /// The position after a move in `column`, counted from 0.
    pub fn after(self, column: u8) -> Result<Self, BadMove> {
        if column >= 7 {
            return Err(BadMove::NoSuchColumn);
        }
        match self.playable() & cells::column(column.into()) {
            0 => Err(BadMove::Full),
            cell if cell & self.winning_moves() != 0 => Err(BadMove::Wins),
            cell => Ok(Self { taken: self.taken | cell, mover: self.opponent() }),
        }
    }

    /// How many stones are on the board.
    pub fn stones(self) -> u32 {
        self.taken.count_ones()
    }

    /// The position with left and right exchanged.
    pub fn mirrored(self) -> Self {
        Self { taken: cells::mirrored(self.taken), mover: cells::mirrored(self.mover) }
    }

    pub(super) fn opponent(self) -> u64 {
        self.taken ^ self.mover
    }

    fn playable(self) -> u64 {
        cells::playable(Wrapping(self.taken)).0
    }

    pub(super) fn winning_moves(self) -> u64 {
        self.playable() & cells::threats(Wrapping(self.mover), Wrapping(self.taken)).0
    }

    pub(super) fn safe_moves(self) -> u64 {
        let taken = Wrapping(self.taken);
        cells::safe_moves(taken, cells::threats(Wrapping(self.opponent()), taken)).0
    }
}
