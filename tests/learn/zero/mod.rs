//! AlphaZero: its network, its training and its strength.

mod damage;
mod network;
mod shipped;
mod strength;
mod training;
mod trials;

use sakusen::language::models::Learner;
use sakusen::tools::learn::Model;

const FOUR: &str = "connect-four";
const THREE: &str = "tic-tac-toe";

fn model(game: &str, seed: u32, games: u64) -> Model {
    crate::learn::trained(game, Learner::AlphaZero, seed, games).model()
}
