//! A strategy as a decision tree.

use sakusen::base::Lang;
use sakusen::files::GameId;
use sakusen::language::Node;
use serde_json::json;

use crate::language::strategy;

#[track_caller]
fn check(blocks: &str, expected: &[&str]) {
    assert_eq!(strategy(blocks).as_tree(Lang::En), expected);
}

#[test]
fn a_list_asks_a_yes_no_quantity_and_names_a_range_of_one_zone_once() {
    let asking = strategy(
        r#"{"if": {"any": [["foe.placing", "==", 0], ["foe.stopped", ">=", 1], ["foe.placing", ">=", 0]]},
            "then": [{"do": "remove", "from": 12}, {"do": "remove", "from": 11}]}"#,
    );
    assert_eq!(
        asking.as_list(Lang::Ja),
        [
            "もし 相手は桜を置いている最中？ いいえ または 相手はリトライ中？ はい または 相手が桜を置いている ≥ 0 なら",
            "    ゾーン 12 の相手の桜を近い順に除去する",
            "    ゾーン 11 〜 12 の相手の桜を近い順に除去する",
        ]
    );
}

/// The tree of an `if` for each condition: the first retries, and the second throws.
fn two_ifs(one: &str, other: &str) -> Vec<String> {
    let blocks = format!(
        r#"{{"if": {one}, "then": [{{"do": "retry"}}]}}, {{"if": {other}, "then": [{{"do": "throw_herbicide"}}]}}"#
    );
    strategy(&blocks).as_tree(Lang::En)
}

#[test]
fn a_pair_of_opposite_ifs_is_one_branch() {
    for opposite in
        [r#"["lead", "<", 30]"#, r#"[30, ">", "lead"]"#, r#"{"not": ["lead", ">=", 30]}"#]
    {
        assert_eq!(
            two_ifs(r#"["lead", ">=", 30]"#, opposite),
            ["lead ≥ 30?", "├─ yes", "│    retry", "└─ no", "     throw herbicide"]
        );
    }
}

#[test]
fn ifs_that_leave_a_gap_stay_two_branches() {
    let lines = two_ifs(r#"["lead", ">=", 30]"#, r#"["lead", "<", 29]"#);
    assert_eq!(lines.iter().filter(|line| line.ends_with('?')).count(), 2);
}

#[test]
fn a_yes_no_quantity_is_a_plain_and_positive_question() {
    for no in [r#"["foe.placing", "<", 1]"#, r#"["foe.placing", "==", 0]"#] {
        assert_eq!(
            two_ifs(no, r#"["foe.placing", ">", 0]"#),
            [
                "is opponent's robot placing?",
                "├─ yes",
                "│    throw herbicide",
                "└─ no",
                "     retry"
            ]
        );
    }
    let both = two_ifs(r#"{"all": [["foe.placing", "<", 1], ["lead", "<", 0]]}"#, "[1, \"<\", 2]");
    assert_eq!(both[0], "not (opponent's robot placing) and lead < 0?");
}

#[test]
fn a_comparison_that_tells_nothing_of_a_yes_no_quantity_keeps_its_number() {
    assert_eq!(
        two_ifs(r#"["foe.placing", ">=", 0]"#, "[1, \"<\", 2]")[0],
        "opponent's robot placing ≥ 0?"
    );
}

#[test]
fn what_follows_the_last_question_is_the_fallback() {
    check(
        r#"{"do": "retry"}, {"do": "declare", "disabled": true},
           {"if": ["lead", "<", 0], "then": [{"do": "retry"}]}, {"do": "throw_herbicide"}"#,
        &[
            "retry",
            "lead < 0?",
            "├─ yes",
            "│    retry",
            "└─ no: go on below",
            "When nothing else is doable:",
            "  throw herbicide",
        ],
    );
    check(r#"{"do": "retry"}, {"do": "throw_herbicide"}"#, &["retry", "throw herbicide"]);
}

#[test]
fn every_combination_of_every_game_is_known_by_its_name() {
    for game in GameId::all() {
        for combination in &game.catalogue().combinations {
            let file = json!({ "format": "sakusen-strategy", "version": 1, "game": game, "blocks": combination.blocks });
            let tree = sakusen::files::Strategy::check(&file).unwrap().tree();
            assert!(
                matches!(&tree.first[..], [Node::Combination { name, adjusted: false, .. }] if *name == combination.name),
                "{tree:#?}"
            );
        }
    }
}

#[test]
fn a_combination_keeps_its_name_with_other_numbers_but_not_with_another_meaning() {
    let title = |condition: &str, args: &str| {
        let blocks = format!(r#"{{"if": {condition}, "then": [{{"do": "place", {args}}}]}}"#);
        strategy(&blocks).as_tree(Lang::En).remove(0)
    };
    let (late, stack) = (r#"["remaining", "<", 15]"#, r#""zones": "any", "per_zone": 15"#);
    assert_eq!(title(late, stack), "[Stack at the end]");
    assert_eq!(title(r#"["remaining", "<", 25]"#, stack), "[Stack at the end (other numbers)]");
    assert_eq!(
        title(late, r#""zones": "any", "per_zone": 3"#),
        "[Stack at the end (other numbers)]"
    );
    assert_eq!(title(r#"["remaining", ">=", 15]"#, stack), "remaining time ≥ 15?");
    assert_eq!(title(late, r#""per_zone": 15"#), "remaining time < 15?");
}

#[test]
fn a_combination_does_not_take_half_of_a_pair() {
    let tree = strategy(
        r#"{"if": ["me.at_sakura", ">=", 1], "then": [{"do": "refill_sakura"}]},
           {"if": ["me.at_sakura", "<", 1], "then": [{"do": "retry"}]}"#,
    );
    assert_eq!(
        tree.as_tree(Lang::Ja),
        [
            "自分は桜の補充場所にいる？",
            "├─ はい",
            "│    桜を 6 本まで補充する",
            "└─ いいえ",
            "     リトライする"
        ]
    );
}
