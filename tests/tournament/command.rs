//! `sakusen tournament`, run as a user runs it.

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::tempdir;

use crate::tournament::{command, json, printed, read, refusal};

fn ratings(players: &Value, key: &str) -> Vec<(String, f64)> {
    let row = |it: &Value| (it["name"].as_str().unwrap().to_owned(), it[key].as_f64().unwrap());
    let mut rows: Vec<_> = players.as_array().unwrap().iter().map(row).collect();
    rows.sort_by(|a, b| a.0.cmp(&b.0));
    rows
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let folder = tempdir().unwrap();
    let lines = [
        "top8 --rounds 2",
        "top8 --format close --rounds 30 --system glicko2",
        "top8 --format cup --rounds 4 --system fit",
        "janken/champion janken/01 --format sprt --throws 10",
    ];
    for line in lines {
        let [one, many] = ["1", "5"]
            .map(|it| printed(folder.path(), line, &["--list", "--json", "--threads", it]));
        assert_eq!(one, many, "{line}");
    }
}

#[test]
fn rate_makes_the_same_ratings_of_the_game_log() {
    for system in ["elo", "stepped", "glicko2", "fit"] {
        let folder = tempdir().unwrap();
        let result = json(folder.path(), "--demo unequal -o out", &["--system", system]);
        let mut rate = Command::new(env!("CARGO_BIN_EXE_sakusen"));
        rate.current_dir(folder.path()).args([
            "rate",
            "out/games.csv",
            "--json",
            "--system",
            system,
        ]);
        let rated: Value = serde_json::from_slice(&rate.output().unwrap().stdout).unwrap();
        assert_eq!(
            (&rated["games"], &rated["disagreements"]),
            (&300.into(), &0.into()),
            "{system}"
        );
        assert_eq!(
            ratings(&rated["players"], "rating"),
            ratings(&result["ratings"]["players"], "rating")
        );
    }
}

#[test]
fn ratings_carry_over_whichever_language_enters_a_strategy() {
    let folder = tempdir().unwrap();
    let line = "presets/01 presets/02 presets/03 --players players.csv";
    let first = json(folder.path(), &format!("{line} --lang ja"), &[]);
    let second = json(folder.path(), line, &[]);
    assert_eq!(
        ratings(&second["ratings"]["players"], "start"),
        ratings(&first["ratings"]["players"], "rating")
    );
    assert_eq!(read(folder.path(), "players.csv").lines().count(), 4);
}

#[test]
fn a_file_is_one_player_however_its_path_is_spelled_and_a_journal_shows_no_path() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    for (member, hand) in [("a", "rock"), ("b", "paper"), ("c", "scissors")] {
        let blocks = serde_json::json!([{"do": "throw", "hand": hand}]);
        let file = serde_json::json!({"format": "sakusen-strategy", "version": 1, "game": "janken", "name": "改", "blocks": blocks});
        fs::create_dir(folder.join(member)).unwrap();
        fs::write(folder.join(member).join("x.json"), file.to_string()).unwrap();
    }
    fs::write(folder.join("p.csv"), "name,rating\n改（./c/x.json）,2400\n").unwrap();
    let whole = folder.join("b/x.json");
    let line = "a/x.json c/x.json --rounds 1 --players p.csv -o out";
    let first = json(folder, line, &[whole.to_str().unwrap()]);
    let starts =
        [("改 (a/x.json)", 2000.0), ("改 (b/x.json)", 2000.0), ("改（./c/x.json）", 2400.0)];
    assert_eq!(
        ratings(&first["ratings"]["players"], "start"),
        starts.map(|it| (it.0.into(), it.1))
    );
    let name = folder.file_name().unwrap().to_str().unwrap();
    assert!(!read(folder, "out/tournament.jsonl").contains(name));

    let second =
        json(&folder.join("a"), "../c ../b/x.json ./x.json --rounds 1 --players ../p.csv", &[]);
    assert_eq!(
        ratings(&second["ratings"]["players"], "start"),
        ratings(&first["ratings"]["players"], "rating")
    );
}

#[test]
fn a_list_that_is_printed_in_parts_is_one_object_with_every_game() {
    let result = json(tempdir().unwrap().path(), "--demo equal --list", &[]);
    let numbers = result["list"].as_array().unwrap().iter().map(|it| &it["fixture"]["number"]);
    assert!(numbers.map(|it| it.as_u64().unwrap()).eq(0..300));
}

#[test]
fn an_engines_path_stays_out_of_the_journal_and_its_log_out_of_other_files() {
    let folder = tempdir().unwrap();
    let (folder, program) = (folder.path(), env!("CARGO_BIN_EXE_sakusen"));
    let engine = format!("\"{program}\" engine janken janken/01");
    let line = "janken/02 --throws 2 --rounds 1 --answer-time 60 -o out --engine-log";
    fs::write(folder.join("mine.txt"), "notes").unwrap();
    assert!(refusal(folder, line, &["mine.txt", "--engine", &engine]).contains("no engine log"));
    let [first, second] =
        [(); 2].map(|()| printed(folder, line, &["log.txt", "--engine", &engine]));
    assert_eq!((first, read(folder, "mine.txt")), (second, "notes".into()));
    let home = std::path::Path::new(program).ancestors().nth(2).unwrap().file_name().unwrap();
    assert!(!read(folder, "out/tournament.jsonl").contains(home.to_str().unwrap()));
}

#[test]
fn the_summary_is_what_csv_prints() {
    let folder = tempdir().unwrap();
    let out = printed(
        folder.path(),
        "--strength =A＝１０００００００００ --strength B=0 --rounds 1 --csv -o out",
        &[],
    );
    assert!(out.contains("\"'=A\",2,0,0,2031,") && out.contains("\"B\",0,0,2,1969,"), "{out}");
    assert_eq!(read(folder.path(), "out/summary.csv"), out);
    let line = "--strength =A=1000000000 --strength B=0 --rounds 1 -o result.csv";
    assert_eq!(
        (printed(folder.path(), line, &[]), read(folder.path(), "result.csv")),
        (String::new(), out)
    );
}

#[test]
fn a_cup_and_a_test_say_how_they_ended() {
    let folder = tempdir().unwrap();
    let players = "--strength A=1000000000 --strength B=0";
    let cup = printed(folder.path(), players, &["--format", "cup"]);
    let has = |words: &str| cup.lines().any(|line| line.split_whitespace().eq(words.split(' ')));
    assert!(has("Final A 1-0 B") && has("A 100 100 100 100.0% 96.3% to 100.0%"), "{cup}");
    let test = printed(folder.path(), players, &["--format", "sprt"]);
    assert!(test.contains("H1 is accepted: the lead of A over B"), "{test}");
}

#[test]
fn options_that_would_do_nothing_are_refused() {
    let folder = tempdir().unwrap();
    assert!(refusal(folder.path(), "top8 --groups 2", &[]).contains("--format cup"));
    assert!(refusal(folder.path(), "top8 --elo1 5", &[]).contains("--format sprt"));
    assert!(refusal(folder.path(), "presets/01", &[]).contains("2 to 300"));
    for line in ["", "top8 --demo equal", "--strength A", "top8 --opening 2", "top8 --rounds 0"] {
        assert_eq!(
            command(folder.path(), line, &[]).output().unwrap().status.code(),
            Some(2),
            "{line}"
        );
    }
}
