//! Floor 3: a folder for each game, with its rules, blocks, words and picture.

pub mod board;
pub mod connect_four;
pub mod janken;
pub mod robocon;
pub mod tic_tac_toe;
