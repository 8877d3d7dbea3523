//! Two compiled strategies as the players of a match.

use super::{Deciders, Game, Mind, Program, Recorder, Turn, View};
use crate::base::{Seed, Side};

/// Red's and blue's programs, with their minds.
pub(super) struct Strategies<G: Game> {
    pub programs: [Program<G>; 2],
    pub minds: [Mind<G>; 2],
}

impl<G: Game> Strategies<G> {
    pub fn new(setup: &G::Setup, programs: [Program<G>; 2]) -> Self {
        let minds = programs.each_ref().map(|program| Mind::of(setup, program));
        Self { programs, minds }
    }

    /// Readies both for a new match.
    pub fn begin(&mut self, seed: Seed) {
        for side in Side::BOTH {
            self.minds[side].begin(seed, side);
        }
    }
}

impl<G: Game> Deciders<G> for Strategies<G> {
    #[inline(always)]
    fn decide(&mut self, view: View<G>, recorder: &mut impl Recorder<G>) -> G::Action {
        let (program, mind) = (&self.programs[view.side], &mut self.minds[view.side]);
        G::observe(view, &mut mind.memory);
        if recorder.watches_decisions() {
            return program.decide(view, mind, recorder);
        }
        G::decide_unwatched(view, program, mind)
    }

    #[inline(always)]
    fn advance(
        &mut self,
        setup: &G::Setup,
        state: &mut G::State,
        recorder: &mut impl Recorder<G>,
    ) -> Turn {
        if recorder.watches_decisions() {
            return G::advance(setup, state, recorder);
        }
        G::advance_unwatched(setup, state, &self.programs, &mut self.minds, recorder)
    }
}
