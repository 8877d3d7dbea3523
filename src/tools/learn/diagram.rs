//! The diagram of a typed position, for whichever game is named.

use crate::base::Text;
use crate::files::GameId;
use crate::games::board::setup::{Diagram, Setup};
use crate::games::board::{Board, BoardJob};
use crate::text;

impl Diagram {
    /// Of what `typed` [sets up](Setup::parse) in `game`.
    pub fn of(game: GameId, typed: &str) -> Result<Self, Text> {
        struct Draw<'a>(&'a str);
        impl BoardJob for Draw<'_> {
            type Output = Result<Diagram, Text>;

            fn run<B: Board>(self) -> Self::Output {
                Ok(Setup::<B>::parse(self.0)?.diagram())
            }
        }
        let no_board = || text!("このゲームに盤はありません", "this game has no board");
        game.on_board(Draw(typed)).ok_or_else(no_board)?
    }
}
