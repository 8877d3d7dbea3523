//! The one match loop.

use crate::games::{Game, Recorder, Turn, View};
use crate::{Outcome, Seed, Side};

/// Whoever makes the decisions of both sides.
pub trait Players<G: Game> {
    /// Whether the sides that are `deciding` can do so now. If not, the match pauses before either has.
    fn ready(&mut self, _setup: &G::Setup, _state: &G::State, _deciding: [bool; 2]) -> bool {
        true
    }

    /// The action of the side of `view`.
    fn decide<R: Recorder<G>>(&mut self, view: View<G>, recorder: &mut R) -> G::Action;
}

/// A match in progress.
pub struct Run<G: Game> {
    state: G::State,
    turn: Turn,
}

impl<G: Game> Run<G> {
    /// A match at its first decision.
    pub fn start(setup: &G::Setup, seed: Seed, recorder: &mut impl Recorder<G>) -> Self {
        let mut state = G::start(setup, seed);
        let turn = G::advance(setup, &mut state, recorder);
        Self { state, turn }
    }

    /// Plays on to the end, or until the players are not ready.
    pub fn resume(
        &mut self,
        setup: &G::Setup,
        players: &mut impl Players<G>,
        recorder: &mut impl Recorder<G>,
    ) -> Option<Outcome> {
        let state = &mut self.state;
        let mut turn = self.turn;
        while let Turn::Decide(deciding) = turn
            && players.ready(setup, state, deciding)
        {
            let mut actions = [None, None];
            for side in Side::BOTH {
                if deciding[side] {
                    let view = View { setup, state, side };
                    let action = players.decide(view, recorder);
                    recorder.decided(view, &action);
                    actions[side] = Some(action);
                }
            }
            G::act(setup, state, actions, recorder);
            recorder.settled(state);
            turn = G::advance(setup, state, recorder);
        }
        recorder.settled(state);
        self.turn = turn;
        match turn {
            Turn::Over(outcome) => Some(outcome),
            Turn::Decide(_) => None,
        }
    }
}

/// Plays a match from its start to its end, or until the players are not ready.
pub fn run<G: Game>(
    setup: &G::Setup,
    seed: Seed,
    players: &mut impl Players<G>,
    recorder: &mut impl Recorder<G>,
) -> Option<Outcome> {
    Run::start(setup, seed, recorder).resume(setup, players, recorder)
}
