//! An evaluator whose value is a sum of whole numbers, one from each lane of its tables.

use std::sync::Arc;

use super::Weights;
use super::features::Features;
use crate::games::board::Board;

/// The tables of such an evaluator, with their weights.
#[derive(Clone)]
pub(super) struct Sums<const N: usize> {
    pub features: Arc<Features<N>>,
    pub weights: Vec<i16>,
}

/// A position as an evaluator meets it.
pub(super) enum Leaf<B> {
    /// The rules settle its value.
    Known(f32),
    /// Its value is this position's, times this sign.
    Guessed(B, f32),
}

/// What the line evaluator and the n-tuple network have in common.
pub(super) trait Valuer<const N: usize>: Clone + Send + Sync {
    /// The sum at which the value is tanh 1.
    const UNIT: f32;
    /// No weight is further from 0.
    const LARGEST: i16;
    /// The step size of a weight's first lesson.
    const FIRST_STEP: f32;
    /// Whether forced moves are played out first, so that the weights are spent on quiet positions.
    const QUIET: bool;

    fn sums(&self) -> &Sums<N>;

    fn sums_mut(&mut self) -> &mut Sums<N>;

    fn into_weights(self) -> Weights;

    /// The value for the side to move, from -1 to 1.
    #[inline]
    fn value<B: Board>(&self, position: &B) -> f32 {
        match Self::leaf(position) {
            Leaf::Known(value) => value,
            Leaf::Guessed(position, sign) => sign * self.guess(&position),
        }
    }

    /// What the weights alone say of a position.
    #[inline]
    fn guess<B: Board>(&self, position: &B) -> f32 {
        self.value_at(&self.sums().features.indices(position))
    }

    #[inline]
    fn value_at(&self, indices: &[u16; N]) -> f32 {
        squashed(self.sums().sum(indices) as f32 / Self::UNIT)
    }

    #[inline]
    fn leaf<B: Board>(position: &B) -> Leaf<B> {
        let (mut position, mut sign) = (*position, 1.0);
        loop {
            if let Some(verdict) = position.verdict() {
                return Leaf::Known(sign * f32::from(verdict as i8));
            } else if !Self::QUIET {
                return Leaf::Guessed(position, sign);
            } else if !position.winning().is_empty() {
                return Leaf::Known(sign);
            }
            let mut safe = position.safe().into_iter();
            match (safe.next(), safe.next()) {
                (None, _) => return Leaf::Known(-sign),
                (Some(forced), None) => (position, sign) = (position.after(forced), -sign),
                _ => return Leaf::Guessed(position, sign),
            }
        }
    }
}

impl<const N: usize> Sums<N> {
    pub fn zeros(features: Features<N>) -> Self {
        Self { weights: vec![0; features.entries()], features: Arc::new(features) }
    }

    #[inline]
    pub fn sum(&self, indices: &[u16; N]) -> i32 {
        let (weights, mut sum) = (self.weights.as_slice(), 0);
        for lane in 0..N {
            sum += i32::from(weights[self.features.place(indices, lane)]);
        }
        sum
    }
}

/// Within 0.025 of tanh, by arithmetic that is the same everywhere, and never quite 1.
#[inline]
fn squashed(sum: f32) -> f32 {
    let stretched = sum * (1.0 + 0.17 * sum * sum);
    stretched / (1.0 + stretched * stretched).sqrt()
}
