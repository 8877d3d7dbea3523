//! The cycle: the best network plays itself, the latest learns from that, and the two play a match.

use super::adam::Adam;
use super::backprop::Backprop;
use super::games::{duel, self_play};
use super::kernels::Instructions;
use super::network::Network;
use super::recipe::Recipe;
use super::replay::LessonBuffer;
use crate::base::{Dice, Seed, scramble};
use crate::games::board::Board;
use crate::play::players::Verdict;
use crate::tools::learn::bytes::{Reader, Writer};
use crate::tools::learn::training::{Batch, Trainer};
use crate::tools::learn::{Cycle, Threads, Weights};

/// The most self-play games of one step, and the most updates.
const GAMES_PER_STEP: u64 = 25;
const UPDATES_PER_STEP: u64 = 100;
/// Older matches are forgotten, so that memory is bounded however long a training runs.
const MOST_CYCLES: usize = 10_000;

/// What a stream of chance is for, besides self-play.
#[derive(Clone, Copy)]
enum Purpose {
    Weights = 1,
    Examples,
    Match,
}

/// AlphaZero in training. What it does next follows from its counts alone.
pub(crate) struct AlphaZero<B> {
    seed: Seed,
    pub(super) best: Network,
    pub(super) latest: Network,
    pub(super) adam: Adam,
    pub(super) replay: LessonBuffer<B>,
    /// The self-play games so far.
    pub(super) games: u64,
    pub(super) cycles: Vec<Cycle>,
}

impl<B: Board> AlphaZero<B> {
    pub fn new(seed: Seed) -> Self {
        let best =
            Network::random::<B>(Recipe::of::<B>().hidden, &mut dice(seed, Purpose::Weights, 0));
        let adam = Adam::new(&best, Instructions::fastest());
        let (latest, replay) = (best.clone(), LessonBuffer::new());
        Self { seed, best, latest, adam, replay, games: 0, cycles: Vec::new() }
    }

    /// The self-play games since the last match.
    fn fresh_games(&self) -> u64 {
        self.games - self.cycles.last().map_or(0, |cycle| cycle.games)
    }

    fn play(&mut self, batch: Batch, count: u64, threads: &dyn Threads) {
        let (best, recipe) = (&self.best, Recipe::of::<B>());
        let game = |index| self_play::<B>(best, &mut batch.dice(batch.first + index as u64));
        let games = threads.map(count as usize, game);
        self.games += count;
        let kept = (self.games / 2 + recipe.cycle_games).min(recipe.most_games as u64);
        self.replay.add(games, kept as usize);
    }

    fn study(&mut self) {
        let recipe = Recipe::of::<B>();
        let mut backprop = Backprop::new(&self.latest, Instructions::fastest());
        let due = self.games * recipe.updates_per_game;
        for update in self.adam.updates..due.min(self.adam.updates + UPDATES_PER_STEP) {
            let dice = &mut dice(self.seed, Purpose::Examples, update);
            let examples: Vec<_> = (0..recipe.batch).map(|_| self.replay.draw(dice)).collect();
            let gradient = backprop.gradient(&self.latest, &examples);
            let rate = recipe.rate / (1.0 + update as f32 / recipe.cooling).sqrt();
            self.adam.update(&mut self.latest, gradient, rate, recipe.decay);
        }
    }

    /// Plays the match. Nothing is learned from its games.
    fn challenge(&mut self, threads: &dyn Threads) {
        let (latest, best, seed) = (&self.latest, &self.best, self.seed);
        let openings = Recipe::of::<B>().openings;
        let first = self.games * openings as u64;
        let pair =
            |index| duel::<B>(latest, best, &mut dice(seed, Purpose::Match, first + index as u64));
        let results = threads.map(openings, pair).concat();
        let [wins, draws, losses] = [Verdict::Win, Verdict::Draw, Verdict::Loss]
            .map(|verdict| results.iter().filter(|&&result| result == verdict).count() as u32);
        // A level match goes to the latest, which has seen more. Else a network that no match can
        // fault would keep its place for ever, with whatever blind spots it has.
        let promoted = wins >= losses;
        if promoted {
            self.best = self.latest.clone();
        }
        if self.cycles.len() >= MOST_CYCLES {
            self.cycles.remove(0);
        }
        self.cycles.push(Cycle { games: self.games, wins, draws, losses, promoted });
    }
}

impl<B: Board> Trainer for AlphaZero<B> {
    fn step(&mut self, batch: Batch, threads: &dyn Threads) -> u64 {
        let recipe = Recipe::of::<B>();
        let wanted = recipe.cycle_games.saturating_sub(self.fresh_games());
        let count = wanted.min(batch.most).min(GAMES_PER_STEP);
        if count > 0 {
            self.play(batch, count, threads);
        } else if self.adam.updates < self.games * recipe.updates_per_game {
            self.study();
        } else if self.fresh_games() > 0 {
            self.challenge(threads);
        }
        count
    }

    fn is_settled(&self, is_last: bool) -> bool {
        self.fresh_games() < if is_last { 1 } else { Recipe::of::<B>().cycle_games }
    }

    fn weights(&self) -> Weights {
        Weights::Network(self.best.clone())
    }

    fn cycles(&self) -> &[Cycle] {
        &self.cycles
    }

    fn save(&self, out: &mut Writer) {
        self.write(out);
    }

    fn load(&mut self, from: &mut Reader) -> Option<()> {
        self.read(from)
    }
}

fn dice(seed: Seed, purpose: Purpose, number: u64) -> Dice {
    Dice::new(scramble(scramble(seed.get()) ^ purpose as u64), number)
}
