//! What one board game has of its own.

use super::{Cell, Cells, Heuristic};
use crate::base::Side;
use crate::language::catalogue::Catalogue;
use crate::play::players::{Budget, Move, Opinion, TurnGame};

/// A position of a game of lines on a grid.
pub trait Board: TurnGame {
    /// The board's width.
    const COLUMNS: u8;
    /// Its height.
    const ROWS: u8;
    /// How long a winning line is.
    const IN_A_ROW: usize;
    /// Whether a move is a column, down which a disc falls, rather than a cell.
    const FALLS: bool;

    /// What [`Board::solve`] works in.
    type Solver: Default + Send;

    /// The game's declarations.
    fn catalogue() -> &'static Catalogue;

    /// The position with red's and blue's pieces, which do not overlap, float or differ wrongly in number.
    fn with_pieces(pieces: [Cells<Self>; 2]) -> Self;

    /// The pieces of `side`.
    fn pieces(&self, side: Side) -> Cells<Self>;

    /// The empty cells that would give `side` a line, whether or not they can be played now.
    fn threats(&self, side: Side) -> Cells<Self>;

    /// The cell that a move takes. In a full column it lies above the board.
    fn cell_of(&self, choice: Move) -> Cell;

    /// How central a move is: higher is nearer the middle.
    fn centrality(choice: Move) -> u8;

    /// A built-in evaluator's value for the side to move.
    fn evaluate(&self, evaluation: Heuristic) -> i32;

    /// The best moves against best play, unless neither a book nor `nodes` of `budget` settle them.
    fn solve(&self, solver: &mut Self::Solver, nodes: u64, budget: &mut Budget) -> Option<Opinion>;

    /// Makes `solver` behave as new.
    fn forget(_solver: &mut Self::Solver) {}

    /// Whose piece is in `cell`.
    fn owner(&self, cell: Cell) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.pieces(side).contains(cell))
    }

    /// The legal move that takes `cell`, or where discs fall, that is made in its column.
    fn move_at(&self, cell: Cell) -> Option<Move> {
        self.legal().into_iter().find(|&choice| {
            let taken = self.cell_of(choice);
            taken.column == cell.column && (Self::FALLS || taken.row == cell.row)
        })
    }

    /// How many of the threats of `side` can be played now.
    fn open_threats(&self, side: Side) -> u32 {
        let threats = self.threats(side);
        self.legal().those(|choice| threats.contains(self.cell_of(choice))).len()
    }
}

/// Work that can be done with any board, for the registry to choose which.
pub trait BoardJob {
    /// What comes of it.
    type Output;

    /// Does it with `B`.
    fn run<B: Board>(self) -> Self::Output;
}
