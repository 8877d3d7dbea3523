//! One whole match of each game in words, kept in `playthroughs/` for a person to read.
//!
//! After a change to a game's rules or words, write them anew and read the difference:
//! `SAKUSEN_RENEW=1 cargo test --test main playthroughs`.

use std::fs;
use std::path::Path;

use sakusen::files::{GameId, MatchRequest, library};
use sakusen::play::replay::{LogKind, LogRow, Replay};
use serde_json::{Value, json};

/// Red, blue, and the rules that differ from the usual ones.
fn chosen_match(game: GameId) -> (&'static str, &'static str, Value) {
    match game.name() {
        "robocon" => ("presets/03", "presets/05", json!({})),
        "janken" => ("janken/03", "janken/05", json!({ "throws": 12 })),
        "connect-four" => ("connect-four/02", "connect-four/03", json!({})),
        "tic-tac-toe" => ("tic-tac-toe/02", "tic-tac-toe/04", json!({})),
        other => panic!("choose a match of {other} for its playthrough"),
    }
}

#[test]
fn every_game_plays_as_its_playthrough_tells() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/games/playthroughs");
    for game in GameId::all() {
        let (path, played) = (folder.join(format!("{}.txt", game.name())), playthrough(game));
        if std::env::var_os("SAKUSEN_RENEW").is_some() {
            fs::write(&path, &played).unwrap();
        }
        let kept = fs::read_to_string(&path).unwrap_or_default();
        let same_lines = kept.lines().zip(played.lines()).take_while(|(a, b)| a == b).count();
        assert!(
            kept == played,
            "{}:{}\n  kept:   {}\n  played: {}\nIf that is meant, run this with SAKUSEN_RENEW=1.",
            path.display(),
            same_lines + 1,
            kept.lines().nth(same_lines).unwrap_or("(nothing)"),
            played.lines().nth(same_lines).unwrap_or("(nothing)"),
        );
    }
}

fn playthrough(game: GameId) -> String {
    let (red, blue, mut rules) = chosen_match(game);
    let heading = format!("{}, seed 0, rules {rules}", game.catalogue().name.en);
    rules["game"] = game.name().into();
    let [red_file, blue_file] = [red, blue].map(|name| library::strategy(name).unwrap());
    let request =
        json!({ "red": red_file, "blue": blue_file, "seed": 0, "settings": { "rules": rules } });
    let replay = MatchRequest::check(&request).unwrap().replay().unwrap();

    let [red_name, blue_name] = replay.names();
    let mut lines = vec![
        heading,
        format!("Red:  {} ({red})", red_name.en),
        format!("Blue: {} ({blue})", blue_name.en),
        String::new(),
    ];
    lines.extend(replay.log().iter().map(|row| line(&replay, row)));
    lines.extend([String::new(), replay.result().en]);
    for part in replay.at(replay.duration()).breakdown {
        lines.push(format!("  {}: {} to {}", part.label.en, part.points[0], part.points[1]));
    }
    lines.join("\n") + "\n"
}

/// A decision with the blocks that led to it, or an event with the scores at that moment.
fn line(replay: &Replay, LogRow { ms, side, kind, text, repeats, .. }: &LogRow) -> String {
    let (moment, text) = (replay.at(*ms), &text.en);
    let told = match kind {
        LogKind::Event => format!("* {text} ({} to {})", moment.score[0], moment.score[1]),
        LogKind::Decision => {
            let chain = &moment.decisions[*side].as_ref().unwrap().chain;
            let blocks: Vec<_> = chain.iter().map(|block| block.en.as_str()).collect();
            let times = if *repeats > 1 { format!(", {repeats} times") } else { String::new() };
            format!("{text}{times}  [{}]", blocks.join(" > "))
        }
    };
    format!("{:>9}  {:<4}  {told}", moment.clock, side.label().en)
}
