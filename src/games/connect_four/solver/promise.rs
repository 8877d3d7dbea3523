//! The order in which moves are tried. It changes how long a search takes, never its answer.

use std::num::Wrapping;

use super::cells::{self, BOARD, ODD_ROWS};
use super::moves::Node;

// What a move earns for each of these, tuned for the fewest nodes on openings and middle games.
/// A threat that is not right above one of the opponent's.
const THREAT: u32 = 16;
/// Such a threat on a row that its owner gets when the board fills up: odd for red, even for blue.
const WELL_PLACED_THREAT: u32 = 8;
/// A threat with none of the opponent's under it.
const LOWEST_THREAT: u32 = 6;
/// A threat that must be blocked at once.
const FORCING: u32 = 6;
/// A line, still open to the mover, in which the move joins another of its stones.
const JOINED_LINE: u32 = 2;
/// Each column's closeness to the centre, which also breaks ties.
const CENTRE: [u32; 8] = [0, 1, 2, 3, 2, 1, 0, 0];

/// A bit for each level or slanting four within `cells`.
#[inline(always)]
const fn lines(cells: u64) -> u64 {
    const fn along(cells: u64, step: u32) -> u64 {
        let pairs = cells & cells >> step;
        pairs & pairs >> (2 * step)
    }
    // All start in the four left columns; rising ones in the lower rows, falling ones in the upper.
    along(cells, 7) | (along(cells, 6) | along(cells, 8)) << 32
}

/// The [`lines`] through each cell.
const THROUGH: [u64; 64] = {
    let (mut through, mut cell) = ([0; 64], 0);
    while cell < 64 {
        through[cell] = lines(BOARD) & !lines(BOARD & !(1 << cell));
        cell += 1;
    }
    through
};

/// Judges the moves of one node.
pub struct Promise<'a> {
    node: &'a Node,
    /// The open lines in which the mover has a stone.
    begun: u64,
    own_rows: u64,
    under_threats: u64,
}

impl<'a> Promise<'a> {
    #[inline(always)]
    pub fn new(node: &'a Node) -> Self {
        let position = node.position;
        Self {
            node,
            begun: lines(BOARD ^ position.opponent()) & !lines(BOARD ^ position.taken),
            own_rows: if node.is_red() { ODD_ROWS } else { ODD_ROWS << 1 },
            under_threats: cells::under(Wrapping(node.threats)).0,
        }
    }

    /// How good the move in `column` looks. Never 0, and its lowest three bits are the column.
    #[inline(always)]
    pub fn of(&self, child: &Node, column: usize) -> u32 {
        let cell = child.position.taken ^ self.node.position.taken;
        let playable = cells::playable(Wrapping(child.position.taken)).0;
        let threats = child.threats & !(self.node.threats << 1);
        let upright = cell >> 1 & self.node.position.mover & (cells::BOTTOM * 0b111);
        let joined = (self.begun & THROUGH[cell.trailing_zeros() as usize % 64]).count_ones();
        let promise = THREAT * threats.count_ones()
            + WELL_PLACED_THREAT * (threats & self.own_rows & !playable).count_ones()
            + LOWEST_THREAT * (threats & self.under_threats).count_ones()
            + FORCING * u32::from(threats & playable != 0)
            + JOINED_LINE * (joined + u32::from(upright != 0))
            + CENTRE[column];
        (promise + 1) << 6 | CENTRE[column] << 3 | column as u32
    }
}
