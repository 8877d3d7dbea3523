//! The driver's card, quick situations, and orders against the clock.

use sakusen::base::json::to_json;
use sakusen::base::{Millis, Seed, Side};
use sakusen::files::{MatchRequest, library};
use sakusen::play::replay::Replay;
use sakusen::tools::coaching::{Briefing, Card, CardLine, situations};
use serde_json::{Value, json};

use crate::robocon::duel::{Played, racer};

fn plan(blocks: Value) -> Value {
    json!({ "format": "sakusen-strategy", "game": "robocon", "blocks": blocks })
}

fn briefing(strategy: Value, robot: Value) -> Briefing {
    let json = json!({ "strategy": strategy, "settings": { "red_robot": robot }, "rivals": { "teams": [] } });
    Briefing::check(&json).unwrap()
}

fn actions(lines: &[CardLine]) -> Vec<&str> {
    lines.iter().map(|line| line.action.en.as_str()).collect()
}

#[test]
fn a_card_has_the_robot_s_counts_and_nothing_that_it_would_skip() {
    let strategy = to_json(&library::strategy("presets/02").unwrap());
    let card = Card::of(&briefing(
        strategy,
        json!({ "capacity": 4, "without": ["weeds"], "variation": 0 }),
    ))
    .unwrap();
    let steps: Vec<_> = card.opening.iter().map(|step| step.text.en.as_str()).collect();
    assert_eq!(steps[..2], ["turn the die to 6", "pick 4 sakura"]);
    // As in the first worked match.
    assert_eq!(card.opening[0].done_ms, Millis(5779));
    let cases = actions(&card.cases);
    assert!(
        cases.contains(&"retry")
            && !cases.contains(&"stand it up")
            && !cases.contains(&"turn the die to 6")
    );
    assert!(card.coverage > 0.95 && card.endgame.is_none());
}

#[test]
fn a_card_has_an_endgame_where_the_plan_turns_and_always_a_toppled_weed() {
    let stack = json!({ "do": "place", "zones": "any", "per_zone": 15 });
    let blocks = json!([{ "if": ["remaining", "<", 80], "then": [stack], "else": [{ "do": "place", "to": 3 }] }, { "do": "refill_sakura" }]);
    let card = Card::of(&briefing(plan(blocks), json!({}))).unwrap();
    let (left, lines) = card.endgame.unwrap();
    assert_eq!((left, actions(&lines)[0]), (80.0, "place in the nearest such zone"));
    assert!(lines[0].signs.iter().all(|sign| !sign.en.contains("remaining")));
    assert!(!actions(&card.cases).contains(&"place in the nearest such zone"));
    assert!([&card.cases, &lines].iter().all(|all| all.iter().any(|line| line.is_for_weeds)));
}

#[test]
fn a_card_has_no_line_that_cannot_apply_and_no_sign_twice() {
    let weeds = json!({ "if": ["me.weeds_down", ">", 0], "then": [{ "do": "stand_weed" }] });
    let blocks = json!([
        { "if": ["remaining", ">=", 60], "then": [weeds, { "do": "place", "to": 3 }] },
        { "if": ["remaining", "<", 60], "then": [{ "do": "wait" }] },
        { "do": "refill_sakura" }, { "do": "retry" },
    ]);
    let card = Card::of(&briefing(plan(blocks), json!({}))).unwrap();
    let signs: Vec<_> = card.cases[0].signs.iter().map(|it| it.en.as_str()).collect();
    assert_eq!(signs, ["a weed of ours is down", "there is room in the hold"]);
    assert_eq!(actions(&card.endgame.unwrap().1), ["wait where we are"]);
}

#[test]
fn a_card_numbers_the_steps_of_an_in_order() {
    let steps = ["refill_sakura", "place"].repeat(3).into_iter().map(|it| json!({ "do": it }));
    let blocks = json!([{ "do": "set_die" }, { "in_order": steps.collect::<Vec<_>>() }]);
    let card = Card::of(&briefing(plan(blocks), json!({}))).unwrap();
    let steps: Vec<_> = card.cases.iter().filter(|it| it.action.en.starts_with("step")).collect();
    assert!(steps.len() > 2 && steps[0].signs.iter().all(|it| !it.en.contains("step")));
    for (before, line) in steps.iter().enumerate().skip(1) {
        assert_eq!(line.signs[0].en, format!("step {before} is over"));
        assert!(line.action.en.starts_with(&format!("step {}: ", before + 1)));
    }
}

#[test]
fn a_situation_offers_only_what_the_robot_can_do_and_one_order_is_the_plan_s() {
    let robot = json!({ "without": ["herbicide", "removal"] });
    let briefing = briefing(to_json(&library::strategy("presets/02").unwrap()), robot);
    let found = situations(&briefing, Seed::from(0), 2).unwrap();
    assert_eq!(found.len(), 2);
    for situation in found {
        let own: Vec<_> = situation.options.iter().filter(|it| it.is_plan).collect();
        assert!(!own.is_empty() && situation.options.iter().any(|it| it.rate < own[0].rate - 0.05));
        assert!(
            situation
                .options
                .iter()
                .all(|it| !it.label.en.contains("erbicide") && !it.label.en.contains("Remove"))
        );
    }
}

/// Red's orders, each with its moment, against a blue that does nothing.
fn clocked(orders: &[(u32, &str)]) -> Replay {
    let (at_ms, orders): (Vec<u32>, Vec<Value>) =
        orders.iter().map(|(ms, name)| (*ms, json!({ "do": name }))).unzip();
    let mut own = racer();
    own.as_array_mut().unwrap().insert(0, json!({ "do": "set_die" }));
    let request = json!({
        "red": plan(own), "blue": plan(json!([])), "seed": 0,
        "settings": { "variation": 0, "red_robot": { "without": ["herbicide"] } },
        "takeover": { "side": "red", "orders": orders, "at_ms": at_ms },
    });
    let request = to_json(&MatchRequest::check(&request).unwrap());
    MatchRequest::check(&request).unwrap().replay().unwrap()
}

#[test]
fn against_the_clock_hesitation_costs_its_seconds_and_an_early_order_none() {
    let die_set =
        |ms| Played::from(clocked(&[(ms, "set_die")]).report().clone()).times(Side::Red, "die_set");
    assert_eq!([0, 1234].map(die_set), [[5779], [1234 + 5779]]);

    let replay = clocked(&[
        (700, "set_die"),
        (5000, "refill_sakura"),
        (40_000, "declare"),
        (41_000, "go_to"),
    ]);
    let practice = replay.summary().person.unwrap().practice.unwrap();
    let taken: Vec<_> = practice.orders.iter().map(|it| (it.ms.0, it.instead.is_none())).collect();
    assert_eq!(taken, [(700, true), (700 + 5779, true), (41_000, false)]);
    assert_eq!(
        (practice.dropped[0].0, practice.dropped[0].1.en.as_str()),
        (Millis(40_000), "no full bloom yet")
    );
    assert_eq!(replay.duration(), Millis(180_000));
    assert!(replay.summary().orders.iter().all(|order| !order.call.name.contains("herbicide")));
    let idle = |orders: &[_]| clocked(orders).summary().person.unwrap().practice.unwrap().idle_ms;
    assert_eq!([idle(&[]), idle(&[(700, "set_die")])], [Millis(180_000), Millis(180_000 - 5779)]);
}

#[test]
fn a_later_order_changes_nothing_before_its_moment() {
    let orders = [(300, "set_die"), (9000, "refill_sakura"), (15_250, "place"), (31_000, "place")];
    for count in 1..orders.len() {
        let before = |replay: Replay| {
            let events = replay.report().events.iter();
            events
                .filter(|it| it["ms"].as_u64() <= Some(orders[count].0.into()))
                .cloned()
                .collect::<Vec<_>>()
        };
        assert_eq!(before(clocked(&orders[..count])), before(clocked(&orders)));
    }
}

#[test]
fn times_that_do_not_fit_the_orders_are_refused() {
    for at_ms in [json!([5]), json!([5, 4]), json!("soon")] {
        let takeover = json!({ "side": "red", "orders": [{ "do": "retry" }, { "do": "retry" }], "at_ms": at_ms });
        let request = json!({ "red": plan(json!([])), "blue": plan(json!([])), "seed": 0, "takeover": takeover });
        assert_eq!(
            MatchRequest::check(&request).unwrap_err().problems[0].path.to_string(),
            "takeover.at_ms"
        );
    }
}
