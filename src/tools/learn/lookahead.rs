//! MCTS led by an evaluator: it values each move of a new position, and tries the best ones most.

use std::collections::HashMap;

use super::td::sensible;
use super::values::{Leaf, Valuer};
use crate::base::Dice;
use crate::games::board::Board;
use crate::play::players::{Basis, Budget, Guide, MOST_MOVES, Mcts, Moves, Opinion, Thought};

/// The weight of the priors against the mean values.
const CURIOSITY: f32 = 1.0;
/// A move whose value is this much lower gets 1/e of the prior.
const TEMPERATURE: f32 = 0.4;
/// Values are remembered for at most so many positions: about 30 MB.
const MOST_REMEMBERED: usize = 1 << 20;

struct Lookahead<'a, V, const N: usize> {
    valuer: &'a V,
    /// The values found so far, by key. A position that is reached again costs nothing.
    known: HashMap<u64, f32>,
    /// How many more positions may be evaluated.
    left: u32,
    /// The key of the position whose moves were valued last, and their values for its mover.
    last: (u64, [f32; MOST_MOVES]),
    /// The positions looked at and not yet charged to the budget.
    unpaid: u32,
}

/// Evaluates at most `positions`, or one for each move if that is more.
pub(super) fn search<B: Board, V: Valuer<N>, const N: usize>(
    valuer: &V,
    position: &B,
    positions: u32,
    mcts: &mut Mcts,
    dice: &mut Dice,
    budget: &mut Budget,
) -> Opinion {
    let last = (u64::MAX, [0.0; MOST_MOVES]);
    let mut guide = Lookahead { valuer, known: HashMap::new(), left: positions, last, unpaid: 0 };
    // The root's moves and those of the first simulation are valued whatever is left.
    if positions as usize >= 2 * B::ORDER.len() {
        return mcts.search(position, positions, &mut guide, dice, budget);
    }
    let (moves, values) = guide.value_moves(position);
    budget.spend(guide.unpaid.into());
    let best = moves.best_by(|choice| (values[usize::from(choice)] * 1e6) as i32);
    let chance = |choice| Some(Thought::Chance((values[usize::from(choice)] * 50.0 + 50.5) as u8));
    Opinion::new(best, Basis::Depth(1), moves, chance)
}

impl<V: Valuer<N>, const N: usize> Lookahead<'_, V, N> {
    /// The moves worth making, and the value of each for the side that makes it.
    fn value_moves<B: Board>(&mut self, position: &B) -> (Moves, [f32; MOST_MOVES]) {
        let (moves, mut values) = (sensible(position), [f32::NEG_INFINITY; MOST_MOVES]);
        for choice in moves {
            values[usize::from(choice)] = -self.evaluate(&position.after(choice));
        }
        self.last = (position.key(), values);
        (moves, values)
    }

    fn evaluate<B: Board>(&mut self, position: &B) -> f32 {
        self.unpaid += 1;
        let (quiet, sign) = match V::leaf(position) {
            Leaf::Known(value) => return value,
            Leaf::Guessed(quiet, sign) => (quiet, sign),
        };
        if let Some(value) = self.known.get(&quiet.key()) {
            return sign * value;
        }
        let value = self.valuer.guess(&quiet);
        self.left = self.left.saturating_sub(1);
        if self.known.len() < MOST_REMEMBERED {
            self.known.insert(quiet.key(), value);
        }
        sign * value
    }

    fn best(&self) -> f32 {
        self.last.1.into_iter().fold(-1.0, f32::max)
    }
}

impl<B: Board, V: Valuer<N>, const N: usize> Guide<B> for Lookahead<'_, V, N> {
    const PATIENCE: u32 = 0;
    const PROVES: bool = true;

    fn priors(&mut self, position: &B) -> [f32; MOST_MOVES] {
        let (_, values) = self.value_moves(position);
        let best = self.best();
        let weights = values.map(|value| libm::expf((value - best) / TEMPERATURE));
        let total: f32 = weights.iter().sum();
        weights.map(|weight| weight / total)
    }

    fn first_guesses(&self) -> [f32; MOST_MOVES] {
        self.last.1
    }

    fn value(&mut self, position: &B, _dice: &mut Dice) -> (f32, u32) {
        // Once the tree is full, a leaf's moves are not valued.
        let value =
            if self.last.0 == position.key() { self.best() } else { self.evaluate(position) };
        (value, std::mem::take(&mut self.unpaid))
    }

    fn is_spent(&self) -> bool {
        (self.left as usize) < B::ORDER.len()
    }

    fn curiosity(&self, visits: u32) -> f32 {
        CURIOSITY * (visits.max(1) as f32).sqrt()
    }

    fn novelty(&self, prior: f32, visits: u32) -> f32 {
        prior / (1 + visits) as f32
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU32, Ordering};

    use super::*;
    use crate::games::connect_four::Position;
    use crate::play::players::TurnGame;
    use crate::tools::learn::features::Grid;
    use crate::tools::learn::values::Sums;
    use crate::tools::learn::{LineValues, Weights};

    /// An evaluator that counts how often it is asked.
    #[derive(Clone)]
    struct Counted<'a>(LineValues, &'a AtomicU32);

    impl Valuer<25> for Counted<'_> {
        const UNIT: f32 = 1.0;
        const LARGEST: i16 = 1;
        const FIRST_STEP: f32 = 0.0;
        const QUIET: bool = true;

        fn sums(&self) -> &Sums<25> {
            self.0.sums()
        }

        fn sums_mut(&mut self) -> &mut Sums<25> {
            self.0.sums_mut()
        }

        fn into_weights(self) -> Weights {
            self.0.into_weights()
        }

        fn value_at(&self, indices: &[u16; 25]) -> f32 {
            self.1.fetch_add(1, Ordering::Relaxed);
            self.0.value_at(indices)
        }
    }

    #[test]
    fn a_search_evaluates_nearly_its_positions_and_never_more() {
        let asked = AtomicU32::new(0);
        let valuer = Counted(LineValues::untrained(Grid::new::<Position>()), &asked);
        let position = Position::default().after(3).after(0);
        for positions in [7, 13, 14, 20, 500, 5000] {
            let (dice, budget) = (&mut Dice::new(1, 0), &mut Budget::default());
            search(&valuer, &position, positions, &mut Mcts::default(), dice, budget);
            let asked = asked.swap(0, Ordering::Relaxed);
            assert!(asked <= positions && asked + 7 > positions, "{asked} of {positions}");
        }
    }
}
