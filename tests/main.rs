//! Every test of the library and the command line, in one program, which is compiled and linked once.

mod arena;
mod boards;
mod cli;
mod engine;
mod frozen;
mod games;
mod janken;
mod language;
mod learn;
mod ratings;
mod render;
mod robocon;
mod search;
mod solver;
mod tournament;
