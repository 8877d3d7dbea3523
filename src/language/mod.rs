//! Floor 1: the strategy language. It knows no game: a catalogue is handed in.

mod blocks;
pub mod catalogue;
mod check;
mod memories;
pub mod models;
mod tree;
mod words;

pub use blocks::{Block, Body, Call, actions, enabled, size};
pub(crate) use blocks::{Branch, Comparison, Condition, Facts, Operand};
pub use check::check_blocks;
pub(crate) use check::{MAX_BLOCKS, MAX_TIMES, check_action, check_list};
pub(crate) use memories::{Memories, Remembering};
pub use tree::Node;
pub(crate) use tree::Tree;
