//! `perft`, and the flags for rule options.

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;

/// The JSON that a command line prints, or its exit code and error.
fn sakusen(line: &str) -> Result<Value, (i32, String)> {
    let output = cargo_bin_cmd!("sakusen")
        .args(line.split(' '))
        .args(["--json", "--lang=en"])
        .output()
        .unwrap();
    match output.status.code().unwrap() {
        0 => Ok(serde_json::from_slice(&output.stdout).unwrap()),
        code => Err((code, String::from_utf8(output.stderr).unwrap())),
    }
}

const DUEL: &str = "duel-json connect-four/mcts connect-four/random";

#[test]
fn perft_counts_sequences_or_positions_from_any_start() {
    for (line, nodes) in [
        ("perft connect-four 7", 823_536),
        ("perft connect-four 0", 1),
        ("perft connect-four 99", 0),
        ("perft Connect_Four ５ --distinct", 4263),
        ("perft tic-tac-toe 9", 127_872),
        ("perft tic-tac-toe 2 --xfen 3/1X1/3", 56),
    ] {
        assert_eq!(sakusen(line).unwrap()["nodes"], nodes, "{line}");
    }
}

#[test]
fn a_rule_option_of_any_game_can_be_given_as_a_flag() {
    let report = sakusen(&format!(
        "{DUEL} --clock fischer-csa --main-time １ --increment 0.25 --move-limit 2"
    ))
    .unwrap();
    assert_eq!(report["decided_by"], "move_limit");
    assert_eq!(report["events"][1]["left_ms"], 1250);
    let report = sakusen("duel-json janken/random janken/random --throws 3").unwrap();
    assert_eq!(report["end_ms"], 3000);
}

#[test]
fn bad_input_is_refused_with_what_to_do() {
    for (line, code, words) in [
        ("perft janken 3".to_owned(), 1, "board game"),
        ("perft connect-four 1.5".to_owned(), 2, "whole number"),
        (format!("{DUEL} --throws 3"), 1, "--throws: Connect Four has no such option"),
        (format!("{DUEL} --byoyomi 3"), 1, "only with --clock byoyomi"),
        (format!("{DUEL} --clock fisher"), 1, "fischer"),
        (format!("{DUEL} --move-limit 43"), 1, "1 to 42"),
    ] {
        let (exit, error) = sakusen(&line).unwrap_err();
        assert!(exit == code && error.contains(words), "{line}: {error}");
    }
}
