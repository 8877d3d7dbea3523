//! Two compiled strategies as the players of a match.

use super::Players;
use crate::games::{Game, Mind, Recorder, View};
use crate::strategy::{Block, Program};
use crate::{Seed, Side};

/// Red's and blue's programs, with their minds.
pub(super) struct Strategies<G: Game> {
    pub programs: [Program<G>; 2],
    pub minds: [Mind<G>; 2],
}

impl<G: Game> Strategies<G> {
    pub fn compile(blocks: [&[Block]; 2]) -> Self {
        Self { programs: blocks.map(Program::compile), minds: Default::default() }
    }

    /// Readies both for a new match.
    pub fn begin(&mut self, seed: Seed) {
        for side in Side::BOTH {
            self.minds[side].begin(seed, side);
        }
    }
}

impl<G: Game> Players<G> for Strategies<G> {
    #[inline]
    fn decide(&mut self, view: View<G>, recorder: &mut impl Recorder<G>) -> G::Action {
        let mind = &mut self.minds[view.side];
        G::observe(view, &mut mind.memory);
        self.programs[view.side].decide(view, mind, recorder)
    }
}
