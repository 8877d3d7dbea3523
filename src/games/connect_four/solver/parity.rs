//! Proofs without search, from pairing the empty cells.
//!
//! The side that has just moved answers each move with the other cell of its pair. Most pairs are a
//! cell and the one above it. The playable cells left over, an even number, are paired with each
//! other. If all that the mover can get in this way holds no four, the answerer cannot lose.
//!
//! Blue always has such a pairing, and takes the even rows. Red faces an odd number of empty cells,
//! and needs a threat on an odd row: it takes the odd rows of that column, whose top is never
//! reached, and the even rows of the others.

use std::num::Wrapping;

use super::bounds::win_with;
use super::cells::{self, BOARD, BOTTOM, ODD_ROWS};
use super::lanes::{Lanes, One};

/// How the empty cells would be shared.
pub struct Pairing<L> {
    /// The mover's stones, and the cells that it can get.
    mover: L,
    /// The playable cells that are paired with each other.
    left_over: L,
    /// The cells that the answerer is sure to get.
    answers: L,
    /// The cells that can be filled before the answerer wins on one of its threats.
    reachable: L,
    /// Not zero if there is no pairing.
    lacking: L,
}

impl<L: Lanes> Pairing<L> {
    /// The pairing of an answerer with `threats`, against the stones `mover`.
    #[inline(always)]
    pub fn new(mover: L, taken: L, threats: L, red_answers: bool) -> Self {
        let playable = cells::playable(taken);
        let (mut lower_cells, mut lacking) = (L::all(ODD_ROWS), L::all(0));
        if red_answers {
            let odd = threats & lower_cells & !playable;
            let threat = odd ^ cells::but_first(odd);
            let foot = (threat.down(2) | threat.down(4)) & L::all(BOTTOM);
            lower_cells = lower_cells ^ (threat.up(1) - foot);
            lacking = odd.where_zero();
        }
        let empty = taken ^ L::all(BOARD);
        let answers = empty & !(lower_cells | playable);
        let reachable = cells::under(threats & answers);
        let mover = mover | (empty ^ answers) & reachable;
        Self { mover, left_over: playable & !lower_cells, answers, reachable, lacking }
    }

    /// Zero where the mover cannot make four.
    #[inline(always)]
    pub fn holes(&self) -> L {
        // The first two cells left over are a pair, so a four that needs both is no hole.
        let later = cells::but_first(self.left_over);
        let (first, second) = (self.left_over ^ later, later ^ cells::but_first(later));
        self.lacking | cells::fours(self.mover ^ first) | cells::fours(self.mover ^ second)
    }
}

impl Pairing<One> {
    /// The least that the answerer scores with the stones `answerer`, if there are no holes.
    #[inline(always)]
    pub fn score(&self, answerer: u64) -> i32 {
        if self.reachable.0 != BOARD {
            win_with(self.reachable.0.count_ones() + 1)
        } else {
            i32::from(cells::fours(Wrapping(answerer) | self.answers).0 != 0)
        }
    }
}
