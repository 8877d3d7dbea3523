//! The arguments of a block that name a learned model.

use std::sync::Arc;

use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer};

use super::{Board, Evaluation, Refusal};
use crate::play::players::{AlphaBeta, Budget, Evaluator, Opinion};
use crate::tools::learn::{Learner, Model, ModelId, store};

/// A position that a model is sure of scores this.
const SURE: f32 = 1000.0;

/// A model, as the store had it when the block was compiled.
pub struct Learned(Option<Arc<Model>>);

/// What scores the positions at the end of alpha-beta's reading.
#[derive(Debug)]
pub enum Scoring {
    BuiltIn(Evaluation),
    Learned(Learned),
}

impl Learned {
    /// The model, if it learned the game on `B` and is a policy table just when one is wanted.
    ///
    /// A strategy is refused before it plays if it is not, but a person's order may name anything.
    pub fn model<B: Board>(&self, is_policy: bool) -> Result<&Model, Refusal> {
        let fits = |model: &&Model| {
            model.game().name() == B::catalogue().game
                && (model.learner() == Learner::Policy) == is_policy
        };
        self.0.as_deref().filter(fits).ok_or(Refusal::NoModel)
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
                search.search(position, depth, &mut Judge(learned.model::<B>(false)?), budget)
            }
        })
    }
}

struct Judge<'a>(&'a Model);

impl<B: Board> Evaluator<B> for Judge<'_> {
    fn value(&mut self, position: &B) -> i32 {
        self.0.value(position).map_or(0, |value| (value * SURE) as i32)
    }

    fn extra_nodes(&self) -> u64 {
        u64::from(self.0.nodes_per_value() - 1)
    }
}

impl std::fmt::Debug for Learned {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.as_ref().map(|model| model.id().to_string()).fmt(out)
    }
}

impl<'de> Deserialize<'de> for Learned {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(store::get(ModelId::deserialize(deserializer)?)))
    }
}

impl<'de> Deserialize<'de> for Scoring {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        match name.parse() {
            Ok(id) => Ok(Self::Learned(Learned(store::get(id)))),
            Err(_) => Evaluation::deserialize(name.into_deserializer()).map(Self::BuiltIn),
        }
    }
}
