//! Strategies that use models: their blocks, their errors, and the files that carry them.

mod blocks;
mod bundles;
mod command;
mod refusals;
mod shipped;

use sakusen::language::models::{Calls, Models};
use std::sync::{Arc, LazyLock};

use sakusen::base::Seed;
use sakusen::files::{Settings, Strategy, library, prepare_match};
use sakusen::language::models::Learner;
use sakusen::tools::learn::Model;
use serde_json::{Value, json};

use crate::learn::trained;

const FOUR: &str = "connect-four";
/// The id of no model.
const NOWHERE: &str = "0123456789abcdef";

static LINES: LazyLock<Arc<Model>> = LazyLock::new(|| model_of(FOUR, Learner::Lines, 200));
static POLICY: LazyLock<Arc<Model>> = LazyLock::new(|| model_of(FOUR, Learner::Policy, 200));
static NETWORK: LazyLock<Arc<Model>> =
    LazyLock::new(|| model_of("tic-tac-toe", Learner::AlphaZero, 1));

fn model_of(game: &str, learner: Learner, games: u64) -> Arc<Model> {
    Arc::new(trained(game, learner, 77, games).model())
}

fn file(game: &str, blocks: Value) -> Value {
    json!({ "format": "sakusen-strategy", "game": game, "name": "mine", "blocks": blocks })
}

fn strategy(game: &str, blocks: Value) -> Strategy {
    supplied(Strategy::check(&file(game, blocks)).unwrap())
}

/// `holder` with the three models above.
fn supplied<T: Calls>(mut holder: T) -> T {
    Models::held_by(&mut [&LINES, &POLICY, &NETWORK].map(|it| it.player())[..]).supply(&mut holder);
    holder
}

fn random() -> Strategy {
    library::strategy("connect-four/random").unwrap()
}

/// The hash of `red`'s match against the random player, with seed 0.
fn hash(red: &Strategy) -> String {
    let mut contest = prepare_match([red, &random()], &Settings::default()).unwrap();
    contest.report(Seed::from(0)).hash.to_string()
}
