//! Floor 0: units, luck, words in two languages, problems, and reading text, JSON and CSV.

pub mod encoding;
pub mod json;
mod luck;
mod millis;
pub mod names;
mod problem;
mod side;
pub mod table;
mod text;

pub(crate) use luck::scramble;
pub use luck::{Dice, Purpose, Seed, SeedTooLarge};
pub use millis::Millis;
pub use problem::{Path, Problem, Problems, Severity, Step, excerpt};
pub use side::Side;
pub use text::{Lang, Name, Text};
