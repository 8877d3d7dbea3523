//! Warnings find what can never run, and stop nothing.

use sakusen::Settings;
use sakusen::games::GameId;
use serde_json::{Value, json};

use crate::{assert_problems, strategy};

#[track_caller]
fn check_under(settings: Value, blocks: &str, expected: &[(&str, &str)]) {
    let settings = Settings::check(&settings, GameId::default()).unwrap();
    let strategy = strategy(&format!(r#"{{"do": "declare"}}, {blocks}"#));
    assert_problems(&strategy.warnings(&settings).unwrap(), expected);
}

#[track_caller]
fn check(blocks: &str, expected: &[(&str, &str)]) {
    check_under(json!({}), blocks, expected);
}

#[test]
fn a_strategy_without_an_enabled_declare_is_told_so() {
    let warnings =
        strategy(r#"{"do": "declare", "disabled": true}"#).warnings(&Settings::default()).unwrap();
    assert_problems(&warnings, &[("blocks", "no \"declare\"")]);
}

#[test]
fn nothing_below_a_block_that_is_always_doable_is_reached() {
    check(r#"{"do": "wait"}, {"do": "place"}"#, &[("blocks[2]", "unreachable")]);
    check(r#"{"do": "wait", "disabled": true}, {"do": "place"}"#, &[]);
    check(r#"{"if": ["lead", ">", 0], "then": [{"do": "wait"}]}, {"do": "place"}"#, &[]);
    check(
        r#"{"if": ["lead", ">", 0], "then": [{"do": "wait"}], "else": [{"do": "wait"}]}, {"do": "place"}"#,
        &[("blocks[2]", "unreachable")],
    );
}

#[test]
fn a_repeated_block_is_unreachable_only_if_the_first_is_always_tried() {
    check(r#"{"do": "place"}, {"do": "place", "to": 12}"#, &[("blocks[2]", "same block above")]);
    check(r#"{"do": "place"}, {"do": "place", "to": 11}"#, &[]);
    check(
        r#"{"do": "place"}, {"if": ["lead", ">", 0], "then": [{"do": "place"}]}"#,
        &[("blocks[2].then[0]", "same block")],
    );
    check(r#"{"if": ["lead", ">", 0], "then": [{"do": "place"}]}, {"do": "place"}"#, &[]);
}

#[test]
fn a_condition_that_its_ranges_settle_is_pointed_out() {
    let with = |condition: &str| format!(r#"{{"if": {condition}, "then": [{{"do": "place"}}]}}"#);
    check(&with(r#"["me.die", ">", 6]"#), &[("blocks[1]", "never holds")]);
    check(&with(r#"[1, "<=", "me.die"]"#), &[("blocks[1]", "always holds")]);
    check(
        &with(r#"{"all": [["lead", ">", 0], {"not": ["me.die", "!=", 7]}]}"#),
        &[("blocks[1]", "never holds")],
    );
    for open in
        [r#"["me.die", ">=", 6]"#, r#"["me.die", "==", 3]"#, r#"["me.die", "!=", "foe.die"]"#]
    {
        check(&with(open), &[]);
    }
}

#[test]
fn a_block_that_this_robot_or_these_rules_rule_out_is_named() {
    check_under(
        json!({ "red_robot": "-removal" }),
        r#"{"do": "remove"}"#,
        &[("blocks[1]", "no removal mechanism")],
    );
    check_under(json!({ "blue_robot": "-removal" }), r#"{"do": "remove"}"#, &[]);
    check_under(
        json!({ "rules": { "standing_weeds": "retry_only" } }),
        r#"{"do": "stand_weed"}"#,
        &[("blocks[1]", "only a retry")],
    );
}
