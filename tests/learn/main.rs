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
use sakusen::tools::learn::{Alone, Learner, Plan, Training};

/// A finished training of `learner` on `game`.
fn trained(game: &str, learner: Learner, seed: u32, games: u64) -> Training {
    let game = GameId::named(game).unwrap();
    let mut training = Training::new(Plan { game, learner, seed: seed.into(), games }).unwrap();
    while !training.is_finished() {
        training.step(&Alone);
    }
    training
}

#[test]
fn a_training_plays_exactly_its_games() {
    assert_eq!(trained("connect-four", Learner::Lines, 1, 1100).games(), 1100);
}
