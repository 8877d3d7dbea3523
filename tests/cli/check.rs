//! `check` and `show`.

use crate::cli::{sakusen, strategy};

#[test]
fn an_error_points_into_its_file() {
    let ran = sakusen(
        &[("作戦.json", &strategy(r#"{"do": "refill_sakura", "up_to": 9}"#))],
        &["check", "作戦.json"],
    );
    assert_eq!(ran.code, 1);
    assert_eq!(
        ran.err.lines().collect::<Vec<_>>(),
        [
            r#"error: 作戦.json: blocks[0].up_to: 9 is out of range for "bottles to hold"; use 1 to 6"#,
            r#"  --> 作戦.json:2:36"#,
            r#"   | "blocks": [{"do": "refill_sakura", "up_to": 9}]}"#,
            r#"   |                                    ^"#,
        ]
    );
}

#[test]
fn a_warning_stops_nothing() {
    let ran = sakusen(&[("a.json", &strategy(""))], &["check", "a.json"]);
    assert_eq!((ran.code, &*ran.out), (0, "a.json: ok (warnings: 1)\n"));
    assert!(ran.err.starts_with("warning: a.json: blocks: there is no \"declare\""), "{}", ran.err);
}

#[test]
fn every_file_is_checked_though_one_is_bad() {
    let good = strategy(r#"{"do": "declare"}"#);
    let files = [
        ("club/a.json", "{"),
        ("club/b.JSON", &*good),
        ("club/._b.json", "\0"),
        ("club/notes.txt", ""),
    ];
    let ran = sakusen(&files, &["check", "missing.json", "club", "robots/standard", "--json"]);
    let report: serde_json::Value = serde_json::from_str(&ran.out).unwrap();
    let verdicts: Vec<_> = report["files"]
        .as_array()
        .unwrap()
        .iter()
        .map(|file| file["ok"].as_bool().unwrap())
        .collect();
    assert_eq!((ran.code, verdicts), (1, vec![false, false, true, true]));
}

#[test]
fn a_huge_file_is_refused_without_being_read() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::File::create(folder.path().join("huge.json")).unwrap().set_len(1 << 30).unwrap();
    let ran = crate::cli::sakusen_in(folder.path(), &["show", "huge.json"]);
    assert_eq!(
        (ran.code, &*ran.err),
        (1, "error: huge.json: the file is too large; the limit is 2 MB\n")
    );
}

#[test]
fn show_tells_a_strategy_or_a_robot_in_words() {
    assert!(
        sakusen(&[], &["show", "presets/01", "--lang", "ja"])
            .out
            .contains("桜を 6 本まで補充する\n")
    );
    assert!(sakusen(&[], &["show", "presets/01", "--tree"]).out.contains("├─ yes\n"));
    let robot = sakusen(&[], &["show", "robots/standard"]).out;
    assert!(
        robot.lines().any(|line| line.starts_with("seconds.retry") && line.ends_with(" 12 s")),
        "{robot}"
    );
}

#[test]
fn a_name_cannot_command_the_terminal() {
    let text = strategy("").replace("\"blocks\"", r#""name": "a\u001b[2Jb", "blocks""#);
    assert!(sakusen(&[("a.json", &text)], &["show", "a.json"]).out.starts_with("a [2Jb"));
}
