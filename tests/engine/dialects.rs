use sakusen::tools::engine::LONGEST_LINE;

use crate::engine::Engine;

const RED_WINS_WITH_D: &str = "position startpos moves a a b b c c";

#[test]
fn a_handshake_names_the_engine_and_its_options_and_ends_with_ok() {
    for dialect in ["usi", "ugi"] {
        let lines = Engine::connect_four().ask(&format!("{dialect}; isready"));
        assert!(lines[0].starts_with("id name Sakusen") && lines[1].starts_with("id author"));
        assert!(lines.contains(&"option name move_limit type spin default 42 min 1 max 42".into()));
        assert_eq!(lines[lines.len() - 2..], [format!("{dialect}ok"), "readyok".into()]);
    }
}

#[test]
fn pos_prints_the_diagram() {
    let rule = "  +---+---+---+---+---+---+---+";
    let lines = Engine::connect_four().ask("do c; pos");
    assert_eq!(lines[..3], ["[ 2 move(s) | Go O ]", rule, "6 |   |   |   |   |   |   |   |"]);
    assert_eq!(
        lines[12..],
        ["1 |   |   | X |   |   |   |   |", rule, "    a   b   c   d   e   f   g"]
    );
}

#[test]
fn a_position_can_be_written_in_many_ways() {
    for commands in [
        "do c; do C",
        "do 3 c2",
        "do c; do c; do d; undo",
        "ｄｏ　ｃ; \u{feff}DO\tC\r",
        "position startpos moves c1 3",
        "position moves c c startpos",
        "well then position please startpos   moves c c",
        "position xfen 7/7/7/7/7/2X4 O moves c",
        "position fen 7/7/7/7/2o4/2x4 x",
        "position fen 7/7/7/7/7/2r4 y 1 moves c",
        "position fen startpos moves c c",
    ] {
        assert_eq!(Engine::connect_four().ask(&format!("{commands}; xfen")), ["7/7/7/7/2O4/2X4 X"]);
    }
}

#[test]
fn what_is_refused_is_reported_and_changes_nothing() {
    for (command, reason) in [
        ("do h", "illegal move h"),
        ("do a3", "lands on a1"),
        ("do a z", "illegal move z"),
        ("do", "write a move"),
        ("position startpos moves a a a a a a a", "column a is full"),
        ("position startpos moves a b a b a b a b", "the game is over"),
        ("position xfen 7/7/7/7/X6/7 O", "nothing under it"),
        ("position fen", "6 rows of 7 cells"),
        ("position", "startpos"),
        ("setoption name move_limit value 99", "42"),
        ("setoption name colour value red", "no option"),
        ("query weather", "p1turn"),
    ] {
        let mut engine = Engine::connect_four();
        engine.ask("ugi; do c");
        let lines = engine.ask(&format!("{command}; xfen"));
        assert!(
            lines[0].starts_with("info string error") && lines[0].contains(reason),
            "{lines:?}"
        );
        assert_eq!(lines[1..], ["7/7/7/7/7/2X4 O"]);
    }
}

#[test]
fn after_a_refused_position_a_runner_gets_no_move_and_an_ended_game_until_one_is_accepted() {
    let overlong = format!("position startpos moves {}", "a ".repeat(LONGEST_LINE));
    for (handshake, answer) in [("ugi", "bestmove none"), ("usi", "bestmove resign")] {
        for refused in ["position startpos moves h", "position fen 7/7", "position", &overlong] {
            let mut engine = Engine::connect_four();
            engine.ask(&format!("{handshake}; {RED_WINS_WITH_D}; {refused}"));
            let mut lines = engine.ask("go; go depth 2; query gameover; query result");
            lines.retain(|line| !line.starts_with("info string error"));
            assert_eq!(lines, [answer, answer, "response true", "response none"]);
            assert_eq!(engine.ask(&format!("{RED_WINS_WITH_D}; go")), ["bestmove d"]);
            engine.ask(refused);
            assert_eq!(engine.ask("newgame; query gameover"), ["response false"]);
        }
    }
    let by_hand = Engine::connect_four().ask(&format!("{RED_WINS_WITH_D}; position fen 7/7; go"));
    assert_eq!(by_hand[1..], ["bestmove d"]);
}

#[test]
fn where_o_moved_first_x_is_still_player_1() {
    let mut engine = Engine::connect_four();
    let start = "position fen 7/7/7/7/rrr4/yyy4 y 4";
    assert_eq!(
        engine.ask(&format!("{start}; query p1turn; go; do d; query result; xfen")),
        ["response false", "bestmove d", "response p2win", "7/7/7/7/XXX4/OOOO3 X"]
    );
    assert_eq!(engine.ask("newgame; query p1turn"), ["response true"]);
}

#[test]
fn usi_is_told_that_there_is_no_search_for_mate() {
    for limit in ["1000", "infinite"] {
        let mut engine = Engine::connect_four();
        engine.ask("usi");
        assert_eq!(engine.ask(&format!("go mate {limit}")), ["checkmate notimplemented"]);
    }
}

#[test]
fn go_tells_of_its_search_and_answers_without_playing() {
    for limits in ["", "depth 4", "nodes 5000", "movetime 100", "byoyomi 100 wtime 0 what btime 0"]
    {
        let mut engine = Engine::connect_four();
        engine.send(&format!("{RED_WINS_WITH_D}; go {limits}; xfen"));
        let lines = engine.think(u32::MAX);
        assert!(lines[0].starts_with("info ") && lines[0].contains(" score mate 1 "), "{lines:?}");
        assert_eq!(lines[1..], ["bestmove d", "7/7/7/7/OOO4/XXX4 X"]);
    }
    let mut engine = Engine::new("tic-tac-toe/perfect");
    assert_eq!(engine.ask("position xfen 3/OO1/XX1 X; go"), ["bestmove c1"]);
}

#[test]
fn go_depth_stops_at_that_depth() {
    let mut engine = Engine::connect_four();
    engine.send("go depth 3");
    assert!(engine.think(u32::MAX)[0].starts_with("info depth 3 "));
}

#[test]
fn queries_are_answered_in_two_words() {
    for (moves, expected) in [
        ("", ["true", "false", "none"]),
        ("a1", ["false", "false", "none"]),
        ("a1 a2 b1 b2 c1", ["false", "true", "p1win"]),
        ("a1 a2 b1 b2 c3 c2", ["true", "true", "p2win"]),
        ("a1 b2 b1 c1 a3 a2 c2 b3 c3", ["false", "true", "draw"]),
    ] {
        let queries = "query p1turn; query gameover; query result";
        let lines = Engine::new("tic-tac-toe/random")
            .ask(&format!("position startpos moves {moves}; {queries}"));
        assert_eq!(lines, expected.map(|word| format!("response {word}")), "{moves}");
    }
}

#[test]
fn a_finished_game_has_no_move() {
    for (handshake, answer) in
        [("usi", "bestmove resign"), ("ugi", "bestmove none"), ("", "bestmove none")]
    {
        let lines =
            Engine::connect_four().ask(&format!("{handshake}; {RED_WINS_WITH_D} d; go infinite"));
        assert_eq!(lines.last().unwrap(), answer);
    }
}

#[test]
fn the_move_limit_is_an_option() {
    let lines =
        Engine::connect_four().ask("setoption name Move Limit value 2; do a b; query result");
    assert_eq!(lines, ["response draw"]);
}
