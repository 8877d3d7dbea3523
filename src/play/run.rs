//! The one match loop.

use super::{Game, Outcome, Recorder, Turn, View};
use crate::base::{Seed, Side};

/// Whoever makes the decisions of both sides.
pub trait Deciders<G: Game> {
    /// Whether the sides that are `deciding` can do so now. If not, the match pauses before either has.
    /// They may [reseed](Game::reseed) the state.
    fn ready(&mut self, _setup: &G::Setup, _state: &mut G::State, _deciding: [bool; 2]) -> bool {
        true
    }

    /// The action of the side of `view`.
    fn decide(&mut self, view: View<G>, recorder: &mut impl Recorder<G>) -> G::Action;

    /// Runs to the next decision. Players whose decisions can be foreseen may pass over some.
    fn advance(
        &mut self,
        setup: &G::Setup,
        state: &mut G::State,
        recorder: &mut impl Recorder<G>,
    ) -> Turn {
        G::advance(setup, state, recorder)
    }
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

    /// A match at `state`, where the sides that are `deciding` are about to.
    pub fn at(state: G::State, deciding: [bool; 2]) -> Self {
        Self { state, turn: Turn::Decide(deciding) }
    }

    /// Plays on to the end, or until the players are not ready.
    pub fn resume(
        &mut self,
        setup: &G::Setup,
        players: &mut impl Deciders<G>,
        recorder: &mut impl Recorder<G>,
    ) -> Option<Outcome> {
        let state = &mut self.state;
        let mut turn = self.turn;
        while let Turn::Decide(deciding) = turn
            && players.ready(setup, state, deciding)
        {
            // With the side known, bulk play compiles to fixed addresses; that saves a fifth of its time.
            match deciding {
                [true, false] if !recorder.watches_decisions() => {
                    take_turn(setup, state, [true, false], players, recorder)
                }
                [false, true] if !recorder.watches_decisions() => {
                    take_turn(setup, state, [false, true], players, recorder)
                }
                _ => take_any_turn(setup, state, deciding, players, recorder),
            }
            recorder.settled(state);
            turn = players.advance(setup, state, recorder);
        }
        recorder.settled(state);
        self.turn = turn;
        match turn {
            Turn::Over(outcome) => Some(outcome),
            Turn::Decide(_) => None,
        }
    }
}

#[inline(never)]
fn take_any_turn<G: Game>(
    setup: &G::Setup,
    state: &mut G::State,
    deciding: [bool; 2],
    players: &mut impl Deciders<G>,
    recorder: &mut impl Recorder<G>,
) {
    take_turn(setup, state, deciding, players, recorder);
}

/// Has the sides that are `deciding` decide, neither seeing the other, and then act together.
#[inline(always)]
fn take_turn<G: Game>(
    setup: &G::Setup,
    state: &mut G::State,
    [red, blue]: [bool; 2],
    players: &mut impl Deciders<G>,
    recorder: &mut impl Recorder<G>,
) {
    let actions = [
        decide_if(red, View { setup, state, side: Side::Red }, players, recorder),
        decide_if(blue, View { setup, state, side: Side::Blue }, players, recorder),
    ];
    G::act(setup, state, actions, recorder);
}

#[inline(always)]
fn decide_if<G: Game>(
    deciding: bool,
    view: View<G>,
    players: &mut impl Deciders<G>,
    recorder: &mut impl Recorder<G>,
) -> Option<G::Action> {
    if !deciding {
        return None;
    }
    let action = players.decide(view, recorder);
    recorder.decided(view, &action);
    Some(action)
}

/// Plays a match from its start to its end, or until the players are not ready.
pub fn run<G: Game>(
    setup: &G::Setup,
    seed: Seed,
    players: &mut impl Deciders<G>,
    recorder: &mut impl Recorder<G>,
) -> Option<Outcome> {
    Run::start(setup, seed, recorder).resume(setup, players, recorder)
}
