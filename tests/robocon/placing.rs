//! Where a sakura may go, which zone the `place` block takes, and how a placing ends.

use sakusen::base::Side::{Blue, Red};
use serde_json::{Value, json};

use crate::robocon::duel::{Duel, Played, after, carrying, racer, thrower, when};

fn place(mut arguments: Value) -> Value {
    arguments["do"] = json!("place");
    arguments
}

/// Red goes to zone `at` with six sakura while blue fills zones 1 to `filled`, and then does `block`.
fn after_blue_filled(filled: u32, at: u32, block: Value) -> Vec<u32> {
    let red = json!([
        { "if": ["elapsed", "<", 30], "then": [{ "do": "refill_sakura" }, { "do": "wait" }] },
        { "if": ["elapsed", "<", 120], "then": [{ "do": "go_to", "place": format!("zone{at}") }], "else": [block] },
    ]);
    Duel::new(red, carrying(&[place(json!({ "to": filled }))])).play().placed(Red)
}

#[test]
fn a_zone_needs_a_bottle_of_either_colour_in_every_lower_zone() {
    assert_eq!(after_blue_filled(2, 4, place(json!({ "from": 4 }))), [0; 0]);
    assert_eq!(after_blue_filled(3, 4, place(json!({ "from": 4, "to": 5 }))), [4, 5]);
}

#[test]
fn zone_12_needs_five_zones_before_the_bottle_goes_in() {
    let from =
        |zone: u32| after_blue_filled(11, zone, place(json!({ "from": zone, "zones": "any" })));
    assert_eq!(from(8), [8, 9, 10, 11]);
    assert_eq!(from(7), [7, 8, 9, 10, 11, 12]);
}

#[test]
fn zone_12_needs_five_zones_at_that_moment() {
    let red = carrying(&[
        when(json!(["elapsed", "<", 50]), place(json!({ "to": 5 }))),
        after(150.0, place(json!({ "from": 12 }))),
    ]);
    let blue = |removes: bool| {
        let remove = json!({ "do": "remove", "from": 5, "to": 5, "disabled": !removes });
        let work =
            json!({ "if": ["elapsed", ">=", 50], "then": [place(json!({ "to": 11 })), remove] });
        Duel::new(red.clone(), carrying(&[work])).blue(json!({ "grab": 6, "speed": 2 })).play()
    };
    assert_eq!(blue(false).placed(Red), [1, 2, 3, 4, 5, 12]);
    let robbed = blue(true);
    assert_eq!(robbed.placed(Blue).len(), 7);
    assert_eq!(robbed.placed(Red), [1, 2, 3, 4, 5]);
}

#[test]
fn a_removal_leaves_higher_bottles_and_its_gap_is_filled_first() {
    let red = carrying(&[
        when(json!(["elapsed", "<", 50]), place(json!({ "to": 3 }))),
        after(100.0, place(json!({ "to": 4, "order": "highest" }))),
    ]);
    let remove = json!({ "if": ["elapsed", "<", 90], "then": [after(50.0, json!({ "do": "remove", "from": 2, "to": 2 }))] });
    assert_eq!(Duel::new(red, json!([remove])).play().placed(Red), [1, 2, 3, 2, 4]);
}

#[test]
fn nothing_is_placed_while_a_weed_is_down() {
    let played = Duel::new(carrying(&[after(60.0, place(json!({})))]), thrower(1, 0.0)).play();
    assert_eq!((played.count(Blue, "toppled"), played.count(Red, "placed")), (1, 0));
}

#[test]
fn empty_takes_only_empty_zones() {
    assert_eq!(after_blue_filled(3, 1, place(json!({ "to": 5, "per_zone": 2 }))), [4, 5]);
}

#[test]
fn no_foe_takes_its_own_zones_too() {
    let block = place(json!({ "to": 5, "per_zone": 2, "zones": "no_foe" }));
    assert_eq!(after_blue_filled(3, 1, block), [4, 4, 5, 5]);
}

#[test]
fn any_takes_the_opponents_zones_too() {
    assert_eq!(after_blue_filled(3, 1, place(json!({ "to": 4, "zones": "any" }))), [1, 2, 3, 4]);
}

#[test]
fn order_chooses_the_nearest_lowest_or_highest_zone_or_the_one_it_is_at() {
    let order = |order: &str| {
        after_blue_filled(
            8,
            5,
            place(json!({ "from": 3, "to": 7, "zones": "any", "order": order })),
        )
    };
    // Zones 4 and 6 are both 500 mm from zone 5, and the tie goes to the lower.
    assert_eq!(order("nearest"), [5, 4, 3, 6, 7]);
    assert_eq!(order("lowest"), [3, 4, 5, 6, 7]);
    assert_eq!(order("highest"), [7, 6, 5, 4, 3]);
    assert_eq!(order("here"), [5]);
}

#[test]
fn a_bottle_goes_in_even_if_the_opponent_entered_the_zone_meanwhile() {
    let one = carrying(&[place(json!({ "to": 1 }))]);
    let played = Duel::new(one.clone(), one).blue(json!({ "seconds": { "place": 3 } })).play();
    assert_eq!([played.placed(Red), played.placed(Blue)], [[1], [1]]);
}

#[test]
fn a_placing_in_a_zone_that_has_filled_up_is_called_off() {
    let one = carrying(&[place(json!({ "to": 1 }))]);
    let duel = Duel::new(one.clone(), one).blue(json!({ "seconds": { "place": 3 } }));
    let played = duel.rules(json!({ "zone_room": 1 })).play();
    assert_eq!(played.deeds(Blue)[6..], ["called_off"]);
}

/// From about 60 s red places in zone 2 for 10 s, while blue's `strike` takes 9 s.
fn struck_a_second_before_the_end(strike: &str, abort: f64) -> Played {
    let red = json!([
        after(60.0, place(json!({ "from": 2, "to": 2 }))),
        { "if": ["me.placed", ">=", 1], "then": [{ "do": "go_to", "place": "zone2" }, { "do": "wait", "seconds": 0.1 }] },
        when(json!(["me.sakura_left", ">", 13]), json!({ "do": "refill_sakura" })),
        when(json!(["elapsed", "<", 50]), place(json!({}))),
    ]);
    let blue = json!([
        when(json!({ "all": [["foe.placing", ">=", 1], ["elapsed", ">=", 60], ["elapsed", "<", 61]] }), json!({ "do": strike })),
        { "do": "refill_herbicide", "up_to": 1 },
        { "do": "go_to", "place": "zone1" },
        { "do": "wait", "seconds": 0.1 },
    ]);
    Duel::new(red, blue)
        .red(json!({ "seconds": { "place": 10, "abort": abort } }))
        .blue(json!({ "throw_from": "zone1", "seconds": { "remove": 9, "throw": 9 } }))
        .play()
}

#[test]
fn a_placing_made_unlawful_less_than_abort_before_its_end_is_a_foul_and_else_called_off() {
    for (strike, event) in [("remove", "removed"), ("throw_herbicide", "toppled")] {
        let calm = struck_a_second_before_the_end(strike, 0.0);
        let warning_ms = calm.times(Red, "called_off")[0] - calm.times(Blue, event)[0];
        let ending = |abort_ms: u32| {
            let played = struck_a_second_before_the_end(strike, f64::from(abort_ms) / 1000.0);
            [played.count(Red, "called_off"), played.count(Red, "foul")]
        };
        assert_eq!([ending(warning_ms), ending(warning_ms + 1)], [[1, 0], [0, 1]], "{strike}");
    }
}

#[test]
fn place_at_once_goes_on_into_the_next_zones_while_it_holds_a_bottle() {
    let played = Duel::alone(racer()).red(json!({ "place_at_once": 3, "capacity": 5 })).play();
    let times = played.times(Red, "placed");
    assert_eq!(Vec::from_iter(times.chunk_by(|a, b| a == b).map(<[_]>::len)), [3, 2, 3, 2, 2]);
}

#[test]
fn place_at_once_stops_at_a_zone_that_does_not_fit_the_block() {
    let duel = Duel::alone(carrying(&[place(json!({ "to": 2 }))]));
    assert_eq!(duel.red(json!({ "place_at_once": 3 })).play().placed(Red), [1, 2]);
}

#[test]
fn place_at_once_stops_at_a_bottle_that_falls() {
    let duel = Duel::alone(racer()).red(json!({ "place_at_once": 3, "chance": { "place": 0 } }));
    let falls = duel.play().times(Red, "lost");
    assert_eq!(falls[1] - falls[0], 2000);
}
