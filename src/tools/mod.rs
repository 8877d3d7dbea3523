//! Floor 5: what is done with many matches, for any game in the registry.

pub mod bench;
pub mod coaching;
pub mod engine;
pub mod evaluation;
pub mod gif;
pub mod learn;
pub mod ratings;
pub mod review;
pub mod search;
pub mod sensitivity;
pub mod tournament;
pub mod work;
