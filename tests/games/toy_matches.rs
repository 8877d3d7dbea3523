//! The language, the match loop and the replay serve games that they have never heard of.

use sakusen::base::{Lang, Millis, Seed, Side};
use sakusen::language::{actions, check_blocks};
use sakusen::play::Game;
use sakusen::play::replay::BlockState::{Chosen, Entered, Passed};
use sakusen::play::scene::{Look, Theme};
use serde_json::{Value, json};

use crate::games::nim::Nim;
use crate::games::pennies::Pennies;
use crate::games::toys::{caption, seat};

/// Leaves a multiple of four, which wins whenever it is possible.
fn perfect_nim() -> Value {
    (1..=3).map(|count| json!({ "if": ["excess", "==", count], "then": [{ "do": "take", "count": count }] })).collect()
}

#[test]
fn in_a_turn_game_the_perfect_strategy_wins_as_theory_says() {
    for (stones, seed) in
        (1..=24).flat_map(|stones| (0..10).map(move |seed| (stones, Seed::from(seed))))
    {
        let winner = if stones % 4 == 0 { Side::Blue } else { Side::Red };
        let mut blocks = [json!([]), json!([])];
        blocks[winner] = perfect_nim();
        assert_eq!(seat::<Nim>(stones, blocks).play(seed).winner, Some(winner), "{stones} stones");
    }
}

#[test]
fn a_branch_with_nothing_doable_falls_through_and_the_replay_says_why() {
    let red = json!([
        { "do": "take", "count": 1, "disabled": true },
        { "if": ["stones", "<", 5], "then": [{ "do": "take", "count": 3 }], "else": [{ "do": "take" }] },
        { "if": [2, "<", "stones"], "then": [], "else": [{ "do": "take", "count": 2 }] },
    ]);
    let replay = seat::<Nim>(2, [red, json!([])]).replay(Seed::from(0));
    let decision = replay.at(Millis::ZERO).decisions[Side::Red].clone().unwrap();
    let notes: Vec<_> = decision
        .blocks
        .iter()
        .map(|block| (block.path.to_string(), block.state, &*block.note.en))
        .collect();
    assert_eq!(
        notes,
        [
            ("blocks[1]".to_owned(), Passed, "stones (now 2) < 5 → yes"),
            ("blocks[1].then[0]".to_owned(), Passed, "2 left"),
            ("blocks[2]".to_owned(), Entered, "2 < stones (now 2) → no"),
            ("blocks[2].else[0]".to_owned(), Chosen, "takes 2"),
        ]
    );
    assert_eq!(
        decision.chain.iter().map(|link| &*link.en).collect::<Vec<_>>(),
        ["if not 2 < stones", "take 2"]
    );
    assert_eq!(replay.result().en, "Red wins (last stone)");
}

#[test]
fn a_turn_game_can_be_scrubbed_and_drawn() {
    let ones = json!([{ "do": "take" }]);
    let replay = seat::<Nim>(5, [ones.clone(), ones]).replay(Seed::from(0));
    assert_eq!(replay.duration(), Millis(5000));
    for (ms, stones) in [(4000, "1"), (1500, "4"), (9000, "0")] {
        assert_eq!(
            replay.scene(Millis(ms), Look { lang: Lang::En, theme: Theme::Light }),
            caption(stones.to_owned())
        );
    }
}

#[test]
fn in_a_simultaneous_game_nobody_sees_the_throw_that_it_answers() {
    let answer = |same: bool| {
        let show = |face: bool| json!([{ "do": "show", "face": u8::from(face) }]);
        json!([{ "if": ["foe_last", "==", 1], "then": show(same), "else": show(!same) }])
    };
    // Each would win every round if it saw the other's coin. As it is, they go round in a cycle of four.
    assert_eq!(seat::<Pennies>(8, [answer(true), answer(false)]).play(Seed::from(0)).score, [4, 4]);
}

#[test]
fn memory_is_empty_at_the_start_of_each_match() {
    let mut contest = seat::<Pennies>(
        3,
        [json!([{ "do": "show", "face": 2 }]), json!([{ "do": "show", "face": 1 }])],
    );
    assert_eq!([0, 1].map(|seed| contest.play(Seed::from(seed)).score), [[2, 1]; 2]);
}

#[test]
fn each_side_has_its_own_dice_and_every_way_of_playing_agrees() {
    let mut contest = seat::<Pennies>(1000, [json!([]), json!([])]);
    let report = contest.report(Seed::from(1));
    // Four standard deviations of 1,000 fair coins.
    assert!((437..=563).contains(&report.outcome.score[Side::Red]), "{:?}", report.outcome);
    assert_eq!(contest.play(Seed::from(1)), report.outcome);
    assert_eq!(contest.replay(Seed::from(1)).report(), &report);
    assert_ne!(contest.report(Seed::from(2)).hash, report.hash);
}

#[test]
fn each_block_is_counted_under_its_path() {
    let red = json!([
        { "do": "take", "count": 3, "disabled": true },
        { "if": ["stones", ">", 6], "then": [{ "do": "take", "count": 2 }], "else": [{ "do": "take", "count": 0 }] },
        { "if": ["stones", ">", 1], "then": [{ "do": "take" }] },
    ]);
    let blocks = check_blocks(&red, Nim::catalogue()).unwrap();
    let paths: Vec<_> = actions(&blocks).iter().map(|(path, _)| path.to_string()).collect();
    assert_eq!(paths, ["blocks[1].then[0]", "blocks[1].else[0]", "blocks[2].then[0]"]);
    // Red moves at 14, 11, 8, 5, 3 and 1 stones.
    let mut counts = Vec::new();
    seat::<Nim>(14, [red, json!([{ "do": "take" }])]).play_counting(
        Seed::from(0),
        Side::Red,
        &mut counts,
    );
    assert_eq!(counts, [3, 0, 2, 1]);
}

#[test]
fn the_same_move_twice_is_two_decisions_and_two_rows_of_the_log() {
    let ones = json!([{ "do": "take" }]);
    let summary = seat::<Nim>(4, [ones.clone(), ones]).replay(Seed::from(0)).summary();
    assert_eq!(summary.decisions[Side::Red], [Millis(0), Millis(2000)]);
    assert_eq!(summary.log.len(), 4);
}
