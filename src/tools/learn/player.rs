//! A model as a strategy of one block.

use serde_json::json;

use super::{Learner, Model, ModelId, store};
use crate::files::{Format, GameId, Strategy};

const LINES_DEPTH: u32 = 4;
const TUPLE_POSITIONS: u32 = 5000;

impl Model {
    /// The strategy that is its usual way to play. [`store::install`] the model to play it.
    pub fn player(&self) -> Strategy {
        self.learner().player(self.game(), self.id())
    }
}

impl Learner {
    /// The usual strategy for the model `id` that it trained, without needing the weights.
    ///
    /// # Panics
    /// If it does not suit `game`.
    pub fn player(self, game: GameId, id: ModelId) -> Strategy {
        let block = match self {
            Self::Lines => json!({ "do": "alpha_beta", "depth": LINES_DEPTH, "evaluator": id }),
            Self::Policy => json!({ "do": "policy_table", "model": id }),
            Self::NTuple => {
                json!({ "do": "learned_mcts", "model": id, "positions": TUPLE_POSITIONS })
            }
            // The block's default is the game's usual number for a network.
            Self::AlphaZero => json!({ "do": "learned_mcts", "model": id }),
        };
        let name = store::name(id).unwrap_or_else(|| self.label());
        let file =
            json!({ "format": Format::Strategy, "game": game, "name": name, "blocks": [block] });
        Strategy::check(&file).expect("a game has the blocks of its learners")
    }
}
