//! The driver's card and the drill's situations. Both play matches, so make them in a worker.

use sakusen::base::Seed;
use sakusen::games::robocon::route_map;
use sakusen::tools::coaching::{Briefing, Card, situations};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

use crate::boundary::{Fallible, from_js, to_js, to_json};
use crate::painter::{look, paint};

/// The card of a plan.
#[wasm_bindgen(js_name = makeCard, unchecked_return_type = "Card")]
pub fn make_card(
    #[wasm_bindgen(unchecked_param_type = "Briefing")] briefing: &JsValue,
) -> Fallible<JsValue> {
    Ok(to_js(&Card::of(&Briefing::check(&to_json(briefing)?)?)?))
}

/// Fills the context's canvas with the map of a card's opening.
#[wasm_bindgen(js_name = paintRoute)]
pub fn paint_route(
    context: &Context,
    #[wasm_bindgen(unchecked_param_type = "Card")] card: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Lang")] lang: &JsValue,
) -> Result<(), JsValue> {
    let card: Fallible<Card> = from_js(card).map_err(Into::into);
    let Card { opening, width_mm, .. } = card?;
    let stops: Vec<_> = opening.into_iter().map(|step| step.places).collect();
    paint(context, &route_map(&stops, width_mm, look(lang, &"light".into())?))
}

/// Up to `count` situations of a plan, which `seed` draws.
#[wasm_bindgen(js_name = drawSituations, unchecked_return_type = "Situation[]")]
pub fn draw_situations(
    #[wasm_bindgen(unchecked_param_type = "Briefing")] briefing: &JsValue,
    seed: u32,
    count: usize,
) -> Fallible<JsValue> {
    Ok(to_js(&situations(&Briefing::check(&to_json(briefing)?)?, Seed::from(seed), count)?))
}
