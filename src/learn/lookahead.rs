//! MCTS led by an evaluator: it values each move of a new position, and tries the best ones most.

use super::td::sensible;
use super::values::Valuer;
use crate::games::board::Board;
use crate::luck::Dice;
use crate::players::{Basis, Budget, Guide, MOST_MOVES, Mcts, Moves, Opinion, Thought};

/// The weight of the priors against the mean values.
const CURIOSITY: f32 = 2.0;
/// A move whose value is this much lower gets 1/e of the prior.
const TEMPERATURE: f32 = 0.4;

struct Lookahead<'a, V, const N: usize> {
    valuer: &'a V,
    /// The key of the position whose moves were valued last, and the best of those values.
    last: Option<(u64, f32)>,
    /// The positions evaluated and not yet charged to the budget.
    evaluated: u32,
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
    let mut guide = Lookahead { valuer, last: None, evaluated: 0 };
    // No later position has more moves, and the root's are valued before the first simulation.
    let simulations = (positions / position.legal().len()).saturating_sub(1);
    if simulations > 0 {
        return mcts.search(position, simulations, &mut guide, dice, budget);
    }
    let (moves, values) = guide.values(position);
    budget.spend(guide.evaluated.into());
    let best = moves.best_by(|choice| (values[usize::from(choice)] * 1e6) as i32);
    let chance = |choice| Some(Thought::Chance((values[usize::from(choice)] * 50.0 + 50.5) as u8));
    Opinion::new(best, Basis::Depth(1), moves, chance)
}

impl<V: Valuer<N>, const N: usize> Lookahead<'_, V, N> {
    /// The moves worth making, and the value of each for the side that makes it.
    fn values<B: Board>(&mut self, position: &B) -> (Moves, [f32; MOST_MOVES]) {
        let (moves, mut values) = (sensible(position), [f32::NEG_INFINITY; MOST_MOVES]);
        for choice in moves {
            values[usize::from(choice)] = -self.valuer.value(&position.after(choice));
        }
        self.evaluated += moves.len();
        (moves, values)
    }
}

impl<B: Board, V: Valuer<N>, const N: usize> Guide<B> for Lookahead<'_, V, N> {
    const PATIENCE: u32 = 0;
    const PROVES: bool = true;

    fn priors(&mut self, position: &B) -> [f32; MOST_MOVES] {
        let (_, values) = self.values(position);
        let best = values.into_iter().fold(-1.0, f32::max);
        self.last = Some((position.key(), best));
        let weights = values.map(|value| libm::expf((value - best) / TEMPERATURE));
        let total: f32 = weights.iter().sum();
        weights.map(|weight| weight / total)
    }

    fn value(&mut self, position: &B, _dice: &mut Dice) -> (f32, u32) {
        let value = match self.last {
            Some((key, best)) if key == position.key() => best,
            _ => {
                self.evaluated += 1;
                self.valuer.value(position)
            }
        };
        (value, std::mem::take(&mut self.evaluated))
    }

    fn curiosity(&self, visits: u32) -> f32 {
        CURIOSITY * (visits.max(1) as f32).sqrt()
    }

    fn novelty(&self, prior: f32, visits: u32) -> f32 {
        prior / (1 + visits) as f32
    }
}
