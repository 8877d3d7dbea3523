//! What to change.

use sakusen::base::json::plain_json;
use sakusen::tools::search::suggest::{self, SuggestRequest};
use wasm_bindgen::prelude::*;

use crate::boundary::{Fallible, to_js};
use crate::cards::supplied;
use crate::work::long_work;

/// A search for suggestions.
#[wasm_bindgen]
pub struct Suggesting {
    pub(crate) work: suggest::Suggesting,
}

long_work!(Suggesting);

#[wasm_bindgen]
impl Suggesting {
    /// Sets up the `SuggestRequest` that `json` spells.
    #[wasm_bindgen(constructor)]
    pub fn new(json: &str) -> Fallible<Self> {
        let request = supplied(SuggestRequest::check(&plain_json(json)?)?);
        Ok(Self { work: suggest::Suggesting::new(request)? })
    }

    /// What has been found so far.
    #[wasm_bindgen(unchecked_return_type = "Suggestions")]
    pub fn findings(&self) -> JsValue {
        to_js(&self.work.findings())
    }
}
