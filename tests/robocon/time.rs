//! The order of decisions and effects.

use sakusen::base::Side::{Blue, Red};
use serde_json::json;

use crate::robocon::duel::{Duel, after, assert_share, racer, when};

#[test]
fn with_no_doable_block_a_robot_waits_half_a_second() {
    let duel = Duel::alone(json!([after(1.2, json!({ "do": "go_to", "place": "die" }))]));
    assert_eq!(duel.play().times(Red, "arrived")[0], 1500 + 2379);
}

#[test]
fn what_ends_at_the_last_ms_counts_and_what_ends_later_does_not() {
    // The die is reached after 2.779 s.
    let score = |seconds: f64| {
        let duel = Duel::alone(json!([{ "do": "set_die" }]))
            .rules(json!({ "start_face": 1, "match_seconds": 10 }));
        duel.red(json!({ "seconds": { "die": seconds } })).play().outcome.score[Red]
    };
    assert_eq!([score(7.221), score(7.222)], [20, 0]);
}

#[test]
fn the_seed_orders_what_ends_in_the_same_ms() {
    let blocks = json!([{ "do": "go_to", "place": "die" }]);
    let twins = Duel::new(blocks.clone(), blocks);
    let orders: Vec<_> = twins
        .plays(400)
        .map(|played| [0, 2].map(|index| played.events[index]["side"] == "red"))
        .collect();
    assert_share(orders.iter().filter(|order| order[0]).count(), 400, 0.5);
    assert_share(orders.iter().filter(|order| order[0] == order[1]).count(), 400, 0.5);
}

#[test]
fn neither_robot_sees_what_the_other_decides_in_the_same_ms() {
    let polite = json!([
        when(json!(["foe.placing", "<", 1]), json!({ "do": "place", "to": 1 })),
        { "do": "refill_sakura", "up_to": 1 },
    ]);
    let played = Duel::new(polite.clone(), polite).play();
    assert_eq!(played.times(Red, "placed"), played.times(Blue, "placed"));
    assert_eq!(played.placed(Red), [1]);
}

#[test]
fn in_a_final_nothing_takes_effect_after_the_declaration() {
    for played in Duel::new(racer(), racer()).plays(10) {
        assert_eq!(played.count(Red, "declared") + played.count(Blue, "declared"), 1);
        assert_eq!(played.count(Red, "full_bloom") + played.count(Blue, "full_bloom"), 2);
        assert_eq!(played.events.last().unwrap()["event"], "declared");
    }
}

#[test]
fn durations_are_rounded_half_up_after_the_boost() {
    let took = |seconds: f64| {
        let robot = json!({ "seconds": { "place": seconds }, "boosted": ["sakura"] });
        Duel::alone(racer()).red(robot).play().took(Red, "placed")
    };
    assert_eq!([took(1.001), took(1.0009), took(2.003)], [501, 500, 1002]);
}
