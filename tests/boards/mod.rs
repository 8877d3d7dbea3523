//! Connect Four and tic-tac-toe, with their searches and clocks.

mod blocks;
mod clocks;
mod command;
mod counts;
mod notation;
mod searches;
mod strength;

use sakusen::base::Dice;
use sakusen::files::{Settings, Strategy, library, prepare_match};
use sakusen::games::board::Board;
use sakusen::games::board::notation::parse_move;
use sakusen::play::Match;
use serde_json::{Value, json};

const FOUR: &str = "connect-four";
const THREE: &str = "tic-tac-toe";

fn strategy(game: &str, blocks: Value) -> Strategy {
    Strategy::check(&json!({ "format": "sakusen-strategy", "game": game, "blocks": blocks }))
        .unwrap()
}

fn built_in(game: &str, name: &str) -> Strategy {
    library::strategy(&format!("{game}/{name}")).unwrap()
}

/// A match under the rule options in the object `rules`.
fn seat(sides: [&Strategy; 2], mut rules: Value) -> Match {
    rules["game"] = sides[0].game().name().into();
    prepare_match(sides, &Settings::check(&json!({ "rules": rules }), sides[0].game()).unwrap())
        .unwrap()
}

/// The position after moves written with spaces between them.
fn position<B: Board>(moves: &str) -> B {
    moves
        .split_whitespace()
        .fold(B::default(), |at, typed| at.after(parse_move(&at, typed).unwrap()))
}

/// The unfinished positions of `games` random games.
fn random_positions<B: Board>(games: u64) -> Vec<B> {
    let mut positions = Vec::new();
    for seed in 0..games {
        let (mut at, mut dice) = (B::default(), Dice::new(seed, 0));
        while at.verdict().is_none() {
            positions.push(at);
            at = at.after(at.legal().pick(&mut dice).unwrap());
        }
    }
    positions
}
