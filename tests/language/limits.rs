//! Input at a limit is read, and input past it is refused.

use sakusen::base::Seed;
use sakusen::files::{Document, Settings, Strategy, prepare_match};

use crate::language::{assert_problems, file, refusal, strategy};

fn flat(count: usize) -> String {
    vec![r#"{"do": "retry"}"#; count].join(",")
}

fn nested(ifs: usize, nots: usize) -> String {
    let condition =
        format!(r#"{}["lead", ">=", 0]{}"#, r#"{"not": "#.repeat(nots), "}".repeat(nots));
    format!(
        r#"{}{{"do": "set_die"}}{}"#,
        format!(r#"{{"if": {condition}, "then": ["#).repeat(ifs),
        "]}".repeat(ifs)
    )
}

#[test]
fn a_file_may_have_two_megabytes() {
    let mut text = file("");
    text += &" ".repeat(2 * 1024 * 1024 - text.len());
    assert_eq!(Strategy::parse(text.as_bytes()), Ok(strategy("")));
    assert_problems(&refusal(text + " ").problems, &[("", "the limit is 2 MB")]);
}

#[test]
fn a_strategy_may_have_two_thousand_blocks() {
    assert_eq!(strategy(&flat(2000)).blocks().len(), 2000);
    assert_problems(
        &refusal(file(&flat(50_000))).problems,
        &[("blocks[2000]", "the limit is 2,000")],
    );
    let inside_an_if = format!(r#"{{"if": [1, "<", 2], "then": [{}]}}"#, flat(2000));
    assert_problems(
        &refusal(file(&inside_an_if)).problems,
        &[("blocks[0].then[1999]", "the limit is 2,000")],
    );
}

#[test]
fn a_strategy_may_have_ten_thousand_conditions() {
    let any_of = |count| {
        format!(
            r#"{{"if": {{"any": [{}]}}, "then": []}}"#,
            vec![r#"["lead", "<", 0]"#; count].join(",")
        )
    };
    strategy(&any_of(9999));
    assert_problems(
        &refusal(file(&any_of(10_000))).problems,
        &[("blocks[0].if.any[9999]", "the limit is 10,000")],
    );
}

#[test]
fn ifs_and_conditions_may_each_nest_32_levels() {
    let deepest = strategy(&nested(32, 32));
    let outcome =
        prepare_match([&deepest, &strategy("")], &Settings::default()).unwrap().play(Seed::from(0));
    assert_eq!(outcome.score, [20, 0]);
    let written = Document::Strategy(deepest.clone()).write().unwrap();
    assert_eq!(Strategy::parse(written.as_bytes()), Ok(deepest));

    for too_deep in [nested(33, 0), nested(1, 33), nested(5000, 0), "[".repeat(1_000_000)] {
        let problems = refusal(file(&too_deep)).problems;
        assert_eq!(problems.len(), 1);
        assert!(problems[0].message.en.contains("the limit is 32 levels"), "{problems:?}");
    }
}

#[test]
fn a_flood_of_problems_stops_at_a_hundred() {
    let keys: Vec<_> = (0..100_000).map(|index| format!(r#""k{index}": 0"#)).collect();
    let problems = refusal(file(&format!(r#"{{"do": "retry", {}}}"#, keys.join(",")))).problems;
    assert_eq!(problems.len(), 101);
    assert!(problems[100].message.en.contains("stopped after 100"));
}

#[test]
fn what_could_not_be_read_again_is_not_written() {
    let mut file = strategy("").file().clone();
    file.editor = Some("x".repeat(3_000_000).into());
    let refused = Document::Strategy(file.try_into().unwrap()).write().unwrap_err();
    assert_problems(&refused.problems, &[("", "the limit is 2 MB")]);
}
