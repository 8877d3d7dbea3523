use crate::engine::{Engine, without_progress};

const RED_WINS_WITH_D: &str = "position startpos moves a a b b c c";
const RED_WINS_WITH_G: &str = "position startpos moves g a g a g b";

#[test]
fn isready_is_answered_during_a_search_and_other_commands_wait() {
    let mut engine = Engine::connect_four();
    assert_eq!(engine.send(&format!("{RED_WINS_WITH_D}; go; query p1turn; isready")), ["readyok"]);
    assert_eq!(without_progress(engine.think(200)), ["bestmove d", "response true"]);
}

#[test]
fn an_infinite_search_answers_only_after_stop_and_holds_nothing_up() {
    let mut engine = Engine::connect_four();
    assert_eq!(
        engine.ask(&format!("{RED_WINS_WITH_D}; go infinite; query p1turn")),
        ["response true"]
    );
    assert_eq!(engine.ask("stop"), ["bestmove d"]);
    assert_eq!(engine.ask("stop"), [""; 0]);
}

#[test]
fn a_ponder_is_answered_only_once_its_move_is_wanted() {
    for (moves, answer) in [("", "bestmove d"), ("d", "bestmove none")] {
        for ending in ["ponderhit", "stop", "quit"] {
            let mut engine = Engine::connect_four();
            let ponder =
                format!("ponderhit; {RED_WINS_WITH_D} {moves}; go ponder byoyomi 100; isready");
            assert_eq!(engine.ask(&ponder), ["readyok"]);
            assert_eq!(engine.ask(ending).last().unwrap(), answer, "{ending}");
        }
    }
    assert_eq!(Engine::connect_four().ask("go ponder; gameover lose; ponderhit"), [""; 0]);
}

#[test]
fn stop_reaches_every_go_before_it_and_none_after() {
    let mut engine = Engine::connect_four();
    engine.send("go; go infinite; stop; go");
    for is_stopped in [true, true, false] {
        let search = engine.session.take_search().unwrap();
        assert_eq!(search.ticket.is_stopped(), is_stopped);
        engine.run(search, 5);
    }
    assert_eq!(without_progress(engine.session.take_lines()).len(), 3);
}

#[test]
fn a_late_bestmove_never_counts_in_the_next_game() {
    for ending in ["gameover lose", "usinewgame", "uginewgame"] {
        let mut engine = Engine::connect_four();
        engine.send(&format!("{RED_WINS_WITH_D}; go byoyomi 9000; go"));
        let late = engine.session.take_search().unwrap();
        engine.send(&format!("{ending}; {RED_WINS_WITH_G}; go"));
        assert!(late.ticket.is_stopped());
        engine.run(late, 200);
        assert_eq!(engine.session.take_lines(), [""; 0]);
        assert_eq!(engine.ask(""), ["bestmove g"]);
    }
}

#[test]
fn at_the_end_of_input_every_go_is_still_answered() {
    let mut engine = Engine::connect_four();
    engine.send(&format!("{RED_WINS_WITH_D}; go; {RED_WINS_WITH_G}; go infinite"));
    engine.session.hear_end();
    assert!(!engine.session.is_over());
    assert_eq!(engine.ask(""), ["bestmove d", "bestmove g"]);
    assert!(engine.session.is_over());
}

#[test]
fn nothing_is_heard_after_quit() {
    let mut engine = Engine::connect_four();
    assert_eq!(engine.ask("quit; isready; go"), [""; 0]);
    assert!(engine.session.is_over());
}

#[test]
fn a_flood_of_commands_during_a_search_is_refused_and_stop_still_works() {
    let mut engine = Engine::connect_four();
    let refusals = engine.send(&format!("go; {}stop", "setoption name usi_hash;".repeat(100_005)));
    assert_eq!(refusals.len(), 5);
    assert!(engine.session.take_search().unwrap().ticket.is_stopped());
}
