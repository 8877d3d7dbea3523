//! The game interface, proved with a tiny turn game and a tiny simultaneous game.

mod nim;
mod pennies;
mod toy_matches;
mod toys;
