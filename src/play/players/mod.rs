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

pub use allocation::Allocation;
pub(crate) use allocation::Allowance;
pub(crate) use alpha_beta::Evaluator;
pub use alpha_beta::{AlphaBeta, WIN};
pub use budget::{Budget, Interim, Limits, Watch};
pub(crate) use budget::{NODES_PER_MS, Pace};
pub use clock::{Clock, Control};
pub use mcts::{Guide, Mcts, Playouts};
pub(crate) use moves::MOST_MOVES;
pub use moves::{Move, Moves};
pub use opinion::{Basis, Opinion, Thought};
pub use turn_game::{TurnGame, Verdict};
