//! Matches that were worked out from the rules, with no variation and no chance in them.

use sakusen::base::json::to_json;
use serde_json::Value;

use crate::robocon::duel::Duel;

/// The events that the worked matches list.
const LISTED: [&str; 8] =
    ["die_set", "entered_area2", "placed", "removed", "toppled", "foul", "restarted", "declared"];

#[test]
fn every_worked_match_comes_out_to_the_millisecond() {
    let examples: Vec<Value> = serde_json::from_str(include_str!("examples.json")).unwrap();
    assert_eq!(examples.len(), 11);
    for example in examples {
        let duel = Duel {
            blocks: ["red", "blue"].map(|key| example[key].clone()),
            robots: ["red_robot", "blue_robot"].map(|key| example[key].clone()),
            rules: example["rules"].clone(),
        };
        let mut played = to_json(&duel.report(0));
        let events = played["events"].as_array_mut().unwrap();
        events.retain(|event| LISTED.iter().any(|name| event["event"] == *name));
        assert_covers(&played, &example["expect"], &example["about"].to_string());
    }
}

/// Asserts that `found` is `wanted`, apart from keys that `wanted` leaves out.
fn assert_covers(found: &Value, wanted: &Value, path: &str) {
    match (found, wanted) {
        (_, Value::Object(members)) => {
            for (key, wanted) in members {
                assert_covers(&found[key], wanted, &format!("{path}.{key}"));
            }
        }
        (Value::Array(found), Value::Array(wanted)) => {
            for (index, (found, wanted)) in found.iter().zip(wanted).enumerate() {
                assert_covers(found, wanted, &format!("{path}[{index}]"));
            }
            assert_eq!(found.len(), wanted.len(), "length of {path}");
        }
        _ => assert_eq!(found, wanted, "{path}"),
    }
}
