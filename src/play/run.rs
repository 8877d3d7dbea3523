//! The one match loop.

use crate::games::{Game, Recorder, Turn, View};
use crate::{Outcome, Seed, Side};

/// Whoever makes the decisions of both sides.
pub trait Players<G: Game> {
    /// The action of the side of `view`, or `None` to stop the match here.
    fn decide(&mut self, view: View<G>, recorder: &mut impl Recorder<G>) -> Option<G::Action>;
}

/// Plays a match to its end, unless the players stop it.
pub fn run<G: Game>(
    setup: &G::Setup,
    seed: Seed,
    players: &mut impl Players<G>,
    recorder: &mut impl Recorder<G>,
) -> Option<Outcome> {
    let mut state = G::start(setup, seed);
    loop {
        let deciding = match G::advance(setup, &mut state, recorder) {
            Turn::Decide(sides) => sides,
            Turn::Over(outcome) => {
                recorder.settled(&state);
                return Some(outcome);
            }
        };
        let mut actions = [None, None];
        for side in Side::BOTH {
            if deciding[side] {
                let view = View { setup, state: &state, side };
                let Some(action) = players.decide(view, recorder) else {
                    recorder.settled(&state);
                    return None;
                };
                recorder.decided(view, &action);
                actions[side] = Some(action);
            }
        }
        G::act(setup, &mut state, actions, recorder);
        recorder.settled(&state);
    }
}
