//! Tournaments: their formats, the referee of outside engines, and the command.

mod command;
mod cups;
mod formats;
mod processes;
mod referee;
mod replays;
mod resuming;
mod sequential;
mod storing;

use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use sakusen::base::Seed;
use sakusen::files::{GameId, Settings, library};
use sakusen::tools::ratings::{Method, Player};
use sakusen::tools::tournament::{
    Entrant, EntrantKind, FixturePlayer, Format, Tournament, TournamentPlan,
};
use serde_json::Value;

fn plan(format: Format, kinds: impl IntoIterator<Item = EntrantKind>) -> TournamentPlan {
    let entrant = |(kind, n): (_, u32)| Entrant { player: Player::named(&format!("P{n}")), kind };
    let entrants: Vec<_> = kinds.into_iter().zip(0..).map(entrant).collect();
    let game = GameId::or_implied(entrants.iter().find_map(Entrant::strategy).map(|it| it.game()));
    let (settings, method) = (Settings::default(), Method::default());
    TournamentPlan { game, format, entrants, settings, seed: Seed::from(1), method }
}

fn plain(format: Format, strengths: &[u32]) -> TournamentPlan {
    plan(format, strengths.iter().copied().map(EntrantKind::Strength))
}

fn strategy(name: &str) -> EntrantKind {
    EntrantKind::Strategy(Box::new(library::strategy(name).unwrap()))
}

/// Plays on to the end, `at_once` games at a time, whose results come in last first.
fn finish(mut tournament: Tournament, at_once: usize) -> Tournament {
    let fixture_player = FixturePlayer::new(tournament.plan()).unwrap();
    while !tournament.is_over() {
        let fixtures = tournament.next_fixtures(at_once);
        assert!(!fixtures.is_empty(), "nothing is out, so there must be something to take");
        fixtures
            .iter()
            .rev()
            .for_each(|it| tournament.enter_result(fixture_player.play(it).unwrap()));
    }
    tournament
}

fn play(plan: TournamentPlan) -> Tournament {
    finish(Tournament::new(plan).unwrap(), 1)
}

/// `sakusen tournament` in `folder`, with the words of `line` and then `more`.
fn command(folder: &Path, line: &str, more: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sakusen"));
    command.current_dir(folder).arg("tournament").args(line.split_whitespace()).args(more);
    command.args(if line.contains("--lang") { &[][..] } else { &["--lang", "en"] });
    command
}

fn start(folder: &Path, line: &str, more: &[&str]) -> Child {
    command(folder, line, more).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
}

#[track_caller]
fn printed(folder: &Path, line: &str, more: &[&str]) -> String {
    let output = command(folder, line, more).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn json(folder: &Path, line: &str, more: &[&str]) -> Value {
    serde_json::from_str(&printed(folder, &format!("{line} --json"), more)).unwrap()
}

/// The error of a run with bad input.
#[track_caller]
fn refusal(folder: &Path, line: &str, more: &[&str]) -> String {
    let output = command(folder, line, more).output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{line}");
    String::from_utf8(output.stderr).unwrap()
}

fn read(folder: &Path, name: &str) -> String {
    std::fs::read_to_string(folder.join(name)).unwrap()
}

/// Waits for what is bound to happen. The limit only keeps a failure from hanging.
#[track_caller]
fn eventually(mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(120), "it never happened");
        sleep(Duration::from_millis(2));
    }
}
