//! Connect Four.

pub mod solver;
