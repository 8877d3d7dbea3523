//! The Connect Four solver, held to a plain minimax that shares no code with it.

mod advice;
mod book;
mod command;
mod grid;
mod play;
mod scores;
