//! The built-in strategies are as strong as their notes say.

use sakusen::base::{Seed, Side};
use sakusen::files::Strategy;
use sakusen::games::board::{Rules, State, Thinker};
use sakusen::games::tic_tac_toe::Position;
use sakusen::play::players::{Budget, Moves, Thought, TurnGame};
use serde_json::{Value, json};

use crate::boards::{FOUR, THREE, built_in, seat, strategy};

/// Asserts that `subject` scores over a half by three standard errors, with seats alternating.
#[track_caller]
fn assert_beats(subject: &Strategy, opponent: &Strategy, games: u32, rules: Value) {
    let mut seatings =
        [[subject, opponent], [opponent, subject]].map(|sides| seat(sides, rules.clone()));
    let (mut wins, mut losses) = (0.0, 0.0);
    for seed in 0..games {
        let side = Side::BOTH[seed as usize % 2];
        match seatings[side].play(Seed::from(seed)).winner {
            Some(winner) if winner == side => wins += 1.0,
            Some(_) => losses += 1.0,
            None => {}
        }
    }
    assert!(
        wins - losses > 3.0 * f64::sqrt(wins + losses),
        "{}: {wins} to {losses}",
        subject.title().en
    );
}

#[test]
fn each_rung_of_a_ladder_beats_all_below_it() {
    for (game, ladder) in [
        (FOUR, &["random", "01", "02", "03", "04", "05"][..]),
        (THREE, &["random", "01", "02", "03", "04"]),
    ] {
        for (rung, name) in ladder.iter().enumerate() {
            for below in &ladder[..rung] {
                assert_beats(&built_in(game, name), &built_in(game, below), 1000, json!({}));
            }
        }
    }
}

#[test]
fn the_searches_beat_the_top_of_the_ladder() {
    for name in ["alpha-beta", "mcts"] {
        assert_beats(&built_in(FOUR, name), &built_in(FOUR, "05"), 50, json!({}));
    }
}

#[test]
fn our_allocation_beats_even() {
    let [ours, even] = ["adaptive", "even"]
        .map(|it| strategy(FOUR, json!([{ "do": "alpha_beta_timed", "allocation": it }])));
    assert_beats(&ours, &even, 40, json!({ "clock": "sudden_death", "main_time": 1 }));
}

/// Follows every move of the opponent, and every move that some seed could make `perfect` choose.
fn assert_never_loses(
    thinker: &mut Thinker<Position>,
    side: Side,
    at: Position,
    seen: &mut Vec<Position>,
) {
    if at.verdict().is_some() || seen.contains(&at) {
        return assert!(!(at.is_lost() && at.mover() == side));
    }
    seen.push(at);
    let mut moves = at.legal();
    if at.mover() == side {
        let rules = Rules::standard::<Position>();
        let action = thinker.decide(&rules, &State::new(&rules, at), Budget::default()).unwrap();
        let thought = |choice| -> Option<Thought> { action.thoughts[usize::from(choice)] };
        let chosen = action.choice.unwrap();
        moves = moves.those(|choice| thought(choice) == thought(chosen));
        assert!(thought(chosen).is_some() && moves != Moves::NONE);
    }
    for choice in moves {
        assert_never_loses(thinker, side, at.after(choice), seen);
    }
}

#[test]
fn perfect_tic_tac_toe_loses_to_no_sequence_of_moves() {
    for side in Side::BOTH {
        let mut seen = Vec::new();
        assert_never_loses(
            &mut Thinker::new(built_in(THREE, "perfect").blocks()),
            side,
            // Given a constant, Rust 1.95's optimiser wrongly keeps one half of it at 0 throughout.
            std::hint::black_box(Position::default()),
            &mut seen,
        );
        assert!(seen.len() > 1000, "{}", seen.len());
    }
}
