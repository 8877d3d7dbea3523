//! Blocks as people read them. A draft's blocks may still have errors.

use sakusen::base::Lang;
use sakusen::language::{Block, Body, Call, check_blocks};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::boundary::{self, Fallible, from_js, to_js, to_json};
use crate::cards::supplied;

/// The sentence of the action `name`, and the same as its own words and its arguments in turn.
#[wasm_bindgen(js_name = sentenceOf, unchecked_return_type = "{ text: string; pieces: string[] }")]
pub fn sentence_of(
    game: &str,
    name: &str,
    #[wasm_bindgen(unchecked_param_type = "Record<string, unknown>")] args: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Lang")] lang: &JsValue,
) -> Fallible<JsValue> {
    let (catalogue, lang): (_, Lang) = (boundary::game(game)?.catalogue(), from_js(lang)?);
    let call = supplied(Call::new(name, to_json(args)?.as_object().cloned().unwrap_or_default()));
    let (text, pieces) = (call.in_words(catalogue), call.in_pieces(catalogue, lang));
    Ok(to_js(&json!({ "text": text.get(lang), "pieces": pieces })))
}

/// The yes/no quantity that a condition only asks after, and the answer on which it holds.
#[wasm_bindgen(
    js_name = questionIn,
    unchecked_return_type = "{ quantity: string; answer: boolean } | null"
)]
pub fn question_in(
    game: &str,
    #[wasm_bindgen(unchecked_param_type = "unknown")] condition: &JsValue,
) -> Fallible<JsValue> {
    let catalogue = boundary::game(game)?.catalogue();
    let blocks = check_blocks(&json!([{ "if": to_json(condition)?, "then": [] }]), catalogue);
    let asked = match blocks.as_deref() {
        Ok([Block { body: Body::If(branch), .. }]) => branch.condition.yes_or_no(catalogue),
        _ => None,
    };
    Ok(to_js(&asked.map(|(quantity, answer)| json!({ "quantity": quantity, "answer": answer }))))
}
