//! A tuple of eight cells, and a numbering of just those of its states that gravity allows.

use crate::base::Dice;
use crate::tools::learn::features::{Grid, Stack};

const CELLS: u32 = 8;
/// Fixes where a new network's patches lie, so that every seed trains the same shape.
const LAYOUT_SEED: u64 = 1;
/// Keeps an index within 16 bits, and the network small: a wider patch is seldom seen twice.
const MOST_STATES: usize = 8192;
/// The state of an empty cell that can be played now, beside those of [`Stack::disc`].
const PLAYABLE: u16 = 3;

/// Eight cells, as a byte of rows for each column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Patch([u8; 8]);

impl Patch {
    /// `count` different patches, each grown by a random walk, none the mirror image of another.
    pub(crate) fn scattered(grid: Grid, count: usize) -> Vec<Self> {
        let (mut dice, mut patches) = (Dice::new(LAYOUT_SEED, 0), Vec::new());
        while patches.len() < count {
            let patch = Self::walked(grid, &mut dice);
            let is_new = !patches.contains(&patch) && !patches.contains(&patch.mirrored(grid));
            if is_new && patch.numbering(grid).0 <= MOST_STATES {
                patches.push(patch);
            }
        }
        patches
    }

    pub fn bits(self) -> u64 {
        u64::from_le_bytes(self.0)
    }

    /// The patch with these bits, if they are eight cells of the board.
    pub(crate) fn from_bits(grid: Grid, bits: u64) -> Option<Self> {
        let board = (0..grid.columns).fold(0, |board, _| board << 8 | ((1 << grid.rows) - 1));
        let patch = Self(bits.to_le_bytes());
        let is_on_board = bits.count_ones() == CELLS && bits & !board == 0;
        (is_on_board && patch.numbering(grid).0 <= MOST_STATES).then_some(patch)
    }

    /// How many states it has, and what each stack of each column adds to a state's number.
    pub fn numbering(self, grid: Grid) -> (usize, Vec<Vec<u16>>) {
        let mut states = 1;
        let columns = self.0[..grid.columns.into()].iter().map(|&rows| {
            let seen: Vec<_> = grid.stacks().map(|stack| seen(rows, stack)).collect();
            let mut distinct = seen.clone();
            distinct.sort_unstable();
            distinct.dedup();
            let number = |seen: &u16| (distinct.partition_point(|it| it < seen) * states) as u16;
            let parts = seen.iter().map(number).collect();
            states *= distinct.len();
            parts
        });
        let parts = columns.collect();
        (states, parts)
    }

    fn walked(grid: Grid, dice: &mut Dice) -> Self {
        let [columns, rows] = [grid.columns, grid.rows].map(u32::from);
        let (mut patch, mut column, mut row) =
            (Self([0; 8]), dice.below(columns), dice.below(rows));
        while patch.bits().count_ones() < CELLS {
            patch.0[column as usize] |= 1 << row;
            let [right, up] = [column, row].map(|at| (at + dice.below(3)).wrapping_sub(1));
            if right < columns && up < rows {
                (column, row) = (right, up);
            }
        }
        patch
    }

    fn mirrored(mut self, grid: Grid) -> Self {
        self.0[..grid.columns.into()].reverse();
        self
    }
}

/// What stands in the cells `rows` of a column, as a base-4 number.
fn seen(rows: u8, stack: Stack) -> u16 {
    let state = |row| if row == stack.height() { PLAYABLE } else { stack.disc(row) };
    (0..8).filter(|row| rows >> row & 1 == 1).fold(0, |seen, row| seen << 2 | state(row))
}
