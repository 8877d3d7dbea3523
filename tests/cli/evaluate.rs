//! `explore`, `compare` and `league-json`.

use serde_json::{Value, json};

use crate::cli::{sakusen, strategy};

fn run(line: &str) -> crate::cli::Ran {
    sakusen(&[], &line.split(' ').collect::<Vec<_>>())
}

/// A strategy with this name that waits for `seconds` at a time.
fn named(name: &str, seconds: u32) -> String {
    strategy(&format!(r#"{{"do": "wait", "seconds": {seconds}}}"#)).replacen(
        '{',
        &format!("{{\"name\": {}, ", json!(name)),
        1,
    )
}

fn column<'a>(rows: &'a Value, key: &str) -> Vec<&'a Value> {
    rows.as_array().unwrap().iter().map(|row| &row[key]).collect()
}

#[test]
fn explore_counts_the_duels_of_its_seeds() {
    let found = run("explore presets/01 presets/01 presets/05 --seeds 10..16 --json").json();
    let duel = |seed| run(&format!("duel-json presets/01 presets/05 --seed {seed} --json")).json();
    let wins = (10..16).filter(|seed| duel(*seed)["winner"] == "red").count();
    let row = &found["opponents"][0];
    assert_eq!([&row["wins"], &row["draws"], &row["losses"]], [wins, 0, 6 - wins]);
    assert_eq!([&row["rate"], &found["mean"], &found["minimum"]], [wins as f64 / 6.0; 3]);
    assert_eq!(row["standard_error"], found["standard_error"]);
    assert!(row["name"].is_string() && row["file"] == "presets/05");
    assert_eq!(found["skipped"], json!([found["name"]]));
}

#[test]
fn explore_meets_its_games_standard_strategies_on_a_hundred_seeds_unless_told() {
    let found = run("explore presets/01 --json");
    assert_eq!(found.out, run("explore presets/01 standard --seeds 0..100 --json").out);
    assert!(column(&found.json()["opponents"], "file").len() >= 35);
    let janken = run("explore janken/01 --seeds 1 --json").json();
    assert!(column(&janken["opponents"], "file").contains(&&json!("janken/champion")));
}

#[test]
fn with_every_opponent_skipped_the_mean_is_null() {
    assert_eq!(run("explore presets/01 presets/01 --json").json()["mean"], Value::Null);
    for line in
        ["explore presets/01 presets/01 --blocks", "compare presets/01 presets/02 presets/01"]
    {
        assert!(run(line).out.contains("no opponent left"), "{line}");
    }
}

#[test]
fn any_number_of_threads_prints_the_same_bytes() {
    for command in [
        "explore presets/01 top8 --readings --blocks --losses --seeds 30",
        "compare presets/01 presets/02 presets/03 presets/04 --seeds 1100",
        "league-json top8 --seeds 20",
    ] {
        let [one, many] =
            [1, 7].map(|threads| run(&format!("{command} --json --threads {threads}")));
        assert_eq!((one.code, &*one.err), (0, ""));
        assert_eq!(one.out, many.out, "{command}");
    }
}

#[test]
fn a_reading_gives_what_its_rules_file_gives() {
    let rules = r#"{"format": "sakusen-rules", "version": 1, "removed_sakura": "held"}"#;
    let args = ["explore", "presets/01", "top8", "--seeds", "20", "--json", "--rules", "held.json"];
    let held = sakusen(&[("held.json", rules)], &args).json();
    let found = run("explore presets/01 top8 --seeds 20 --readings --json").json();
    let mut readings = found["readings"].as_array().unwrap().iter();
    let reading = readings.find(|it| it["rules"] == json!({ "removed_sakura": "held" })).unwrap();
    assert_eq!(column(&reading["opponents"], "wins"), column(&held["opponents"], "wins"));
    assert_ne!(reading["mean"], found["mean"]);
}

#[test]
fn compare_judges_a_against_b_and_the_other_way_round_alike() {
    let files = [("idle.json", &*strategy(""))];
    let compare = |a, b, more: &[&str]| {
        sakusen(&files, &[&["compare", a, b, "presets/02", "presets/03"], more].concat())
    };
    let forth = compare("presets/01", "idle.json", &["--json"]).json();
    let back = compare("idle.json", "presets/01", &["--json"]).json();
    assert_eq!([&forth["verdict"], &back["verdict"]], ["better", "worse"]);
    assert_eq!(forth["difference"].as_f64(), back["difference"].as_f64().map(|it| -it));
    assert_eq!(forth["a"]["mean"], back["b"]["mean"]);
    assert!(compare("presets/01", "idle.json", &[]).out.contains("\nA ("));
    assert!(compare("idle.json", "presets/01", &[]).out.contains("\nB ("));
    assert!(compare("presets/01", "presets/01", &[]).out.contains("the same strategy"));
}

#[test]
fn every_bad_file_in_a_folder_is_named_and_nothing_is_played() {
    let janken = r#"{"format": "sakusen-strategy", "version": 1, "game": "janken", "blocks": []}"#;
    let files = [
        ("club/a.json", &*named("A", 1)),
        ("club/b.json", "{"),
        ("club/c.json", &strategy(r#"{"do": "plaice"}"#)),
        ("club/d.json", janken),
        ("club/e.json.txt", &named("E", 2)),
    ];
    for command in
        [&["explore", "presets/01"][..], &["compare", "presets/01", "presets/02"], &["league-json"]]
    {
        let ran = sakusen(&files, &[command, &["club", "gone.json"]].concat());
        assert_eq!((ran.code, &*ran.out), (1, ""));
        for name in ["b.json", "c.json", "d.json", "e.json.txt", "gone.json"] {
            assert!(ran.err.contains(name), "{name}: {}", ran.err);
        }
        assert!(!ran.err.contains("a.json"), "{}", ran.err);
    }
}

#[test]
fn a_file_counts_once_and_namesakes_are_told_apart() {
    let files =
        [("a.json", &*named("Ours", 1)), ("b.json", &named("Ours", 2)), ("c.json", &strategy(""))];
    let args = ["league-json", "a.json", "./a.json", "b.json", "c.json", "--seeds", "1", "--json"];
    let table = sakusen(&files, &args).json();
    assert_eq!(column(&table["ranking"], "name"), ["Ours (a.json)", "Ours (b.json)", "c.json"]);
    assert_eq!(table["cross_table"][0], json!([null, 0.5, 0.5]));
}

#[test]
fn csv_opens_in_excel_with_its_japanese_and_without_formulas() {
    let files = [("a.json", &*named("=桜", 1))];
    let ran = sakusen(
        &files,
        &["explore", "presets/01", "a.json", "--seeds", "4", "--csv", "--lang", "ja"],
    );
    let lines: Vec<_> = ran.out.split("\r\n").collect();
    assert!(lines[0].starts_with("\u{feff}\"作戦\",\"相手\",\"勝ち\""), "{}", ran.out);
    assert!(lines[1].starts_with("\"飛び最速\",\"'=桜\",4,0,0,1,0,0.51"), "{}", ran.out);
    let league = sakusen(&files, &["league-json", "presets/01", "a.json", "--csv"]).out;
    assert_eq!(league.matches("\"'=桜\"").count(), 2, "{league}");
}

#[test]
fn limits_are_stated_when_they_are_broken() {
    for (line, code, part) in [
        ("explore presets/01 --seeds 0", 2, "holds no seed"),
        ("explore presets/01 --seeds 2000000000", 2, "at most 1000000000"),
        ("explore presets/01 --threads 0", 2, "1 to 1024"),
        ("explore presets/01 --csv --json", 2, "cannot be used with"),
        ("explore top8", 1, "several files"),
        ("league-json presets/01", 1, "2 to 300"),
        ("compare presets/01 janken/01", 1, "janken/01: this is a strategy for"),
    ] {
        let ran = run(line);
        assert!(
            ran.code == code && ran.out.is_empty() && ran.err.contains(part),
            "{line}: {}",
            ran.err
        );
    }
}
