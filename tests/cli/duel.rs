//! `duel-json`.

use serde_json::{Value, json};

use crate::cli::{sakusen, strategy};

/// Red turns the die and blue does nothing, without variation.
fn die_against_nobody(more_files: &[(&str, &str)], more_args: &[&str]) -> crate::cli::Ran {
    let (red, blue) = (strategy(r#"{"do": "set_die"}"#), strategy(""));
    let files = [&[("赤.json", &*red), ("blue.json", &*blue)], more_files].concat();
    sakusen(
        &files,
        &[&["duel-json", "赤.json", "blue.json", "--variation", "0"], more_args].concat(),
    )
}

#[test]
fn json_has_the_result_and_the_events() {
    let report = die_against_nobody(&[], &["--json"]).json();
    let result = ["winner", "decided_by", "end_ms", "score"].map(|key| report[key].clone());
    assert_eq!(result, [json!("red"), json!("score"), json!(180_000), json!([20, 0])]);
    // 2.112 m at 1 m/s and 1.5 m/s² take 2.779 s, and the die takes 3 s.
    assert_eq!(
        report["events"][2],
        json!({ "ms": 5779, "side": "red", "event": "die_set", "face": 6 })
    );
}

#[test]
fn the_hash_is_fnv_1a_of_the_events_and_the_result() {
    let report = sakusen(
        &[],
        &["duel-json", "presets/01", "presets/02", "--seed", "9007199254740991", "--json"],
    )
    .json();
    let result: serde_json::Map<_, _> = ["winner", "decided_by", "end_ms", "score"]
        .into_iter()
        .map(|key| (key.to_owned(), report[key].clone()))
        .collect();
    let text: String = report["events"]
        .as_array()
        .unwrap()
        .iter()
        .chain([&result.into()])
        .map(Value::to_string)
        .collect();
    let hash = text.bytes().fold(14_695_981_039_346_656_037_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(1_099_511_628_211)
    });
    assert_eq!(report["hash"], format!("{hash:016x}"));
}

#[test]
fn robots_and_rules_come_from_files_or_designs() {
    let die_set_at = |report: Value| report["events"][2]["ms"].clone();
    let robot =
        [("robot.json", r#"{"format": "sakusen-robot", "version": 1, "seconds": {"die": 1}}"#)];
    assert_eq!(
        die_set_at(die_against_nobody(&robot, &["--json", "--red-robot", "robot.json"]).json()),
        3779
    );
    assert_eq!(
        die_set_at(die_against_nobody(&[], &["--json", "--red-robot", "-herbicide +die"]).json()),
        4279
    );
    assert_eq!(
        die_against_nobody(&[], &["--json", "--red-robot", "−サイコロ"]).json()["winner"],
        Value::Null
    );

    let rules =
        [("rules.json", r#"{"format": "sakusen-rules", "version": 1, "match_seconds": 30}"#)];
    assert_eq!(
        die_against_nobody(&rules, &["--json", "--rules", "rules.json"]).json()["end_ms"],
        30_000
    );
    let mixed_up = die_against_nobody(&rules, &["--red-robot", "rules.json"]);
    assert!(
        mixed_up.code == 1 && mixed_up.err.contains("rules.json: format: this is a rules file"),
        "{}",
        mixed_up.err
    );
}

#[test]
fn the_log_counts_picks_but_not_the_legs_of_a_drive() {
    let out = sakusen(&[], &["duel-json", "presets/02", "presets/02", "--log"]).out;
    let counted = |words: &str| out.lines().any(|row| row.contains(words) && row.contains('×'));
    assert!(out.contains("drive to") && !counted("drive to") && counted("pick 1"), "{out}");
}

#[test]
fn a_japanese_sentence_has_spaces_only_around_numbers() {
    let file = strategy(r#"{"do": "place"}"#);
    let out = sakusen(&[("a.json", &file)], &["show", "a.json", "--lang", "ja"]).out;
    assert!(out.contains("ゾーン 1 〜 12 の空いている所に近い順に 1 本ずつ桜を置く"), "{out}");
}

#[test]
fn a_gif_never_replaces_a_strategy_that_it_plays() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.json");
    std::fs::write(&path, strategy("")).unwrap();
    let ran =
        crate::cli::sakusen_in(folder.path(), &["gif", "presets/01", "a.json", "-o", "./a.json"]);
    assert!(ran.code == 1 && ran.err.contains("would be lost"), "{}", ran.err);
    assert_eq!(std::fs::read_to_string(path).unwrap(), strategy(""));
}

#[test]
fn the_log_folds_repeated_waits() {
    let out = die_against_nobody(&[], &["--log", "--lang", "ja"]).out;
    assert!(out.contains("0.000  青  → 何もできないので待つ ×360\n"), "{out}");
    assert!(
        out.contains("5.779  赤  ● サイコロの目は 6\n") && out.contains("赤の勝ち（得点が上）"),
        "{out}"
    );
}

#[test]
fn a_file_wins_over_a_built_in_name() {
    let idle = strategy("");
    let report =
        sakusen(&[("presets/01", &idle)], &["duel-json", "presets/01", "presets/01", "--json"])
            .json();
    assert_eq!(report["events"], json!([]));
}
