//! Tic-tac-toe (三目並べ). `docs/reference/other-games.md` gives its blocks and clocks.

use std::sync::LazyLock;

use super::board::{Board, BoardGame, Cell, Cells, Heuristic};
use crate::base::Side;
use crate::language::catalogue::Catalogue;
use crate::play::players::{AlphaBeta, Basis, Budget, Move, Moves, Opinion, Thought, TurnGame};

static CATALOGUE: LazyLock<Catalogue> =
    LazyLock::new(|| Catalogue::from_json(include_str!("../../../blocks/tic-tac-toe.json")));

/// Tic-tac-toe.
pub type TicTacToe = BoardGame<Position>;

/// The columns, the rows and the diagonals, as sets of moves: an octal digit is a column.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const ALL: u16 = 0o777;
/// How many lines run through each move's cell.
const LINES_THROUGH: [u8; 9] = [3, 2, 3, 2, 4, 2, 3, 2, 3];
/// A threat is worth more than the best cell.
const THREAT_WORTH: i32 = 5;

/// A position. Moves 0 to 8 are `a1`, `a2`, `a3`, `b1` and so on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// The moves made by the side to move.
    own: u16,
    /// Those made by the other.
    other: u16,
}

impl Position {
    fn marks(&self, side: Side) -> u16 {
        if side == self.mover() { self.own } else { self.other }
    }

    /// The empty cells that would give `marks` a line.
    fn completing(&self, marks: u16) -> Moves {
        let gaps = LINES.iter().map(|line| line & !marks).filter(|gap| gap.is_power_of_two());
        Moves(gaps.fold(0, |all, gap| all | gap)) & self.legal()
    }

    fn cells(&self, moves: Moves) -> Cells<Self> {
        Cells::new(moves.into_iter().map(|choice| Cells::<Self>::bit(self.cell_of(choice))).sum())
    }
}

impl TurnGame for Position {
    const ORDER: &[Move] = &[4, 0, 2, 6, 8, 1, 3, 5, 7];
    const LONGEST: u32 = 9;

    fn ply(&self) -> u32 {
        (self.own | self.other).count_ones()
    }

    fn key(&self) -> u64 {
        u64::from(self.own) << 9 | u64::from(self.other)
    }

    fn is_lost(&self) -> bool {
        LINES.iter().any(|line| line & !self.other == 0)
    }

    fn legal(&self) -> Moves {
        Moves(ALL & !(self.own | self.other))
    }

    fn after(&self, choice: Move) -> Self {
        Self { own: self.other, other: self.own | 1 << choice }
    }

    fn winning(&self) -> Moves {
        self.completing(self.own)
    }
}

impl Board for Position {
    const COLUMNS: u8 = 3;
    const ROWS: u8 = 3;
    const IN_A_ROW: usize = 3;
    const FALLS: bool = false;

    type Solver = AlphaBeta;

    fn catalogue() -> &'static Catalogue {
        &CATALOGUE
    }

    fn with_pieces(pieces: [Cells<Self>; 2]) -> Self {
        let [red, blue] = pieces
            .map(|cells| cells.iter().map(|cell| cell.column * 3 + cell.row).collect::<Moves>());
        let [own, other] = if red.len() == blue.len() { [red, blue] } else { [blue, red] };
        Self { own: own.0, other: other.0 }
    }

    fn pieces(&self, side: Side) -> Cells<Self> {
        self.cells(Moves(self.marks(side)))
    }

    fn threats(&self, side: Side) -> Cells<Self> {
        self.cells(self.completing(self.marks(side)))
    }

    fn cell_of(&self, choice: Move) -> Cell {
        Cell { column: choice / 3, row: choice % 3 }
    }

    fn centrality(choice: Move) -> u8 {
        LINES_THROUGH[usize::from(choice)]
    }

    fn evaluate(&self, evaluation: Heuristic) -> i32 {
        let cells = |marks| {
            Moves(marks).into_iter().map(|choice| i32::from(Self::centrality(choice))).sum::<i32>()
        };
        let worth = |marks| match evaluation {
            Heuristic::Threats => cells(marks) + THREAT_WORTH * self.completing(marks).len() as i32,
            Heuristic::Centre => cells(marks),
            Heuristic::None => 0,
        };
        worth(self.own) - worth(self.other)
    }

    fn solve(&self, search: &mut AlphaBeta, _nodes: u64, budget: &mut Budget) -> Option<Opinion> {
        let opinion = search.search(self, Self::LONGEST, &mut |_: &Self| 0, budget);
        let is_guess = |thought: &Thought| matches!(thought, Thought::Score(_));
        (!opinion.thoughts.iter().flatten().any(is_guess))
            .then_some(Opinion { basis: Basis::Solved, ..opinion })
    }
}
