//! A position of Connect Four as two bitboards.

use crate::base::Dice;
use crate::play::players::{Move, Moves, TurnGame};

/// The bits from one column to the next: six rows, and one that stays empty.
pub(super) const STRIDE: u32 = 7;
/// The bottom row.
pub(super) const BOTTOM: u64 = 0x0408_1020_4081;
/// Every cell.
const BOARD: u64 = BOTTOM * COLUMN;
/// The cells of column `a`.
pub(super) const COLUMN: u64 = 0b11_1111;
/// The steps along a row and along each diagonal.
const SLANTS: [u32; 3] = [STRIDE, STRIDE - 1, STRIDE + 1];

/// A position. Moves 0 to 6 are the columns `a` to `g`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// The discs of the side to move.
    pub(super) own: u64,
    /// All discs.
    pub(super) taken: u64,
    pub(super) ply: u32,
}

impl Position {
    /// The discs of the side that has just moved.
    #[inline]
    pub(super) fn other(&self) -> u64 {
        self.own ^ self.taken
    }

    /// The lowest empty cell of each column.
    #[inline]
    pub(super) fn playable(&self) -> u64 {
        (self.taken + BOTTOM) & BOARD
    }

    /// The empty cells that would give `discs` four in a row.
    #[inline]
    pub(super) fn completing(&self, discs: u64) -> u64 {
        let mut cells = discs << 1 & discs << 2 & discs << 3;
        for step in SLANTS {
            let (two_before, two_after) =
                (discs << step & discs << (2 * step), discs >> step & discs >> (2 * step));
            cells |= two_before & (discs << (3 * step) | discs >> step);
            cells |= two_after & (discs >> (3 * step) | discs << step);
        }
        cells & (BOARD ^ self.taken)
    }

    #[inline]
    fn with_disc(&self, cell: u64) -> Self {
        Self { own: self.other(), taken: self.taken | cell, ply: self.ply + 1 }
    }
}

impl TurnGame for Position {
    const ORDER: &[Move] = &[3, 2, 4, 1, 5, 0, 6];
    const LONGEST: u32 = 42;

    #[inline]
    fn ply(&self) -> u32 {
        self.ply
    }

    #[inline]
    fn key(&self) -> u64 {
        self.own + self.taken
    }

    #[inline]
    fn is_lost(&self) -> bool {
        let discs = self.other();
        let fours = |step: u32| {
            let pairs = discs & discs >> step;
            pairs & pairs >> (2 * step)
        };
        fours(1) | fours(SLANTS[0]) | fours(SLANTS[1]) | fours(SLANTS[2]) != 0
    }

    #[inline]
    fn legal(&self) -> Moves {
        columns_of(self.playable())
    }

    #[inline]
    fn after(&self, choice: Move) -> Self {
        self.with_disc(self.playable() & COLUMN << (STRIDE * u32::from(choice)))
    }

    #[inline]
    fn winning(&self) -> Moves {
        columns_of(self.completing(self.own) & self.playable())
    }

    #[inline]
    fn safe(&self) -> Moves {
        let threats = self.completing(self.other());
        let open = match threats & self.playable() {
            0 => self.playable(),
            one if one & (one - 1) == 0 => one,
            _ => 0,
        };
        columns_of(open & !(threats >> 1))
    }

    #[inline]
    fn played_out(&self, dice: &mut Dice) -> Self {
        let mut position = *self;
        loop {
            // Drawing again after a full column is quicker than counting the open ones.
            let cell = position.playable() & COLUMN << (STRIDE * dice.below(7));
            if cell != 0 {
                position = position.with_disc(cell);
                if position.is_lost() || position.ply == Self::LONGEST {
                    return position;
                }
            }
        }
    }
}

/// The columns that have any of `cells`.
#[inline]
fn columns_of(cells: u64) -> Moves {
    // The sum carries into each such column's spare bit. The product then lays those bits side by
    // side: bit 7c goes to 36 + c, and no two of its terms meet.
    const GATHER: u64 = 0x10_4104_1041;
    let flags = (cells + BOARD) >> 6 & BOTTOM;
    Moves((flags.wrapping_mul(GATHER) >> 36) as u16 & 0x7f)
}
