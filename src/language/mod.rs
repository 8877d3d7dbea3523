//! Floor 1: the strategy language. It knows no game: a catalogue is handed in.

mod blocks;
pub mod catalogue;
mod check;
pub mod models;
mod tree;
mod words;

pub use blocks::{Block, Body, Call, action_paths};
pub(crate) use blocks::{Branch, Comparison, Condition, Operand};
pub use check::check_blocks;
pub(crate) use check::{MAX_BLOCKS, check_action, check_list};
pub use tree::Node;
pub(crate) use tree::Tree;
