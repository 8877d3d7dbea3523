//! The rule options.

use sakusen::base::Side::{Blue, Red};
use serde_json::{Value, json};

use crate::robocon::duel::{Duel, after, carrying, racer, thrower};
use crate::robocon::scoring::level_after_placing;

#[test]
fn match_seconds_is_when_time_ends() {
    let end = |rules: Value| Duel::alone(json!([])).rules(rules).play().outcome.end_ms.0;
    assert_eq!([end(json!({})), end(json!({ "match_seconds": 12.5 }))], [180_000, 12_500]);
}

#[test]
fn in_a_league_a_robot_that_declared_stands_still_and_the_other_plays_on() {
    let late = json!([after(150.0, json!({ "do": "go_to", "place": "zone1" }))]);
    let played = Duel::new(racer(), late).rules(json!({ "stage": "league" })).play();
    assert_eq!(played.deeds(Red).last(), Some(&"declared"));
    assert_eq!(played.path(Red).last(), Some(&"zone12"));
    assert_eq!((played.outcome.end_ms.0, played.outcome.score), (180_000, [640, 10]));
}

#[test]
fn a_league_match_ends_at_the_second_declaration_and_the_first_wins() {
    let duel = Duel::new(racer(), racer()).red(json!({ "seconds": { "declare": 5 } }));
    let played = duel.rules(json!({ "stage": "league" })).play();
    assert_eq!(played.times(Red, "declared"), [played.outcome.end_ms.0]);
    assert_eq!((played.outcome.winner, played.outcome.decided_by), (Some(Blue), "declaration"));
}

#[test]
fn start_face_limits_the_hold_until_the_die_is_changed() {
    for face in 1..=6 {
        let duel = Duel::alone(json!([{ "do": "refill_sakura" }]));
        assert_eq!(duel.rules(json!({ "start_face": face })).play().count(Red, "picked"), face);
    }
}

#[test]
fn zone_room_counts_both_colours_together() {
    let stack = carrying(&[json!({ "do": "place", "to": 1, "zones": "any", "per_zone": 15 })]);
    let bottles = |rules: Value| {
        let played = Duel::new(stack.clone(), stack.clone()).rules(rules).play();
        played.count(Red, "placed") + played.count(Blue, "placed")
    };
    assert_eq!(bottles(json!({})), 24);
    assert_eq!([1, 7, 30].map(|room| bottles(json!({ "zone_room": room }))), [1, 7, 30]);
}

#[test]
fn keep_half_bloom_says_whether_e_outlasts_a_removal() {
    let five = carrying(&[json!({ "do": "place", "to": 5 })]);
    let red = json!([{ "if": ["elapsed", "<", 60], "then": five }]);
    let duel = Duel::new(red, json!([after(60.0, json!({ "do": "remove", "to": 1 }))]));
    let score = |rules: Value| duel.clone().rules(rules).play().outcome.score[Red];
    assert_eq!([score(json!({})), score(json!({ "keep_half_bloom": false }))], [130 + 90, 130]);
}

#[test]
fn standing_weeds_needs_room_is_free_or_is_for_a_retry_only() {
    let stands = |rule: &str, held: u32| {
        let red = json!([{ "do": "refill_sakura", "up_to": held }, { "do": "stand_weed" }]);
        let duel = Duel::new(red, thrower(1, 60.0)).rules(json!({ "standing_weeds": rule }));
        duel.play().count(Red, "weed_stood") == 1
    };
    assert_eq!([stands("needs_room", 5), stands("needs_room", 6)], [true, false]);
    assert_eq!([stands("free", 5), stands("free", 6)], [true, true]);
    assert_eq!([stands("retry_only", 5), stands("retry_only", 6)], [false, false]);
}

#[test]
fn shelter_allows_placing_or_not_and_costs_d_either_way() {
    let blocks = carrying(&[json!({ "do": "shelter_weed" }), json!({ "do": "place", "to": 2 })]);
    let score = |rules: Value| Duel::alone(blocks.clone()).rules(rules).play().outcome.score[Red];
    assert_eq!(score(json!({})), 10 - 45 + 60);
    assert_eq!(score(json!({ "shelter_allows_placing": false })), 10 - 45);
}

/// Blue, who can hold two, does `blocks` from the time that red has filled six zones.
fn against_six_zones(blocks: Value) -> Duel {
    let red = json!([{ "if": ["elapsed", "<", 50], "then": racer() }]);
    Duel::new(red, json!([{ "if": ["elapsed", ">=", 60], "then": blocks }]))
        .blue(json!({ "capacity": 2 }))
}

#[test]
fn removed_sakura_are_dropped_or_fill_the_hold() {
    let removed = |rules: Value| {
        against_six_zones(json!([{ "do": "remove" }])).rules(rules).play().count(Blue, "removed")
    };
    assert_eq!([removed(json!({})), removed(json!({ "removed_sakura": "held" }))], [6, 2]);
}

#[test]
fn a_retry_frees_the_hold_of_removed_sakura() {
    let duel = against_six_zones(json!([{ "do": "remove" }, { "do": "retry" }]));
    let played = duel.rules(json!({ "removed_sakura": "held" })).play();
    assert_eq!(played.deeds(Blue), ["removed", "removed", "restarted"].repeat(3));
}

#[test]
fn the_owner_gets_a_removed_sakura_back_only_from_a_hold_that_a_retry_empties() {
    let counts = |rule: &str| {
        let red = carrying(&[json!({ "do": "place", "to": 1 })]);
        let duel = Duel::new(red, json!([{ "do": "remove" }, { "do": "retry" }]));
        let played = duel.rules(json!({ "removed_sakura": rule, "match_seconds": 600 })).play();
        [played.count(Red, "picked"), played.count(Blue, "removed")]
    };
    // A team owns 15.
    assert_eq!(counts("dropped"), [15, 15]);
    assert!(counts("held").iter().all(|&count| count > 15));
}

#[test]
fn tie_draw_makes_equal_scores_a_draw() {
    let outcome = level_after_placing().rules(json!({ "tie": "draw" })).play().outcome;
    assert_eq!((outcome.winner, outcome.decided_by), (None, "draw"));
}
