//! An exact Connect Four solver, and the opening book that it made.
//!
//! ```
//! use sakusen::games::connect_four::solver::{PLAY_NODES, PLAY_TABLE_BYTES, Position, Solver};
//!
//! // Red has c1 and d1. Either b1 or e1 makes a three that is open at both ends.
//! let position = Position::from_columns([2, 2, 3, 3]).unwrap();
//! let mut solver = Solver::new(PLAY_TABLE_BYTES);
//! assert_eq!(solver.score(position), 18);
//! assert_eq!(solver.advise(position, PLAY_NODES, |_| false).best, [1, 4]);
//! ```
//!
//! Answers and node counts are the same on every processor and in WebAssembly.

mod advice;
mod book;
mod book_maker;
mod bounds;
mod cells;
mod lanes;
mod moves;
mod parity;
mod position;
mod promise;
mod search;
mod table;

pub(crate) use advice::Advice;
pub use book::{BOOK, Book};
pub use book_maker::{BOOK_NODES, BookMaker};
pub(crate) use bounds::Bounds;
pub use position::{BadMove, Position};
use search::Search;
use table::TranspositionTable;

/// The budget for a move that the book was made for: about a second in a browser.
pub const PLAY_NODES: u64 = 2_400_000;
/// The size of table that the book was made for.
pub const PLAY_TABLE_BYTES: usize = 32 << 20;

/// Solves positions, and remembers what it has proved until it is reset.
#[derive(Clone)]
pub struct Solver {
    table: TranspositionTable,
    book: bool,
    vectors: bool,
    nodes: u64,
}

impl Solver {
    /// A solver whose table grows, as it is needed, to at most `table_bytes`.
    pub fn new(table_bytes: usize) -> Self {
        Self { table: TranspositionTable::new(table_bytes), book: true, vectors: true, nodes: 0 }
    }

    /// The same solver, which never opens the book.
    pub fn without_book(self) -> Self {
        Self { book: false, ..self }
    }

    /// The same solver, running as it would on a processor without vector instructions.
    pub fn without_vectors(self) -> Self {
        Self { vectors: false, ..self }
    }

    /// Makes it behave exactly as a new one. This takes no time, whatever the table's size.
    pub fn reset(&mut self) {
        self.table.clear();
        self.nodes = 0;
    }

    /// The nodes searched since it was made or reset.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The score for the side to move, as [`Bounds`] describes it.
    pub fn score(&mut self, position: Position) -> i8 {
        let booked = self.booked(position).is_some();
        let mut known = if booked { Bounds::shown(1, 1) } else { Bounds::ANY };
        self.search(&mut |_| false, |search| search.narrow(position, &mut known));
        known.lower
    }

    /// Whether the side to move scores at least `target`, which is quicker to tell than the score.
    pub fn reaches(&mut self, position: Position, target: i8) -> bool {
        let shown = self.search(&mut |_| false, |search| search.test(position, target.into()));
        shown.is_some_and(|shown| shown.lower >= target)
    }

    /// The best moves that the book or a search of at most `budget` nodes can find.
    ///
    /// Most of the budget is for telling win, draw and loss apart, and a small part for the fastest
    /// win or the slowest loss. `stop` is given the nodes so far, every 512, and may end it sooner.
    ///
    /// Red wins every game by following this with [`PLAY_NODES`] and [`PLAY_TABLE_BYTES`]. Not
    /// resetting the solver during a game makes the later moves quicker.
    pub fn advise(
        &mut self,
        position: Position,
        budget: u64,
        mut stop: impl FnMut(u64) -> bool,
    ) -> Advice {
        let booked = self.booked(position);
        self.search(&mut stop, |search| {
            let mut advice = Advice::at_a_glance(search, position);
            if let Some(column) = booked {
                return advice.booked(column);
            }
            advice.settle(search, position, budget);
            advice.compare(search, position, budget);
            advice
        })
    }

    fn booked(&self, position: Position) -> Option<u8> {
        self.book.then(|| Book::built_in().column(position)).flatten()
    }

    fn search<T>(
        &mut self,
        stop: &mut dyn FnMut(u64) -> bool,
        work: impl FnOnce(&mut Search) -> T,
    ) -> T {
        let mut search = Search::new(&mut self.table, u64::MAX, stop);
        search.vectors = self.vectors;
        let found = work(&mut search);
        self.nodes += search.nodes;
        found
    }
}
