//! A training as a value that is stepped, saved and resumed.

use crate::tools::work::{Progress, Resumable, Runner, Work};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};

use super::bytes::{Reader, Writer};
use super::features::Grid;
use super::file::Sealed;
use super::td::TdTrainer;
use super::zero::AlphaZero;
use super::{
    Learner, LineValues, Model, PolicyTable, PolicyTrainer, Threads, TrainingPlan, TupleNetwork,
    Weights,
};
use crate::base::{Dice, Problems, Seed};
use crate::games::board::{Board, BoardJob};

/// Self-play draws on streams from here up, which no match uses.
const FIRST_STREAM: u64 = 1 << 32;

/// A learner at some point of its plan.
pub struct Training {
    plan: TrainingPlan,
    games: u64,
    /// Shared with its runner, since it is too large to travel with each job.
    trainer: Arc<Mutex<Box<dyn Trainer>>>,
    /// Whether a batch is out. Each builds on the one before.
    is_out: bool,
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
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Batch {
    pub(super) seed: Seed,
    /// The number of the first, which is how many were played before.
    pub(super) first: u64,
    pub(super) most: u64,
}

/// What each learner does.
pub(crate) trait Trainer: Send {
    /// Learns from some of `batch`, and says how many games that was: 0 if it only trained or tested.
    fn step(&mut self, batch: Batch, threads: &dyn Threads) -> u64;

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
    pub(super) fn dice(&self, game: u64) -> Dice {
        Dice::new(self.seed.get(), FIRST_STREAM + game)
    }

    /// Its first games, in at most `rounds` runs that end at multiples of `size`.
    pub(super) fn rounds(
        &self,
        size: u64,
        rounds: u64,
    ) -> impl Iterator<Item = std::ops::Range<u64>> {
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
    pub fn new(plan: TrainingPlan) -> Result<Self, Problems> {
        plan.check()?;
        let trainer = plan.game.on_board(Start(plan)).expect("learners suit only board games");
        Ok(Self { plan, games: 0, trainer: Arc::new(Mutex::new(trainer)), is_out: false })
    }

    /// The training that [`Training::checkpoint`] saved.
    pub fn resume(checkpoint: &[u8]) -> Result<Self, Problems> {
        let (game, learner, mut from) = Sealed::Checkpoint.open(checkpoint)?;
        let mut load = || {
            let (seed, planned, games) = (from.u64()?.try_into().ok()?, from.u64()?, from.u64()?);
            let mut training =
                Self::new(TrainingPlan { game, learner, seed, games: planned }).ok()?;
            training.games = Some(games).filter(|&games| games <= planned)?;
            training.trainer().load(&mut from)?;
            from.end().map(|()| training)
        };
        Ok(load().ok_or_else(|| Sealed::Checkpoint.damaged())?)
    }

    /// Whether `bytes` begin like a checkpoint.
    pub fn is_checkpoint(bytes: &[u8]) -> bool {
        Sealed::Checkpoint.begins(bytes)
    }

    /// What it is to do.
    pub fn plan(&self) -> TrainingPlan {
        self.plan
    }

    /// The games of self-play so far.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// Whether its plan is done.
    pub fn is_finished(&self) -> bool {
        self.games == self.plan.games && self.trainer().is_settled(true)
    }

    /// Makes its plan `games` in all, or as many as it has played if that is more.
    pub fn extend_to(&mut self, games: u64) {
        self.plan.games = games.clamp(self.games, TrainingPlan::MOST_GAMES);
    }

    /// What it has learned so far.
    pub fn model(&self) -> Model {
        Model::new(self.plan.game, self.trainer().weights())
    }

    /// The matches of latest against best, up to the last 10,000; none unless the learner is AlphaZero.
    pub fn cycles(&self) -> Vec<Cycle> {
        self.trainer().cycles().to_vec()
    }

    fn trainer(&self) -> MutexGuard<'_, Box<dyn Trainer>> {
        self.trainer.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Work for Training {
    type Job = Batch;
    /// How many games were played.
    type Done = u64;

    /// A batch takes one core well under a second. Only this very training's runner can play it.
    fn runner(&self) -> Result<Runner<Self>, Problems> {
        let trainer = Arc::clone(&self.trainer);
        Ok(Box::new(move |batch, slice| {
            Ok(trainer.lock().unwrap_or_else(PoisonError::into_inner).step(batch, slice.threads))
        }))
    }

    fn take(&mut self) -> Option<Batch> {
        if self.is_out || self.is_finished() {
            return None;
        }
        self.is_out = true;
        let TrainingPlan { seed, games, .. } = self.plan;
        Some(Batch { seed, first: self.games, most: games - self.games })
    }

    fn hand_in(&mut self, games: u64) -> Result<(), Problems> {
        (self.games, self.is_out) = (self.games + games, false);
        Ok(())
    }

    fn progress(&self) -> Progress {
        let finished = !self.is_out && self.is_finished();
        Progress { done: self.games, planned: self.plan.games, finished }
    }
}

impl Resumable for Training {
    fn checkpoint(&self) -> Vec<u8> {
        Sealed::Checkpoint.seal(self.plan.game, self.plan.learner, |out| {
            for number in [self.plan.seed.get(), self.plan.games, self.games] {
                out.u64(number);
            }
            self.trainer().save(out);
        })
    }
}

/// Makes the untrained trainer of a plan.
struct Start(TrainingPlan);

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
