//! What each block chooses and each quantity reads, in positions worked out by hand.

use std::collections::BTreeSet;

use sakusen::base::{Seed, Side};
use sakusen::files::GameId;
use sakusen::games::board::{Board, BoardGame, Rules, State, Thinker, notation};
use sakusen::games::{connect_four, tic_tac_toe};
use sakusen::play::players::{Basis, Budget, Thought};
use sakusen::play::replay::BlockState;
use sakusen::play::{Game, View};
use sakusen::tools::bench::random_match;
use serde_json::{Value, json};

use crate::boards::{FOUR, THREE, seat, strategy};

type Four = connect_four::Position;
type Three = tic_tac_toe::Position;

fn state<B: Board>(moves: &str) -> State<B> {
    let mut state = State::new(&Rules::standard::<B>(), B::default());
    moves
        .split_whitespace()
        .for_each(|typed| state.play(notation::parse_move(&state.position, typed).unwrap()));
    state
}

/// Every cell that `block` takes with some seed; none if it is not doable.
fn choices<B: Board>(moves: &str, block: Value) -> String {
    let (rules, state) = (Rules::standard::<B>(), state::<B>(moves));
    let mut thinker = Thinker::new(strategy(&B::catalogue().game, json!([block])).blocks());
    let cells = (0..60).filter_map(|seed| {
        thinker.begin(Seed::from(seed));
        let action = thinker.decide(&rules, &state, Budget::default()).unwrap();
        (action.basis != Basis::Lot)
            .then(|| state.position.cell_of(action.choice.unwrap()).to_string())
    });
    Vec::from_iter(cells.collect::<BTreeSet<_>>()).join(" ")
}

/// Red has b2, c2 and d2, so blue must keep off a1 and e1.
const UNDER_THREAT: &str = "c b b d c g d";

#[test]
fn each_connect_four_block_chooses_all_the_moves_that_fit_and_no_other() {
    let safe = |name| json!({ "do": name, "among": "safe" });
    for (moves, block, cells) in [
        ("b b c c d d", json!({ "do": "win" }), "a1 e1"),
        ("b b c c d", json!({ "do": "win" }), ""),
        ("a b a b a", json!({ "do": "block" }), "a4"),
        (UNDER_THREAT, json!({ "do": "block" }), ""),
        ("c c d d", json!({ "do": "double_threat" }), "b1 e1"),
        ("c c", json!({ "do": "double_threat" }), ""),
        ("c c d", json!({ "do": "prevent_double_threat" }), "e1"),
        ("c", json!({ "do": "prevent_double_threat" }), ""),
        ("c b b d c g", json!({ "do": "build_threat" }), "d2"),
        ("a g a g", json!({ "do": "build_threat" }), ""),
        ("a a a a a a", json!({ "do": "play", "column": "a" }), ""),
        (UNDER_THREAT, json!({ "do": "play", "column": "e" }), "e1"),
        (UNDER_THREAT, json!({ "do": "play", "column": "e", "among": "safe" }), ""),
        ("", json!({ "do": "follow" }), ""),
        ("f", json!({ "do": "follow" }), "f2"),
        ("d d d d d d", json!({ "do": "centre" }), "c1 e1"),
        ("a b a b a", safe("centre"), "a4"),
        (UNDER_THREAT, json!({ "do": "random" }), "a1 b3 c3 d3 e1 f1 g2"),
        (UNDER_THREAT, safe("random"), "b3 c3 d3 f1 g2"),
        ("b b c c d", safe("random"), ""),
        ("c c d d", json!({ "do": "alpha_beta", "depth": 3, "evaluator": "none" }), "b1 e1"),
        ("a b a b a", json!({ "do": "mcts", "simulations": 1 }), "a4"),
        ("", json!({ "do": "perfect", "thousand_nodes": 1 }), "d1"),
        ("a", json!({ "do": "perfect", "thousand_nodes": 1 }), ""),
    ] {
        assert_eq!(choices::<Four>(moves, block.clone()), cells, "{block} after {moves}");
    }
}

#[test]
fn each_tic_tac_toe_block_chooses_all_the_moves_that_fit_and_no_other() {
    for (moves, block, cells) in [
        ("a1 b1 a2 b2", json!({ "do": "win" }), "a3"),
        ("a1 b1 a2 b2", json!({ "do": "block" }), "b3"),
        ("a1 b2 c3 a3", json!({ "do": "double_threat" }), "c1"),
        ("a1 b2 c3", json!({ "do": "prevent_double_threat" }), "a2 b1 b3 c2"),
        ("b2", json!({ "do": "play", "cell": "b2" }), ""),
        ("b2", json!({ "do": "play", "cell": "c1" }), "c1"),
        ("b2", json!({ "do": "centre" }), "a1 a3 c1 c3"),
        ("a1", json!({ "do": "perfect" }), "b2"),
    ] {
        assert_eq!(choices::<Three>(moves, block.clone()), cells, "{block} after {moves}");
    }
}

#[test]
fn the_solver_counts_the_moves_to_the_end_as_alpha_beta_does() {
    let thoughts = |moves, block| {
        let mut thinker = Thinker::new(strategy(FOUR, json!([block])).blocks());
        thinker
            .decide(&Rules::standard::<Four>(), &state::<Four>(moves), Budget::default())
            .unwrap()
            .thoughts
    };
    for block in [json!({ "do": "perfect" }), json!({ "do": "alpha_beta" })] {
        assert_eq!(thoughts("c c d d", block.clone())[1], Some(Thought::Wins(Some(2))));
        assert_eq!(thoughts("c c d d e", block)[1], Some(Thought::Loses(Some(1))));
    }
}

fn check_quantities<B: Board>(moves: &str, expected: &[(&str, f64)]) {
    let (setup, state) = (&Rules::standard::<B>(), &state::<B>(moves));
    let view = View { setup, state, side: state.position.mover() };
    for &(name, value) in expected {
        assert!(B::catalogue().quantity(name).is_some(), "{name}");
        assert_eq!(
            BoardGame::<B>::measure(view, BoardGame::<B>::quantity(name).unwrap()).value(),
            value,
            "{name}"
        );
    }
}

#[test]
#[rustfmt::skip]
fn quantities_read_the_board_from_the_movers_side() {
    check_quantities::<Four>(UNDER_THREAT, &[
        ("move_number", 8.0), ("first", 0.0), ("safe_moves", 5.0), ("last_column", 4.0), ("last_row", 2.0),
        ("height.a", 0.0), ("height.c", 2.0), ("height.g", 1.0), ("me.threats", 0.0), ("foe.threats", 2.0),
        ("foe.open_threats", 0.0), ("foe.odd_threats", 0.0), ("foe.even_threats", 2.0), ("me.centre", 1.0),
        ("me.time_left", 2000.0),
    ]);
    check_quantities::<Three>("a1 b2 c3 a3", &[
        ("first", 1.0), ("cell.a1", 1.0), ("cell.a3", -1.0), ("cell.c1", 0.0), ("me.corners", 2.0),
        ("foe.corners", 1.0), ("foe.threats", 1.0), ("safe_moves", 1.0),
    ]);
}

#[test]
fn with_no_doable_block_the_move_is_random_and_the_log_says_so() {
    let idle = strategy(THREE, json!([]));
    let openings: BTreeSet<_> = (0..60)
        .map(|seed| {
            seat([&idle, &idle], json!({})).replay(Seed::from(seed)).log()[0].text.en.clone()
        })
        .collect();
    assert_eq!(openings.len(), 9);
    assert!(openings.contains("play b2 (at random, as no block is doable)"));
}

#[test]
fn the_random_matches_of_the_bench_run_every_block_and_end_in_every_way() {
    for game in [FOUR, THREE].map(|name| GameId::named(name).unwrap()) {
        let (mut chosen, mut endings) = (BTreeSet::new(), BTreeSet::new());
        for seed in (0..300).map(Seed::from) {
            let request = random_match(game, seed);
            let (replay, red) = (request.prepare().unwrap().replay(seed), json!(request.red));
            endings.insert(replay.report().outcome.decided_by);
            for &ms in &replay.summary().decisions[Side::Red] {
                let notes = replay.at(ms).decisions[Side::Red].take().unwrap().blocks;
                for note in notes.iter().filter(|note| note.state == BlockState::Chosen) {
                    let pointer =
                        format!("/{}/do", note.path).replace(['.', '['], "/").replace(']', "");
                    chosen.insert(red.pointer(&pointer).unwrap().as_str().unwrap().to_owned());
                }
            }
        }
        // The bench plays without models; `tests/learn/models` runs the blocks that need one.
        let blocks = game.catalogue().blocks.iter().filter(|spec| !spec.needs_model());
        assert_eq!(chosen, blocks.map(|spec| spec.name.clone()).collect());
        assert_eq!(Vec::from_iter(endings), ["full_board", "line", "move_limit", "time"]);
    }
}
