//! Herbicide, the three weed blocks, and the retry.

use sakusen::base::Side::{Blue, Red};
use serde_json::json;

use crate::robocon::duel::{Duel, after, carrying, thrower, when};

#[test]
fn throw_herbicide_topples_the_nearest_standing_weed_from_its_station() {
    let played = Duel::alone(thrower(5, 0.0)).play();
    assert_eq!(played.numbers(Red, "toppled", "weed"), [3, 2, 1]);
    assert_eq!(played.places(Red, "toppled"), ["zone11", "zone7", "zone3"]);
    assert_eq!(played.count(Red, "missed"), 0, "no weed is left to throw at");
}

#[test]
fn a_throw_misses_a_weed_that_no_longer_stands_there() {
    let slow = json!({ "throw_from": "herbicide", "seconds": { "throw": 100 } });
    let played = Duel::new(thrower(1, 0.0), json!([{ "do": "shelter_weed" }])).red(slow).play();
    assert_eq!(played.deeds(Red), ["picked", "missed"]);
}

#[test]
fn sheltered_weeds_are_out_of_the_herbicides_reach() {
    let played = Duel::new(thrower(1, 100.0), json!([{ "do": "shelter_weed" }])).play();
    assert_eq!(played.deeds(Red), ["picked"]);
}

#[test]
fn stand_weed_stands_the_nearest_weed_that_is_down() {
    let played =
        Duel::new(json!([after(60.0, json!({ "do": "stand_weed" }))]), thrower(2, 0.0)).play();
    assert_eq!(played.numbers(Red, "weed_stood", "weed"), [2, 3]);
    assert_eq!(played.places(Red, "weed_stood"), ["zone7", "zone11"]);
    assert_eq!(played.outcome.score[Red], 10);
}

#[test]
fn shelter_weed_carries_the_weeds_to_the_shelter_one_at_a_time() {
    let played = Duel::alone(json!([{ "do": "shelter_weed" }])).play();
    assert_eq!(played.deeds(Red), ["weed_taken", "weed_sheltered"].repeat(3));
    assert_eq!(played.places(Red, "weed_taken"), ["zone3", "zone7", "zone11"]);
    assert_eq!(played.places(Red, "weed_sheltered"), ["shelter"; 3]);
}

#[test]
fn shelter_weed_needs_room() {
    let full = json!([{ "do": "refill_sakura" }, { "do": "shelter_weed" }]);
    assert_eq!(Duel::alone(full).play().count(Red, "weed_taken"), 0);
}

#[test]
fn a_weed_that_is_toppled_while_it_is_being_taken_stays_down() {
    let duel = Duel::new(json!([{ "do": "shelter_weed" }]), thrower(3, 0.0));
    let played = duel.red(json!({ "seconds": { "weed": 60 } })).play();
    assert_eq!((played.count(Blue, "toppled"), played.count(Red, "weed_taken")), (3, 0));
}

#[test]
fn return_weed_brings_back_the_one_whose_station_is_nearest() {
    let blocks = json!([{
        "if": ["elapsed", "<", 60], "then": [{ "do": "shelter_weed" }], "else": [{ "do": "return_weed" }]
    }]);
    let played = Duel::alone(blocks).play();
    // From the shelter: 0.685 m to zone 7, 1.899 m to zone 3, and 2.685 m to zone 11.
    assert_eq!(played.places(Red, "weed_returned"), ["zone7", "zone3", "zone11"]);
    assert_eq!(played.places(Red, "weed_taken")[3..], ["shelter"; 3]);
    assert_eq!(played.outcome.score[Red], 10);
}

#[test]
fn a_held_weed_is_not_upright_and_takes_a_place_in_the_hold() {
    let take_one = when(json!(["me.weeds_standing", ">=", 3]), json!({ "do": "shelter_weed" }));
    let played = Duel::alone(carrying(&[take_one, json!({ "do": "place" })])).play();
    assert_eq!(played.deeds(Red), [&["weed_taken"], &["picked"; 5][..]].concat());
}

#[test]
fn retry_is_not_doable_with_nothing_to_mend() {
    assert_eq!(Duel::alone(json!([{ "do": "retry" }])).play().events.len(), 0);
}

#[test]
fn a_retry_goes_to_the_start_returns_the_hold_stands_the_weeds_and_keeps_the_die() {
    let blocks = json!([
        { "do": "retry" },
        { "do": "set_die" },
        { "do": "refill_sakura", "up_to": 4 },
        { "do": "refill_herbicide" },
    ]);
    let played = Duel::new(blocks, thrower(1, 60.0)).rules(json!({ "start_face": 1 })).play();
    let trip = ["picked"; 6];
    assert_eq!(played.deeds(Red), [&["die_set"], &trip[..], &["restarted"], &trip[..]].concat());
    let restarted = played.times(Red, "restarted")[0];
    let from_the_start = played.times(Red, "arrived").into_iter().find(|&ms| ms > restarted);
    assert_eq!(from_the_start, Some(restarted + 2379));
    assert_eq!(played.outcome.score[Red], 30);
}
