//! What the page knows of learned models without their weights.

use sakusen::base::Text;
use sakusen::files::Strategy;
use sakusen::text;
use sakusen::tools::learn::store::{self, Card};
use sakusen::tools::learn::{Learner, ModelId};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::boundary::{self, Fallible, from_js, to_js, to_json};

#[wasm_bindgen(typescript_custom_section)]
const CARD: &str = "
/** What a model is. */
export type ModelCard = { id: string; game: string; learner: Learner };";

#[derive(Deserialize)]
struct Named {
    id: ModelId,
    game: String,
    learner: Learner,
    name: Text,
}

/// Says which models the app has, so that strategies that name them pass their checks here.
#[wasm_bindgen(js_name = announceModels)]
pub fn announce_models(
    #[wasm_bindgen(unchecked_param_type = "(ModelCard & { name: Text })[]")] models: &JsValue,
) -> Fallible<()> {
    let mut cards = Vec::new();
    for Named { id, game, learner, name } in from_js::<Vec<Named>>(models)? {
        cards.push((id, Card { game: boundary::game(&game)?, learner }));
        store::set_name(id, name);
    }
    store::announce(cards);
    Ok(())
}

/// The strategy of one block that is a model's usual way to play.
#[wasm_bindgen(js_name = playerOfModel, unchecked_return_type = "StrategyFile")]
pub fn player_of_model(
    #[wasm_bindgen(unchecked_param_type = "ModelCard & { name: Text }")] model: &JsValue,
) -> Fallible<JsValue> {
    let Named { id, game, learner, name } = from_js(model)?;
    let game = Some(boundary::game(&game)?).filter(|&game| learner.suits(game));
    let game = game.ok_or_else(|| text!("そのモデルはありません", "there is no such model"))?;
    Ok(to_js(&learner.player(game, id).named(name)))
}

/// The models that a strategy needs to play; none if it has errors of its own.
#[wasm_bindgen(js_name = modelsOf)]
pub fn models_of(#[wasm_bindgen(unchecked_param_type = "unknown")] file: &JsValue) -> Vec<String> {
    let strategy = to_json(file).and_then(|json| Strategy::check(&json));
    strategy.iter().flat_map(Strategy::models).map(|id| id.to_string()).collect()
}
