//! Thin bindings that give the app Sakusen's core. A call that fails throws `Problems`.

mod boundary;
mod cards;
mod coaching;
mod csv;
mod evaluation;
mod files;
mod gif;
mod learn;
mod models;
mod painter;
mod poll;
mod ratings;
mod replay;
mod review;
mod rivals;
mod robots;
mod search;
mod suggest;
mod tournament;
mod words;
mod work;
