//! The robot contest, held to its rules through the public API.

mod blocks;
mod bulk;
mod coaching;
mod driving;
mod duel;
mod equivalence;
mod examples;
mod laws;
mod luck;
mod memory;
mod options;
mod placing;
mod presets;
mod quantities;
mod reasons;
mod reference;
mod robot;
mod scoring;
mod sensitivity;
mod time;
mod weeds;
