//! AlphaZero: a policy-value network that guides MCTS, and learns from that search's own games.
//!
//! `docs/developers/algorithms.md` describes the network and the cycle.

mod adam;
mod backprop;
mod cycle;
mod floats;
mod games;
mod inputs;
mod kernels;
mod network;
mod recipe;
mod replay;
mod search;
mod storage;

pub use adam::Adam;
pub use backprop::{Backprop, Example};
pub(crate) use cycle::AlphaZero;
pub use inputs::Inputs;
pub use kernels::Instructions;
pub use network::{Judgement, Network};
pub(crate) use recipe::usual_games;
