//! A strategy that is compiled once with its own robot, and then meets any opponent at little cost.

use std::any::Any;
use std::sync::Arc;

use super::setup::pairing;
use super::strategies::Strategies;
use super::{Mind, Narrated, Outcome, Pairing, Program, run};
use crate::base::Seed;

/// Such a strategy. Its methods panic if the opponent is of another game.
pub trait Compiled: Any + Send + Sync {
    /// It as red against `blue`, for many matches in a row.
    fn against(&self, blue: &dyn Compiled) -> Box<dyn Pairing>;

    /// It with a mind of its own, for matches against one opponent after another.
    fn player(&self) -> Box<dyn Player>;
}

/// A compiled strategy with its mind, which always plays on one side.
pub trait Player: Any + Send {
    /// Plays it as red against `blue`.
    fn play(&mut self, blue: &mut dyn Player, seed: Seed) -> Outcome;
}

pub(super) struct CompiledOf<G: Narrated> {
    pub setup: Arc<G::Setup>,
    pub program: Program<G>,
}

struct PlayerOf<G: Narrated> {
    setup: Arc<G::Setup>,
    /// Nothing while it is in a match.
    seat: Option<(Program<G>, Mind<G>)>,
}

impl<G: Narrated> Compiled for CompiledOf<G> {
    fn against(&self, blue: &dyn Compiled) -> Box<dyn Pairing> {
        let blue: &Self = (blue as &dyn Any).downcast_ref().expect("one game");
        let setup =
            G::joined(&self.setup, &blue.setup).map_or_else(|| self.setup.clone(), Arc::new);
        pairing(setup, [self.program.clone(), blue.program.clone()])
    }

    fn player(&self) -> Box<dyn Player> {
        let mind = Mind::of(&*self.setup, &self.program);
        Box::new(PlayerOf { setup: self.setup.clone(), seat: Some((self.program.clone(), mind)) })
    }
}

impl<G: Narrated> Player for PlayerOf<G> {
    fn play(&mut self, blue: &mut dyn Player, seed: Seed) -> Outcome {
        let other: &mut Self = (blue as &mut dyn Any).downcast_mut().expect("one game");
        let [red, blue] = [&mut self.seat, &mut other.seat].map(|it| it.take().expect("one match"));
        let mut strategies = Strategies { programs: [red.0, blue.0], minds: [red.1, blue.1] };
        strategies.begin(seed);
        let joined = G::joined(&self.setup, &other.setup);
        let outcome = run(joined.as_ref().unwrap_or(&self.setup), seed, &mut strategies, &mut ());
        let Strategies { programs: [red, blue], minds: [red_mind, blue_mind] } = strategies;
        (self.seat, other.seat) = (Some((red, red_mind)), Some((blue, blue_mind)));
        outcome.expect("a program always decides")
    }
}
