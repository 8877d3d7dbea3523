//! The policy table: how often each move was tried and won, for each state of each line.

mod trainer;

use std::sync::Arc;

use super::bytes::{Reader, Writer};
use super::features::{Features, Grid};
use super::lines::{self, LINES, sheet};
use crate::base::{Dice, Text};
use crate::files::GameId;
use crate::games::board::{Board, Cell};
use crate::play::players::{Basis, MOST_MOVES, Move, Moves, Opinion, Thought};
use crate::text;
pub(crate) use trainer::PolicyTrainer;

/// At so many tries, tries and wins are both halved, so that old games fade.
pub(super) const HALVED_AT: i16 = 420;
/// The columns.
const MOVES: usize = 7;

/// A [`Tally`] for each line, each of its states, each side to move and each move.
#[derive(Clone)]
pub struct PolicyTable {
    grid: Grid,
    features: Arc<Features<LINES>>,
    /// For each feature and move, tries and wins.
    counts: Vec<[[i16; 2]; MOVES]>,
}

/// How one move has fared where one line stood so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// How often it was made.
    pub tries: u16,
    /// How often its side went on to win.
    pub wins: u16,
}

impl Tally {
    /// Its share of wins, as if it had one more win and one more loss.
    #[inline]
    pub fn rate(self) -> f32 {
        f32::from(self.wins + 1) / f32::from(self.tries + 2)
    }

    #[inline]
    fn of([tries, wins]: [i16; 2]) -> Self {
        Self { tries: tries as u16, wins: wins as u16 }
    }
}

impl PolicyTable {
    /// Each line's cells, and each move's tally under the line's state.
    pub fn shares<B: Board>(&self, position: &B) -> Vec<(Vec<Cell>, [Tally; MOVES])> {
        let indices = self.features.indices(position);
        let tallies = self.features.places(&indices).map(|place| self.counts[place].map(Tally::of));
        (self.grid.lines)().into_iter().zip(tallies).collect()
    }

    /// Each legal move's share of the roulette.
    pub(super) fn chances<B: Board>(&self, position: &B) -> [f32; MOST_MOVES] {
        let rates = self.rates(position.legal(), &self.features.indices(position));
        let total: f32 = rates.iter().sum();
        rates.map(|rate| if rate > 0.0 { rate / total } else { 0.0 })
    }

    /// The move that the roulette picks, and each move's rate.
    pub(super) fn opinion<B: Board>(&self, position: &B, dice: &mut Dice) -> Opinion {
        let legal = position.legal();
        let rates = self.rates(legal, &self.features.indices(position));
        let percent = |choice| (rates[usize::from(choice)] * 100.0 + 0.5) as u8;
        let best = Moves::only(spin(&rates, dice));
        Opinion::new(best, Basis::Roulette, legal, |choice| Some(Thought::Chance(percent(choice))))
    }

    pub(super) fn untrained(grid: Grid) -> Self {
        let features = Arc::new(lines::features(grid));
        Self { grid, counts: vec![[[0; 2]; MOVES]; features.entries()], features }
    }

    /// The table with checked counts: tries and wins of each move of each feature.
    pub(super) fn with(grid: Grid, counts: Vec<i16>) -> Self {
        let mut table = Self::untrained(grid);
        table.counts.as_flattened_mut().as_flattened_mut().copy_from_slice(&counts);
        table
    }

    /// Whether tries and wins, in turn, are possible.
    pub(super) fn check(counts: &[i16]) -> Result<(), Text> {
        let is_possible =
            |&&[tries, wins]: &&[i16; 2]| 0 <= wins && wins <= tries && tries < HALVED_AT;
        match counts.as_chunks().0.iter().find(|pair| !is_possible(pair)) {
            None => Ok(()),
            Some([tries, wins]) => Err(text!(
                "勝ち数（{wins}）が試した回数（{tries}）より多くなっています",
                "there are more wins ({wins}) than tries ({tries})"
            )),
        }
    }

    pub(super) fn save(&self, out: &mut Writer) {
        out.small_numbers(self.counts.as_flattened().as_flattened());
    }

    pub(super) fn load(grid: Grid, from: &mut Reader) -> Option<Self> {
        let counts = from.small_numbers(lines::features(grid).entries() * MOVES * 2)?;
        Self::check(&counts).ok().map(|()| Self::with(grid, counts))
    }

    pub(super) fn to_csv(&self, game: GameId) -> String {
        sheet::TALLIES.write(game, self.grid, self.counts.as_flattened().as_flattened())
    }

    /// Each legal move's mean rate over the lines, and 0 for any other.
    #[inline]
    fn rates(&self, legal: Moves, indices: &[u16; LINES]) -> [f32; MOST_MOVES] {
        let mut sums = [0.0; MOST_MOVES];
        for place in self.features.places(indices) {
            for (sum, counts) in sums.iter_mut().zip(self.counts[place]) {
                *sum += Tally::of(counts).rate();
            }
        }
        let mean = |choice: usize| sums[choice] / LINES as f32;
        std::array::from_fn(
            |choice| if legal.contains(choice as Move) { mean(choice) } else { 0.0 },
        )
    }
}

/// A move drawn with a chance in proportion to its rate.
fn spin(rates: &[f32; MOST_MOVES], dice: &mut Dice) -> Move {
    let mut left = dice.fraction() as f32 * rates.iter().sum::<f32>();
    let mut picked = 0;
    for (choice, &rate) in (0..).zip(rates).filter(|(_, rate)| **rate > 0.0) {
        (picked, left) = (choice, left - rate);
        if left < 0.0 {
            break;
        }
    }
    picked
}
