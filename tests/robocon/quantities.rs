//! The numbers that conditions read.

use sakusen::base::{Millis, Side};
use serde_json::json;

use crate::robocon::duel::{Duel, after, racer, thrower, when};

/// Asserts the value of the quantity `name` at the latest decision of `side` by each time.
#[track_caller]
fn assert_reads(duel: &Duel, side: Side, name: &str, values: &[(f64, f64)]) {
    for &(seconds, value) in values {
        let mut duel = duel.clone();
        let question = json!({ "if": [name, "==", value], "then": [] });
        duel.blocks[side].as_array_mut().unwrap().insert(0, question);
        let mut moment = duel.prepare().replay(0.into()).at(Millis::from_seconds(seconds));
        let answer = moment.decisions[side].take().unwrap().blocks.remove(0).note.en;
        assert!(answer.ends_with("yes"), "at {seconds} s: {answer}");
    }
}

/// Asserts a quantity of red's, as red reads it after `me.` and blue after `foe.`.
#[track_caller]
fn assert_red_has(duel: &Duel, name: &str, values: &[(f64, i32)]) {
    let values: Vec<_> = values.iter().map(|&(seconds, value)| (seconds, value.into())).collect();
    assert_reads(duel, Side::Red, &format!("me.{name}"), &values);
    assert_reads(duel, Side::Blue, &format!("foe.{name}"), &values);
}

/// Asserts that blue sees red in the middle of `name` until just before its last `event`, and not after.
#[track_caller]
fn assert_busy_until(duel: &Duel, name: &str, event: &str) {
    let end = f64::from(*duel.play().times(Side::Red, event).last().unwrap()) / 1000.0;
    let values = [(0.0, 0.0), (end - 0.1, 1.0), (end + 0.6, 0.0)];
    assert_reads(duel, Side::Blue, &format!("foe.{name}"), &values);
}

/// The first worked match, without its declaration. The die is set at 5.8 s, the supply reached
/// at 15.7 s, zones 1 to 6 filled from 32.4 s to 48.2 s, and zones 7 to 12 from 79.7 s to 95.3 s.
fn two_trips() -> Duel {
    let mut blocks = racer();
    blocks[0] = json!({ "do": "set_die" });
    blocks[3] = when(json!(["next_zone", "<", 13]), json!({ "do": "refill_sakura" }));
    Duel::alone(blocks).rules(json!({ "start_face": 1 }))
}

#[test]
fn elapsed_and_remaining_are_in_seconds() {
    assert_reads(&two_trips(), Side::Red, "elapsed", &[(0.0, 0.0), (5.779, 5.779)]);
    assert_reads(&two_trips(), Side::Red, "remaining", &[(0.0, 180.0), (5.779, 174.221)]);
}

#[test]
fn next_zone_is_the_lowest_empty_one_and_13_if_none_is() {
    assert_reads(&two_trips(), Side::Blue, "next_zone", &[(0.0, 1.0), (60.0, 7.0), (100.0, 13.0)]);
}

#[test]
fn lead_is_its_own_score_less_the_opponents() {
    assert_reads(&two_trips(), Side::Red, "lead", &[(10.0, 30.0)]);
    assert_reads(&two_trips(), Side::Blue, "lead", &[(10.0, -30.0)]);
}

#[test]
fn score_is_the_score_so_far() {
    assert_red_has(&two_trips(), "score", &[(0.0, 0), (60.0, 300), (100.0, 660)]);
}

#[test]
fn zones_counts_zones_and_placed_counts_bottles() {
    let stack = json!({ "do": "place", "to": 2, "zones": "any", "per_zone": 2 });
    let duel = Duel::alone(json!([stack, { "do": "refill_sakura" }]));
    assert_red_has(&duel, "zones", &[(0.0, 0), (170.0, 2)]);
    assert_red_has(&duel, "placed", &[(0.0, 0), (170.0, 4)]);
}

#[test]
fn sakura_herbicide_and_room_describe_the_hold_and_left_the_supplies() {
    let duel =
        Duel::alone(json!([{ "do": "refill_sakura", "up_to": 3 }, { "do": "refill_herbicide" }]));
    assert_red_has(&duel, "sakura", &[(0.0, 0), (100.0, 3)]);
    assert_red_has(&duel, "herbicide", &[(0.0, 0), (100.0, 2)]);
    assert_red_has(&duel, "room", &[(0.0, 6), (100.0, 1)]);
    assert_red_has(&duel, "sakura_left", &[(0.0, 15), (100.0, 12)]);
    assert_red_has(&duel, "herbicide_left", &[(0.0, 5), (100.0, 3)]);
}

/// Blue places in zone 1 and then stands still; red removes that bottle after 100 s.
fn one_removal() -> Duel {
    let blue = json!([{ "do": "place" }, when(json!(["me.sakura_left", "==", 15]), json!({ "do": "refill_sakura" }))]);
    Duel::new(json!([after(100.0, json!({ "do": "remove" }))]), blue)
}

#[test]
fn removed_held_counts_only_removed_sakura_in_the_hold() {
    assert_red_has(&one_removal(), "removed_held", &[(170.0, 0)]);
    let held = one_removal().rules(json!({ "removed_sakura": "held" }));
    assert_red_has(&held, "removed_held", &[(90.0, 0), (170.0, 1)]);
}

#[test]
fn die_is_its_face() {
    assert_red_has(&two_trips(), "die", &[(5.0, 1), (6.0, 6)]);
}

#[test]
fn weeds_are_counted_as_standing_down_or_sheltered() {
    let duel = Duel::new(json!([after(60.0, json!({ "do": "shelter_weed" }))]), thrower(1, 0.0));
    assert_red_has(&duel, "weeds_standing", &[(0.0, 3), (50.0, 2), (170.0, 0)]);
    assert_red_has(&duel, "weeds_down", &[(0.0, 0), (170.0, 1)]);
    assert_red_has(&duel, "weeds_sheltered", &[(50.0, 0), (170.0, 2)]);
}

#[test]
fn at_zone_is_the_waypoint_last_reached_and_0_if_that_is_no_zone() {
    // At 33.5 s it has left zone 1 and not yet reached zone 2.
    assert_red_has(&two_trips(), "at_zone", &[(20.0, 0), (33.5, 1), (100.0, 12)]);
}

#[test]
fn metres_to_next_zone_is_the_route_to_the_lowest_empty_zone_or_else_to_zone_12() {
    // From the start by the gate and the die: 1712 + 400 + 838 mm.
    let values = [(0.0, 2.95), (100.0, 0.0)];
    assert_reads(&two_trips(), Side::Red, "me.metres_to_next_zone", &values);
    assert_reads(&two_trips(), Side::Blue, "foe.metres_to_next_zone", &values);
    // By the gate, the mouth and zone 3: 1712 + 912 + 1081 + 4369 mm.
    assert_reads(&two_trips(), Side::Blue, "me.metres_to_next_zone", &[(100.0, 8.074)]);
}

#[test]
fn full_bloom_is_1_from_the_placing_in_zone_12() {
    assert_red_has(&two_trips(), "full_bloom", &[(95.0, 0), (96.0, 1)]);
}

#[test]
fn at_sakura_and_at_herbicide_are_1_at_that_supply() {
    for (place, other) in [("sakura", "herbicide"), ("herbicide", "sakura")] {
        let duel = Duel::alone(json!([{ "do": "go_to", "place": place }]));
        assert_red_has(&duel, &format!("at_{place}"), &[(5.0, 0), (100.0, 1)]);
        assert_red_has(&duel, &format!("at_{other}"), &[(100.0, 0)]);
    }
}

#[test]
fn placing_is_1_in_the_middle_of_a_placing() {
    assert_busy_until(&two_trips(), "placing", "placed");
}

#[test]
fn removing_is_1_in_the_middle_of_a_removal() {
    assert_busy_until(&one_removal(), "removing", "removed");
}

#[test]
fn throwing_is_1_in_the_middle_of_a_throw() {
    assert_busy_until(&Duel::alone(thrower(1, 0.0)), "throwing", "toppled");
}

#[test]
fn stopped_is_1_in_the_middle_of_a_retry() {
    assert_busy_until(
        &Duel::new(json!([{ "do": "retry" }]), thrower(1, 0.0)),
        "stopped",
        "restarted",
    );
}

/// Rule 4.6. Blue takes one bottle, places it, and loses it to red, who then retries.
#[test]
fn under_held_a_retry_gives_removed_bottles_back_to_their_owner_but_did_not_in_model_1() {
    let red = json!([{ "do": "retry" }, after(100.0, json!({ "do": "remove" }))]);
    let first = json!({ "all": [["me.sakura_left", "==", 15], ["elapsed", "<", 50]] });
    let blue = json!([{ "do": "place" }, when(first, json!({ "do": "refill_sakura" }))]);
    let is_given_back = |model: u32| {
        let strategy = |blocks: &serde_json::Value| json!({ "format": "sakusen-strategy", "game": "robocon", "blocks": blocks });
        let mut blue = blue.clone();
        blue.as_array_mut().unwrap().push(when(
            json!({ "all": [["me.sakura_left", "==", 15], ["elapsed", ">", 100]] }),
            json!({ "do": "set_die" }),
        ));
        let settings = json!({ "rules": { "removed_sakura": "held" }, "model": model });
        let request = json!({ "red": strategy(&red), "blue": strategy(&blue), "seed": 0, "settings": settings });
        let replay = sakusen::files::MatchRequest::check(&request).unwrap().replay().unwrap();
        let events = sakusen::base::json::to_json(replay.report())["events"].to_string();
        assert!(events.contains("removed") && events.contains("restarted"));
        // Blue turns its die only on finding its supply whole again.
        events.contains("die_set")
    };
    assert_eq!([1, 2].map(is_given_back), [false, true]);
}
