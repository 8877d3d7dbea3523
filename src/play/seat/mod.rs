//! What a game must do to be played through the engine protocol.

mod dialect;
mod go;

pub use dialect::Dialect;
pub(crate) use go::{Go, Terms};

use super::Outcome;
use super::players::{Clock, Interim, Move, Watch};
use crate::base::{Millis, Seed, Side, Text};
use crate::language::Block;
use crate::language::catalogue::Values;

/// A strategy at a game whose moves come from outside. Whatever is refused changes nothing.
pub trait Seat: Send {
    /// The rule options that matter here, and that `setoption` can therefore set.
    fn options(&self) -> &'static [&'static str];

    /// Takes the checked rule options that were chosen, without the defaults.
    fn set_rules(&mut self, chosen: &Values);

    /// Goes back to the start, with the dice of `seed` and nothing remembered.
    fn begin(&mut self, seed: Seed);

    /// Goes to the position after `moves` from `xfen`, or from the start.
    fn set_position(&mut self, xfen: Option<&str>, moves: &[String]) -> Result<(), Text>;

    /// Makes all of `moves`.
    fn play(&mut self, moves: &[String]) -> Result<(), Text>;

    /// Takes back the last move, and says whether there was one.
    fn undo(&mut self) -> bool;

    /// The position in lines of text.
    fn diagram(&self) -> Vec<String>;

    /// The position as `position xfen` takes it.
    fn xfen(&self) -> Result<String, Text>;

    /// The side that `go` answers for.
    fn mover(&self) -> Side;

    /// How the game has ended, if it has.
    fn outcome(&self) -> Option<Outcome>;

    /// The strategy's move in an unfinished game, which is not made.
    fn go(&mut self, terms: &Terms) -> Answer;

    /// The same as in a simulated match with these clocks, with the time that it took there.
    fn decide(&mut self, clocks: Option<[Clock; 2]>) -> (Move, Millis);

    /// The legal move that an engine means by `bestmove word`, if any.
    fn read_move(&self, word: &str) -> Option<Move>;

    /// How a move is written.
    fn move_name(&self, choice: Move) -> String;
}

/// A seat's answer to `go`.
pub enum Answer {
    /// A move that took no search.
    Now(Move),
    /// A search, which may run on another thread while the seat is used.
    Later(Thinking),
}

/// Searches for as long as its terms and the watch allow, and gives the move with its reasons.
pub type Thinking = Box<dyn FnOnce(Box<dyn Watch>) -> Interim + Send>;

/// How one game is played as an engine.
pub struct Seating {
    /// The built-in strategy that plays if none is named.
    pub usual_strategy: &'static str,
    /// Seats checked blocks of that game.
    pub seat: fn(&[Block]) -> Box<dyn Seat>,
}
