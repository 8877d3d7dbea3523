//! Janken: its rules, blocks, quantities and built-in strategies.

mod blocks;
mod built_in;
mod quantities;
mod rules;

use sakusen::base::{Seed, Side};
use sakusen::files::{GameId, Settings, Strategy, prepare_match};
use sakusen::play::Match;
use serde_json::{Value, json};

fn strategy(blocks: Value) -> Strategy {
    Strategy::check(&json!({ "format": "sakusen-strategy", "game": "janken", "blocks": blocks }))
        .unwrap()
}

fn throw(letter: char) -> Value {
    let hand = ["rock", "scissors", "paper"].into_iter().find(|hand| hand.starts_with(letter));
    json!({ "do": "throw", "hand": hand })
}

/// Blocks that throw `hands`, such as `rps`, one a round, and then do `after`.
fn script(hands: &str, after: Value) -> Value {
    let rounds = (1..).zip(hands.chars());
    let blocks =
        rounds.map(|(round, hand)| json!({ "if": ["round", "==", round], "then": [throw(hand)] }));
    blocks.chain(after.as_array().cloned().unwrap_or_default()).collect()
}

fn contest(red: &Strategy, blue: &Strategy, throws: usize) -> Match {
    let rules = json!({ "rules": { "game": "janken", "throws": throws } });
    let settings = Settings::check(&rules, GameId::named("janken").unwrap()).unwrap();
    prepare_match([red, blue], &settings).unwrap()
}

/// The initials of the hands that `side` throws.
fn hands(contest: &mut Match, side: Side, seed: u32) -> String {
    let events = contest.report(Seed::from(seed)).events;
    let own = events.iter().filter(|event| event["side"] == json!(side));
    own.map(|event| &event["hand"].as_str().unwrap()[..1]).collect()
}

/// What red throws with `blocks` against a blue who throws `foe`.
fn answers(blocks: Value, foe: &str, seed: u32) -> String {
    let blue = strategy(script(foe, Value::Null));
    hands(&mut contest(&strategy(blocks), &blue, foe.len()), Side::Red, seed)
}
