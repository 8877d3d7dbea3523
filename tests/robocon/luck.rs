//! Variation, and luck that stays the same when a strategy is edited.

use sakusen::base::Side::{Blue, Red};
use serde_json::{Value, json};

use crate::robocon::duel::{Duel, Played, assert_share, racer, thrower};

#[test]
fn variation_multiplies_each_time_by_its_own_uniform_draw() {
    let duel = Duel::alone(racer()).red(json!({ "variation": 0.2 }));
    let times: Vec<_> = duel
        .plays(1000)
        .map(|played| [played.took(Red, "placed"), played.took(Red, "picked")])
        .collect();
    assert!(
        times
            .iter()
            .all(|[place, pick]| (1600..=2400).contains(place) && (800..=1200).contains(pick))
    );
    for from in [1600, 1800, 2000, 2200] {
        let count = times.iter().filter(|[place, _]| (from..from + 200).contains(place)).count();
        assert_share(count, 1000, 0.25);
    }
    let alike = times.iter().filter(|&&[place, pick]| (place < 2000) == (pick < 1000));
    assert_share(alike.count(), 1000, 0.5);
}

#[test]
fn variation_is_drawn_once_a_match_for_each_robot_and_both_pickings_share_a_draw() {
    let blocks = json!([{ "do": "refill_herbicide", "up_to": 3 }, { "do": "refill_sakura" }]);
    let varying = json!({ "variation": 0.5 });
    let played = Duel::new(blocks.clone(), blocks).red(varying.clone()).blue(varying).play();
    let [red, blue] = [Red, Blue].map(|side| {
        let times = played.times(side, "picked");
        [1, 2, 4, 5].map(|index| times[index] - times[index - 1])
    });
    assert_eq!([red, blue], [[red[0]; 4], [blue[0]; 4]]);
    assert_ne!(red, blue);
}

#[test]
fn editing_a_strategy_leaves_the_luck_unchanged() {
    let robot = json!({ "variation": 0.15, "chance": { "die": 0.5, "place": 0.6, "hit": 0.3 } });
    let plays = |steps: [&Value; 3], foe: Value| {
        let blocks = steps.iter().flat_map(|step| step.as_array().unwrap().clone()).collect();
        let duel = Duel::new(blocks, foe).red(robot.clone());
        duel.rules(json!({ "start_face": 5, "match_seconds": 600 })).plays(30)
    };
    let luck = |played: Played| {
        let first_three = |names: [&str; 2]| {
            let deeds = played.deeds(Red).into_iter().filter(|deed| names.contains(deed));
            deeds.take(3).collect::<Vec<_>>().join(" ")
        };
        let faces = played.numbers(Red, "die_set", "face");
        (
            first_three(["toppled", "missed"]),
            first_three(["placed", "lost"]),
            faces,
            played.took(Red, "picked"),
        )
    };
    let die = json!([{ "do": "set_die" }]);
    let throws = thrower(3, 0.0);
    let placings = json!([{ "do": "place", "to": 3 }, { "if": ["me.placed", "<", 3], "then": [{ "do": "refill_sakura", "up_to": 1 }] }]);
    let before: Vec<_> = plays([&die, &throws, &placings], json!([])).map(luck).collect();
    let after: Vec<_> = plays([&placings, &throws, &die], thrower(1, 590.0)).map(luck).collect();
    assert_eq!(before, after);
    assert_ne!(before[0], before[1]);
}

#[test]
fn a_match_that_is_played_again_remembers_nothing() {
    for index in 0..50 {
        let mut contest = Duel::random(index).prepare();
        let first = contest.report(7.into());
        contest.play(8.into());
        assert_eq!(contest.report(7.into()), first);
    }
}
