//! The presets do what their notes say, and teach every block between them.

mod ideas;
mod league;
mod notes;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use sakusen::base::json::to_json;
use sakusen::files::{GameId, Settings, library};
use serde_json::{Value, json};

use crate::robocon::duel::{Duel, preset};

const ALL: RangeInclusive<u32> = 1..=36;

/// Two presets on standard robots under the default rules.
fn standard(red: u32, blue: u32) -> Duel {
    let blocks = [red, blue].map(|number| to_json(&preset(number).blocks()));
    Duel { blocks, robots: [json!({}), json!({})], rules: json!({}) }
}

/// Every action in `blocks`, those inside an `if` too.
fn actions(blocks: &Value) -> Vec<Value> {
    let within = |block: &Value| match block.get("do") {
        Some(_) => vec![block.clone()],
        None => [actions(&block["then"]), actions(&block["else"])].concat(),
    };
    blocks.as_array().into_iter().flatten().flat_map(within).collect()
}

fn actions_of(number: u32) -> Vec<Value> {
    actions(&to_json(&preset(number).blocks()))
}

#[test]
fn there_are_36_presets_for_the_standard_robot_without_a_warning() {
    assert_eq!(library::group("presets").len(), ALL.count());
    for number in ALL {
        let strategy = preset(number);
        assert_eq!(strategy.file().robot, None, "{number}");
        assert_eq!(strategy.warnings(&Settings::default()).unwrap(), [], "{number}");
    }
}

#[test]
fn between_them_they_use_every_block_and_every_order_and_kind_of_zone() {
    let used: Vec<_> = ALL.flat_map(actions_of).collect();
    let catalogue = to_json(GameId::named("robocon").unwrap().catalogue());
    for block in catalogue["blocks"].as_array().unwrap() {
        let calls: Vec<_> = used.iter().filter(|call| call["do"] == block["name"]).collect();
        assert!(!calls.is_empty(), "{}", block["name"]);
        for arg in block["args"].as_array().unwrap() {
            let Some(name @ ("order" | "zones")) = arg["name"].as_str() else { continue };
            let chosen = calls.iter().map(|call| call.get(name).unwrap_or(&arg["default"]));
            let offered = arg["options"].as_array().unwrap().iter().map(|option| &option["name"]);
            assert_eq!(
                chosen.map(Value::as_str).collect::<BTreeSet<_>>(),
                offered.map(Value::as_str).collect(),
            );
        }
    }
}

#[test]
fn any_two_presets_get_different_results_against_several_opponents() {
    let result = |red, blue| standard(red, blue).prepare().play(0.into());
    let results: Vec<Vec<_>> = ALL.map(|red| ALL.map(|blue| result(red, blue)).collect()).collect();
    for (index, one) in results.iter().enumerate() {
        for (earlier, other) in results[..index].iter().enumerate() {
            let differing = one.iter().zip(other).filter(|(a, b)| a != b).count();
            assert!(differing >= 5, "{} and {}: {differing}", earlier + 1, index + 1);
        }
    }
}
