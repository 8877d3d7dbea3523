//! Bad uses of the blocks that remember.

use sakusen::base::Lang;
use sakusen::files::Settings;

use crate::language::{assert_problems, file, refusal, strategy};

#[test]
fn each_bad_use_is_refused_with_its_path() {
    for (blocks, path, part) in [
        (r#"{"times": 0, "then": []}"#, "blocks[0].times", "from 1 to 10,000"),
        (r#"{"times": 1.5, "then": []}"#, "blocks[0].times", "whole number"),
        (r#"{"times": 10001, "then": []}"#, "blocks[0].times", "from 1 to 10,000"),
        (r#"{"times": "twice", "then": []}"#, "blocks[0].times", "a number"),
        (r#"{"times": 2}"#, "blocks[0]", "\"then\" is missing"),
        (r#"{"times": 2, "then": [], "else": []}"#, "blocks[0].else", "no key"),
        (r#"{"in_order": {"do": "place"}}"#, "blocks[0].in_order", "a list"),
        (r#"{"in_order": [{"do": "plce"}]}"#, "blocks[0].in_order[0].do", "\"place\""),
        (r#"{"if": {"ever": null}, "then": []}"#, "blocks[0].if.ever", "empty"),
        (r#"{"do": "place", "stick": 2}"#, "blocks[0].stick", "true or false"),
        (r#"{"times": 1, "then": [], "stick": true}"#, "blocks[0].stick", "only an action"),
    ] {
        assert_problems(&refusal(file(blocks)).problems, &[(path, part)]);
    }
    let janken = file(r#"{"do": "random", "stick": true}"#).replace("robocon", "janken");
    assert_problems(&refusal(janken).problems, &[("blocks[0].stick", "done at once")]);
}

#[test]
fn there_may_be_two_hundred() {
    let many = |count| vec![r#"{"times": 1, "then": []}"#; count].join(",");
    assert_eq!(strategy(&many(200)).blocks().len(), 200);
    assert_problems(&refusal(file(&many(201))).problems, &[("blocks[200]", "limit is 200")]);
}

#[test]
fn they_are_read_as_people_type_them_and_shown_in_words() {
    let typed = strategy(
        r#"{"Times": "２", "then": [{"do": "retry", "Stick": "TRUE"}]}, {"IN_ORDER": []}"#,
    );
    assert_eq!(
        typed,
        strategy(r#"{"times": 2, "then": [{"do": "retry", "stick": true}]}, {"in_order": []}"#)
    );
    assert_eq!(typed.as_list(Lang::Ja), ["2 回まで", "    リトライする（やりきる）", "順番に"]);
    assert!(
        !typed
            .is_same_as(&strategy(r#"{"times": 2, "then": [{"do": "retry"}]}, {"in_order": []}"#))
    );
}

#[test]
fn a_block_that_runs_out_hides_nothing_and_a_step_that_never_ends_does() {
    let warnings = |blocks: &str| {
        strategy(&format!(r#"{{"do": "declare"}}, {blocks}"#))
            .warnings(&Settings::default())
            .unwrap()
    };
    assert_problems(&warnings(r#"{"times": 1, "then": [{"do": "wait"}]}, {"do": "wait"}"#), &[]);
    let once =
        |more| warnings(&format!(r#"{{"times": 1, "then": [{{"do": "refill_sakura"{more}}}]}}"#));
    assert_eq!(["", r#", "stick": true"#, r#", "up_to": 1"#].map(|it| once(it).len()), [1, 0, 0]);
    assert_problems(
        &warnings(r#"{"in_order": [{"do": "place"}, {"do": "retry"}, {"do": "place"}]}"#),
        &[],
    );
    assert_problems(
        &warnings(r#"{"in_order": [{"do": "wait"}, {"do": "place"}]}, {"in_order": []}"#),
        &[("blocks[1].in_order[1]", "never reached"), ("blocks[2]", "unreachable")],
    );
}
