//! Learned models. The page only hears of them; the workers, which think, get their weights.

use std::collections::BTreeMap;
use std::sync::Arc;

use sakusen::base::json::Source;
use sakusen::base::{Problems, Text};
use sakusen::files::{Document, Strategy};
use sakusen::language::models::{ModelCard, ModelId};
use sakusen::text;
use sakusen::tools::learn::Model;
use sakusen::tools::learn::bundle::Bundle;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::boundary::{Fallible, from_js, to_js};
use crate::cards::{self, MISSED, MODELS};

/// Reads a file of any kind, as people really save it.
#[wasm_bindgen(js_name = readFile, unchecked_return_type = "Document")]
pub fn read_file(bytes: &[u8]) -> Fallible<JsValue> {
    Ok(to_js(&Document::parse(bytes)?))
}

/// Reads a strategy for the editor to mend. All of it is checked but its blocks.
#[wasm_bindgen(js_name = readDraft, unchecked_return_type = "StrategyFile")]
pub fn read_draft(bytes: &[u8]) -> Fallible<JsValue> {
    let draft = Source::new(bytes)?.read(|json| {
        let mut bare = json.clone();
        let blocks = bare.get_mut("blocks").map(|blocks| std::mem::replace(blocks, json!([])));
        let mut draft = json!(Strategy::check(&bare)?.file());
        if let Some(blocks) = blocks {
            draft["blocks"] = blocks;
        }
        Ok(draft)
    })?;
    Ok(to_js(&draft))
}

/// A user's file: a strategy, a robot or rules; a strategy with its models; or a model alone.
#[wasm_bindgen]
pub struct OpenedFile {
    document: Document,
    models: Vec<(Arc<Model>, Option<Text>)>,
    /// Whether it is a model alone, for which the document is the strategy that plays it.
    #[wasm_bindgen(js_name = isModel, readonly)]
    pub is_model: bool,
}

#[wasm_bindgen]
impl OpenedFile {
    /// Reads a file. With `as_model`, anything but a model is refused.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8], as_model: bool) -> Fallible<Self> {
        if as_model || Model::is_meant(bytes) {
            let model = Arc::new(Model::parse(bytes)?);
            let document = Document::Strategy(model.player());
            return Ok(Self { document, models: vec![(model, None)], is_model: true });
        }
        let (source, models) = match Bundle::parse(bytes)? {
            Some(Bundle { source, models }) => (source, models),
            None => (Source::new(bytes)?, Vec::new()),
        };
        let models = models.into_iter().map(|(model, name)| (Arc::new(model), name)).collect();
        Ok(Self { document: source.read(Document::check)?, models, is_model: false })
    }

    /// What it holds besides models.
    #[wasm_bindgen(unchecked_return_type = "Document")]
    pub fn document(&self) -> JsValue {
        to_js(&self.document)
    }

    /// Its models, with the names that it gives them.
    #[wasm_bindgen(unchecked_return_type = "(ModelCard & { name: Text | null })[]")]
    pub fn cards(&self) -> JsValue {
        let card = |(model, name): &(Arc<Model>, _)| json!({ "id": model.id(), "game": model.game(), "learner": model.learner(), "name": name });
        to_js(&self.models.iter().map(card).collect::<Vec<_>>())
    }

    /// One of its models in the small binary form.
    pub fn packed(&self, index: usize) -> Vec<u8> {
        self.models.get(index).map(|(model, _)| model.packed()).unwrap_or_default()
    }
}

/// Lets strategies think with the model `id`. Refused if `bytes` are not that model.
#[wasm_bindgen(js_name = provideModel)]
pub fn provide_model(
    id: &str,
    bytes: &[u8],
    #[wasm_bindgen(unchecked_param_type = "Text")] name: &JsValue,
) -> Fallible<()> {
    let (model, name) = (Arc::new(expected(id, bytes)?), from_js(name)?);
    MODELS.with_borrow_mut(|models| models.insert(model.id(), Ok(model.card(Some(name)))));
    Ok(())
}

/// Makes `reason` the error of each block that names the model `id`.
#[wasm_bindgen(js_name = withholdModel)]
pub fn withhold_model(
    id: &str,
    #[wasm_bindgen(unchecked_param_type = "Text")] reason: &JsValue,
) -> Fallible<()> {
    let (id, reason) = (model_id(id)?, from_js(reason)?);
    MODELS.with_borrow_mut(|models| models.insert(id, Err(reason)));
    Ok(())
}

/// The models for want of which a strategy has been refused since the last call.
#[wasm_bindgen(js_name = takeMissedModels)]
pub fn take_missed_models() -> Vec<String> {
    MISSED.take().iter().map(ModelId::to_string).collect()
}

/// The usual file of the model `id`, whatever form `bytes` have.
#[wasm_bindgen(js_name = usualModelFile)]
pub fn usual_model_file(id: &str, bytes: &[u8]) -> Fallible<Vec<u8>> {
    Ok(expected(id, bytes)?.write())
}

/// The text of a strategy's file with its models in it, under their `names` by id. Call it in a worker.
#[wasm_bindgen(js_name = writeBundle)]
pub fn write_bundle(
    #[wasm_bindgen(unchecked_param_type = "StrategyFile")] file: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Record<string, Text>")] names: &JsValue,
) -> Fallible<String> {
    for (id, name) in from_js::<BTreeMap<_, _>>(names)? {
        MODELS.with_borrow_mut(|models| {
            if let Some(card) = models.get(id).cloned() {
                models.insert(id, Ok(ModelCard { name: Some(name), ..card }));
            }
        });
    }
    Ok(Bundle::write(&cards::strategy(file)?)?)
}

fn model_id(id: &str) -> Result<ModelId, Problems> {
    id.parse().map_err(|_| text!("モデルの ID ではありません", "this is not a model's id").into())
}

fn expected(id: &str, bytes: &[u8]) -> Result<Model, Problems> {
    let model = Model::parse(bytes)?;
    if model.id() != model_id(id)? {
        return Err(text!("中身が ID と合いません", "its contents do not match its id").into());
    }
    Ok(model)
}
