//! Fills a policy table: it plays itself by roulette, and counts how each move's game ended.

use std::marker::PhantomData;

use super::{HALVED_AT, PolicyTable, spin};
use crate::base::Dice;
use crate::games::board::Board;
use crate::play::players::Move;
use crate::tools::learn::bytes::{Reader, Writer};
use crate::tools::learn::lines::LINES;
use crate::tools::learn::training::{Batch, Trainer};
use crate::tools::learn::{Threads, Weights};

/// The games of a round are played with the table held still, and counted in their order.
const GAMES_A_ROUND: u64 = 256;
const ROUNDS_A_STEP: u64 = 16;

pub(crate) struct PolicyTrainer<B> {
    table: PolicyTable,
    board: PhantomData<B>,
}

struct Try {
    indices: [u16; LINES],
    choice: Move,
    won: bool,
}

impl<B: Board> PolicyTrainer<B> {
    pub fn new(table: PolicyTable) -> Self {
        Self { table, board: PhantomData }
    }

    fn play(&self, dice: &mut Dice) -> Vec<Try> {
        let (mut position, mut tries) = (B::default(), Vec::with_capacity(B::LONGEST as usize));
        while position.verdict().is_none() {
            let indices = self.table.features.indices(&position);
            let choice = spin(&self.table.rates(position.legal(), &indices), dice);
            tries.push(Try { indices, choice, won: false });
            position = position.after(choice);
        }
        tries.iter_mut().rev().step_by(2).for_each(|of_last| of_last.won = position.is_lost());
        tries
    }

    fn count(&mut self, Try { indices, choice, won }: &Try) {
        for place in self.table.features.places(indices) {
            let counts = &mut self.table.counts[place][usize::from(*choice)];
            *counts = [counts[0] + 1, counts[1] + i16::from(*won)];
            if counts[0] == HALVED_AT {
                *counts = counts.map(|count| count / 2);
            }
        }
    }
}

impl<B: Board> Trainer for PolicyTrainer<B> {
    fn step(&mut self, batch: Batch, threads: &dyn Threads) -> u64 {
        let mut played = 0;
        for games in batch.rounds(GAMES_A_ROUND, ROUNDS_A_STEP) {
            let count = games.end - games.start;
            let play = |game| self.play(&mut batch.dice(games.start + game as u64));
            let tries = threads.map(count as usize, play);
            tries.iter().flatten().for_each(|tried| self.count(tried));
            played += count;
        }
        played
    }

    fn weights(&self) -> Weights {
        Weights::Policy(self.table.clone())
    }

    fn save(&self, out: &mut Writer) {
        self.table.save(out);
    }

    fn load(&mut self, from: &mut Reader) -> Option<()> {
        self.table = PolicyTable::load(self.table.grid, from)?;
        Some(())
    }
}
