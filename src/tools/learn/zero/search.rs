//! The network as the guide of MCTS, by the PUCT rule.
//!
//! The search has no tactics of its own: it learns that a game is over only by playing the move.

use super::kernels::Instructions;
use super::network::{Judgement, Network};
use crate::base::{Dice, scramble};
use crate::games::board::Board;
use crate::games::board::NODES_PER_JUDGEMENT;
use crate::play::players::{Budget, Guide, MOST_MOVES, Mcts, Opinion};

/// How much the priors weigh against the values so far. At Connect Four, 2 and more learn slower.
const CURIOSITY: f32 = 1.0;
/// The part of the root's priors that is noise in self-play.
const NOISE: f32 = 0.25;

/// A network in a search, with a table of what it has judged already.
pub(super) struct Puct<'a> {
    network: &'a Network,
    instructions: Instructions,
    judged: Vec<Option<(u64, Judgement)>>,
    /// Noise for the next priors asked for, which are the root's.
    noise: Option<[f32; MOST_MOVES]>,
}

impl Network {
    /// What it makes of an unfinished position in so many simulations, or the end of the budget.
    pub fn opinion<B: Board>(
        &self,
        position: &B,
        simulations: u32,
        mcts: &mut Mcts,
        dice: &mut Dice,
        budget: &mut Budget,
    ) -> Opinion {
        mcts.search(position, simulations, &mut Puct::new(self, simulations), dice, budget)
    }
}

impl<'a> Puct<'a> {
    /// A guide that will be asked about roughly so many positions.
    pub fn new(network: &'a Network, positions: u32) -> Self {
        const MOST_REMEMBERED: u32 = 1 << 12;
        let judged = vec![None; positions.min(MOST_REMEMBERED).next_power_of_two() as usize];
        Self { network, instructions: Instructions::fastest(), judged, noise: None }
    }

    /// Mixes Dirichlet noise with α = 1 into the priors of the next search's root.
    pub(crate) fn stir<B: Board>(&mut self, root: &B, dice: &mut Dice) {
        let mut draws = [0.0; MOST_MOVES];
        for choice in root.legal() {
            draws[usize::from(choice)] = f32::EPSILON - libm::logf((1.0 - dice.fraction()) as f32);
        }
        let total: f32 = draws.iter().sum();
        self.noise = Some(draws.map(|draw| draw / total));
    }

    fn judge<B: Board>(&mut self, position: &B) -> Judgement {
        let key = position.key();
        let slot = scramble(key) as usize & (self.judged.len() - 1);
        match self.judged[slot] {
            Some((known, judgement)) if known == key => judgement,
            _ => {
                let judgement = self.network.judge_with(self.instructions, position);
                self.judged[slot] = Some((key, judgement));
                judgement
            }
        }
    }
}

impl<B: Board> Guide<B> for Puct<'_> {
    const PATIENCE: u32 = 0;
    const PROVES: bool = false;

    fn value(&mut self, position: &B, _dice: &mut Dice) -> (f32, u32) {
        (self.judge(position).value, NODES_PER_JUDGEMENT)
    }

    fn priors(&mut self, position: &B) -> [f32; MOST_MOVES] {
        let priors = self.judge(position).priors;
        let Some(noise) = self.noise.take() else { return priors };
        std::array::from_fn(|choice| (1.0 - NOISE) * priors[choice] + NOISE * noise[choice])
    }

    #[inline]
    fn curiosity(&self, visits: u32) -> f32 {
        CURIOSITY * ((visits + 1) as f32).sqrt()
    }

    #[inline]
    fn novelty(&self, prior: f32, visits: u32) -> f32 {
        prior / (visits + 1) as f32
    }
}
