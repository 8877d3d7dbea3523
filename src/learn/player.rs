//! A model as a strategy of one block.

use serde_json::{Value, json};

use super::{Learner, Model, ModelId, store};
use crate::Strategy;
use crate::catalogue::Kind;
use crate::document::Format;
use crate::games::GameId;

const LINES_DEPTH: u32 = 4;
const TUPLE_POSITIONS: u32 = 5000;

impl Model {
    /// The strategy that is its usual way to play. [`store::install`] the model to play it.
    pub fn player(&self) -> Strategy {
        self.learner().player(self.game(), self.id())
    }

    /// A player that evaluates at most `positions` a move, as far as its block can be told to.
    ///
    /// Line values search as deep as that surely allows, and a policy table searches nothing.
    pub fn player_with(&self, positions: u32) -> Strategy {
        let (game, id) = (self.game(), self.id());
        player(self.learner(), game, id, Some(positions))
    }
}

impl Learner {
    /// The usual strategy for the model `id` that it trained, without needing the weights.
    ///
    /// # Panics
    /// If it does not suit `game`.
    pub fn player(self, game: GameId, id: ModelId) -> Strategy {
        player(self, game, id, None)
    }
}

fn player(learner: Learner, game: GameId, id: ModelId, positions: Option<u32>) -> Strategy {
    let block = match learner {
        Learner::Lines => {
            let depth = positions.map_or(LINES_DEPTH, |most| most.max(7).ilog(7).min(LINES_DEPTH));
            json!({ "do": "alpha_beta", "depth": depth, "evaluator": id })
        }
        Learner::Policy => json!({ "do": "policy_table", "model": id }),
        Learner::NTuple => guided(game, id, positions.or(Some(TUPLE_POSITIONS))),
        Learner::AlphaZero => guided(game, id, positions),
    };
    let name = store::name(id).unwrap_or_else(|| learner.label());
    let file = json!({ "format": Format::Strategy, "game": game, "name": name, "blocks": [block] });
    Strategy::check(&file).expect("a game has the blocks of its learners")
}

/// Without `positions`, it has the block's default, which is the game's usual number for a network.
fn guided(game: GameId, id: ModelId, positions: Option<u32>) -> Value {
    let spec = game.catalogue().block("learned_mcts").expect("a game with learners");
    let count = spec.args.iter().find(|param| param.name == "positions").expect("its count");
    let positions = match (positions, &count.kind) {
        (Some(wanted), &Kind::Integer { min, max, .. }) => {
            wanted.clamp(min as u32, max as u32).into()
        }
        _ => count.default_value(),
    };
    json!({ "do": spec.name, "model": id, "positions": positions })
}
