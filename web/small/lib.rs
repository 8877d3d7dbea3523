//! The bindings that the app's first screen needs, as a small module of their own.
//!
//! It holds whatever these files reach, so they must not play, draw, decode bytes or read models.

#[path = "../src/boundary.rs"]
mod boundary;
#[path = "../src/cards.rs"]
mod cards;
#[path = "../src/files.rs"]
mod files;
#[path = "../src/robots.rs"]
mod robots;
#[path = "../src/words.rs"]
mod words;
