//! Making the opening book, a line at a time.

use std::collections::BTreeSet;

use super::advice::Advice;
use super::book::Book;
use super::position::Position;
use super::search::Search;
use super::table::TranspositionTable;
use super::{PLAY_NODES, PLAY_TABLE_BYTES};

/// A position is left out of the book if it is settled in this many nodes. The rest of the budget
/// is the margin for the positions after it, which are parts of its proof.
pub const BOOK_NODES: u64 = PLAY_NODES / 12;

/// Walks red's winning moves and all of blue's replies, depth first, and yields the book's lines.
pub struct BookMaker {
    /// The games still to visit, with red to move; the last comes first.
    games: Vec<Vec<u8>>,
    seen: BTreeSet<Position>,
    /// The lines of an interrupted run, and how many of them the walk has yet to pass.
    earlier: (Book, usize),
    most_nodes: u64,
    /// Emptied for each position, as a player's may be.
    player: TranspositionTable,
    /// Kept throughout, so that one proof serves all the positions in it.
    prover: TranspositionTable,
}

impl BookMaker {
    /// Goes on after the lines in `earlier`, or gives the number of its first bad line.
    ///
    /// The book starts after the columns `opening`, and holds what takes over `most_nodes`.
    pub fn new(
        opening: &[u8],
        most_nodes: u64,
        earlier: &str,
        table_bytes: usize,
    ) -> Result<Self, usize> {
        Ok(Self {
            games: vec![opening.to_vec()],
            seen: BTreeSet::new(),
            earlier: (Book::parse(earlier)?, earlier.lines().count()),
            most_nodes,
            player: TranspositionTable::new(PLAY_TABLE_BYTES),
            prover: TranspositionTable::new(table_bytes),
        })
    }

    /// Whether a player who knows nothing yet settles `position` in time.
    fn is_easy(&mut self, position: Position) -> bool {
        self.player.clear();
        let mut stop = |nodes| nodes >= self.most_nodes;
        let mut search = Search::new(&mut self.player, PLAY_NODES, &mut stop);
        let mut advice = Advice::at_a_glance(&search, position);
        advice.settle(&mut search, position, PLAY_NODES);
        !advice.best.is_empty()
    }

    fn winning_column(&mut self, position: Position) -> Option<u8> {
        let mut never = |_| false;
        let mut search = Search::new(&mut self.prover, u64::MAX, &mut never);
        let mut advice = Advice::at_a_glance(&search, position);
        advice.test(&mut search, position, 1)?;
        advice.best.first().copied().filter(|_| advice.score.lower > 0)
    }
}

impl Iterator for BookMaker {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        loop {
            let game = self.games.pop()?;
            let Ok(position) = Position::from_columns(game.iter().copied()) else { continue };
            if !self.seen.insert(position.min(position.mirrored())) {
                continue;
            }
            // Whatever the earlier run passed without a line, it found easy.
            let catching_up = self.earlier.1 > 0;
            let column = if catching_up {
                self.earlier.0.column(position)
            } else if self.is_easy(position) && self.is_easy(position.mirrored()) {
                // Ties between moves go by column, so a mirror image is searched differently.
                None
            } else {
                self.winning_column(position)
            };
            let Some(column) = column else { continue };
            let line = [&game[..], &[column]].concat();
            self.games.extend((0..7).rev().map(|reply| [&line[..], &[reply]].concat()));
            if !catching_up {
                return Some(line.iter().map(|column| char::from(b'1' + column)).collect());
            }
            self.earlier.1 -= 1;
        }
    }
}
