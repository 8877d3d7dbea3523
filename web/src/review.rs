//! Why a match was lost.

use sakusen::files::MatchRequest;
use sakusen::tools::review;
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::boundary::{Fallible, to_js};
use crate::cards::supplied;
use crate::work::{long_work, read};

#[wasm_bindgen(typescript_custom_section)]
const REQUEST: &str = "export type ReviewRequest = [MatchRequest, MatchRecord, Side];";

/// A review in progress.
#[wasm_bindgen]
pub struct Reviewing {
    pub(crate) work: review::Reviewing,
}

long_work!(Reviewing);

#[wasm_bindgen]
impl Reviewing {
    /// Sets up the `ReviewRequest` that `json` spells.
    #[wasm_bindgen(constructor)]
    pub fn new(json: &str) -> Fallible<Self> {
        let (request, record, side): (Value, _, _) = read(json)?;
        Ok(Self {
            work: review::Reviewing::new(supplied(MatchRequest::check(&request)?), record, side)?,
        })
    }

    /// What is known so far.
    #[wasm_bindgen(unchecked_return_type = "Review")]
    pub fn findings(&self) -> JsValue {
        to_js(&self.work.findings())
    }
}
