//! Strategies that use models: their blocks, their errors, and the files that carry them.

mod blocks;
mod bundles;
mod command;
mod refusals;
mod shipped;

use std::sync::{Arc, LazyLock};

use sakusen::base::Seed;
use sakusen::files::{Settings, Strategy, library, prepare_match};
use sakusen::tools::learn::{Learner, Model, store};
use serde_json::{Value, json};

use crate::trained;

const FOUR: &str = "connect-four";
/// The id of no model.
const NOWHERE: &str = "0123456789abcdef";

static LINES: LazyLock<Arc<Model>> = LazyLock::new(|| installed(FOUR, Learner::Lines, 200));
static POLICY: LazyLock<Arc<Model>> = LazyLock::new(|| installed(FOUR, Learner::Policy, 200));
static NETWORK: LazyLock<Arc<Model>> =
    LazyLock::new(|| installed("tic-tac-toe", Learner::AlphaZero, 1));

fn installed(game: &str, learner: Learner, games: u64) -> Arc<Model> {
    store::install(trained(game, learner, 77, games).model())
}

fn file(game: &str, blocks: Value) -> Value {
    json!({ "format": "sakusen-strategy", "game": game, "name": "mine", "blocks": blocks })
}

fn strategy(game: &str, blocks: Value) -> Strategy {
    Strategy::check(&file(game, blocks)).unwrap()
}

fn random() -> Strategy {
    library::strategy("connect-four/random").unwrap()
}

/// The hash of `red`'s match against the random player, with seed 0.
fn hash(red: &Strategy) -> String {
    let mut contest = prepare_match([red, &random()], &Settings::default()).unwrap();
    contest.report(Seed::from(0)).hash.to_string()
}
