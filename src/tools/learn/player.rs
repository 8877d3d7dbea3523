//! A model as blocks think with it, and as a strategy of one block.

use std::any::Any;
use std::sync::Arc;

use serde_json::json;

use super::{Learner, Model, ModelId, shipped};
use crate::base::{Dice, Text};
use crate::files::{Format, Strategy};
use crate::games::board::{Board, BoardJob, BoardModel};
use crate::language::models::{ModelCard, ModelWeights, Models};
use crate::play::players::{Budget, Mcts, Opinion};

const LINES_DEPTH: u32 = 4;
const TUPLE_POSITIONS: u32 = 5000;

impl Model {
    /// It as blocks are supplied with it. A shipped one keeps its own name.
    pub fn card(self: &Arc<Self>, name: Option<Text>) -> ModelCard {
        ModelCard {
            game: self.game().catalogue(),
            learner: self.learner(),
            name: shipped::with_id(self.id()).map(|it| it.name.clone()).or(name),
            weights: Some(self.clone()),
        }
    }

    /// The model behind `card`, if that has its weights.
    pub fn of(card: &ModelCard) -> Option<Arc<Self>> {
        (card.weights.clone()? as Arc<dyn Any + Send + Sync>).downcast().ok()
    }

    /// The strategy that is its usual way to play.
    pub fn player(self: &Arc<Self>) -> Strategy {
        player(self.id(), self.card(None))
    }
}

/// The strategy that is the usual way to play of the model `id`, supplied with it.
///
/// # Panics
/// If its learner does not suit its game.
pub fn player(id: ModelId, card: ModelCard) -> Strategy {
    let block = match card.learner {
        Learner::Lines => json!({ "do": "alpha_beta", "depth": LINES_DEPTH, "evaluator": id }),
        Learner::Policy => json!({ "do": "policy_table", "model": id }),
        Learner::NTuple => {
            json!({ "do": "learned_mcts", "model": id, "positions": TUPLE_POSITIONS })
        }
        // The block's default is the game's usual number for a network.
        Learner::AlphaZero => json!({ "do": "learned_mcts", "model": id }),
    };
    let (game, name) = (&card.game.game, card.name.clone().unwrap_or_else(|| card.learner.label()));
    let file = json!({ "format": Format::Strategy, "game": game, "name": name, "blocks": [block] });
    let mut strategy = Strategy::check(&file).expect("a game has the blocks of its learners");
    let mut models = Models::default();
    models.insert(id, Ok(card));
    models.supply(&mut strategy);
    strategy
}

impl ModelWeights for Model {
    fn for_game(self: Arc<Self>) -> Box<dyn Any> {
        struct OnBoard(Arc<Model>);
        impl BoardJob for OnBoard {
            type Output = Box<dyn Any>;

            fn run<B: Board>(self) -> Box<dyn Any> {
                Box::<Arc<dyn BoardModel<B>>>::new(self.0)
            }
        }
        self.game().on_board(OnBoard(self)).expect("models are of board games")
    }
}

impl<B: Board> BoardModel<B> for Model {
    fn value(&self, position: &B) -> Option<f32> {
        Model::value(self, position)
    }

    fn opinion(
        &self,
        position: &B,
        positions: u32,
        mcts: &mut Mcts,
        dice: &mut Dice,
        budget: &mut Budget,
    ) -> Opinion {
        Model::opinion(self, position, positions, mcts, dice, budget)
    }
}
