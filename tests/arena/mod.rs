//! Evaluations and leagues, and their statistics.

mod chunks;
mod csv;
mod evaluation;
mod league;
mod sameness;
mod simulation;
mod statistics;

use sakusen::files::{GameId, Settings, Strategy, library, prepare_match};
use sakusen::tools::evaluation::{Candidate, Evaluation, Results, Seeds};
use serde_json::{Value, json};

fn seeds(start: u64, end: u64) -> Seeds {
    Seeds::new(start, end).unwrap()
}

fn preset(number: u32) -> Strategy {
    library::strategy(&format!("presets/{number}")).unwrap()
}

/// The first `count` built-in strategies of `game`, which are its quick ones.
fn first_of(game: GameId, count: usize) -> Vec<Strategy> {
    let entries = library::group_for("presets", game).into_iter().take(count);
    entries.map(|entry| Strategy::parse(entry.bytes).unwrap()).collect()
}

/// A strategy of the robot contest with these members.
fn strategy(members: Value) -> Strategy {
    let mut file = json!({ "format": "sakusen-strategy", "version": 1, "game": "robocon" });
    file.as_object_mut().unwrap().extend(members.as_object().unwrap().clone());
    Strategy::check(&file).unwrap()
}

fn evaluation(candidates: &[Strategy], opponents: &[Strategy], seeds: Seeds) -> Evaluation {
    let candidates = candidates.iter().map(|it| Candidate::new(it.clone(), Settings::default()));
    Evaluation::new(candidates.collect(), opponents.to_vec(), seeds).unwrap()
}

fn results(evaluation: &Evaluation) -> Results {
    evaluation.results(&evaluation.schedule().play_all())
}

/// The mean and its standard error, as a textbook computes them.
fn mean_and_error(samples: &[f64]) -> (f64, f64) {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let scatter: f64 = samples.iter().map(|sample| (sample - mean) * (sample - mean)).sum();
    (mean, (scatter / (count - 1.0) / count).sqrt())
}

/// What `side` scores in one match, played on its own.
fn score(strategies: [&Strategy; 2], side: sakusen::base::Side, seed: sakusen::base::Seed) -> f64 {
    let outcome = prepare_match(strategies, &Settings::default()).unwrap().play(seed);
    outcome.winner.map_or(0.5, |winner| f64::from(u8::from(winner == side)))
}

#[track_caller]
fn assert_close((a, b): (f64, f64), (c, d): (f64, f64), tolerance: f64) {
    assert!((a - c).abs() < tolerance && (b - d).abs() < tolerance, "{a}, {b} are not {c}, {d}");
}
