use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use assert_cmd::cargo::cargo_bin_cmd;

use crate::engine::without_progress;

/// Only so that a hang fails the test instead of stalling it.
const PATIENCE: Duration = Duration::from_secs(120);

/// The exit code, output and errors of an engine that is given all of `input` at once.
fn piped(args: &[&str], input: impl Into<Vec<u8>>) -> (i32, Vec<String>, String) {
    let mut command = cargo_bin_cmd!("sakusen");
    let command = command.args(["--lang", "en", "engine"]).args(args).write_stdin(input);
    let output = command.timeout(PATIENCE).output().unwrap();
    let lines = String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect();
    (
        output.status.code().unwrap(),
        without_progress(lines),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn started() -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sakusen"));
    command.args(["engine", "connect-four"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    command.spawn().unwrap()
}

#[test]
fn a_script_that_ends_after_go_gets_its_bestmove() {
    for go in ["go", "go depth 5\n", "go infinite\r\n", "go byoyomi 900\nquit\n"] {
        let (code, lines, errors) = piped(&["connect-four"], format!("do a a b b c c\n{go}"));
        assert_eq!((code, lines, errors), (0, vec!["bestmove d".to_owned()], String::new()));
    }
}

#[test]
fn a_search_of_hours_does_not_outlive_its_input() {
    let (code, lines, _) = piped(&["connect-four"], "go depth 42");
    assert!(code == 0 && lines[0].starts_with("bestmove "));
}

#[test]
fn huge_lines_and_bad_bytes_are_passed_over() {
    let input =
        [&b"\xff\xfe\x00\x80\n"[..], &b"quit ".repeat(1_000_000), b"\ndo \xe3\x81\nisready\n"];
    let (code, lines, _) = piped(&["tic-tac-toe"], input.concat());
    assert!(lines[1].contains("too long") && lines[2].contains("illegal move"), "{lines:?}");
    assert_eq!((code, &lines[3..]), (0, &["readyok".to_owned()][..]));
}

#[test]
fn isready_stop_and_a_new_game_reach_a_running_search() {
    let mut engine = started();
    let mut input = engine.stdin.take().unwrap();
    let mut output = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut ask = |commands: &str, is_answer: fn(&String) -> bool| {
        writeln!(input, "{commands}").unwrap();
        output.find(is_answer).unwrap()
    };
    let is_progress = |line: &String| line.starts_with("info depth 1 ");
    let is_answer = |line: &String| !line.starts_with("info");
    ask("go infinite", is_progress);
    assert_eq!(ask("isready", is_answer), "readyok");
    assert!(ask("stop", is_answer).starts_with("bestmove "));
    ask("go movetime 100000", is_progress);
    assert_eq!(ask("usinewgame\ndo g a g a g b\ngo", is_answer), "bestmove g");
    writeln!(input, "quit").unwrap();
    assert!(engine.wait().unwrap().success());
}

#[test]
fn stop_is_answered_before_a_new_game_that_follows_at_once() {
    for ending in ["usinewgame", "gameover lose"] {
        let script = format!("go infinite\nstop\n{ending}\nisready\n").repeat(3);
        let (_, lines, _) = piped(&["connect-four"], script);
        let answers: Vec<_> = lines.iter().filter_map(|line| line.split(' ').next()).collect();
        assert_eq!(answers, ["bestmove", "readyok"].repeat(3));
    }
}

#[test]
fn it_ends_quietly_when_nobody_reads_its_output() {
    let mut engine = started();
    drop(engine.stdout.take());
    let mut input = engine.stdin.take().unwrap();
    writeln!(input, "go infinite").unwrap();
    assert!(engine.wait().unwrap().success());
}

#[test]
fn a_wrong_game_or_strategy_is_bad_input() {
    for (args, message) in [
        (&["conect-four"][..], "connect-four"),
        (&["robocon"], "janken"),
        (&["janken", "connect-four/random"], "give one for Janken"),
    ] {
        let (code, _, errors) = piped(args, "");
        assert!(code == 1 && errors.contains(message), "{errors}");
    }
}
