use sakusen::base::Problems;
use sakusen::files::{MatchRequest, Settings, Strategy, prepare_match};
use sakusen::tools::evaluation::{Candidate, Evaluation, Seeds};
use sakusen::tools::search::{Search, SearchKind, SearchRequest};
use serde_json::json;

use super::{FOUR, LINES, NETWORK, NOWHERE, POLICY, file, hash, random, strategy};

#[track_caller]
fn assert_refused<T>(result: Result<T, Problems>, path: &str, words: &str) {
    let found = result.err().expect("it is refused").problems.remove(0);
    assert_eq!(found.path.to_string(), path);
    assert!(found.message.en.contains(words), "{}", found.message.en);
}

#[test]
fn what_is_no_id_is_an_error_of_the_file() {
    let cases = [
        (json!({ "do": "policy_table" }), "model", "no model is chosen"),
        (json!({ "do": "learned_mcts", "model": "" }), "model", "no model is chosen"),
        (json!({ "do": "learned_mcts", "model": "threats" }), "model", "not a model's id"),
        (
            json!({ "do": "learned_mcts", "model": 1234567890123456_u64 }),
            "model",
            "not a model's id",
        ),
        (json!({ "do": "alpha_beta", "evaluator": "mine.csv" }), "evaluator", "not a model's id"),
        (
            json!({ "do": "alpha_beta", "evaluator": &NOWHERE[1..] }),
            "evaluator",
            "not a model's id",
        ),
        (json!({ "do": "alpha_beta", "evaluator": "thraets" }), "evaluator", "mean \"threats\""),
    ];
    for (block, key, words) in cases {
        assert_refused(
            Strategy::check(&file(FOUR, json!([block]))),
            &format!("blocks[0].{key}"),
            words,
        );
    }
}

#[test]
fn a_missing_or_unfit_model_stops_a_match_at_its_block() {
    let cases = [
        ("learned_mcts", "model", json!(NOWHERE), "is missing"),
        ("alpha_beta_timed", "evaluator", json!(NOWHERE), "is missing"),
        ("policy_table", "model", json!(LINES.id()), "it takes: policy table"),
        ("learned_mcts", "model", json!(POLICY.id()), "cannot use the model"),
        ("alpha_beta", "evaluator", json!(POLICY.id()), "cannot use the model"),
        ("learned_mcts", "model", json!(NETWORK.id()), "choose one that learned Connect Four"),
    ];
    for (name, key, id, words) in cases {
        let branch =
            json!({ "if": ["first", "==", 1], "then": [], "else": [{ "do": name, key: id }] });
        let blue = strategy(FOUR, json!([{ "do": "win" }, branch]));
        let refused = prepare_match([&random(), &blue], &Settings::default());
        assert_refused(refused, &format!("blocks[1].else[0].{key}"), words);
    }
}

#[test]
fn every_way_to_play_refuses_a_missing_model_even_of_a_later_opponent() {
    let (lacking, path) =
        (strategy(FOUR, json!([{ "do": "policy_table", "model": NOWHERE }])), "blocks[0].model");
    let (opponents, words) = (vec![LINES.player(), lacking.clone()], "in \"mine\", the model 0123");
    let candidates = vec![Candidate::new(random(), Settings::default())];
    assert_refused(
        Evaluation::new(candidates, opponents.clone(), Seeds::new(0, 1).unwrap()),
        path,
        words,
    );
    let request =
        SearchRequest { opponents, ..SearchRequest::new(SearchKind::Tree, lacking.game()) };
    assert_refused(Search::new(request), path, words);
    assert_refused(lacking.warnings(&Settings::default()), path, "is missing");
}

#[test]
fn a_persons_order_with_a_missing_or_unfit_model_is_not_doable() {
    for id in [json!(NOWHERE), json!(POLICY.id()), json!(NETWORK.id())] {
        let takeover = json!({ "side": "red", "orders": [{ "do": "learned_mcts", "model": id }] });
        let request = json!({ "red": random(), "blue": random(), "seed": 0, "takeover": takeover });
        let record = super::supplied(MatchRequest::check(&request).unwrap()).record();
        assert_refused(record, "takeover.orders[0]", "its model is missing");
    }
}

#[test]
fn a_disabled_block_needs_no_model() {
    let off = json!({ "do": "policy_table", "model": NOWHERE, "disabled": true });
    let (centre, inside) =
        (json!({ "do": "centre" }), json!({ "do": "policy_table", "model": NOWHERE }));
    let branch = json!({ "if": ["first", "==", 1], "then": [inside], "disabled": true });
    let with = strategy(FOUR, json!([off, branch, centre]));
    assert_eq!(hash(&with), hash(&strategy(FOUR, json!([centre]))));
}
