//! What training makes of a network. `benches/alphazero.rs` does the same at full size.

use sakusen::games::{connect_four, tic_tac_toe};
use sakusen::play::players::{AlphaBeta, TurnGame};
use sakusen::tools::learn::Model;

use super::trials::{Score, best, full_depth, lost_games, score};
use super::{FOUR, THREE, model};

const SIMULATIONS: u32 = 50;

fn against_alpha_beta(model: &Model) -> Score {
    let mut search = AlphaBeta::default();
    let subject = |at: &tic_tac_toe::Position, _: &mut _| best(model, at, SIMULATIONS);
    score(100, 0, subject, |at, _| full_depth(&mut search, at))
}

#[test]
fn the_walk_meets_every_game_of_tic_tac_toe() {
    assert_eq!(lost_games(TurnGame::legal), [77_904, 131_184]);
}

#[test]
fn after_500_games_it_cannot_lose_at_tic_tac_toe() {
    let trained = model(THREE, 2, 500);
    assert_eq!(lost_games(|at| best(&trained, at, SIMULATIONS)), [0, 0]);
    assert_eq!(against_alpha_beta(&trained).0, [0, 100, 0]);
}

#[test]
fn untrained_it_loses_with_the_same_search() {
    let untrained = model(THREE, 2, 0);
    assert!(lost_games(|at| best(&untrained, at, SIMULATIONS))[1] > 0);
    assert!(against_alpha_beta(&untrained).mean() < 0.5);
}

#[test]
fn at_connect_four_it_beats_its_untrained_self_by_three_standard_errors() {
    let [trained, untrained] = [200, 0].map(|games| model(FOUR, 1, games));
    let subject = |at: &connect_four::Position, _: &mut _| best(&trained, at, SIMULATIONS);
    let score = score(100, 2, subject, |at, _| best(&untrained, at, SIMULATIONS));
    assert!(score.standard_errors() > 3.0, "{:?}", score.0);
}
