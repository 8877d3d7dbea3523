//! Connect Four. `docs/reference/other-games.md` gives its blocks and clocks.

mod evaluator;
mod perfect;
mod position;
pub mod solver;

use std::sync::LazyLock;

pub use position::Position;

use super::board::{Board, BoardGame, Cell, Cells, Heuristic};
use crate::base::Side;
use crate::language::catalogue::Catalogue;
use crate::play::players::{Budget, Move, Opinion, TurnGame};
use position::{COLUMN, STRIDE};

static CATALOGUE: LazyLock<Catalogue> =
    LazyLock::new(|| Catalogue::from_json(include_str!("../../../blocks/connect-four.json")));

/// Connect Four.
pub type ConnectFour = BoardGame<Position>;

impl Board for Position {
    const COLUMNS: u8 = 7;
    const ROWS: u8 = 6;
    const IN_A_ROW: usize = 4;
    const FALLS: bool = true;

    type Solver = perfect::Perfect;

    fn catalogue() -> &'static Catalogue {
        &CATALOGUE
    }

    fn with_pieces([red, blue]: [Cells<Self>; 2]) -> Self {
        let (taken, ply) = (red.0 | blue.0, (red.0 | blue.0).count_ones());
        Self { own: if ply % 2 == 0 { red.0 } else { blue.0 }, taken, ply }
    }

    fn pieces(&self, side: Side) -> Cells<Self> {
        Cells::new(if side == self.mover() { self.own } else { self.other() })
    }

    fn threats(&self, side: Side) -> Cells<Self> {
        Cells::new(self.completing(self.pieces(side).0))
    }

    fn cell_of(&self, column: Move) -> Cell {
        let discs = self.taken >> (STRIDE * u32::from(column)) & COLUMN;
        Cell { column, row: discs.trailing_ones() as u8 }
    }

    fn centrality(column: Move) -> u8 {
        column.min(6 - column)
    }

    #[inline]
    fn evaluate(&self, evaluation: Heuristic) -> i32 {
        match evaluation {
            Heuristic::Threats => evaluator::centre(self) + evaluator::threats(self),
            Heuristic::Centre => evaluator::centre(self),
            Heuristic::None => 0,
        }
    }

    fn solve(&self, solver: &mut Self::Solver, nodes: u64, budget: &mut Budget) -> Option<Opinion> {
        solver.opinion(self, nodes, budget)
    }

    fn forget(solver: &mut Self::Solver) {
        solver.forget();
    }
}
