//! A move as it is handed in.

use serde::{Deserialize, Serialize};

use super::{Board, BoardGame};
use crate::base::Millis;
use crate::play::Mind;
use crate::play::players::{Basis, MOST_MOVES, Move, Opinion, Thought};

/// A move, the time that it took, and what was thought of it and of the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Action {
    /// The move. None, or an illegal one, forfeits the game.
    pub choice: Option<Move>,
    /// The time on the mover's clock.
    pub spent: Millis,
    /// How it was found.
    pub basis: Basis,
    /// What the deciding block thought of each move.
    pub thoughts: [Option<Thought>; MOST_MOVES],
}

impl Action {
    /// The answer of somebody who is no strategy, such as an outside engine.
    pub fn given(choice: Option<Move>, spent: Millis) -> Self {
        Self { choice, spent, basis: Basis::Given, thoughts: [None; MOST_MOVES] }
    }

    /// One of the opinion's best moves, by the mind's dice, at the cost of the decision so far.
    pub(super) fn chosen<B: Board>(opinion: &Opinion, mind: &mut Mind<BoardGame<B>>) -> Self {
        Self {
            choice: opinion.best.pick(&mut mind.dice),
            spent: mind.memory.budget.elapsed(),
            basis: opinion.basis,
            thoughts: opinion.thoughts,
        }
    }
}
