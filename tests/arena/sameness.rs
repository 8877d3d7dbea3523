//! When two strategies are the same.

use sakusen::files::{GameId, Settings};
use serde_json::{Value, json};

use crate::arena::strategy;

fn plain() -> Value {
    json!([{ "do": "set_die" }, { "if": ["elapsed", ">=", 9], "then": [{ "do": "place" }] }])
}

#[test]
fn names_notes_comments_layout_disabled_blocks_and_defaults_make_no_difference() {
    let dressed = strategy(json!({
        "name": "A", "notes": "B", "editor": { "x": 1 }, "robot": "robots/standard",
        "blocks": [
            { "do": "retry", "disabled": true },
            { "do": "set_die", "at_least": "６", "comment": "C", "disabled": false },
            { "if": ["elapsed", "≥", 9.0], "then": [{ "do": "place" }], "else": [{ "do": "retry", "disabled": true }] },
        ],
    }));
    assert!(dressed.is_same_as(&strategy(json!({ "blocks": plain() }))));
}

#[test]
fn an_argument_a_condition_the_order_or_the_robot_does() {
    let changed = |pointer: &str, value: Value| {
        let mut blocks = plain();
        *blocks.pointer_mut(pointer).unwrap() = value;
        json!({ "blocks": blocks })
    };
    for other in [
        changed("/0", json!({ "do": "set_die", "at_least": 5 })),
        changed("/1/if/2", json!(10)),
        changed("/1/then", json!([])),
        json!({ "blocks": [plain()[1], plain()[0]] }),
        json!({ "blocks": plain(), "robot": "-herbicide" }),
    ] {
        assert!(
            !strategy(other.clone()).is_same_as(&strategy(json!({ "blocks": plain() }))),
            "{other}"
        );
    }
}

#[test]
fn robots_are_compared_by_their_numbers_as_the_match_would_use_them() {
    let on = |robot: Value| strategy(json!({ "blocks": plain(), "robot": robot }));
    let settings = |json| Settings::check(&json, GameId::ROBOCON).unwrap();
    let (standard, changed) = (on(json!("robots/standard")), on(json!("-herbicide")));
    assert!(
        standard
            .is_same_as(&on(json!({ "format": "sakusen-robot", "version": 1, "name": "Ours" })))
    );
    assert!(standard.is_same_under(&settings(json!({ "red_robot": "-herbicide" })), &changed));
    assert!(!standard.is_same_under(&settings(json!({ "blue_robot": "-herbicide" })), &standard));
}
