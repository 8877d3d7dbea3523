//! The game interface: the laws that every game keeps, and two tiny games that prove it.

mod laws;
mod nim;
mod pennies;
mod playthroughs;
mod review;
mod takeover;
mod toy_matches;
mod toys;
