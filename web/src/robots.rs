//! The robots' designs.

use wasm_bindgen::prelude::*;

use crate::boundary::{self, Fallible, to_js};

/// The designs of `game`, in their order.
#[wasm_bindgen(unchecked_return_type = "Design[]")]
pub fn designs(game: &str) -> Fallible<JsValue> {
    Ok(to_js(&sakusen::files::designs(boundary::game(game)?)))
}
