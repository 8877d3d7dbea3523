use std::collections::BTreeSet;

use crate::engine::Engine;

#[test]
fn a_round_is_recorded_with_the_own_hand_first() {
    let mut engine = Engine::new("janken/02");
    assert_eq!(engine.send("do rp; do SP; go"), ["bestmove s"]);
    assert_eq!(
        engine.send("pos"),
        ["[ 2 round(s) | won 1, lost 1, tied 0 ]", "own | r s", "foe | p p"]
    );
}

#[test]
fn the_strategy_forgets_what_is_taken_back_or_replaced() {
    let mut engine = Engine::new("janken/02");
    assert_eq!(engine.send("do rr rp rp; go; undo; undo; go"), ["bestmove s", "bestmove p"]);
    assert_eq!(engine.send("position startpos moves rs; go"), ["bestmove r"]);
    assert_eq!(engine.send("position startpos moves rs rp rp; go"), ["bestmove s"]);
    assert_eq!(engine.send("uginewgame; do rr; go"), ["bestmove p"]);
}

#[test]
fn each_new_game_has_new_dice_and_a_seed_repeats_them() {
    let mut engine = Engine::new("janken/random");
    let mut game =
        |before| engine.send(&format!("{before}; uginewgame; {}", "go; do rr;".repeat(20)));
    assert_eq!((0..10).map(|_| game("")).collect::<BTreeSet<_>>().len(), 10);
    assert_eq!(game("setoption name seed value 7"), game("setoption name seed value 7"));
}

#[test]
fn a_match_ends_after_the_throws_that_were_set_and_else_after_10000() {
    let mut engine = Engine::new("janken/random");
    assert_eq!(
        engine.send(&format!("do{}; query gameover", " rs".repeat(9999))),
        ["response false"]
    );
    assert_eq!(engine.send("do rs; query result"), ["response p1win"]);
    let lines =
        engine.send("uginewgame; setoption name throws value 1; do rp; query result; do rp; go");
    assert!(
        lines[0] == "response p2win" && lines[1].contains("over") && lines[3] == "bestmove none"
    );
}

#[test]
fn a_round_is_two_hands() {
    for word in ["r", "rps", "rx", "グー"] {
        let lines = Engine::new("janken/random").send(&format!("do rr {word}; pos"));
        assert!(
            lines[0].contains("illegal move") && lines[1].starts_with("[ 0 round"),
            "{lines:?}"
        );
    }
}
