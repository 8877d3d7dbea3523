//! Searches and clocks for any game of alternating moves. Nothing here knows a game.

mod allocation;
mod alpha_beta;
mod budget;
mod clock;
mod mcts;
mod moves;
mod opinion;
pub mod perft;
mod table;
mod turn_game;

pub use allocation::{Allocation, Allowance};
pub use alpha_beta::{AlphaBeta, Evaluator, WIN};
pub use budget::{Budget, Limits, NODES_PER_MS, Pace, Progress, Watch};
pub use clock::{Clock, Control};
pub use mcts::{Guide, Mcts, Playouts};
pub use moves::{MOST_MOVES, Move, Moves};
pub use opinion::{Basis, Opinion, Thought};
pub use turn_game::{TurnGame, Verdict};
