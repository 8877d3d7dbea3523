//! The core and the plain reference model play the same matches.

use std::collections::BTreeSet;

use sakusen::base::Side;
use sakusen::base::json::to_json;
use serde_json::Value;

use crate::robocon::duel::{Duel, side_of};
use crate::robocon::reference::{self, robot::in_full};

const MATCHES: u32 = 2000;

/// Every event and way of deciding, and the situations that are easiest to get wrong.
const TO_REACH: &str = "arrived entered_area2 die_set picked placed lost called_off half_bloom \
    full_bloom removed toppled missed weed_stood weed_taken weed_sheltered weed_returned foul \
    restarted declared declaration score first_placed first_scored draw both_declared \
    red_first_in_one_ms blue_first_in_one_ms placed_at_once overloaded struck_while_placing";

#[test]
fn the_core_agrees_with_the_reference_event_for_event() {
    let mut reached = BTreeSet::new();
    for index in 0..MATCHES {
        let duel = Duel::random(index);
        let (outcome, events) = reference::play(&duel, index.into(), |_, _, _| {});
        let mut contest = duel.prepare();
        let report = contest.report(index.into());
        for step in 0..events.len().max(report.events.len()) {
            assert_eq!(report.events.get(step), events.get(step), "random match {index}");
        }
        assert_eq!(to_json(&report.outcome), outcome, "random match {index}");
        assert_eq!(contest.play(index.into()), report.outcome, "bulk play of match {index}");

        reached.insert(report.outcome.decided_by.to_owned());
        reached.extend(situations(&duel, &events).into_iter().map(str::to_owned));
    }
    assert_eq!(reached, TO_REACH.split(' ').map(str::to_owned).collect());
}

fn situations<'a>(duel: &Duel, events: &'a [Value]) -> BTreeSet<&'a str> {
    let name = |event: &'a Value| event["event"].as_str().unwrap();
    let mut found: BTreeSet<_> = events.iter().map(name).collect();
    if events.iter().filter(|event| name(event) == "declared").count() == 2 {
        found.insert("both_declared");
    }
    let never_fumbles = duel.robots.each_ref().map(|robot| in_full(robot)["chance"]["foul"] == 0);
    for (first, second) in events.iter().zip(&events[1.min(events.len())..]) {
        let sides = (side_of(first), side_of(second));
        found.extend(match (first["ms"] == second["ms"], sides, name(first), name(second)) {
            (true, (Side::Red, Side::Blue), ..) => Some("red_first_in_one_ms"),
            (true, (Side::Blue, Side::Red), ..) => Some("blue_first_in_one_ms"),
            (true, _, "placed", "placed") => Some("placed_at_once"),
            (true, _, "die_set", "foul") => Some("overloaded"),
            (_, (_, side), "removed" | "toppled", "foul") if never_fumbles[side] => {
                Some("struck_while_placing")
            }
            _ => None,
        });
    }
    found
}
