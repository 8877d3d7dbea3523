//! Any game opens its replay: one with an engine from its transcript.

use std::path::Path;
use std::process::Command;

use sakusen::base::Problems;
use sakusen::files::{GameId, MatchRequest};
use sakusen::play::replay::Replay;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::tournament::{json, printed, refusal};

fn replay(game: &str, rules: Value, transcript: Value) -> Result<Replay, Problems> {
    let side = json!({"format": "sakusen-strategy", "version": 1, "game": game, "blocks": []});
    let mut settings = json!({ "rules": rules });
    let rules = &mut settings["rules"];
    (rules["format"], rules["version"], rules["game"]) =
        ("sakusen-rules".into(), 1.into(), game.into());
    let request = json!({"red": side, "blue": side, "seed": 0, "settings": settings, "transcript": transcript});
    MatchRequest::check(&request)?.replay()
}

/// What `sakusen` prints for the words of `line`, or else its error.
fn sakusen(folder: &Path, line: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sakusen"));
    let output =
        command.current_dir(folder).args(line.split(' ')).args(["--lang", "en"]).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn a_replay_shows_the_real_clocks_and_ends_with_the_fault() {
    let rules = json!({"clock": "fischer", "main_time": 1, "increment": 0.2});
    let transcript = json!({"moves": "d c d", "spent_ms": [300, 50, 920], "faults": [null, {"fault": "illegal", "move": "z"}]});
    let replay = replay("connect-four", rules, transcript).unwrap();
    let moves = replay.report().events.iter().filter(|it| it["event"] == "move");
    // Red's second move was late by less than the margin, which leaves it the increment.
    assert!(moves.map(|it| it["left_ms"].as_u64().unwrap()).eq([900, 1150, 200]));
    assert_eq!(replay.result().en, "Red wins (Blue played the illegal move \"z\")");
    assert_eq!(replay.log().last().unwrap().text.en, "played the illegal move \"z\"");
}

#[test]
fn a_transcript_that_is_no_whole_game_is_refused() {
    let cases = [
        ("tic-tac-toe", "a1 a1", Value::Null, "move 2: a1 is taken"),
        ("tic-tac-toe", "a1 b1", Value::Null, "stop before"),
        ("tic-tac-toe", "a1 b1 a2 b2 a3 b3", Value::Null, "after the end"),
        ("tic-tac-toe", "a1 b1 a2 b2 a3", json!({"fault": "crash"}), "after the end"),
        ("tic-tac-toe", "a1", json!({"fault": "tired"}), "cannot be read"),
        ("janken", "rp r", Value::Null, "move 2"),
        (GameId::ROBOCON.name(), "a", Value::Null, "no written moves"),
    ];
    for (game, moves, fault, expected) in cases {
        let found = replay(game, json!({}), json!({"moves": moves, "faults": [fault, null]}));
        let message = found.err().unwrap().to_string();
        assert!(message.contains(expected), "{moves}: {message}");
    }
}

#[test]
fn a_saved_game_is_replayed_by_its_number() {
    let folder = tempdir().unwrap();
    let at = folder.path();
    let cup =
        json(at, "presets/01 presets/02 presets/03 --format cup --rounds 1 --list -o cup", &[]);
    for (game, number) in cup["list"].as_array().unwrap().iter().zip(1..) {
        let duel = sakusen(at, &format!("duel-json --tournament cup --game {number} --json"));
        let duel: Value = serde_json::from_str(&duel.unwrap()).unwrap();
        assert_eq!(duel["score"], game["played"]["score"]);
    }
    printed(at, "--demo equal --rounds 1 -o plain", &[]);
    for (line, expected) in [
        ("cup --game 0", "no game 0"),
        ("cup --game 99", "no game 99"),
        ("cup --game 1 --variation 0.5", "its own robots and rules"),
        ("nowhere --game 1", "no tournament is saved"),
        ("plain --game 1", "nothing to replay"),
    ] {
        let message = sakusen(at, &format!("duel-json --tournament {line}")).unwrap_err();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn a_game_lost_before_its_first_move_has_a_log_and_a_gif() {
    let folder = tempdir().unwrap();
    let at = folder.path();
    let quitter = format!("\"{}\" --version", env!("CARGO_BIN_EXE_sakusen"));
    for game in ["janken", "connect-four"] {
        let line = format!(
            "{game}/random --rounds 1 --engine-name Quitter --ready-time 600 --protocol ugi -o {game}-games"
        );
        printed(at, &line, &["--engine", &quitter]);
        let which = format!("--tournament {game}-games --game 2");
        let log = sakusen(at, &format!("duel-json {which} --log")).unwrap();
        assert!(log.contains(": Quitter") && log.contains("crashed)"), "{log}");
        sakusen(at, &format!("gif {which} --size 200 -o {game}.gif")).unwrap();
        assert!(std::fs::read(at.join(format!("{game}.gif"))).unwrap().starts_with(b"GIF89a"));
        // Other options make another tournament.
        let message = refusal(at, &line, &["--engine", &quitter, "--engine-option", "Hash=1"]);
        assert!(message.contains("other entrants, options"), "{message}");
    }
    let message = refusal(at, "janken/random --engine-option 2:Hash=1", &["--engine", &quitter]);
    assert!(message.contains("no engine number 2"), "{message}");
}
