//! Playing a match, and looking at it.

use std::cell::Cell;
use std::rc::Rc;

use sakusen::base::Millis;
use sakusen::files::MatchRequest;
use sakusen::play::Match;
use wasm_bindgen::prelude::*;

use crate::boundary::{Fallible, from_js, to_js, to_json};
use crate::cards::supplied;

thread_local! {
    /// The match that a person last played in, so that their next order goes on from where it waits.
    static TAKEN_OVER: Cell<Option<(MatchRequest, Match)>> = const { Cell::new(None) };
}

/// Plays a match. The strategies do their thinking here, so call it in a worker.
#[wasm_bindgen(js_name = recordMatch, unchecked_return_type = "MatchRecord")]
pub fn record_match(
    #[wasm_bindgen(unchecked_param_type = "MatchRequest")] request: &JsValue,
) -> Fallible<JsValue> {
    let mut request = supplied(MatchRequest::check(&to_json(request)?)?);
    let Some(takeover) = request.takeover.take() else {
        return Ok(to_js(&request.record()?));
    };
    let kept = TAKEN_OVER.take().filter(|(earlier, _)| *earlier == request);
    let mut contest = kept.map_or_else(|| request.prepare(), |(_, contest)| Ok(contest))?;
    let record =
        contest.take_over(request.seed, &takeover).map_err(|found| found.within("takeover"))?;
    TAKEN_OVER.set(Some((request, contest)));
    Ok(to_js(&record))
}

/// Plays the fixed set of matches whose signature every build must share.
#[wasm_bindgen(unchecked_return_type = "Bench")]
pub fn bench() -> JsValue {
    to_js(&sakusen::tools::bench::bench())
}

/// A played match.
#[wasm_bindgen]
pub struct Replay(pub(crate) Rc<sakusen::play::replay::Replay>);

#[wasm_bindgen]
impl Replay {
    /// The replay of the record that `recordMatch` made of `request`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "MatchRequest")] request: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "MatchRecord")] record: &JsValue,
    ) -> Fallible<Self> {
        let prepared = supplied(MatchRequest::check(&to_json(request)?)?).prepare()?;
        Ok(Self(Rc::new(prepared.replay_of(from_js(record)?)?)))
    }

    /// All that does not depend on the moment.
    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self) -> JsValue {
        to_js(&self.0.summary())
    }

    /// How long it lasts.
    pub fn duration(&self) -> u32 {
        self.0.duration().0
    }

    /// The match at `ms`.
    #[wasm_bindgen(unchecked_return_type = "Moment")]
    pub fn at(&self, ms: f64) -> JsValue {
        to_js(&self.0.at(Millis(ms as u32)))
    }
}
