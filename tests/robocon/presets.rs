//! Each preset does what its note says.

use sakusen::Side::{Blue, Red};
use sakusen::document::to_json;
use sakusen::{Settings, library};
use serde_json::{Value, json};

use crate::duel::{Duel, preset};

const JUMP: u32 = 1;
const IN_ORDER: u32 = 2;
const SWAP: u32 = 3;
const HERBICIDE: u32 = 4;
const SHELTER: u32 = 5;
const STACK: u32 = 6;
const GUARD: u32 = 7;
const TWO_WAYS: u32 = 8;
const ONLY_REMOVE: u32 = 9;

/// Two presets on standard robots under the default rules.
fn standard(red: u32, blue: u32) -> Duel {
    let blocks = [red, blue].map(|number| to_json(&preset(number).blocks()));
    Duel { blocks, robots: [json!({}), json!({})], rules: json!({}) }
}

fn unopposed(red: u32) -> Duel {
    let mut duel = standard(red, red);
    duel.blocks[Blue] = json!([]);
    duel
}

/// Red's win rate over 200 seeds.
fn rate(duel: &Duel) -> f64 {
    let mut contest = duel.prepare();
    let points = (0..200).map(|seed| match contest.play(seed.into()).winner {
        Some(Red) => 1.0,
        None => 0.5,
        Some(Blue) => 0.0,
    });
    points.sum::<f64>() / 200.0
}

#[test]
fn every_preset_has_a_name_and_a_note_in_both_languages_and_no_warning() {
    let entries: Vec<_> =
        library::entries().iter().filter(|entry| entry.folder() == "presets").collect();
    assert!(entries.len() >= 9);
    for entry in entries {
        let strategy = library::strategy(&entry.id).unwrap();
        let file = to_json(&strategy);
        for text in [&file["name"], &file["notes"]] {
            assert!(!text["ja"].as_str().unwrap().is_ascii(), "{}", entry.id);
            assert!(!text["en"].as_str().unwrap().is_empty(), "{}", entry.id);
        }
        assert_eq!(strategy.warnings(&Settings::default()).unwrap(), [], "{}", entry.id);
    }
}

#[test]
fn each_preset_beats_and_loses_to_those_that_its_note_names() {
    let claims: [(u32, &[u32], &[u32]); 9] = [
        (JUMP, &[IN_ORDER], &[SWAP, GUARD, ONLY_REMOVE, HERBICIDE, TWO_WAYS]),
        (IN_ORDER, &[SHELTER, STACK], &[JUMP, ONLY_REMOVE]),
        (SWAP, &[JUMP, HERBICIDE, SHELTER, STACK, TWO_WAYS, ONLY_REMOVE], &[]),
        (HERBICIDE, &[JUMP], &[SHELTER, SWAP]),
        (SHELTER, &[HERBICIDE], &[IN_ORDER]),
        (STACK, &[TWO_WAYS], &[IN_ORDER]),
        (GUARD, &[JUMP, TWO_WAYS], &[IN_ORDER]),
        (TWO_WAYS, &[JUMP], &[STACK, SWAP, GUARD, ONLY_REMOVE]),
        (ONLY_REMOVE, &[IN_ORDER, JUMP], &[SWAP]),
    ];
    for (subject, beats, loses_to) in claims {
        for &other in beats {
            assert!(rate(&standard(subject, other)) > 0.7, "{subject} beats {other}");
        }
        for &other in loses_to {
            assert!(rate(&standard(subject, other)) < 0.3, "{subject} loses to {other}");
        }
    }
    assert!((0.35..0.65).contains(&rate(&standard(SWAP, IN_ORDER))));
}

#[test]
fn plans_that_keep_removing_fail_where_removed_sakura_are_held() {
    for subject in [SWAP, ONLY_REMOVE] {
        for other in [JUMP, IN_ORDER, HERBICIDE, SHELTER, STACK, GUARD, TWO_WAYS] {
            let duel = standard(subject, other).rules(json!({ "removed_sakura": "held" }));
            assert!(rate(&duel) < 0.3, "{subject} against {other}");
        }
    }
}

#[test]
fn the_first_match_is_a_jump_over_the_opponents_zones_to_a_declaration() {
    let played = standard(JUMP, IN_ORDER).play();
    assert_eq!(played.placed(Red), [1, 2, 3, 4, 5, 12]);
    assert_eq!(played.placed(Blue).last(), Some(&11));
    assert_eq!((played.outcome.winner, played.outcome.decided_by), (Some(Red), "declaration"));
}

#[test]
fn fastest_jump_fills_the_zones_itself_if_the_opponent_fills_none() {
    for played in unopposed(JUMP).plays(20) {
        assert_eq!(played.placed(Red), Vec::from_iter(1..=12));
        assert_eq!(played.outcome.decided_by, "declaration");
    }
}

#[test]
fn changing_the_one_refill_of_fastest_jump_to_3_adds_a_trip_and_costs_wins() {
    let with_three = |mut duel: Duel| {
        let text = duel.blocks[Red].to_string();
        assert_eq!(text.matches(r#""up_to":6"#).count(), 1);
        duel.blocks[Red] = text.replace(r#""up_to":6"#, r#""up_to":3"#).parse::<Value>().unwrap();
        duel
    };
    let trips = |duel: &Duel| duel.play().path(Red).iter().filter(|at| **at == "sakura").count();
    let first = standard(JUMP, IN_ORDER);
    assert_eq!([trips(&first), trips(&with_three(first))], [1, 2]);

    let loss = |other| rate(&standard(JUMP, other)) - rate(&with_three(standard(JUMP, other)));
    assert!((2..=9).map(loss).sum::<f64>() / 8.0 > 0.15);
}

#[test]
fn in_order_fills_every_zone_in_two_trips() {
    let played = unopposed(IN_ORDER).play();
    assert_eq!(played.placed(Red), Vec::from_iter(1..=12));
    assert_eq!(played.path(Red).iter().filter(|at| **at == "sakura").count(), 2);
}

#[test]
fn swap_puts_its_own_sakura_where_it_removed_one() {
    let played = standard(SWAP, IN_ORDER).play();
    let swaps = played.deeds(Red).windows(2).filter(|pair| pair == &["removed", "placed"]).count();
    assert!(swaps >= 3);
}

#[test]
fn herbicide_first_throws_all_five_before_it_places() {
    let played = standard(HERBICIDE, IN_ORDER).play();
    let before = played.deeds(Red).into_iter().take_while(|deed| *deed != "placed");
    assert_eq!(before.filter(|deed| ["toppled", "missed"].contains(deed)).count(), 5);
    assert!(played.count(Blue, "restarted") > 0);
}

#[test]
fn shelter_first_shelters_all_three_before_it_places() {
    let played = unopposed(SHELTER).play();
    assert!(played.times(Red, "weed_sheltered")[2] < played.times(Red, "placed")[0]);
    assert_eq!(played.outcome.score[Red], 660 - 45);
}

#[test]
fn stack_up_piles_all_fifteen_into_five_zones() {
    let played = unopposed(STACK).play();
    assert_eq!(played.placed(Red).into_iter().max(), Some(5));
    assert_eq!(played.outcome.score[Red], 10 + 20 + 15 * 30 + 90);
}

#[test]
fn guard_the_lead_takes_five_zones_and_then_removes_from_the_lowest() {
    let played = standard(GUARD, JUMP).play();
    assert!(played.times(Red, "half_bloom")[0] < played.times(Red, "removed")[0]);
    assert_eq!(played.numbers(Red, "removed", "zone")[..5], [1, 2, 3, 4, 5]);
    assert_eq!(played.outcome.decided_by, "score");
}

#[test]
fn two_ways_fills_the_zones_against_a_jumper_and_waits_against_a_second_load() {
    assert_eq!(standard(TWO_WAYS, JUMP).play().placed(Red), [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12]);
    let waiting = standard(TWO_WAYS, STACK).play();
    assert_eq!((waiting.path(Red).pop(), waiting.count(Red, "full_bloom")), (Some("zone12"), 0));
}

#[test]
fn only_remove_places_two_and_removes_the_rest_of_the_time() {
    let played = standard(ONLY_REMOVE, IN_ORDER).play();
    assert_eq!(played.placed(Red), [1, 1]);
    assert!(played.count(Red, "removed") >= 10);
}
