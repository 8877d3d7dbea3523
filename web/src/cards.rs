//! The learned models that this module has been told of. The page knows them without their weights.

use std::cell::RefCell;

use sakusen::base::{Problems, Text};
use sakusen::files::Strategy;
use sakusen::language::models::{Calls, Learner, ModelCard, ModelId, Models};
use sakusen::text;
use sakusen::tools::learn::player;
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

thread_local! {
    /// JavaScript's calls share nothing else that could hold them.
    pub static MODELS: RefCell<Models> = RefCell::default();
    /// Those that a block has named in vain, for a worker to fetch.
    pub static MISSED: RefCell<Vec<ModelId>> = RefCell::default();
}

/// `holder`, with each block handed the model that it names.
pub fn supplied<T: Calls>(mut holder: T) -> T {
    let lacking = MODELS.with_borrow(|models| models.supply(&mut holder));
    MISSED.with_borrow_mut(|missed| {
        missed.retain(|id| !lacking.contains(id));
        missed.extend(lacking);
    });
    holder
}

/// The strategy that `file` spells, with its models.
pub fn strategy(file: &JsValue) -> Result<Strategy, Problems> {
    Strategy::check(&to_json(file)?).map(supplied)
}

impl Named {
    fn card(self) -> Result<ModelCard, Problems> {
        let game = Some(boundary::game(&self.game)?).filter(|&game| self.learner.suits(game));
        let game = game.ok_or_else(|| text!("そのモデルはありません", "there is no such model"))?;
        Ok(ModelCard {
            game: game.catalogue(),
            learner: self.learner,
            name: Some(self.name),
            weights: None,
        })
    }
}

/// Says which models the app has, so that strategies that name them pass their checks here.
#[wasm_bindgen(js_name = announceModels)]
pub fn announce_models(
    #[wasm_bindgen(unchecked_param_type = "(ModelCard & { name: Text })[]")] models: &JsValue,
) -> Fallible<()> {
    let mut announced = Models::default();
    for model in from_js::<Vec<Named>>(models)? {
        announced.insert(model.id, model.card().map_err(|found| found.problems[0].message.clone()));
    }
    MODELS.set(announced);
    Ok(())
}

/// The strategy of one block that is a model's usual way to play.
#[wasm_bindgen(js_name = playerOfModel, unchecked_return_type = "StrategyFile")]
pub fn player_of_model(
    #[wasm_bindgen(unchecked_param_type = "ModelCard & { name: Text }")] model: &JsValue,
) -> Fallible<JsValue> {
    let model: Named = from_js(model)?;
    Ok(to_js(&player(model.id, model.card()?)))
}

/// The models that a strategy needs to play; none if it has errors of its own.
#[wasm_bindgen(js_name = modelsOf)]
pub fn models_of(#[wasm_bindgen(unchecked_param_type = "unknown")] file: &JsValue) -> Vec<String> {
    strategy(file).iter().flat_map(Strategy::models).map(|id| id.to_string()).collect()
}
