//! The line evaluator: a value for each state of each of the board's 25 lines.

pub mod sheet;

use super::Weights;
use super::bytes::{Reader, Writer};
use super::features::{Features, Grid, Stack};
use super::values::{Sums, Valuer};
use crate::files::GameId;
use crate::games::board::{Board, Cell};

/// Six rows, seven columns and twelve diagonals.
pub(super) const LINES: usize = 25;

/// For each line, each of its states and each side to move, a value from -1000 to 1000.
#[derive(Clone)]
pub struct LineValues {
    grid: Grid,
    sums: Sums<LINES>,
}

/// Each line read as a base-3 number, its first cell the lowest digit.
pub(super) fn features(grid: Grid) -> Features<LINES> {
    let lines = (grid.lines)();
    assert_eq!(lines.len(), LINES, "only a board of 7 by 6 lets discs fall");
    let sizes: Vec<_> = lines.iter().map(|line| 3_usize.pow(line.len() as u32)).collect();
    Features::new(grid, &sizes, |lane, column| {
        let digits = || (0..).zip(&lines[lane]).filter(|(_, cell)| cell.column == column);
        let part = |stack: Stack| {
            digits().map(|(digit, cell)| stack.disc(cell.row) * 3_u16.pow(digit)).sum()
        };
        grid.stacks().map(part).collect()
    })
}

impl LineValues {
    /// Each line's cells, and what it adds to the value for the side to move.
    pub fn shares<B: Board>(&self, position: &B) -> Vec<(Vec<Cell>, i32)> {
        let Sums { features, weights } = &self.sums;
        let indices = features.indices(position);
        let shares = features.places(&indices).map(|place| weights[place].into());
        (self.grid.lines)().into_iter().zip(shares).collect()
    }

    pub(super) fn untrained(grid: Grid) -> Self {
        Self { grid, sums: Sums::zeros(features(grid)) }
    }

    /// The evaluator with a value in range for each feature.
    pub(super) fn with(grid: Grid, values: Vec<i16>) -> Self {
        let mut evaluator = Self::untrained(grid);
        evaluator.sums.weights = values;
        evaluator
    }

    pub(super) fn save(&self, out: &mut Writer) {
        out.small_numbers(&self.sums.weights);
    }

    pub(super) fn load(grid: Grid, from: &mut Reader) -> Option<Self> {
        let values = from.small_numbers(features(grid).entries())?;
        let in_range = values.iter().all(|value| (-Self::LARGEST..=Self::LARGEST).contains(value));
        in_range.then(|| Self::with(grid, values))
    }

    pub(super) fn to_csv(&self, game: GameId) -> String {
        sheet::VALUES.write(game, self.grid, &self.sums.weights)
    }
}

impl Valuer<LINES> for LineValues {
    const UNIT: f32 = 1000.0;
    const LARGEST: i16 = 1000;
    const FIRST_STEP: f32 = 0.05;
    const QUIET: bool = false;

    fn sums(&self) -> &Sums<LINES> {
        &self.sums
    }

    fn sums_mut(&mut self) -> &mut Sums<LINES> {
        &mut self.sums
    }

    fn into_weights(self) -> Weights {
        Weights::Lines(self)
    }
}
