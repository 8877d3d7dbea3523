//! Routes, and the time that they take.

use sakusen::base::Side::Red;
use serde_json::{Value, json};

use crate::robocon::duel::{Duel, after};

fn go_to(place: &str) -> Value {
    json!({ "do": "go_to", "place": place })
}

fn trip(place: &str) -> Duel {
    Duel::alone(json!([go_to(place)]))
}

#[test]
fn a_long_run_takes_its_length_over_speed_plus_speed_over_acceleration() {
    // 1.712 m to the gate.
    assert_eq!(trip("die").play().times(Red, "arrived")[0], 1712 + 667);
    let other = trip("die").red(json!({ "speed": 0.5, "acceleration": 0.25 }));
    assert_eq!(other.play().times(Red, "arrived")[0], 3424 + 2000);
}

#[test]
fn a_short_run_never_reaches_full_speed() {
    // 2 √(1.712 / 0.428) = 4.
    let duel = trip("die").red(json!({ "speed": 10, "acceleration": 0.428 }));
    assert_eq!(duel.play().times(Red, "arrived")[0], 4000);
}

#[test]
fn a_segment_straight_on_continues_the_run() {
    assert_eq!(trip("die").play().times(Red, "arrived"), [2379, 2379 + 400]);
}

#[test]
fn a_turn_of_more_than_45_degrees_ends_the_run() {
    // A right angle at the gate, and 912 mm to the mouth.
    assert_eq!(trip("sakura").play().times(Red, "arrived")[1], 2379 + 912 + 667);
}

#[test]
fn a_turn_of_up_to_45_degrees_does_not_end_the_run() {
    // 36.3° at the corner's first bend, and √(500² + 1038²) = 1152 mm to the second.
    let played = trip("sakura").play();
    assert_eq!(played.path(Red)[3..5], ["bend1", "bend2"]);
    let times = played.times(Red, "arrived");
    assert_eq!(times[4] - times[3], 1152);
}

#[test]
fn doing_anything_but_moving_ends_the_run() {
    let at_gate = json!({ "all": [["elapsed", ">", 2], ["elapsed", "<", 3]] });
    let duel = Duel::alone(json!([{ "if": at_gate, "then": [{ "do": "wait" }] }, go_to("die")]));
    // 400 mm from rest: 2 √(0.4 / 1.5) = 1.033.
    assert_eq!(duel.play().times(Red, "arrived")[1], 2379 + 1000 + 1033);
}

#[test]
fn a_robot_decides_again_after_each_segment() {
    let duel = Duel::alone(json!([after(1.0, go_to("start")), go_to("zone12")]));
    assert_eq!(duel.play().path(Red)[..2], ["gate", "start"]);
}

#[test]
fn a_robot_takes_the_shortest_route() {
    assert_eq!(trip("zone4").play().path(Red), ["gate", "mouth", "zone3", "zone4"]);
    assert_eq!(trip("herbicide").play().path(Red)[9..], ["zone10", "top", "herbicide"]);
}

#[test]
fn a_robot_of_562_mm_takes_the_straight_way_to_the_sakura_and_one_of_563_does_not() {
    let way = |width: u32| trip("sakura").red(json!({ "width_mm": width })).play();
    assert_eq!(way(562).path(Red)[3..], ["straight1", "straight2", "sakura"]);
    assert_eq!(way(563).path(Red)[3..], ["bend1", "bend2", "bend3", "sakura"]);
}

#[test]
fn every_width_reaches_every_place() {
    let zones = (1..=12).map(|zone| format!("zone{zone}"));
    let others = ["die", "sakura", "herbicide", "shelter", "start"].map(str::to_owned);
    let places: Vec<_> = zones.chain(others).collect();
    // A tour that allows 30 s for each place; the latest one that is due wins.
    let stops = places.iter().enumerate().rev().map(|(index, place)| {
        json!({ "if": ["elapsed", ">=", 30 * index], "then": [go_to(place), { "do": "wait" }] })
    });
    let tour = Duel::alone(stops.collect()).rules(json!({ "match_seconds": 600 }));
    for width in 200..=700 {
        let played = tour.clone().red(json!({ "width_mm": width })).play();
        let (path, times) = (played.path(Red), played.times(Red, "arrived"));
        for (place, due) in places.iter().zip((30_000..).step_by(30_000)) {
            assert_eq!(path[times.partition_point(|&ms| ms < due) - 1], place, "{width} mm");
        }
    }
}
