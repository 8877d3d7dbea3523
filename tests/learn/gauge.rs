//! `evaluate-player`: a strategy against the three standard opponents.

use assert_cmd::cargo::cargo_bin_cmd;
use sakusen::base::{Seed, Side};
use sakusen::files::{Settings, library, prepare_match};
use serde_json::{Value, json};

/// The exit code, and what was printed as the result and as errors.
fn evaluate(args: &[&str]) -> (i32, String, String) {
    let mut command = cargo_bin_cmd!("sakusen");
    let output = command.args(["evaluate-player", "--lang", "en"]).args(args).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn opponents(args: &[&str]) -> Vec<Value> {
    let (code, out, err) = evaluate(&[args, &["--json"]].concat());
    assert_eq!(code, 0, "{err}");
    serde_json::from_str::<Value>(&out).unwrap()["opponents"].as_array().unwrap().clone()
}

fn counts(row: &Value) -> [u64; 3] {
    ["wins", "draws", "losses"].map(|key| row[key].as_u64().unwrap())
}

#[test]
fn perfect_tic_tac_toe_draws_all_ten_games_against_alpha_beta_and_loses_to_nobody() {
    let rows = opponents(&["tic-tac-toe/perfect"]);
    let ids: Vec<_> = rows.iter().map(|row| &row["id"]).collect();
    assert_eq!(ids, ["random", "alpha-beta", "mcts"]);
    assert_eq!((counts(&rows[1]), &rows[1]["rate"]), ([0, 10, 0], &json!(0.5)));
    assert!(rows.iter().all(|row| counts(row)[2] == 0 && counts(row).iter().sum::<u64>() == 10));
}

#[test]
fn a_standard_opponent_meets_itself_too_and_starts_every_other_game() {
    let [player, opponent] = ["tic-tac-toe/random"; 2].map(|id| library::strategy(id).unwrap());
    let mut game = prepare_match([&player, &opponent], &Settings::default()).unwrap();
    let points: Vec<f64> = (0..21u32)
        .map(|seed| match game.play(Seed::from(seed)).winner {
            None => 0.5,
            Some(winner) => f64::from(winner == Side::BOTH[seed as usize % 2]),
        })
        .collect();
    let mean = points.iter().sum::<f64>() / 21.0;
    let variance = points.iter().map(|it| (it - mean) * (it - mean)).sum::<f64>() / 20.0;

    let row = &opponents(&["tic-tac-toe/random", "--games", "２１"])[0];
    let count = |value| points.iter().filter(|&&it| it == value).count() as u64;
    assert_eq!(counts(row), [1.0, 0.5, 0.0].map(count));
    assert!((row["rate"].as_f64().unwrap() - mean).abs() < 1e-12);
    assert!((row["standard_error"].as_f64().unwrap() - (variance / 21.0).sqrt()).abs() < 1e-12);
}

#[test]
fn the_csv_has_a_row_for_each_opponent_on_any_number_of_threads() {
    let csv =
        |threads| evaluate(&["connect-four/03", "--games", "2", "--csv", "--threads", threads]).1;
    let alone = csv("1");
    let names: Vec<_> = alone.lines().map(|line| line.split(',').nth(1).unwrap()).collect();
    assert_eq!(names, ["\"Opponent\"", "\"Random\"", "\"Alpha-beta\"", "\"MCTS\"", "\"(mean)\""]);
    assert_eq!(alone, csv("3"));
}

#[test]
fn another_game_or_no_games_is_refused() {
    for (args, code, part) in [
        (&["presets/01"][..], 1, "measure it with explore"),
        (&["janken/champion"], 1, "measure it with explore"),
        (&["tic-tac-toe/random", "--games", "0"], 2, "from 1 to"),
        (&["tic-tac-toe/random", "--games", "-3"], 2, "from 1 to"),
    ] {
        let (exit, out, err) = evaluate(args);
        assert!(exit == code && out.is_empty() && err.contains(part), "{args:?}: {exit} {err}");
    }
}
