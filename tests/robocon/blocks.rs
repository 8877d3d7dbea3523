//! The priority list, and the blocks that `placing` and `weeds` do not cover.

use sakusen::base::Side::{Blue, Red};
use serde_json::{Value, json};

use crate::robocon::duel::{Duel, after, carrying, racer, when};

fn go_to(place: &str) -> Value {
    json!({ "do": "go_to", "place": place })
}

#[test]
fn the_highest_doable_block_runs_and_an_if_with_nothing_doable_falls_through() {
    let blocks = json!([
        { "do": "declare" },
        { "do": "go_to", "place": "zone12", "disabled": true },
        { "if": ["elapsed", ">=", 0], "then": [{ "do": "place" }], "else": [go_to("sakura")] },
        go_to("die"),
        { "do": "wait" },
        go_to("shelter"),
    ]);
    assert_eq!(Duel::alone(blocks).play().path(Red), ["gate", "die"]);
}

#[test]
fn declare_needs_full_bloom_and_ends_a_final() {
    let played = Duel::alone(racer()).play();
    let declared = played.times(Red, "full_bloom")[0] + 1000;
    assert_eq!(
        (played.times(Red, "declared"), played.outcome.end_ms.0),
        (vec![declared], declared)
    );
}

#[test]
fn set_die_is_doable_only_while_the_face_is_lower() {
    let faces = |start_face: u32| {
        let duel = Duel::alone(json!([{ "do": "set_die", "at_least": 4 }]));
        duel.rules(json!({ "start_face": start_face })).play().numbers(Red, "die_set", "face")
    };
    assert_eq!([faces(3), faces(4), faces(5)], [vec![4], vec![], vec![]]);
}

#[test]
fn holding_more_than_the_dies_new_face_is_a_foul() {
    let fill = when(json!(["elapsed", "<", 20]), json!({ "do": "refill_sakura" }));
    let duel = Duel::alone(json!([fill, { "do": "set_die" }]))
        .red(json!({ "chance": { "die": 0 } }))
        .rules(json!({ "start_face": 3 }));
    let mut faces = std::collections::BTreeSet::new();
    for played in duel.plays(40) {
        let (face, ms) =
            (played.numbers(Red, "die_set", "face")[0], played.times(Red, "die_set")[0]);
        assert_eq!(played.times(Red, "foul").contains(&ms), face < 3);
        faces.insert(face);
    }
    assert_eq!(faces, [1, 2, 3, 4, 5].into());
}

#[test]
fn refill_sakura_takes_the_least_of_grab_room_supply_and_what_is_missing() {
    let counts = |duel: Duel| duel.red(json!({ "grab": 4 })).play().numbers(Red, "picked", "count");
    let refill = |up_to: u32| Duel::alone(json!([{ "do": "refill_sakura", "up_to": up_to }]));
    assert_eq!(counts(refill(5)), [4, 1]);
    assert_eq!(counts(refill(6).rules(json!({ "start_face": 3 }))), [3]);
    let stack = json!({ "do": "place", "zones": "any", "per_zone": 15 });
    assert_eq!(counts(Duel::alone(carrying(&[stack]))), [4, 2, 4, 2, 3]);
}

#[test]
fn refill_herbicide_takes_two_unless_told_and_there_are_five() {
    let places = |block: Value| Duel::alone(json!([block])).play().places(Red, "picked").join(" ");
    assert_eq!(places(json!({ "do": "refill_herbicide" })), "herbicide herbicide");
    assert_eq!(places(json!({ "do": "refill_herbicide", "up_to": 6 })), ["herbicide"; 5].join(" "));
}

#[test]
fn bottles_of_all_kinds_share_the_hold() {
    let blocks = json!([{ "do": "refill_herbicide" }, { "do": "refill_sakura" }]);
    let played = Duel::alone(blocks).play();
    assert_eq!(played.places(Red, "picked"), [&["herbicide"; 2][..], &["sakura"; 4]].concat());
}

/// What red removes, starting at zone 4, once blue has filled zones 1 to 6.
fn removed(first: Value, mut block: Value) -> Vec<u32> {
    block["do"] = json!("remove");
    let red =
        json!([first, { "if": ["elapsed", "<", 60], "then": [go_to("zone4")], "else": [block] }]);
    let blue =
        json!([{ "if": ["elapsed", "<", 50], "then": carrying(&[json!({ "do": "place" })]) }]);
    Duel::new(red, blue).play().numbers(Red, "removed", "zone")
}

#[test]
fn remove_takes_opposing_sakura_in_its_range_and_order() {
    let order = |order: &str| {
        removed(json!({ "do": "declare" }), json!({ "from": 2, "to": 5, "order": order }))
    };
    assert_eq!(order("nearest"), [4, 3, 2, 5]);
    assert_eq!(order("lowest"), [2, 3, 4, 5]);
    assert_eq!(order("highest"), [5, 4, 3, 2]);
    assert_eq!(order("here"), [4]);
}

#[test]
fn remove_needs_room() {
    let holding = |count: u32| removed(json!({ "do": "refill_sakura", "up_to": count }), json!({}));
    assert_eq!([holding(5).len(), holding(6).len()], [6, 0]);
}

#[test]
fn remove_leaves_its_own_sakura() {
    let played =
        Duel::alone(carrying(&[json!({ "do": "remove" }), json!({ "do": "place" })])).play();
    assert_eq!((played.count(Red, "placed"), played.count(Red, "removed")), (12, 0));
}

#[test]
fn wait_at_next_zone_follows_the_lowest_empty_zone_until_none_is_empty() {
    let red = json!([{ "do": "wait_at_next_zone" }, go_to("herbicide")]);
    let last_place = |to: u32| {
        let blue = carrying(&[json!({ "do": "place", "to": to })]);
        let played = Duel::new(red.clone(), blue).rules(json!({ "stage": "league" })).play();
        assert_eq!(played.count(Blue, "placed"), to as usize);
        played.path(Red).pop().unwrap().to_owned()
    };
    assert_eq!([last_place(7), last_place(12)], ["zone8", "herbicide"]);
}

#[test]
fn wait_at_next_zone_waits_half_a_second_at_a_time() {
    let blocks = json!([after(20.0, go_to("zone2")), { "do": "wait_at_next_zone" }]);
    let times = Duel::alone(blocks).play().times(Red, "arrived");
    // Zone 1 is the third waypoint, and the 519 mm to zone 2 take 1176 ms from rest to rest.
    let (arrived, left) = (times[2], times[3] - 1176);
    assert_eq!(left, arrived + (20_000 - arrived).next_multiple_of(500));
}

#[test]
fn go_to_is_not_doable_at_its_place() {
    assert_eq!(Duel::alone(json!([go_to("start"), go_to("die")])).play().path(Red)[0], "gate");
}

#[test]
fn wait_lasts_its_seconds_and_one_unless_told() {
    let left_at = |wait: Value| {
        let blocks = json!([after(0.05, go_to("die")), wait]);
        Duel::alone(blocks).play().times(Red, "arrived")[0] - 2379
    };
    assert_eq!(left_at(json!({ "do": "wait" })), 1000);
    assert_eq!(left_at(json!({ "do": "wait", "seconds": 7.25 })), 7250);
}
