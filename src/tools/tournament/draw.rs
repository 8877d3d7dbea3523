//! Draws a tournament's fixtures, as far as the results so far settle them.

use super::cup::Cup;
use super::matching::{all_against_all, by_lot, shuffle};
use super::{Bracket, Fixture, Format, Played, Stage, TournamentPlan};
use crate::base::{Dice, Seed};
use crate::tools::ratings::Ladder;

/// After the first cup, so many go on side by side, so that a final is not all there is to play.
const CUPS_AT_ONCE: u32 = 32;

/// The fixtures so far, and what it takes to go on.
pub struct Draw {
    pub fixtures: Fixtures,
    /// The cups that are over.
    pub brackets: Vec<Bracket>,
    /// How many rounds have been begun.
    rounds: u32,
    dice: Dice,
    /// How often each entrant has sat out.
    byes: Vec<u32>,
    cups: Vec<Cup>,
}

/// A list of fixtures that gives each its number and its seed.
pub struct Fixtures {
    pub all: Vec<Fixture>,
    first_seed: u32,
}

impl Fixtures {
    /// Adds a game on a seed of its own, and gives its number.
    pub fn add(&mut self, round: u32, stage: Stage, players: [usize; 2]) -> usize {
        let number = self.all.len();
        let seed = Seed::from(self.first_seed.wrapping_add(number as u32));
        self.all.push(Fixture { number, round, stage, players, seed });
        number
    }

    /// Adds the last game again, on its seed and with the colours changed.
    fn add_return(&mut self) {
        let last = self.all[self.all.len() - 1];
        let [red, blue] = last.players;
        self.all.push(Fixture { number: last.number + 1, players: [blue, red], ..last });
    }
}

impl Draw {
    pub fn new(plan: &TournamentPlan) -> Self {
        let mut dice = Dice::new(plan.seed.get(), 0);
        let fixtures = Fixtures { all: Vec::new(), first_seed: dice.bits() };
        let byes = vec![0; plan.entrants.len()];
        Self { fixtures, brackets: Vec::new(), rounds: 0, dice, byes, cups: Vec::new() }
    }

    /// Adds the next fixtures, unless there are no more or they depend on results yet to come.
    pub fn go_on(&mut self, plan: &TournamentPlan, played: &[Played], ladder: &Ladder) {
        let waits = matches!(plan.format, Format::Close { .. } | Format::Cup { .. });
        if waits && played.len() < self.fixtures.all.len() {
            return;
        }
        self.go_on_with_cups(plan, played);
        if !self.cups.is_empty() || self.rounds == plan.format.rounds() {
            return;
        }
        let mut players: Vec<_> = (0..plan.entrants.len()).collect();
        let pairs = match plan.format {
            Format::Cup { rounds, groups, advance } => {
                return self.begin_cups(players, rounds, [groups, advance]);
            }
            Format::RoundRobin { .. } => {
                shuffle(&mut players, &mut self.dice);
                all_against_all(&players)
            }
            Format::Random { .. } => {
                by_lot(&vec![0.0; players.len()], &mut self.byes, &mut self.dice)
            }
            Format::Close { .. } => {
                let ratings: Vec<_> = players.iter().map(|&player| ladder.rating(player)).collect();
                by_lot(&ratings, &mut self.byes, &mut self.dice)
            }
            Format::Sprt { .. } => vec![[0, 1]],
        };
        for pair in pairs {
            self.fixtures.add(self.rounds, Stage::Open, pair);
        }
        if let Format::Sprt { .. } = plan.format {
            self.fixtures.add_return();
        }
        self.rounds += 1;
    }

    fn begin_cups(&mut self, mut players: Vec<usize>, rounds: u32, [groups, advance]: [u32; 2]) {
        let end = rounds.min(self.rounds + if self.rounds == 0 { 1 } else { CUPS_AT_ONCE });
        for round in std::mem::replace(&mut self.rounds, end)..end {
            shuffle(&mut players, &mut self.dice);
            let [groups, advance] = [groups, advance].map(|count| count as usize);
            self.cups.push(Cup::begin(round, &players, groups, advance, &mut self.fixtures));
        }
    }

    fn go_on_with_cups(&mut self, plan: &TournamentPlan, played: &[Played]) {
        for cup in &mut self.cups {
            cup.go_on(played, plan.legs(), &mut self.fixtures, &mut self.dice);
        }
        if played.len() == self.fixtures.all.len() {
            self.brackets.extend(self.cups.drain(..).map(Cup::into_bracket));
        }
    }
}
