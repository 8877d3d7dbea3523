//! A training as a value that is stepped, saved and resumed.

use serde::Serialize;

use super::bytes::{Reader, Writer};
use super::features::Grid;
use super::file::Sealed;
use super::td::TdTrainer;
use super::zero::AlphaZero;
use super::{
    Crew, Learner, LineValues, Model, Plan, PolicyTable, PolicyTrainer, TupleNetwork, Weights,
};
use crate::base::{Dice, Problems, Seed};
use crate::games::board::{Board, BoardJob};

/// Self-play draws on streams from here up, which no match uses.
const FIRST_STREAM: u64 = 1 << 32;

/// A learner at some point of its plan.
pub struct Training {
    plan: Plan,
    games: u64,
    trainer: Box<dyn Trainer>,
}

/// One match of AlphaZero's latest network against its best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Cycle {
    /// The games of self-play before it.
    pub games: u64,
    /// The games that the latest won.
    pub wins: u32,
    /// Those drawn.
    pub draws: u32,
    /// Those that it lost.
    pub losses: u32,
    /// Whether it became the best.
    pub promoted: bool,
}

/// The games that a step may play.
#[derive(Clone, Copy)]
pub(crate) struct Batch {
    pub seed: Seed,
    /// The number of the first, which is how many were played before.
    pub first: u64,
    pub most: u64,
}

/// What each learner does.
pub(crate) trait Trainer: Send {
    /// Learns from some of `batch`, and says how many games that was: 0 if it only trained or tested.
    fn step(&mut self, batch: Batch, crew: &dyn Crew) -> u64;

    /// False while work on the games so far remains. `is_last` says that the plan has no more.
    fn is_settled(&self, _is_last: bool) -> bool {
        true
    }

    fn weights(&self) -> Weights;

    fn cycles(&self) -> &[Cycle] {
        &[]
    }

    fn save(&self, out: &mut Writer);

    /// Makes a new trainer the one that was saved.
    fn load(&mut self, from: &mut Reader) -> Option<()>;
}

impl Batch {
    /// The luck of game number `game`.
    pub fn dice(&self, game: u64) -> Dice {
        Dice::new(self.seed.get(), FIRST_STREAM + game)
    }

    /// Its first games, in at most `rounds` runs that end at multiples of `size`.
    pub fn rounds(&self, size: u64, rounds: u64) -> impl Iterator<Item = std::ops::Range<u64>> {
        let (first, end) = (self.first, self.first + self.most);
        (first / size..first / size + rounds)
            .map(move |round| (round * size).max(first)..((round + 1) * size).min(end))
            .filter(|games| !games.is_empty())
    }
}

impl Training {
    /// No checkpoint is larger.
    pub const MOST_BYTES: usize = 128 << 20;

    /// The untrained start of `plan`.
    pub fn new(plan: Plan) -> Result<Self, Problems> {
        plan.check()?;
        let trainer = plan.game.on_board(Start(plan)).expect("learners suit only board games");
        Ok(Self { plan, games: 0, trainer })
    }

    /// The training that [`Training::checkpoint`] saved.
    pub fn resume(checkpoint: &[u8]) -> Result<Self, Problems> {
        let (game, learner, mut from) = Sealed::Checkpoint.open(checkpoint)?;
        let mut load = || {
            let (seed, planned, games) = (from.u64()?.try_into().ok()?, from.u64()?, from.u64()?);
            let mut training = Self::new(Plan { game, learner, seed, games: planned }).ok()?;
            training.games = Some(games).filter(|&games| games <= planned)?;
            training.trainer.load(&mut from)?;
            from.end().map(|()| training)
        };
        Ok(load().ok_or_else(|| Sealed::Checkpoint.damaged())?)
    }

    /// Whether `bytes` begin like a checkpoint.
    pub fn is_checkpoint(bytes: &[u8]) -> bool {
        Sealed::Checkpoint.begins(bytes)
    }

    /// All that is needed to go on as if it had never stopped.
    pub fn checkpoint(&self) -> Vec<u8> {
        Sealed::Checkpoint.seal(self.plan.game, self.plan.learner, |out| {
            for number in [self.plan.seed.get(), self.plan.games, self.games] {
                out.u64(number);
            }
            self.trainer.save(out);
        })
    }

    /// What it is to do.
    pub fn plan(&self) -> Plan {
        self.plan
    }

    /// The games of self-play so far.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// Whether its plan is done.
    pub fn is_finished(&self) -> bool {
        self.games == self.plan.games && self.trainer.is_settled(true)
    }

    /// Makes its plan `games` in all, or as many as it has played if that is more.
    pub fn extend_to(&mut self, games: u64) {
        self.plan.games = games.clamp(self.games, Plan::MOST_GAMES);
    }

    /// Does the next batch, which takes one core well under a second.
    pub fn step(&mut self, crew: &dyn Crew) {
        if !self.is_finished() {
            let Plan { seed, games, .. } = self.plan;
            let batch = Batch { seed, first: self.games, most: games - self.games };
            self.games += self.trainer.step(batch, crew);
        }
    }

    /// What it has learned so far.
    pub fn model(&self) -> Model {
        Model::new(self.plan.game, self.trainer.weights())
    }

    /// The matches of latest against best, up to the last 10,000; none unless the learner is AlphaZero.
    pub fn cycles(&self) -> &[Cycle] {
        self.trainer.cycles()
    }
}

/// Makes the untrained trainer of a plan.
struct Start(Plan);

impl BoardJob for Start {
    type Output = Box<dyn Trainer>;

    fn run<B: Board>(self) -> Box<dyn Trainer> {
        let grid = Grid::new::<B>();
        match self.0.learner {
            Learner::Lines => Box::new(TdTrainer::<B, _, _>::new(LineValues::untrained(grid))),
            Learner::Policy => Box::new(PolicyTrainer::<B>::new(PolicyTable::untrained(grid))),
            Learner::NTuple => Box::new(TdTrainer::<B, _, _>::new(TupleNetwork::untrained(grid))),
            Learner::AlphaZero => Box::new(AlphaZero::<B>::new(self.0.seed)),
        }
    }
}
