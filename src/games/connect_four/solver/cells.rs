//! Sets of cells as bits: `column * 7 + row`, with a spare bit above each column.
//!
//! Closures and iterators are avoided here: they would be compiled without the caller's vector
//! instructions.

use super::lanes::Lanes;

/// The lowest row.
pub(crate) const BOTTOM: u64 = 0x0408_1020_4081;
/// All 42 cells.
pub(crate) const BOARD: u64 = BOTTOM * 0b11_1111;
/// The first, third and fifth rows.
pub(crate) const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
/// The spare bit above each column.
const SPARE: u64 = BOTTOM << 6;

/// The cells of `column`.
pub const fn column(column: usize) -> u64 {
    0b11_1111 << (7 * column)
}

/// `cells` with left and right exchanged.
pub fn mirrored(cells: u64) -> u64 {
    (0..7).fold(0, |image, column| image << 7 | (cells >> (7 * column)) & 0b111_1111)
}

/// Where the next stone of each column would land.
#[inline(always)]
pub fn playable<L: Lanes>(taken: L) -> L {
    (taken + L::all(BOTTOM)) & L::all(BOARD)
}

/// `cells` without its lowest bit.
#[inline(always)]
pub(crate) fn but_first<L: Lanes>(cells: L) -> L {
    cells & (cells - L::all(1))
}

/// In each column, the cells under the lowest of `cells`; all six where it has none.
#[inline(always)]
pub fn under<L: Lanes>(cells: L) -> L {
    let stops = cells | L::all(SPARE);
    (stops - L::all(BOTTOM)) & !stops
}

/// The empty cells that would give `stones` four in a row.
#[inline(always)]
pub fn threats<L: Lanes>(stones: L, taken: L) -> L {
    #[inline(always)]
    fn along<L: Lanes>(stones: L, step: u32) -> L {
        let pairs = stones & stones.up(step);
        pairs.up(step) & (stones.up(3 * step) | stones.down(step))
            | pairs.down(2 * step) & (stones.down(3 * step) | stones.up(step))
    }
    let upright = stones.up(1) & stones.up(2) & stones.up(3);
    (upright | along(stones, 6) | along(stones, 7) | along(stones, 8)) & (taken ^ L::all(BOARD))
}

/// The moves after which the opponent, who has `threats`, cannot win at once.
#[inline(always)]
pub fn safe_moves<L: Lanes>(taken: L, threats: L) -> L {
    let playable = playable(taken);
    let forced = playable & threats;
    (forced | playable & forced.where_zero()) & but_first(forced).where_zero() & !threats.down(1)
}

/// The first cell of each four in a row within `cells` that runs in the direction of `step`.
#[inline(always)]
fn fours_along<L: Lanes>(cells: L, step: u32) -> L {
    let pairs = cells & cells.down(step);
    pairs & pairs.down(2 * step)
}

/// The first cell of each four in a row within `cells`.
#[inline(always)]
pub fn fours<L: Lanes>(cells: L) -> L {
    fours_along(cells, 1) | fours_along(cells, 6) | fours_along(cells, 7) | fours_along(cells, 8)
}

/// Every cell of every four in a row within `cells`.
#[inline(always)]
pub(crate) fn in_fours<L: Lanes>(cells: L) -> L {
    #[inline(always)]
    fn along<L: Lanes>(cells: L, step: u32) -> L {
        let firsts = fours_along(cells, step);
        let halves = firsts | firsts.up(step);
        halves | halves.up(2 * step)
    }
    along(cells, 1) | along(cells, 6) | along(cells, 7) | along(cells, 8)
}
