//! The referee, against engines whose every answer and its time are written down beforehand.

use std::collections::VecDeque;

use sakusen::base::Millis;
use sakusen::base::json::to_json;
use sakusen::files::{GameId, MatchRequest, Settings};
use sakusen::play::{Fault, Transcript};
use sakusen::tools::ratings::Winner;
use sakusen::tools::tournament::outside::{Conditions, EngineOption, Referee, Wire};
use sakusen::tools::tournament::{EntrantKind, Format, Tournament};
use serde_json::{Value, json};

use crate::tournament::{plan, strategy};

const CONDITIONS: Conditions = Conditions {
    dialect: None,
    move_time: Millis(1000),
    margin: Millis(50),
    patience: Millis(9000),
    opening: 0,
};

/// Speaks one dialect, and answers each `go` with the next of its moves after that move's time.
struct Scripted {
    dialect: &'static str,
    moves: VecDeque<(String, u32)>,
    heard: Vec<String>,
    output: VecDeque<(String, Millis)>,
}

/// `moves` is like `a@300 b`, in ms. A `+` stands for a second `bestmove`. Then it resigns.
fn engine(dialect: &'static str, moves: &str) -> Scripted {
    let timed = |word: &str| {
        let (name, ms) = word.split_once('@').unwrap_or((word, "0"));
        (name.to_owned(), ms.parse().unwrap())
    };
    let moves = moves.split_whitespace().map(timed).collect();
    Scripted { dialect, moves, heard: Vec::new(), output: VecDeque::new() }
}

impl Scripted {
    fn lines(&self, first: &str) -> Vec<&str> {
        self.heard
            .iter()
            .map(String::as_str)
            .filter(|it| it.split(' ').next() == Some(first))
            .collect()
    }
}

impl Wire for Scripted {
    fn send(&mut self, line: &str) {
        self.heard.push(line.to_owned());
        let mut say = |line: String, ms| self.output.push_back((line, Millis(ms)));
        if line == self.dialect {
            say("option name Throws type spin default 1 min 1 max 9".into(), 0);
            say("option name Skill Level type spin default 1 min 1 max 9".into(), 0);
            say(format!("{line}ok\r\n"), 0);
        } else if line == "isready" {
            say("readyok".into(), 0);
        } else if line.starts_with("go") {
            let (names, ms) = self.moves.pop_front().unwrap_or(("resign".into(), 0));
            say("info string bestmove g".into(), 0);
            names.split('+').for_each(|name| say(format!(" bestmove  {name} ponder a"), ms));
        }
    }

    fn receive(&mut self, _limit: Millis) -> Result<(String, Millis), Fault> {
        self.output.pop_front().ok_or(Fault::Silence)
    }
}

fn referee(
    game: &str,
    mut rules: Value,
    conditions: Conditions,
    kinds: [EntrantKind; 2],
    wires: [Option<&mut dyn Wire>; 2],
) -> (Winner, Transcript) {
    let mut plan = plan(Format::Sprt { rounds: 1, test: Default::default() }, kinds);
    (rules["format"], rules["version"], rules["game"]) =
        ("sakusen-rules".into(), 1.into(), game.into());
    plan.game = GameId::named(game).unwrap();
    plan.settings = Settings::check(&json!({ "rules": rules }), plan.game).unwrap();
    let mut tournament = Tournament::new(plan.clone()).unwrap();
    let played =
        Referee::new(&plan, conditions).unwrap().play(&tournament.next_fixtures(1)[0], wires);
    tournament.enter_result(played.clone());
    // Every game here must replay to its result, from the JSON that a link holds.
    let request = MatchRequest::check(&to_json(&tournament.match_of(0).unwrap())).unwrap();
    let outcome = request.replay().unwrap().report().outcome;
    assert_eq!((outcome.winner.into(), outcome.score), (played.winner, played.score));
    (played.winner, *played.outside.unwrap())
}

fn outsider() -> EntrantKind {
    EntrantKind::Engine(String::new())
}

fn duel(game: &str, rules: Value, red: &mut Scripted, blue: &mut Scripted) -> (Winner, Transcript) {
    referee(game, rules, CONDITIONS, [outsider(), outsider()], [Some(red), Some(blue)])
}

fn clock(control: &str) -> Value {
    json!({"clock": control, "main_time": 1, "increment": 0.2, "byoyomi": 0.5})
}

#[test]
fn each_side_is_told_its_own_clock_with_the_increment_counted_once() {
    // Red has taken 300 ms of its 1,000, and then blue 100.
    let cases = [
        (
            "sudden_death",
            "ugi",
            "p1time 700 p2time 1000 p1inc 0 p2inc 0",
            "p1time 700 p2time 900 p1inc 0 p2inc 0",
        ),
        ("sudden_death", "usi", "btime 700 wtime 1000 byoyomi 0", "btime 700 wtime 900 byoyomi 0"),
        ("byoyomi", "usi", "btime 700 wtime 1000 byoyomi 500", "btime 700 wtime 900 byoyomi 500"),
        (
            "byoyomi",
            "ugi",
            "p1time 1200 p2time 1500 p1inc 0 p2inc 0",
            "p1time 1200 p2time 1400 p1inc 0 p2inc 0",
        ),
        (
            "fischer",
            "ugi",
            "p1time 900 p2time 1000 p1inc 200 p2inc 200",
            "p1time 900 p2time 1100 p1inc 200 p2inc 200",
        ),
        (
            "fischer",
            "usi",
            "btime 700 wtime 800 binc 200 winc 200",
            "btime 700 wtime 900 binc 200 winc 200",
        ),
        (
            "fischer_csa",
            "usi",
            "btime 900 wtime 1000 binc 200 winc 200",
            "btime 900 wtime 1100 binc 200 winc 200",
        ),
        (
            "fischer_csa",
            "ugi",
            "p1time 1100 p2time 1200 p1inc 200 p2inc 200",
            "p1time 1100 p2time 1300 p1inc 200 p2inc 200",
        ),
        ("none", "ugi", "movetime 300", "movetime 300"),
        ("none", "usi", "btime 0 wtime 0 byoyomi 300", "btime 0 wtime 0 byoyomi 300"),
    ];
    for (control, dialect, to_blue, to_red) in cases {
        let (mut red, mut blue) = (engine(dialect, "a@300"), engine(dialect, "b@100"));
        duel("connect-four", clock(control), &mut red, &mut blue);
        assert_eq!(
            [&blue.lines("go")[0][3..], &red.lines("go")[1][3..]],
            [to_blue, to_red],
            "{control}"
        );
        let mut game = blue.heard.iter().skip_while(|line| **line != format!("{dialect}newgame"));
        assert_eq!(game.nth(1).unwrap(), "isready");
    }
}

#[test]
fn a_clock_that_has_run_down_is_not_told_as_no_clock() {
    let (mut red, mut blue) = (engine("ugi", "a@1020"), engine("ugi", "b@1000"));
    duel("connect-four", clock("sudden_death"), &mut red, &mut blue);
    assert_eq!(red.lines("go")[1], "go p1time 1 p2time 1 p1inc 0 p2inc 0");
}

#[test]
fn a_move_may_be_late_by_the_margin_and_no_more() {
    let limits = [
        ("none", 300),
        ("sudden_death", 1000),
        ("byoyomi", 1500),
        ("fischer", 1000),
        ("fischer_csa", 1200),
    ];
    for (control, ms) in limits {
        let end = |ms: u32| {
            let (mut red, mut blue) = (engine("ugi", "a"), engine("ugi", &format!("b@{ms}")));
            duel("connect-four", clock(control), &mut red, &mut blue)
        };
        assert_eq!(end(ms + 50).1.faults, [Some(Fault::Resignation), None], "{control}");
        let (winner, outside) = end(ms + 51);
        assert_eq!(
            (winner, outside.faults),
            (Winner::First, [None, Some(Fault::Time)]),
            "{control}"
        );
    }
}

#[test]
fn byoyomi_does_not_carry_over() {
    let (mut red, mut blue) = (engine("ugi", "a@1200 a@10 a@551"), engine("ugi", "b b"));
    let (_, outside) = duel("connect-four", clock("byoyomi"), &mut red, &mut blue);
    assert_eq!(red.lines("go")[1..], ["go movetime 500"; 2]);
    assert_eq!(outside.faults[0], Some(Fault::Time));
}

#[test]
fn moves_are_passed_on_in_one_spelling_and_a_second_answer_never_counts() {
    let (mut red, mut blue) = (engine("usi", "3 C+g c3 c"), engine("ugi", "a a a"));
    let (winner, outside) = duel("connect-four", json!({}), &mut red, &mut blue);
    assert_eq!(
        (winner, &*outside.moves, outside.faults),
        (Winner::First, "c a c a c a c", [None, None])
    );
    assert_eq!(blue.lines("position")[1], "position startpos moves c a c");
    assert_eq!(red.heard[red.heard.len() - 2..], ["gameover win", "quit"]);
}

#[test]
fn an_illegal_move_loses() {
    let cases = [
        ("connect-four", "a a a a", "a a a", "a"),
        ("connect-four", "c2", "", "c2"),
        ("tic-tac-toe", "a1 b2", "b2", "b2"),
        ("janken", "rp", "r", "rp"),
    ];
    for (game, red, blue, word) in cases {
        let (winner, outside) =
            duel(game, json!({}), &mut engine("ugi", red), &mut engine("ugi", blue));
        assert_eq!(
            (winner, outside.faults),
            (Winner::Second, [Some(Fault::Illegal(word.into())), None])
        );
    }
}

#[test]
fn the_move_limit_and_two_faults_at_once_are_draws() {
    let limited = duel(
        "connect-four",
        json!({"move_limit": 3}),
        &mut engine("ugi", "a a a"),
        &mut engine("ugi", "b b"),
    );
    assert_eq!((limited.0, &*limited.1.moves), (Winner::Draw, "a b a"));
    let (winner, outside) =
        duel("connect-four", json!({}), &mut engine("uci", ""), &mut engine("uci", ""));
    assert_eq!(
        (winner, outside.faults),
        (Winner::Draw, [Some(Fault::Silence), Some(Fault::Silence)])
    );
}

#[test]
fn in_janken_each_hears_a_round_only_after_it_has_thrown_and_with_its_own_hand_first() {
    let (mut red, mut blue) = (engine("ugi", "r R s"), engine("ugi", "p p p"));
    let (winner, outside) = duel("janken", json!({"throws": 3}), &mut red, &mut blue);
    assert_eq!((winner, &*outside.moves), (Winner::Second, "rp rp sp"));
    blue.heard.retain(|line| line != "isready");
    let go = "go movetime 1000";
    let expected = [
        "ugi",
        "setoption name Throws value 3",
        "uginewgame",
        go,
        "do pr",
        go,
        "do pr",
        go,
        "do ps",
        "quit",
    ];
    assert_eq!(blue.heard, expected);
}

#[test]
fn a_strategy_answers_an_engines_moves() {
    let mut red = engine("ugi", "a1 b1 a2 a3");
    let kinds = [outsider(), strategy("tic-tac-toe/perfect")];
    let (winner, outside) =
        referee("tic-tac-toe", json!({}), CONDITIONS, kinds, [Some(&mut red), None]);
    assert_eq!((winner, &*outside.moves), (Winner::Second, "a1 b2 b1 c1 a2 a3"));
}

#[test]
fn an_opening_is_made_by_lot_and_never_ends_the_game() {
    for (opening, moves) in [(3, 3..=3), (99, 4..=8)] {
        let (mut red, mut blue) = (engine("ugi", ""), engine("ugi", ""));
        let (conditions, kinds) = (Conditions { opening, ..CONDITIONS }, [outsider(), outsider()]);
        let (_, outside) =
            referee("tic-tac-toe", json!({}), conditions, kinds, [Some(&mut red), Some(&mut blue)]);
        assert!(moves.contains(&outside.moves.split(' ').count()), "{outside:?}");
        assert!(outside.faults.contains(&Some(Fault::Resignation)));
    }
}

#[test]
fn an_engine_is_sent_its_own_options_in_its_own_spelling() {
    let mut plan = plan(Format::RoundRobin { rounds: 1 }, [outsider(), outsider()]);
    plan.game = GameId::named("tic-tac-toe").unwrap();
    let option = |name: &str, value: Option<&str>| EngineOption {
        name: name.into(),
        value: value.map(Into::into),
    };
    let options = vec![option("skill level", Some("3")), option("Clear Hash", None)];
    let referee = Referee::new(&plan, CONDITIONS).unwrap().with_options(vec![options.clone()]);
    assert_eq!(referee.unlisted_options(0, &mut engine("ugi", "")), [&options[1]]);

    let (mut red, mut blue) = (engine("ugi", ""), engine("ugi", ""));
    let fixture =
        Tournament::new(plan).unwrap().next_fixtures(2).into_iter().find(|it| it.players == [1, 0]);
    referee.play(&fixture.unwrap(), [Some(&mut red), Some(&mut blue)]);
    assert_eq!(
        blue.lines("setoption"),
        ["setoption name Skill Level value 3", "setoption name Clear Hash"]
    );
    assert!(red.lines("setoption").is_empty());
}
