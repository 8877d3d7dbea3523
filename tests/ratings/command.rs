use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

const LOG: &str = "player_1_name, player_2_name, win_player\nA, B, 1\nA, B, 1\n";

fn start(folder: &Path, args: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sakusen"));
    command.current_dir(folder).args(["--lang", "en"]).args(args.split(' '));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit code, and standard output followed by standard error.
fn run(folder: &Path, args: &str) -> (i32, String) {
    let output = start(folder, args).wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[track_caller]
fn players(folder: &Path, args: &str, keys: &[&str]) -> Value {
    let (_, out) = run(folder, &format!("{args} --json"));
    let json: Value = serde_json::from_str(&out).expect(&out);
    let row = |player: &Value| keys.iter().map(|&key| player[key].clone()).collect::<Value>();
    json["players"].as_array().unwrap().iter().map(row).collect()
}

fn folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("log.csv"), LOG).unwrap();
    folder
}

#[test]
fn rate_gives_each_players_rating_and_games_and_any_games_working() {
    let folder = folder();
    let rated = |args| players(folder.path(), args, &["name", "rating", "games"]);
    assert_eq!(rated("rate log.csv"), json!([["A", 2031, 2], ["B", 1969, 2]]));
    assert_eq!(rated("rate log.csv --system stepped"), json!([["A", 2032, 2], ["B", 1968, 2]]));
    assert!(run(folder.path(), "rate log.csv --working 3").1.contains("Gap: 2016 − 1984 = 32"));
    assert_eq!(run(folder.path(), "rate log.csv --working 1").0, 1);
}

#[test]
fn ratings_carry_over_through_the_database_only_when_saved() {
    let folder = folder();
    for args in [
        "players add C --rating 1900",
        "players set C 2,400",
        "players add X",
        "players rename C A",
        "players remove X",
        "rate log.csv --players players.csv",
    ] {
        assert_eq!(run(folder.path(), args).0, 0, "{args}");
    }
    assert_eq!(players(folder.path(), "players", &["name", "rating"]), json!([["A", 2400]]));
    for (flags, gained) in [("--save", 6), ("--save", 6), ("--save --again", 12)] {
        assert_eq!(run(folder.path(), &format!("rate log.csv --players players.csv {flags}")).0, 0);
        assert_eq!(
            players(folder.path(), "players list", &["name", "rating"]),
            json!([["A", 2400 + gained], ["B", 2000 - gained]])
        );
    }
}

#[test]
fn a_bad_log_or_database_changes_no_file() {
    let folder = folder();
    fs::write(folder.path().join("bad.csv"), format!("{LOG}A, B, x\n")).unwrap();
    let (code, said) = run(folder.path(), "rate bad.csv --players players.csv --save");
    assert!(code == 1 && said.contains("bad.csv: line 4: win_player"), "{said}");
    assert!(!folder.path().join("players.csv").exists());
    assert_eq!(run(folder.path(), "players add A --players log.csv").0, 1);
    assert_eq!(fs::read_to_string(folder.path().join("log.csv")).unwrap(), LOG);
}

#[test]
fn runs_at_the_same_time_lose_nobody() {
    let folder = folder();
    let runs: Vec<_> =
        (0..12).map(|it| start(folder.path(), &format!("players add P{it}"))).collect();
    assert!(runs.into_iter().all(|run| run.wait_with_output().unwrap().status.success()));
    assert_eq!(
        players(folder.path(), "players", &["id"]),
        (1..=12).map(|id| json!([id.to_string()])).collect::<Value>()
    );
}

#[test]
fn a_run_waits_for_the_lock_and_a_killed_run_frees_it() {
    let folder = folder();
    // It holds the lock while it waits for its log.
    let mut holder = start(folder.path(), "rate - --players players.csv --save");
    let is_held = || {
        File::open(folder.path().join("players.csv.lock")).is_ok_and(|it| it.try_lock().is_err())
    };
    while !is_held() {
        assert_eq!(holder.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    let mut waiter = start(folder.path(), "players add A");
    let said = BufReader::new(waiter.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    holder.kill().unwrap();
    holder.wait().unwrap();
    assert!(waiter.wait().unwrap().success() && said.contains("in use by another run"), "{said}");
    assert_eq!(players(folder.path(), "players", &["name"]), json!([["A"]]));
}
