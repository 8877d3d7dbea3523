//! The cycle, and its bytes.

use crate::learn::step;
use sakusen::files::GameId;
use sakusen::games::board::{Board, Cell};
use sakusen::games::tic_tac_toe::Position;
use sakusen::language::models::Learner;
use sakusen::play::players::TurnGame;
use sakusen::tools::learn::{Training, TrainingPlan};
use sakusen::tools::work::Alone;
use sakusen::tools::work::Resumable;
use sakusen::tools::work::Threads;
use sakusen::tools::work::Work;

use super::{FOUR, THREE, model};
use crate::learn::trained;

/// A thread for each piece, started from the last.
struct Throng;

impl Threads for Throng {
    fn each(&self, count: usize, work: &(dyn Fn(usize) + Sync)) {
        std::thread::scope(|scope| {
            for index in (0..count).rev() {
                scope.spawn(move || work(index));
            }
        });
    }
}

fn start(game: &str, seed: u32, games: u64) -> Training {
    let game = GameId::named(game).unwrap();
    Training::new(TrainingPlan { game, learner: Learner::AlphaZero, seed: seed.into(), games })
        .unwrap()
}

#[test]
fn resumed_at_every_step_on_many_threads_it_trains_the_same_bytes() {
    for (game, games) in [(THREE, 85), (FOUR, 4)] {
        let mut training = start(game, 3, games);
        while !training.is_finished() {
            training = Training::resume(&training.checkpoint()).unwrap();
            step(&mut training, &Throng);
        }
        let straight = trained(game, Learner::AlphaZero, 3, games);
        assert!(training.checkpoint() == straight.checkpoint(), "{game}");
    }
}

#[test]
fn extended_after_a_whole_cycle_it_trains_the_same_bytes() {
    let mut training = trained(THREE, Learner::AlphaZero, 3, 25);
    training.extend_to(50);
    training.finish().unwrap();
    assert_eq!(training.model().id(), model(THREE, 3, 50).id());
    assert_ne!(training.model().id(), model(THREE, 4, 50).id());
}

#[test]
fn the_model_changes_just_when_the_latest_does_not_lose_its_match() {
    let (mut training, mut outcomes) = (start(THREE, 1, 260), Vec::new());
    while !training.is_finished() {
        let (before, matches) = (training.model().id(), training.cycles().len());
        step(&mut training, &Alone);
        let cycle = training.cycles().get(matches).copied();
        let holds = cycle.map(|cycle| cycle.wins.cmp(&cycle.losses));
        assert_eq!(training.model().id() != before, holds.is_some_and(|it| it.is_ge()));
        assert_eq!(cycle.map(|cycle| cycle.promoted), holds.map(|it| it.is_ge()));
        outcomes.extend(holds);
    }
    outcomes.sort();
    outcomes.dedup();
    assert_eq!(outcomes.len(), 3, "matches were won, level and lost");

    let ends: Vec<_> = training.cycles().iter().map(|cycle| cycle.games).collect();
    assert_eq!(ends, (25..=250).step_by(25).chain([260]).collect::<Vec<_>>());
    assert!(training.cycles().iter().all(|cycle| cycle.wins + cycle.draws + cycle.losses == 40));
}

#[test]
fn without_search_it_answers_each_corner_with_the_centre() {
    // The only move that does not lose, in all four turns of the board.
    let (model, start) = (model(THREE, 1, 250), Position::default());
    let play = |name| start.move_at(Cell::named(name).unwrap()).unwrap();
    for corner in ["a1", "a3", "c1", "c3"] {
        let leanings = model.leanings(&start.after(play(corner))).unwrap();
        assert!(leanings[usize::from(play("b2"))] > 0.5, "{corner}: {leanings:?}");
        assert_eq!(leanings[usize::from(play(corner))], 0.0);
    }
}
