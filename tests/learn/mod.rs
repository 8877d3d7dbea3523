//! Self-play learning: the learners, their models and their commands.

mod files;
mod gauge;
mod inspect;
mod models;
mod tables;
mod train;
mod training;
mod zero;

use sakusen::files::GameId;
use sakusen::language::models::Learner;
use sakusen::tools::learn::{Training, TrainingPlan};
use sakusen::tools::work::{Slice, Threads, Work};

/// A finished training of `learner` on `game`.
fn trained(game: &str, learner: Learner, seed: u32, games: u64) -> Training {
    let game = GameId::named(game).unwrap();
    let mut training =
        Training::new(TrainingPlan { game, learner, seed: seed.into(), games }).unwrap();
    training.finish().unwrap();
    training
}

/// Does the next batch, if there is one.
fn step(training: &mut Training, threads: &dyn Threads) {
    if let Some(batch) = training.take() {
        let done = training.runner().unwrap()(batch, Slice { threads, ..Slice::ENDLESS });
        training.hand_in(done.unwrap()).unwrap();
    }
}

#[test]
fn a_training_plays_exactly_its_games() {
    assert_eq!(trained("connect-four", Learner::Lines, 1, 1100).games(), 1100);
}
