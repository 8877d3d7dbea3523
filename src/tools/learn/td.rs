//! TD(λ) by self-play, with a step size for each weight that shrinks as its errors add up (AdaGrad).
//!
//! A round plays a few games with the weights held still, and then teaches each table all of the
//! round's errors in the games' order. Games and tables are both independent pieces of work.

use std::marker::PhantomData;

use super::bytes::{Reader, Writer};
use super::training::{Batch, Trainer};
use super::values::{Leaf, Valuer};
use super::{Threads, Weights};
use crate::base::Dice;
use crate::games::board::Board;
use crate::play::players::Moves;

/// More would let the weights that every game uses overshoot before they hear of it.
const GAMES_A_ROUND: u64 = 32;
const ROUNDS_A_STEP: u64 = 32;
/// How much of a position's target comes from the rest of its game rather than from the next move.
const LAMBDA: f32 = 0.5;
/// The share of moves that are made by lot.
const EXPLORING: f64 = 0.1;
/// A game begins with fewer random moves than this, so that odd positions are learned too.
const OPENING: u32 = 16;
/// The squared error that every weight starts with, so that its first small error is a small step.
const FIRST_ERRORS: f32 = 1.0;
/// How many lanes are taught as one piece of work: a cache line of each lesson.
const LANES_A_PIECE: usize = 32;

/// Trains the evaluator `V` on the board `B`.
pub(super) struct TdTrainer<B, V, const N: usize> {
    valuer: V,
    /// For each weight, its value before rounding, and the sum of its squared errors.
    exact: Vec<[f32; 2]>,
    board: PhantomData<B>,
}

/// A position's entries, and how far its value fell short of its target.
struct Lesson<const N: usize> {
    indices: [u16; N],
    error: f32,
}

/// One move of a game of self-play.
struct Turn {
    /// The position's value after one move of looking ahead.
    best: f32,
    is_greedy: bool,
    has_lesson: bool,
}

impl<B: Board, V: Valuer<N>, const N: usize> TdTrainer<B, V, N> {
    pub fn new(untrained: V) -> Self {
        let exact = vec![[0.0, FIRST_ERRORS]; untrained.sums().weights.len()];
        Self { valuer: untrained, exact, board: PhantomData }
    }

    fn play(&self, dice: &mut Dice) -> Vec<Lesson<N>> {
        let (mut position, opening) = (B::default(), dice.below(OPENING));
        let mut lessons = Vec::with_capacity(B::LONGEST as usize);
        let mut turns = Vec::with_capacity(B::LONGEST as usize);
        while position.verdict().is_none() {
            let moves = sensible(&position);
            let by_lot = moves.pick(dice).expect("an unfinished game has a move");
            if position.ply() < opening {
                position = position.after(by_lot);
                continue;
            }
            let (mut best, mut greedy) = (-self.valuer.value(&position.after(by_lot)), by_lot);
            for choice in moves - Moves::only(by_lot) {
                let value = -self.valuer.value(&position.after(choice));
                if value > best {
                    (best, greedy) = (value, choice);
                }
            }
            let has_lesson = matches!(V::leaf(&position), Leaf::Guessed(leaf, _) if leaf.ply() == position.ply());
            if has_lesson {
                let indices = self.valuer.sums().features.indices(&position);
                lessons.push(Lesson { error: -self.valuer.value_at(&indices), indices });
            }
            let choice = if dice.chance(EXPLORING) { by_lot } else { greedy };
            turns.push(Turn { best, is_greedy: choice == greedy, has_lesson });
            position = position.after(choice);
        }

        let mut target = self.valuer.value(&position);
        let mut backwards = lessons.iter_mut().rev();
        for Turn { best, is_greedy, has_lesson } in turns.into_iter().rev() {
            // What followed a move by lot says nothing about best play.
            target = if is_greedy { best + LAMBDA * (-target - best) } else { best };
            if has_lesson && let Some(lesson) = backwards.next() {
                lesson.error += target;
            }
        }
        lessons
    }

    fn teach(&mut self, games: &[Vec<Lesson<N>>], threads: &dyn Threads) {
        let sums = self.valuer.sums_mut();
        let lanes_a_table = N / sums.features.tables.len();
        let (mut exact, mut rounded) = (&mut self.exact[..], &mut sums.weights[..]);
        let pieces = sums.features.tables.chunks(LANES_A_PIECE / lanes_a_table).map(|tables| {
            let entries = ..tables.iter().map(|table| table.len()).sum();
            (tables, exact.split_off_mut(entries).zip(rounded.split_off_mut(entries)))
        });
        threads.each_of(pieces.enumerate(), |(piece, (tables, weights))| {
            let (exact, rounded) = weights.expect("the tables cover the weights");
            let start = |lane: usize| tables[lane / lanes_a_table].start - tables[0].start;
            let starts: Vec<_> = (0..tables.len() * lanes_a_table).map(start).collect();
            for Lesson { indices, error } in games.iter().flatten() {
                let places = starts.iter().zip(&indices[piece * LANES_A_PIECE..]);
                let places = places.map(|(start, &index)| start + usize::from(index));
                Self::nudge(exact, rounded, places, *error);
            }
        });
    }

    /// Moves the weights at `places` against `error`. They are fetched side by side first, so that
    /// the roots and divisions are vector instructions; a place that comes twice moves once.
    #[inline]
    fn nudge(
        exact: &mut [[f32; 2]],
        rounded: &mut [i16],
        places: impl Iterator<Item = usize> + Clone,
        error: f32,
    ) {
        let (mut weights, mut errors) = ([0.0; LANES_A_PIECE], [FIRST_ERRORS; LANES_A_PIECE]);
        for ((weight, errors), place) in weights.iter_mut().zip(&mut errors).zip(places.clone()) {
            [*weight, *errors] = exact[place];
        }
        let step = V::FIRST_STEP * V::UNIT * error;
        for (weight, errors) in weights.iter_mut().zip(&mut errors) {
            *errors += error * error;
            *weight += step / errors.sqrt();
        }
        for (((weight, errors), whole), place) in
            weights.into_iter().zip(errors).zip(weights.map(Self::rounded)).zip(places)
        {
            (exact[place], rounded[place]) = ([weight, errors], whole);
        }
    }

    /// The nearest whole number in range. Unlike a cast, this is vector arithmetic everywhere.
    #[inline]
    fn rounded(weight: f32) -> i16 {
        // Floats of this size are one apart, so the sum's low bits are the rounded weight.
        const SHIFT: f32 = 12_582_912.0;
        let largest = f32::from(V::LARGEST);
        (weight.clamp(-largest, largest) + SHIFT).to_bits() as i16
    }
}

impl<B: Board, V: Valuer<N>, const N: usize> Trainer for TdTrainer<B, V, N> {
    fn step(&mut self, batch: Batch, threads: &dyn Threads) -> u64 {
        let mut played = 0;
        for games in batch.rounds(GAMES_A_ROUND, ROUNDS_A_STEP) {
            let count = games.end - games.start;
            let play = |game| self.play(&mut batch.dice(games.start + game as u64));
            let lessons = threads.map(count as usize, play);
            self.teach(&lessons, threads);
            played += count;
        }
        played
    }

    fn weights(&self) -> Weights {
        self.valuer.clone().into_weights()
    }

    fn save(&self, out: &mut Writer) {
        out.f32s(self.exact.as_flattened());
    }

    fn load(&mut self, from: &mut Reader) -> Option<()> {
        from.f32s(self.exact.as_flattened_mut())?;
        for (rounded, &[weight, errors]) in
            self.valuer.sums_mut().weights.iter_mut().zip(&self.exact)
        {
            *rounded = (errors >= FIRST_ERRORS).then(|| Self::rounded(weight))?;
        }
        Some(())
    }
}

/// The moves that win at once; failing that, those that do not lose at once; failing that, any.
pub(super) fn sensible<B: Board>(position: &B) -> Moves {
    let found = [B::winning, B::safe].into_iter().map(|moves| moves(position));
    found.into_iter().find(|moves| !moves.is_empty()).unwrap_or_else(|| position.legal())
}
