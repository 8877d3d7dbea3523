//! The engine protocol: what a runner says to our engine, and what an outside engine answers.

use std::str::Lines;

use sakusen::base::{Lang, Millis, Seed};
use sakusen::files::{GameId, Strategy};
use sakusen::play::Fault;
use sakusen::play::players::Watch;
use sakusen::tools::engine::{Search, Session};
use sakusen::tools::tournament::outside::{Conditions, Referee, Wire};
use sakusen::tools::tournament::{Tournament, TournamentPlan};
use serde_json::json;

use super::documents::quick_player;
use super::{Target, texts};

pub const COMMANDS: Target = Target { name: "engine-commands", run: commands, seeds: scripts };
pub const ANSWERS: Target = Target { name: "engine-answers", run: answers, seeds: replies };

/// The game that the first line names, and the other lines.
fn game_of(input: &str) -> Option<(GameId, Lines<'_>)> {
    let mut lines = input.lines();
    Some((GameId::named(lines.next()?).filter(|game| game.seating().is_ok())?, lines))
}

fn scripts() -> Vec<Vec<u8>> {
    texts([
        "connect-four\nugi\nsetoption name move_overhead value 10\nisready\nuginewgame\n\
         position startpos moves d d c\ngo p1time 900 p2time 800 p1inc 10 p2inc 10\nquery result",
        "connect-four\nusi\nsetoption name allocation value even\nusinewgame\n\
         position xfen 7/7/7/7/7/2X4 O moves c\ngo btime 0 wtime 9 byoyomi 100\ngameover win\nquit",
        "connect-four\nsetoption name move_limit value 3\ndo d e\ngo infinite\nstop\nundo\npos\nxfen",
        "connect-four\nusi\nposition fen 7/7/7/7/7/3y3 r 1\ngo ponder byoyomi 9\nponderhit\ngo mate 5",
        "tic-tac-toe\nhelp\nposition fen 3/1X1/O2 X\ngo depth 2 nodes 50 movetime 20\nquery p1turn\n\
         go btime 5 wtime 5 binc 1 winc 1\nquery gameover",
        "janken\nsetoption name seed value 3\nsetoption name throws value 3\ndo rp\ngo\nundo\n\
         position startpos moves rp ss\npos\ngo",
    ])
}

struct Stopped;

impl Watch for Stopped {
    fn elapsed(&self) -> Millis {
        Millis(1)
    }
}

fn commands(input: &[u8]) -> Option<()> {
    let input = String::from_utf8_lossy(input);
    let (game, lines) = game_of(&input)?;
    let blocks = json!([{ "do": "alpha_beta", "depth": 2 }]);
    let searcher = json!({ "format": "sakusen-strategy", "game": game, "blocks": blocks });
    let strategy = Strategy::check(&searcher).unwrap_or_else(|_| quick_player(game));
    let mut session = Session::new(&strategy, None, Seed::from(0), Lang::En).unwrap();
    let think = |session: &mut Session| {
        while let Some(Search { ticket, thinking }) = session.take_search() {
            session.finish(&ticket, &thinking(Box::new(Stopped)));
        }
    };
    for line in lines {
        session.hear(line);
        // After some lines the search is still running when the next one comes.
        if line.len() % 2 == 0 {
            think(&mut session);
        }
    }
    session.hear_end();
    think(&mut session);
    assert!(session.is_over());
    let said = session.take_lines();
    assert!(!said.iter().any(|line| line.contains(['\n', '\r'])), "{said:?}");
    (!said.iter().any(|line| line.contains("error"))).then_some(())
}

fn replies() -> Vec<Vec<u8>> {
    let reply = |game: &str, handshake: &str, moves: &str| {
        let moves =
            moves.split(' ').map(|word| format!("readyok\ninfo depth 1\nbestmove {word}\n"));
        let moves: String = moves.collect();
        format!(
            "{game}\nid name X\noption name Seed type spin\n{handshake}\nreadyok\nreadyok\n{moves}"
        )
    };
    texts([
        reply("connect-four", "ugiok", "d1 4 C resign"),
        reply("tic-tac-toe", "usiok", "b2 resign"),
        reply("janken", "ugiok", "r p s r resign"),
    ])
}

/// An engine that says its lines whatever it is asked, and takes a ms for each byte.
struct Scripted<'a>(Lines<'a>);

impl Wire for Scripted<'_> {
    fn send(&mut self, line: &str) {
        assert!(!line.contains(['\n', '\r']), "{line:?}");
    }

    fn receive(&mut self, _limit: Millis) -> Result<(String, Millis), Fault> {
        let line = self.0.next().ok_or(Fault::Crash)?;
        Ok((line.to_owned(), Millis(line.len() as u32)))
    }
}

/// Whatever the engine says, the game has a result that its replay agrees with.
fn answers(input: &[u8]) -> Option<()> {
    let input = String::from_utf8_lossy(input);
    let (game, lines) = game_of(&input)?;
    let player = |name| json!({ "id": "", "name": name, "rating": 2000 });
    let mut rules = json!({ "format": "sakusen-rules", "game": game });
    if game.catalogue().takes_turns {
        (rules["clock"], rules["main_time"]) = ("sudden_death".into(), 0.2.into());
    }
    let plan = TournamentPlan::check(&json!({
        "format": { "kind": "round_robin", "rounds": 1 },
        "settings": { "rules": rules },
        "entrants": [
            { "player": player("A"), "engine": "a" },
            { "player": player("B"), "strategy": quick_player(game) },
        ],
    }))
    .unwrap();
    let [move_time, margin, patience] = [100, 10, 100].map(Millis);
    let conditions = Conditions { dialect: None, move_time, margin, patience, opening: 0 };
    let referee = Referee::new(&plan, conditions).unwrap();
    let mut tournament = Tournament::new(plan).unwrap();
    let (fixture, mut engine) = (tournament.next_fixtures(1)[0], Scripted(lines));
    let mut wires = [None, None];
    wires[usize::from(fixture.players[1] == 0)] = Some(&mut engine as &mut dyn Wire);
    let played = referee.play(&fixture, wires);
    tournament.enter_result(played.clone());
    let outcome = tournament.match_of(0).unwrap().replay().unwrap().report().outcome;
    assert_eq!((played.winner, played.score), (outcome.winner.into(), outcome.score));
    (!played.outside?.moves.is_empty()).then_some(())
}
