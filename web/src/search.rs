//! Searches, and what they find.

use sakusen::base::json::plain_json;
use sakusen::files::{RobotRef, Strategy};
use sakusen::tools::search::{self, SearchRequest};
use sakusen::tools::work::Resumable;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::boundary::{self, Fallible, from_js, to_js, to_json};
use crate::cards::supplied;
use crate::work::long_work;

#[wasm_bindgen(typescript_custom_section)]
const REQUEST: &str = "
/** What to search for. The searcher is red. */
export type SearchRequest = {
    search: 'tree' | 'tune' | 'coevolve' | 'advise' | 'appraise';
    game: string;
    /** None in a coevolution. */
    opponents?: StrategyFile[];
    /** The rivals to beat, besides any opponents. */
    rivals?: Rivals;
    /** For advice: the user's robot, and then the options. */
    robots?: RobotRef[];
    /** Plans to start from. */
    starts?: StrategyFile[];
    /** The strategy to tune or to appraise. */
    subject?: StrategyFile;
    settings?: Settings;
    goal?: 'mean' | 'worst';
    max_blocks?: number;
    /** Left out, until the mix is worth playing. */
    generations?: number;
    /** The budget. Measuring what was found comes on top. */
    matches?: number;
    seed?: number;
    /** The seeds on which the result is measured. */
    report_seeds?: Seeds;
};";

/// A search, with how far it has come.
#[wasm_bindgen]
pub struct Search {
    pub(crate) work: search::Search,
}

long_work!(Search);

#[wasm_bindgen]
impl Search {
    /// Starts the `SearchRequest` that `json` spells, or goes on from its checkpoint.
    #[wasm_bindgen(constructor)]
    pub fn new(json: &str, checkpoint: Option<String>) -> Fallible<Self> {
        let request = supplied(SearchRequest::check(&plain_json(json)?)?);
        Ok(Self {
            work: match checkpoint {
                Some(checkpoint) => search::Search::resume(request, checkpoint.as_bytes())?,
                None => search::Search::new(request)?,
            },
        })
    }

    /// Skips to measuring the best so far.
    pub fn stop(&mut self) {
        self.work.stop();
    }

    /// The best so far, and how it came to that.
    #[wasm_bindgen(js_name = soFar, unchecked_return_type = "SearchProgress")]
    pub fn so_far(&self) -> JsValue {
        to_js(&self.work.so_far())
    }

    /// The text from which it can go on.
    pub fn checkpoint(&self) -> String {
        String::from_utf8_lossy(&self.work.checkpoint()).into_owned()
    }

    /// Its advice so far as the text of a CSV file, if it has any.
    pub fn csv(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Lang")] lang: &JsValue,
    ) -> Fallible<Option<String>> {
        let lang = from_js(lang)?;
        Ok(self.work.advice_so_far().map(|advice| advice.sheet().to_csv(lang)))
    }

    /// What it found, once it is finished.
    #[wasm_bindgen(unchecked_return_type = "SearchFindings | null")]
    pub fn findings(&self) -> JsValue {
        to_js(&self.work.findings(None))
    }
}

/// Whether a strategy decides quickly enough to be met many thousands of times.
#[wasm_bindgen(js_name = isQuick)]
pub fn is_quick(
    #[wasm_bindgen(unchecked_param_type = "StrategyFile")] file: &JsValue,
) -> Fallible<bool> {
    Ok(search::is_quick(&Strategy::check(&to_json(file)?)?))
}

/// The budget that the command line gives a search of this kind.
#[wasm_bindgen(js_name = defaultMatches)]
pub fn default_matches(
    #[wasm_bindgen(unchecked_param_type = "SearchKind")] kind: &str,
    game: &str,
) -> Fallible<f64> {
    Ok(SearchRequest::check(&json!({ "search": kind, "game": game }))?.matches as f64)
}

/// The options that `advise` tries when it is given none: `robot` with each single change.
#[wasm_bindgen(js_name = singleChanges, unchecked_return_type = "RobotFile[]")]
pub fn single_changes(
    game: &str,
    #[wasm_bindgen(unchecked_param_type = "RobotRef")] robot: &JsValue,
) -> Fallible<JsValue> {
    let game = boundary::game(game)?;
    let robot = RobotRef::check(&to_json(robot)?, game)?.resolve(game)?;
    Ok(to_js(&sakusen::tools::sensitivity::single_changes(&robot)?))
}
