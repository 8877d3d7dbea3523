//! Points A to F, and who wins.

use sakusen::base::Side::{Blue, Red};
use serde_json::{Value, json};

use crate::robocon::duel::{Duel, after, carrying, racer, thrower};

fn score(duel: Duel) -> i32 {
    duel.play().outcome.score[Red]
}

fn filling(to: u32) -> Value {
    carrying(&[json!({ "do": "place", "to": to })])
}

#[test]
fn a_gives_10_at_the_first_waypoint_in_area_2() {
    assert_eq!(score(Duel::alone(json!([{ "do": "go_to", "place": "die" }]))), 0);
    let shuttle = json!([after(20.0, json!({ "do": "go_to", "place": "start" })), { "do": "go_to", "place": "zone2" }]);
    let played = Duel::alone(shuttle).play();
    assert_eq!(played.places(Red, "entered_area2"), ["mouth"]);
    assert_eq!(played.outcome.score[Red], 10);
}

#[test]
fn b_gives_20_for_the_first_change_of_the_die_only() {
    let twice = json!([{ "do": "set_die", "at_least": 3 }, { "do": "set_die" }]);
    let played = Duel::alone(twice).rules(json!({ "start_face": 1 })).play();
    assert_eq!(played.numbers(Red, "die_set", "face"), [3, 6]);
    assert_eq!(played.outcome.score[Red], 20);
}

#[test]
fn b_is_not_given_for_a_die_that_lands_on_its_old_face() {
    // There is time for one try.
    let duel = Duel::alone(json!([{ "do": "set_die" }]))
        .red(json!({ "chance": { "die": 0 }, "seconds": { "die": 5 } }))
        .rules(json!({ "start_face": 1, "match_seconds": 10 }));
    let results = duel
        .plays(40)
        .map(|played| (played.numbers(Red, "die_set", "face") == [1], played.outcome.score[Red]));
    assert_eq!(results.collect::<std::collections::BTreeSet<_>>(), [(false, 20), (true, 0)].into());
}

#[test]
fn c_gives_30_for_each_sakura_now_in_a_zone() {
    assert_eq!(score(Duel::alone(filling(4))), 10 + 4 * 30);
    let remover = json!([after(150.0, json!({ "do": "remove", "from": 4 }))]);
    assert_eq!(
        score(Duel::new(json!([{ "if": ["elapsed", "<", 140], "then": filling(4) }]), remover)),
        10 + 3 * 30
    );
}

#[test]
fn d_takes_15_for_each_weed_that_is_not_standing_in_the_weed_zone() {
    assert_eq!(score(Duel::new(json!([]), thrower(2, 0.0))), -30);
    assert_eq!(score(Duel::alone(json!([{ "do": "shelter_weed" }]))), 10 - 45);
}

#[test]
fn e_gives_90_for_five_zones_and_not_for_five_bottles() {
    assert_eq!(score(Duel::alone(filling(5))), 10 + 5 * 30 + 90);
    let stack = carrying(&[json!({ "do": "place", "to": 4, "zones": "any", "per_zone": 2 })]);
    assert_eq!(score(Duel::alone(stack)), 10 + 8 * 30);
}

#[test]
fn f_gives_180_for_zone_12_and_is_kept_when_that_bottle_is_removed() {
    assert_eq!(score(Duel::alone(racer())), 10 + 12 * 30 + 90 + 180);
    let late = json!([
        after(170.0, json!({ "do": "declare" })),
        { "if": ["me.full_bloom", "<", 1], "then": racer() },
    ]);
    let played = Duel::new(late, json!([{ "do": "remove", "from": 12 }])).play();
    assert_eq!(played.outcome.score[Red], 10 + 11 * 30 + 90 + 180);
    assert_eq!(played.outcome.decided_by, "declaration");
}

#[test]
fn the_first_to_declare_wins_whatever_the_score() {
    let five = json!({ "if": ["me.zones", "<", 5], "then": [{ "do": "place", "zones": "any" }] });
    let jumper = carrying(&[json!({ "do": "place", "from": 12 }), five]);
    let stack = json!({ "do": "place", "to": 11, "zones": "any", "per_zone": 15 });
    let stacker = carrying(&[json!({ "do": "place", "to": 11 }), stack]);
    let slow_to_declare = json!({ "speed": 0.9, "seconds": { "declare": 60 } });
    let outcome = Duel::new(stacker, jumper)
        .blue(slow_to_declare)
        .rules(json!({ "match_seconds": 300 }))
        .play()
        .outcome;
    assert_eq!((outcome.winner, outcome.decided_by), (Some(Blue), "declaration"));
    assert_eq!(outcome.score, [10 + 15 * 30 + 90, 10 + 6 * 30 + 90 + 180]);
}

#[test]
fn without_a_declaration_the_higher_score_wins() {
    let outcome = Duel::new(json!([]), filling(1)).play().outcome;
    assert_eq!((outcome.winner, outcome.decided_by), (Some(Blue), "score"));
}

/// Both end on 40 points. Red enters area 2 first, and blue places first.
pub fn level_after_placing() -> Duel {
    let one = json!({ "do": "place", "to": 1, "zones": "any" });
    Duel::new(carrying(&[after(100.0, one.clone())]), carrying(&[one]))
        .blue(json!({ "speed": 0.9 }))
}

#[test]
fn on_equal_scores_the_first_to_place_wins() {
    let outcome = level_after_placing().play().outcome;
    assert_eq!(outcome.score, [40, 40]);
    assert_eq!((outcome.winner, outcome.decided_by), (Some(Blue), "first_placed"));
}

#[test]
fn on_equal_scores_with_nothing_placed_the_first_to_gain_points_wins() {
    let enter = json!([{ "do": "go_to", "place": "zone1" }]);
    let outcome = Duel::new(enter.clone(), enter).red(json!({ "speed": 0.9 })).play().outcome;
    assert_eq!((outcome.winner, outcome.decided_by), (Some(Blue), "first_scored"));
}

#[test]
fn with_no_points_at_all_nobody_wins() {
    let outcome = Duel::alone(json!([])).play().outcome;
    assert_eq!((outcome.winner, outcome.decided_by), (None, "draw"));
}
