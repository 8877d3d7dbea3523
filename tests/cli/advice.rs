//! `review` and `suggest`.

use super::{sakusen, strategy};

#[test]
fn both_give_the_same_bytes_on_any_number_of_threads() {
    for (command, list, keys) in [
        (
            &["review", "presets/01", "presets/03"][..],
            "moments",
            &["ms", "path", "cost", "text"][..],
        ),
        (
            &["suggest", "presets/02", "presets/01", "--matches", "4000"],
            "suggestions",
            &["text", "strategy", "gain", "interval"],
        ),
    ] {
        let [one, three] = ["1", "3"]
            .map(|threads| sakusen(&[], &[command, &["--json", "--threads", threads]].concat()));
        assert_eq!(one.out, three.out);
        let first = &one.json()[list][0];
        assert!(
            first["text"].is_string() && keys.iter().all(|key| !first[key].is_null()),
            "{first}"
        );
    }
}

#[test]
fn a_strategy_with_errors_is_refused_with_their_place() {
    let bad = strategy(r#"{"do": "plce"}"#);
    for command in [&["review", "bad.json", "presets/01"][..], &["suggest", "bad.json"]] {
        let ran = sakusen(&[("bad.json", &bad)], command);
        assert!(ran.code == 1 && ran.err.contains("blocks[0].do"), "{}", ran.err);
    }
}
