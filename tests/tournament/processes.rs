//! Real engines that misbehave. Where time is not what is tested, they have all of it.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::tournament::{eventually, json, printed, read, refusal, start};

const PATIENT: &str = "--ready-time 600 --time-margin 600";
const OPPONENT: &str = "tic-tac-toe/random --rounds 1 --protocol ugi";

static ROGUE: LazyLock<PathBuf> = LazyLock::new(|| {
    let name = format!("a rogue{}", std::env::consts::EXE_SUFFIX);
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/tournament/engines/rogue.rs");
    let mut rustc = Command::new("rustc");
    assert!(
        rustc.args(["--edition", "2024", source, "-o"]).arg(&program).status().unwrap().success()
    );
    program
});

fn rogue(arguments: &str) -> String {
    format!("\"{}\" {arguments}", ROGUE.display())
}

/// Waits until every process that has lived in `folder` has ended, and counts them.
fn count_the_dead(folder: &Path) -> usize {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let lives = paths.filter(|path| path.extension().is_some_and(|it| it == "life"));
    lives.inspect(|path| eventually(|| File::open(path).unwrap().try_lock().is_ok())).count()
}

/// What the rogue did in its two games, both of which it must have lost.
fn faults(arguments: &str, times: &str) -> Vec<Value> {
    let folder = tempdir().unwrap();
    let result =
        json(folder.path(), &format!("{OPPONENT} {times}"), &["--engine", &rogue(arguments)]);
    let last = &result["ratings"]["players"][1];
    assert_eq!((&last["index"], &last["losses"]), (&json!(0), &json!(2)), "{arguments}");
    count_the_dead(folder.path());
    result["forfeits"].as_array().unwrap().clone()
}

#[test]
fn an_engine_that_misbehaves_loses_each_game_and_leaves_no_process() {
    let cases = [
        ("stillborn", PATIENT, "crash"),
        ("crash", PATIENT, "crash"),
        ("lines", PATIENT, "flood"),
        ("line", PATIENT, "flood"),
        ("bytes", PATIENT, "illegal"),
        ("say z9", PATIENT, "illegal"),
        ("say", PATIENT, "illegal"),
        ("hang", "--ready-time 600 --move-time 0.01", "time"),
        ("hang", "--ready-time 600 --clock fischer --main-time 0.01", "time"),
        ("mute", "--ready-time 0.05", "silence"),
    ];
    for (arguments, times, expected) in cases {
        let found: Vec<_> = faults(arguments, times).iter().map(|it| it["fault"].clone()).collect();
        assert_eq!(found, [expected; 2], "{arguments}");
    }
}

#[test]
fn a_command_is_split_at_spaces_outside_quotes_and_meets_no_shell() {
    let found = faults(r#"say  $HOME '*' "" a\b;c"d"'"'"#, PATIENT);
    assert_eq!(found[0]["move"], r#"$HOME|*||a\b;cd""#);
    let found = faults(r#"say /O'Brien/x 太郎's --a='b' "d'e""#, PATIENT);
    assert_eq!(found[0]["move"], "/O'Brien/x|太郎's|--a=b|d'e");
}

#[test]
fn an_engine_that_ignores_quit_is_ended_with_its_child() {
    let folder = tempdir().unwrap();
    let line = format!("janken/random --throws 3 --rounds 1 --protocol ugi {PATIENT}");
    assert_eq!(json(folder.path(), &line, &["--engine", &rogue("say r")])["forfeits"], json!([]));
    assert!(count_the_dead(folder.path()) >= 4);
}

#[test]
fn killing_the_tournament_ends_its_engines_and_their_children() {
    let folder = tempdir().unwrap();
    let mut run =
        start(folder.path(), &format!("{OPPONENT} {PATIENT}"), &["--engine", &rogue("hang")]);
    eventually(|| folder.path().join("hanging").exists());
    run.kill().unwrap();
    run.wait().unwrap();
    assert!(count_the_dead(folder.path()) >= 2);
}

#[cfg(unix)]
#[test]
fn so_does_ctrl_c() {
    use std::os::unix::process::CommandExt;
    let folder = tempdir().unwrap();
    let mut run = crate::tournament::command(
        folder.path(),
        &format!("{OPPONENT} {PATIENT}"),
        &["--engine", &rogue("hang")],
    );
    // SAFETY: `signal` may be called between fork and exec. A background job would ignore Ctrl-C.
    #[cfg(target_os = "linux")]
    unsafe {
        run.pre_exec(|| {
            libc::signal(libc::SIGINT, libc::SIG_DFL);
            Ok(())
        })
    };
    let mut run = run.process_group(0).spawn().unwrap();
    eventually(|| folder.path().join("hanging").exists());
    Command::new("/bin/sh")
        .args(["-c", &format!("kill -s INT -- -{}", run.id())])
        .status()
        .unwrap();
    assert!(!run.wait().unwrap().success());
    assert!(count_the_dead(folder.path()) >= 2);
}

#[test]
fn our_own_engine_plays_every_game_in_both_dialects() {
    let folder = tempdir().unwrap();
    let cases = [
        ("tic-tac-toe", "perfect", "--protocol usi --clock byoyomi --main-time 600 --byoyomi 60"),
        ("connect-four", "random", "--clock fischer --main-time 600 --opening 2"),
        ("janken", "champion", "--throws 30"),
    ];
    for (game, strategy, rules) in cases {
        let engine =
            format!("\"{}\" engine {game} {game}/{strategy}", env!("CARGO_BIN_EXE_sakusen"));
        let line = format!("{game}/random --rounds 1 --list {rules} {PATIENT}");
        let run = || json(folder.path(), &line, &["--engine", &engine, "--engine", &engine]);
        let result = run();
        assert_eq!((&result["games"], &result["forfeits"]), (&json!(6), &json!([])), "{game}");
        for game in result["list"].as_array().unwrap() {
            assert!(game["played"]["outside"]["moves"].as_str().unwrap().split(' ').count() >= 5);
        }
        let moves = |result: &Value| -> Vec<_> {
            let games = result["list"].as_array().unwrap().iter();
            games.map(|game| game["played"]["outside"]["moves"].clone()).collect()
        };
        assert_eq!(
            moves(&run()),
            moves(&result),
            "its seed is set, and it never comes near its time"
        );
    }
}

#[test]
fn forfeits_are_counted_under_the_engines_name() {
    let folder = tempdir().unwrap();
    let out = printed(
        folder.path(),
        &format!("{OPPONENT} {PATIENT} --engine-name Rogue"),
        &["--engine", &rogue("crash")],
    );
    assert!(out.lines().any(|line| line.split_whitespace().eq(["Rogue", "2", "crashed"])), "{out}");
}

#[test]
fn the_log_has_the_dialogue_and_standard_error_and_a_second_run_plays_nothing() {
    let folder = tempdir().unwrap();
    let run = |more: &str| {
        let line = format!("{OPPONENT} {PATIENT} --threads 1 -o out {more}");
        let output =
            crate::tournament::command(folder.path(), &line, &["--engine", &rogue("crash")])
                .output();
        String::from_utf8(output.unwrap().stderr).unwrap()
    };
    assert!(!run("--engine-log log").contains("--engine-log"));
    let log = read(folder.path(), "log");
    for game in ["game 1, engine 1", "game 2, engine 1"] {
        let ending = format!("{game} < readyok\n{game} > go movetime 300\nlast words\n");
        assert!(log.contains(&ending), "{log}");
    }
    let remarks = run("");
    assert!(remarks.contains("none is played") && remarks.contains("--engine-log"), "{remarks}");
}

#[test]
fn an_engine_that_cannot_be_started_stops_the_tournament_before_it_begins() {
    let folder = tempdir().unwrap();
    for (engine, expected) in
        [("./missing x", "no program ./missing"), ("\"open", "not closed"), ("''", "error")]
    {
        let message = refusal(folder.path(), "janken/random -o out", &["--engine", engine]);
        assert!(message.contains(expected), "{message}");
    }
    assert!(refusal(folder.path(), "--engine a --engine b", &[]).contains("--game"));
    assert!(!folder.path().join("out").exists());
}
