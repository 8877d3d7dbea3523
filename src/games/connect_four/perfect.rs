//! The solver as a block.

use super::Position;
use super::solver::{self, Bounds, PLAY_TABLE_BYTES, Solver};
use crate::play::players::{Basis, Budget, Opinion, Thought, TurnGame};

/// A solver that keeps what it has proved for the rest of a match.
pub struct Perfect(Solver);

impl Default for Perfect {
    fn default() -> Self {
        Self(Solver::new(PLAY_TABLE_BYTES))
    }
}

impl Perfect {
    /// Makes it behave as new.
    pub(super) fn forget(&mut self) {
        self.0.reset();
    }

    /// The best moves, unless neither the book nor `nodes` of `budget` settle the position.
    pub(super) fn opinion(
        &mut self,
        position: &Position,
        nodes: u64,
        budget: &mut Budget,
    ) -> Option<Opinion> {
        let stones = solver::Position::from_stones(position.own, position.other())?;
        let mut counted = 0;
        let advice = self.0.advise(stones, nodes.min(budget.nodes_left()), |searched| {
            !budget.spend(searched - std::mem::replace(&mut counted, searched))
        });
        budget.spend(advice.nodes.saturating_sub(counted));
        let opinion = Opinion::new(
            advice.best.iter().copied().collect(),
            if advice.from_book { Basis::Book } else { Basis::Solved },
            position.legal(),
            |column| thought(advice.moves[usize::from(column)]?, position.ply()),
        );
        budget.report(&opinion);
        (!opinion.best.is_empty()).then_some(opinion)
    }
}

fn thought(known: Bounds, ply: u32) -> Option<Thought> {
    // A score is 22 less the winner's discs when it wins.
    let moves = |discs: u32| known.exact().map(|score| 22 - score.unsigned_abs() - discs as u8);
    Some(match known.result()? {
        1 => Thought::Wins(moves(ply / 2)),
        0 => Thought::Draws,
        _ => Thought::Loses(moves(ply.div_ceil(2))),
    })
}
