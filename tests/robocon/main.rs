//! The robot contest, held to its rules through the public API.

mod duel;
mod examples;
