//! Each number, missing function and boost of a robot. Speed and width are in `driving`.

use sakusen::base::Side::Red;
use serde_json::{Value, json};

use crate::robocon::duel::{Duel, Played, after, assert_share, carrying, racer, thrower, when};

/// Red does every timed thing at least once, each straight after an event of its own.
fn all_rounder(robot: Value) -> Duel {
    let once = |quantity: &str, full: u32, name: &str| {
        when(json!([quantity, "==", full]), json!({ "do": name }))
    };
    let opening = json!([
        { "do": "set_die" },
        once("me.herbicide_left", 5, "refill_herbicide"),
        { "do": "throw_herbicide" },
        { "do": "remove" },
        once("me.weeds_sheltered", 0, "shelter_weed"),
    ]);
    let red = json!([
        { "if": ["elapsed", "<", 120], "then": opening, "else": [{ "do": "retry" }] },
        { "if": ["elapsed", ">=", 150], "then": racer() },
    ]);
    let one = json!([{ "do": "place" }, when(json!(["me.sakura_left", "==", 15]), json!({ "do": "refill_sakura" }))]);
    // Blue has placed its one sakura before red's herbicide can stop it.
    let duel = Duel::new(red, one).blue(json!({ "speed": 5, "acceleration": 20 }));
    duel.red(robot).rules(json!({ "start_face": 1, "match_seconds": 600 }))
}

/// The ms of the die, picking herbicide, a throw, a removal, a weed, picking sakura, a placing
/// and the declaration.
fn durations(robot: Value) -> [u32; 8] {
    let played = all_rounder(robot).play();
    let took = |event| played.took(Red, event);
    let picks = played.times(Red, "picked");
    let sakura = picks[2] - picks[1];
    [
        took("die_set"),
        took("picked"),
        took("toppled"),
        took("removed"),
        took("weed_taken"),
        sakura,
        took("placed"),
        took("declared"),
    ]
}

const STANDARD: [u32; 8] = [3000, 1000, 2500, 4000, 3000, 1000, 2000, 1000];

#[test]
fn each_action_takes_its_seconds() {
    assert_eq!(durations(json!({})), STANDARD);
    let seconds = json!({
        "die": 1.1, "pick": 1.2, "throw": 1.3, "remove": 1.4, "weed": 1.5, "place": 1.6, "declare": 1.7
    });
    let wanted = [1100, 1200, 1300, 1400, 1500, 1200, 1600, 1700];
    assert_eq!(durations(json!({ "seconds": seconds })), wanted);
}

#[test]
fn a_foul_forces_a_retry_of_its_seconds() {
    let took = |seconds: Value| {
        let robot = json!({ "chance": { "foul": 1 }, "seconds": seconds });
        Duel::alone(racer()).red(robot).play().took(Red, "restarted")
    };
    assert_eq!([took(json!({})), took(json!({ "retry": 7 }))], [12_000, 7000]);
}

#[test]
fn each_boost_halves_its_own_times_only() {
    let halves: [(&str, &[usize]); 6] = [
        ("die", &[0]),
        ("herbicide", &[1, 2]),
        ("removal", &[3]),
        ("weeds", &[4]),
        ("sakura", &[5, 6]),
        ("drive", &[]),
    ];
    for (boost, halved) in halves {
        let mut wanted = STANDARD;
        halved.iter().for_each(|&index| wanted[index] /= 2);
        assert_eq!(durations(json!({ "boosted": [boost] })), wanted, "{boost}");
    }
}

#[test]
fn the_drive_boost_multiplies_speed_and_acceleration_by_one_and_a_half() {
    // 1.712 / 1.5 + 1.5 / 2.25 = 1.808.
    let played = Duel::alone(racer()).red(json!({ "boosted": ["drive"] })).play();
    assert_eq!(played.took(Red, "arrived"), 1808);
}

#[test]
fn the_blocks_of_a_missing_function_are_never_doable() {
    let functions = [
        ("die", "die_set"),
        ("herbicide", "toppled"),
        ("removal", "removed"),
        ("weeds", "weed_taken"),
    ];
    for (missing, _) in functions {
        let played = all_rounder(json!({ "without": [missing] })).play();
        for (function, event) in functions {
            assert_eq!(
                played.count(Red, event) == 0,
                function == missing,
                "{event} without {missing}"
            );
        }
    }
    let mender = Duel::new(json!([{ "do": "stand_weed" }]), thrower(1, 0.0));
    assert_eq!(mender.red(json!({ "without": ["weeds"] })).play().path(Red), [""; 0]);
}

#[test]
fn room_is_the_lesser_of_the_dies_face_and_capacity() {
    let held = |face: u32, capacity: u32| {
        let duel =
            Duel::alone(json!([{ "do": "refill_sakura" }])).red(json!({ "capacity": capacity }));
        duel.rules(json!({ "start_face": face })).play().count(Red, "picked")
    };
    assert_eq!([held(5, 2), held(3, 4)], [2, 3]);
}

#[test]
fn throw_from_a_place_reaches_every_weed_from_there() {
    let played = Duel::alone(thrower(3, 0.0)).red(json!({ "throw_from": "zone1" })).play();
    assert_eq!(played.places(Red, "toppled"), ["zone1"; 3]);
    assert_eq!(played.numbers(Red, "toppled", "weed"), [1, 2, 3]);
}

/// In how many of 1000 seeds something is so.
fn how_often(duel: &Duel, is_so: impl Fn(&Played) -> bool) -> usize {
    duel.plays(1000).filter(is_so).count()
}

#[test]
fn chance_die_shows_the_wanted_face_and_else_any_of_the_five_others() {
    let duel = Duel::alone(json!([{ "do": "set_die", "at_least": 3 }]))
        .red(json!({ "chance": { "die": 0.4 } }))
        .rules(json!({ "start_face": 1, "match_seconds": 10 }));
    for face in 1..=6 {
        let count = how_often(&duel, |played| played.numbers(Red, "die_set", "face")[0] == face);
        assert_share(count, 1000, if face == 3 { 0.4 } else { 0.12 });
    }
}

#[test]
fn chance_place_is_how_often_a_bottle_stands_and_the_others_are_lost() {
    let duel = Duel::alone(carrying(&[json!({ "do": "place", "zones": "any", "per_zone": 15 })]));
    let mut stood = 0;
    for played in duel.red(json!({ "chance": { "place": 0.7 } })).plays(100) {
        assert_eq!(played.count(Red, "placed") + played.count(Red, "lost"), 15);
        stood += played.count(Red, "placed");
    }
    assert_share(stood, 1500, 0.7);
}

#[test]
fn chance_hit_is_how_often_a_throw_topples_and_the_boost_adds_a_fifth() {
    let hits = |chance: f64, boosted: &[&str]| {
        let robot = json!({ "chance": { "hit": chance }, "boosted": boosted });
        how_often(&Duel::alone(thrower(1, 0.0)).red(robot), |played| {
            played.count(Red, "toppled") == 1
        })
    };
    assert_share(hits(0.3, &[]), 1000, 0.3);
    assert_share(hits(0.3, &["herbicide"]), 1000, 0.5);
    assert_eq!(hits(0.9, &["herbicide"]), 1000);
}

#[test]
fn chance_foul_replaces_the_effect_of_a_picking_placing_removal_or_throw() {
    let fouling = |duel: Duel| duel.red(json!({ "chance": { "foul": 0.25 } }));
    let share = |duel: Duel, deeds: &[&str], chance| {
        let count = how_often(&fouling(duel), |played| played.deeds(Red).starts_with(deeds));
        assert_share(count, 1000, chance);
    };
    let placer = Duel::alone(json!([{ "do": "place" }, { "do": "refill_sakura" }]));
    let remover = Duel::new(json!([after(50.0, json!({ "do": "remove" }))]), racer());
    share(placer.clone(), &["foul", "restarted"], 0.25);
    share(placer, &["picked", "foul"], 0.75 * 0.25);
    share(Duel::alone(thrower(1, 0.0)), &["picked", "foul"], 0.75 * 0.25);
    share(remover, &["foul"], 0.25);
    share(Duel::alone(json!([{ "do": "shelter_weed" }])), &["weed_taken", "weed_sheltered"], 1.0);
}
