//! The arguments of a block that name a learned model, and what the block asks of it.

use std::sync::Arc;

use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer};

use super::{Board, Heuristic, Refusal};
use crate::base::Dice;
use crate::language::models::{Learner, ModelCard, ModelId};
use crate::play::players::{AlphaBeta, Budget, Evaluator, Mcts, Opinion};

/// A position that a model is sure of scores this.
const SURE: f32 = 1000.0;

/// What a simulated clock charges for a position that a policy-value network judges.
pub(crate) const NODES_PER_JUDGEMENT: u32 = 20;

/// A learned model of the game on `B`. Its weights give one as an `Arc<dyn BoardModel<B>>`.
pub trait BoardModel<B: Board> {
    /// A position for the side to move, from -1 to 1. A policy table values none.
    fn value(&self, position: &B) -> Option<f32>;

    /// What it plays in an unfinished position, after judging about `positions`.
    fn opinion(
        &self,
        position: &B,
        positions: u32,
        mcts: &mut Mcts,
        dice: &mut Dice,
        budget: &mut Budget,
    ) -> Opinion;
}

/// The model of a block, once that has been given it.
pub struct Learned(pub Option<ModelCard>);

/// What scores the positions at the end of alpha-beta's reading.
#[derive(Debug)]
pub enum Scoring {
    BuiltIn(Heuristic),
    Learned(Learned),
}

impl Learned {
    /// The model, if it learned the game on `B` and is a policy table just when one is wanted.
    ///
    /// A strategy is refused before it plays if it is not, but a person's order may name anything.
    pub fn model<B: Board>(&self, is_policy: bool) -> Result<Arc<dyn BoardModel<B>>, Refusal> {
        let card = self.0.as_ref().filter(|card| (card.learner == Learner::Policy) == is_policy);
        let model = card.and_then(|card| card.weights.clone()?.for_game().downcast().ok());
        model.map(|boxed| *boxed).ok_or(Refusal::NoModel)
    }
}

impl Scoring {
    /// Searches `position` to `depth` with it.
    pub fn deepen<B: Board>(
        &self,
        search: &mut AlphaBeta,
        position: &B,
        depth: u32,
        budget: &mut Budget,
    ) -> Result<Opinion, Refusal> {
        Ok(match self {
            &Self::BuiltIn(evaluation) => {
                search.search(position, depth, &mut |leaf: &B| leaf.evaluate(evaluation), budget)
            }
            Self::Learned(learned) => {
                let nodes = nodes_per_value(learned.0.as_ref());
                let mut evaluator = ModelEvaluator { model: learned.model::<B>(false)?, nodes };
                search.search(position, depth, &mut evaluator, budget)
            }
        })
    }
}

/// What one value of `model` costs on a simulated clock, and between two looks at a real one.
pub(super) fn nodes_per_value(model: Option<&ModelCard>) -> u64 {
    match model.map(|card| card.learner) {
        Some(Learner::AlphaZero) => NODES_PER_JUDGEMENT.into(),
        _ => 1,
    }
}

struct ModelEvaluator<B: Board> {
    model: Arc<dyn BoardModel<B>>,
    nodes: u64,
}

impl<B: Board> Evaluator<B> for ModelEvaluator<B> {
    fn value(&mut self, position: &B) -> i32 {
        self.model.value(position).map_or(0, |value| (value * SURE) as i32)
    }

    fn extra_nodes(&self) -> u64 {
        self.nodes - 1
    }
}

impl std::fmt::Debug for Learned {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.as_ref().map(|card| card.learner).fmt(out)
    }
}

impl<'de> Deserialize<'de> for Learned {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        ModelId::deserialize(deserializer).map(|_| Self(None))
    }
}

impl<'de> Deserialize<'de> for Scoring {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        match name.parse::<ModelId>() {
            Ok(_) => Ok(Self::Learned(Learned(None))),
            Err(_) => Heuristic::deserialize(name.into_deserializer()).map(Self::BuiltIn),
        }
    }
}
