//! The built-in `connect-four/perfect`, as red.

use sakusen::base::{Seed, Side};
use sakusen::files::{Settings, Strategy, library, prepare_match};
use sakusen::games::connect_four::solver::PLAY_NODES;
use serde_json::{Value, json};

fn strategy(blocks: Value) -> Strategy {
    let file = json!({ "format": "sakusen-strategy", "game": "connect-four", "blocks": blocks });
    Strategy::check(&file).unwrap()
}

fn assert_perfect_wins(games: u32) {
    let perfect = library::strategy("connect-four/perfect").unwrap();
    for (name, opponent) in [
        ("random", strategy(json!([]))),
        ("tactics", library::strategy("connect-four/05").unwrap()),
        ("alpha-beta", strategy(json!([{ "do": "alpha_beta", "depth": 6 }]))),
        (
            "the slowest loss",
            strategy(json!([
                { "do": "perfect", "thousand_nodes": 50 },
                { "do": "alpha_beta", "depth": 4 },
            ])),
        ),
    ] {
        let mut seating = prepare_match([&perfect, &opponent], &Settings::default()).unwrap();
        for seed in 0..games {
            assert_eq!(seating.play(Seed::from(seed)).winner, Some(Side::Red), "{name}, {seed}");
        }
    }
}

#[test]
fn perfect_wins_the_games_that_it_starts() {
    assert_perfect_wins(3);
}

#[test]
#[ignore = "takes minutes; run it with --release after making the book"]
fn perfect_wins_two_thousand_games_that_it_starts() {
    assert_perfect_wins(500);
}

#[test]
fn the_blocks_default_budget_is_the_one_that_the_book_was_made_for() {
    let catalogue: Value =
        serde_json::from_str(include_str!("../../blocks/connect-four.json")).unwrap();
    let blocks = catalogue["blocks"].as_array().unwrap();
    let perfect = blocks.iter().find(|block| block["name"] == "perfect").unwrap();
    assert_eq!(perfect["args"][0]["default"], PLAY_NODES / 1000);
}
