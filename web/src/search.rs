//! Searches: the page hands out jobs and merges what comes back, and workers run them.

use sakusen::base::json::plain_json;
use sakusen::files::Strategy;
use sakusen::tools::search::{self, Done, Job, Request};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::boundary::{Fallible, to_js, to_json};

#[wasm_bindgen(typescript_custom_section)]
const REQUEST: &str = "
/** What to search for. The searcher is red. */
export type SearchRequest = {
    search: 'tree' | 'tune' | 'coevolve';
    game: string;
    /** None in a coevolution. */
    opponents?: StrategyFile[];
    /** The strategy to tune. */
    subject?: StrategyFile;
    settings?: Settings;
    goal?: 'mean' | 'worst';
    max_blocks?: number;
    generations?: number;
    /** The budget. Measuring what was found comes on top. */
    matches: number;
    seed?: number;
};";

/// A search, with how far it has come.
#[wasm_bindgen]
pub struct Search(search::Search);

#[wasm_bindgen]
impl Search {
    /// Starts the `SearchRequest` that `json` spells, or goes on from its checkpoint.
    #[wasm_bindgen(constructor)]
    pub fn new(json: &str, checkpoint: Option<String>) -> Fallible<Self> {
        let request = Request::check(&plain_json(json)?)?;
        Ok(Self(match checkpoint {
            Some(checkpoint) => search::Search::resume(request, &checkpoint)?,
            None => search::Search::new(request)?,
        }))
    }

    /// The jobs of this step that have not been handed in; none once it is finished.
    pub fn jobs(&self) -> Vec<String> {
        self.0.jobs().iter().map(Job::to_text).collect()
    }

    /// Takes what `runSearchJob` gave for one of the jobs.
    #[wasm_bindgen(js_name = handIn)]
    pub fn hand_in(&mut self, done: &str) -> Fallible<()> {
        self.0.hand_in(Done::parse(done)?)?;
        Ok(())
    }

    /// Skips to measuring the best so far.
    pub fn stop(&mut self) {
        self.0.stop();
    }

    /// The best so far, and how it came to that.
    #[wasm_bindgen(unchecked_return_type = "SearchProgress")]
    pub fn progress(&self) -> JsValue {
        to_js(&self.0.progress())
    }

    /// The text from which it can go on.
    pub fn checkpoint(&self) -> String {
        self.0.checkpoint()
    }

    /// What it found, once it is finished.
    #[wasm_bindgen(unchecked_return_type = "SearchFindings | null")]
    pub fn findings(&self) -> JsValue {
        to_js(&self.0.findings(None))
    }
}

/// Runs one of a search's jobs. Call it in a worker.
#[wasm_bindgen(js_name = runSearchJob)]
pub fn run_search_job(job: &str) -> Fallible<String> {
    Ok(Job::parse(job)?.run()?.to_text())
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
    Ok(Request::check(&json!({ "search": kind, "game": game }))?.matches as f64)
}
