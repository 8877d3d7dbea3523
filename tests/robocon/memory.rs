//! Worked matches of `times`, `ever`, `in_order` and `stick`.

use sakusen::base::{Millis, Side};
use sakusen::files::{GameId, MatchRequest};
use serde_json::{Value, json};

use crate::robocon::duel::{Duel, after, carrying, racer, thrower, when};

const RED: Side = Side::Red;

fn times(count: u32, block: Value) -> Value {
    json!({ "times": count, "then": [block] })
}

fn stuck(mut block: Value) -> Value {
    block["stick"] = true.into();
    block
}

fn combination(name: &str) -> Vec<Value> {
    let mut all = GameId::ROBOCON.catalogue().combinations.iter();
    all.find(|it| it.name.en == name).unwrap().blocks.clone()
}

/// Red's chain of reasons at `ms`.
fn reasons(duel: &Duel, ms: u32) -> Vec<String> {
    let decision = duel.prepare().replay(0.into()).at(Millis(ms)).decisions[RED].take().unwrap();
    decision.chain.into_iter().map(|link| link.en).collect()
}

#[test]
fn times_counts_what_is_carried_out_and_not_the_way_there() {
    let throws = |throw| {
        let blocks = json!([throw, { "do": "refill_herbicide", "up_to": 1 }]);
        Duel::alone(blocks).red(json!({ "chance": { "hit": 0 } })).play().count(RED, "missed")
    };
    let throw = json!({ "do": "throw_herbicide" });
    assert_eq!([throw.clone(), times(1, throw.clone()), times(3, throw)].map(throws), [5, 1, 3]);

    let there_and_back =
        json!([times(1, json!({ "do": "go_to", "place": "zone6" })), { "do": "go_to" }]);
    let played = Duel::alone(there_and_back).play();
    assert_eq!(played.path(RED).iter().filter(|it| **it == "zone6").count(), 1);
    assert_eq!(played.path(RED).last(), Some(&"start"));
}

#[test]
fn each_wait_counts_and_an_inner_action_counts_for_every_times_around_it() {
    let waits = times(4, json!({ "do": "wait", "seconds": 2.5 }));
    let declared = |blocks: Value| {
        Duel::alone(blocks).rules(json!({ "start_face": 1 })).play().times(RED, "die_set")
    };
    // The die alone is turned at 5,779 ms, as in the first worked match.
    assert_eq!(declared(json!([waits, { "do": "set_die" }])), [10_000 + 5779]);
    assert_eq!(declared(json!([times(3, waits), { "do": "set_die" }])), [7500 + 5779]);
}

#[test]
fn a_placing_that_is_called_off_does_not_count() {
    let once = carrying(&[times(1, json!({ "do": "place" })), json!({ "do": "stand_weed" })]);
    let duel = Duel::new(once, thrower(1, 25.0)).rules(json!({ "standing_weeds": "free" }));
    let played = duel.red(json!({ "seconds": { "place": 30 } })).play();
    assert_eq!((played.count(RED, "called_off"), played.placed(RED)), (1, vec![1]));
}

#[test]
fn ever_stays_true_when_a_bottle_is_removed() {
    let placed_after_the_removal = |condition| {
        let red = carrying(&[when(condition, json!({ "do": "wait" })), json!({ "do": "place" })]);
        let blue = json!([after(60.0, times(1, json!({ "do": "remove" })))]);
        Duel::new(red, blue).play().times(RED, "placed").iter().filter(|&&ms| ms > 60_000).count()
    };
    let five = json!(["me.zones", ">=", 5]);
    assert_eq!([five.clone(), json!({ "ever": five })].map(placed_after_the_removal), [1, 0]);
}

#[test]
fn ever_is_looked_after_even_where_no_decision_comes() {
    let was_there = when(
        json!({ "ever": ["me.at_sakura", ">=", 1] }),
        json!({ "do": "go_to", "place": "zone3" }),
    );
    let tour = json!({ "in_order": [{ "do": "go_to", "place": "sakura" }, { "do": "go_to" }] });
    assert_eq!(Duel::alone(json!([tour, was_there])).play().path(RED).last(), Some(&"zone3"));
}

#[test]
fn in_order_moves_on_when_a_step_is_not_doable_and_never_back() {
    let steps = json!([
        { "do": "place" },
        { "do": "refill_sakura", "up_to": 2 },
        { "do": "refill_sakura", "disabled": true },
        { "do": "place" },
    ]);
    let duel = Duel::alone(json!([{ "in_order": steps }]));
    assert_eq!(duel.play().deeds(RED), ["picked", "picked", "placed", "placed"]);
    assert_eq!(reasons(&duel, 0), ["in order (now at step 2)", "refill sakura up to 2"]);
    assert_eq!(reasons(&duel, 170_000), ["no block is doable"]);
}

#[test]
fn a_refill_that_sticks_plays_as_picking_on_at_the_supply_does() {
    let sticking =
        json!([{ "do": "declare" }, { "do": "place" }, stuck(json!({ "do": "refill_sakura" }))]);
    for seed in 0..5 {
        let hash = |blocks: &Value| {
            Duel::alone(blocks.clone()).red(json!({ "variation": 0.2 })).report(seed).hash
        };
        assert_eq!(hash(&sticking), hash(&racer()));
    }
}

#[test]
fn blocks_above_do_not_interrupt_an_action_that_sticks() {
    let far = times(1, json!({ "do": "go_to", "place": "zone12" }));
    let reaches = |far: Value| {
        let duel = Duel::alone(json!([after(1.0, json!({ "do": "wait" })), far]));
        (duel.play().path(RED).last() == Some(&"zone12"), reasons(&duel, 6000))
    };
    assert!(!reaches(far).0);
    let (has_reached, why) = reaches(times(1, stuck(json!({ "do": "go_to", "place": "zone12" }))));
    assert!(has_reached && why[0].ends_with("(stick with it)"), "{why:?}");
}

#[test]
fn an_action_that_sticks_keeps_its_target() {
    // Blue's second bottle lands while red is on its way to the first, and is then the highest.
    let blue = carrying(&[json!({ "do": "place", "to": 2 })]);
    let first_removed = |remove| {
        let duel = Duel::new(json!([times(1, remove)]), blue.clone());
        duel.play().numbers(RED, "removed", "zone")
    };
    let highest = json!({ "do": "remove", "order": "highest" });
    assert_eq!([highest.clone(), stuck(highest)].map(first_removed), [[2], [1]]);
}

#[test]
fn the_replay_tells_the_count() {
    let duel = Duel::alone(json!([times(2, json!({ "do": "wait", "seconds": 1 }))]));
    assert_eq!(reasons(&duel, 1500), ["up to 2 times (1 of 2 done)", "wait 1 s"]);
}

#[test]
fn the_three_combinations_do_as_their_names_say() {
    let played = Duel::alone(combination("Throw once, then race").into())
        .red(json!({ "chance": { "hit": 0 } }))
        .play();
    assert_eq!((played.count(RED, "missed"), played.placed(RED)), (1, (1..=12).collect()));
    let played = Duel::alone(combination("Phase 1, then phase 2").into()).play();
    assert_eq!(played.placed(RED)[..6], [1, 2, 3, 4, 5, 5]);
    let played =
        Duel::alone(combination("A fixed opening").into()).rules(json!({ "start_face": 1 })).play();
    assert_eq!(
        (played.count(RED, "die_set"), played.count(RED, "picked"), played.placed(RED)),
        (1, 6, vec![1, 2, 3])
    );
}

#[test]
fn they_work_in_a_game_of_rounds_too() {
    let throw = |hand| json!({ "do": "throw", "hand": hand });
    let blocks = json!([{ "in_order": [times(2, throw("rock")), times(1, throw("paper"))] }, throw("scissors")]);
    let file = json!({ "format": "sakusen-strategy", "game": "janken", "blocks": blocks });
    let request = MatchRequest::check(&json!({ "red": file, "blue": file, "seed": 0 })).unwrap();
    let events = request.prepare().unwrap().report(request.seed).events;
    let hands: Vec<_> =
        events.iter().step_by(2).take(5).map(|it| it["hand"].as_str().unwrap()).collect();
    assert_eq!(hands, ["rock", "rock", "paper", "scissors", "scissors"]);
}
