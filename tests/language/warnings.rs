//! Warnings find what can never run, and stop nothing.

use sakusen::files::{GameId, Settings, Strategy};
use serde_json::{Value, json};

use crate::language::{assert_problems, strategy};

#[track_caller]
fn check_under(settings: Value, blocks: &str, expected: &[(&str, &str)]) {
    let settings = Settings::check(&settings, GameId::ROBOCON).unwrap();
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

#[test]
fn a_name_over_the_limit_is_shown_cut_and_kept_whole() {
    let named = |name: &str| {
        let robot = json!({ "name": { "en": name } });
        let file = json!({ "format": "sakusen-strategy", "game": "robocon", "name": name, "robot": robot, "blocks": [{ "do": "declare" }] });
        Strategy::check(&file).unwrap()
    };
    let (longest, long) = ("桜".repeat(200), format!("{}その2", "桜".repeat(198)));
    assert_eq!(named(&longest).title().ja, longest);
    assert_problems(&named(&longest).warnings(&Settings::default()).unwrap(), &[]);

    let strategy = named(&long);
    assert_eq!(strategy.title().en, format!("{}…{}その2", "桜".repeat(139), "桜".repeat(57)));
    assert_eq!(json!(strategy)["name"], long);
    let expected = [("name", "201 characters"), ("robot.name", "limit of 200")];
    assert_problems(&strategy.warnings(&Settings::default()).unwrap(), &expected);
}

#[track_caller]
fn check_thinking(mut rules: Value, blocks: Value, expected: &[(&str, &str)]) {
    let game = GameId::named("connect-four").unwrap();
    rules["game"] = json!(game);
    let settings = Settings::check(&json!({ "rules": rules }), game).unwrap();
    let file = json!({ "format": "sakusen-strategy", "game": game, "blocks": blocks });
    assert_problems(&Strategy::check(&file).unwrap().warnings(&settings).unwrap(), expected);
}

#[test]
fn a_strategy_that_would_think_for_hours_is_told_how_long() {
    let deep = json!([{ "do": "win" }, { "do": "alpha_beta", "depth": 20 }]);
    // 21 moves of 50 million nodes, at 10 million a second.
    check_thinking(json!({}), deep.clone(), &[("blocks[1]", "105 s a match, and 30 hours")]);
    check_thinking(json!({ "clock": "sudden_death" }), deep, &[]);
    check_thinking(
        json!({}),
        json!([{ "do": "mcts", "simulations": 1_000_000 }]),
        &[("blocks[0]", "44 s")],
    );
    check_thinking(
        json!({ "move_time": 60 }),
        json!([{ "do": "mcts_timed" }]),
        &[("blocks[0]", "12 s")],
    );

    // Each is within bounds, and they add up only if one decision can try both.
    let [one, other] =
        [2400, 2401].map(|nodes| json!({ "do": "perfect", "thousand_nodes": nodes }));
    let branch = json!({ "if": ["move_number", ">", 9], "then": [one], "else": [other] });
    check_thinking(json!({}), json!([one, other]), &[("blocks[1]", "13 s")]);
    check_thinking(json!({}), json!([branch, { "do": "alpha_beta", "depth": 10 }]), &[]);
}

#[test]
fn no_built_in_board_strategy_thinks_for_hours() {
    let names = ["perfect", "alpha-beta", "mcts"].map(|name| format!("connect-four/{name}"));
    for name in names.iter().map(String::as_str).chain(["tic-tac-toe/alphazero"]) {
        let mut strategy = sakusen::files::library::strategy(name).unwrap();
        sakusen::tools::learn::shipped::supply(&mut strategy, &mut Default::default());
        assert_problems(&strategy.warnings(&Settings::default()).unwrap(), &[]);
    }
}
