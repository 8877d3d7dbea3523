//! Long work: the page hands out its jobs and takes their results, and workers run them.
//!
//! Jobs and results cross as JSON text, which the page passes on unread.

use js_sys::Date;
use sakusen::base::Problems;
use sakusen::text;
use sakusen::tools::work::{Alone, Slice, Work};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::boundary::Fallible;
use crate::{evaluation, poll, review, search, suggest, tournament};

#[wasm_bindgen(typescript_custom_section)]
const KINDS: &str = "export type WorkKind = 'evaluation' | 'poll' | 'review' | 'search' | 'suggest' | 'tournament';";

/// Gives a class the methods of the `Work` in its field `work`.
macro_rules! long_work {
    ($class:ident) => {
        #[wasm_bindgen]
        impl $class {
            /// The next job. If there is none while some are out, ask again when one is handed in.
            pub fn take(&mut self) -> Option<String> {
                sakusen::tools::work::Work::take(&mut self.work).map(|job| $crate::work::text(&job))
            }

            /// Takes what a `Runner` made of a job.
            #[wasm_bindgen(js_name = handIn)]
            pub fn hand_in(&mut self, done: &str) -> $crate::boundary::Fallible<()> {
                Ok(sakusen::tools::work::Work::hand_in(&mut self.work, $crate::work::read(done)?)?)
            }

            /// How far it has come.
            #[wasm_bindgen(unchecked_return_type = "Progress")]
            pub fn progress(&self) -> JsValue {
                $crate::boundary::to_js(&sakusen::tools::work::Work::progress(&self.work))
            }
        }
    };
}
pub(crate) use long_work;

type RunText = dyn Fn(&str, Slice) -> Result<String, Problems>;

/// Runs the jobs of some work, in a worker.
#[wasm_bindgen]
pub struct Runner(Box<RunText>);

#[wasm_bindgen]
impl Runner {
    /// For the work of this kind that `request` spells, as its own constructor takes it.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "WorkKind")] kind: &str,
        request: &str,
    ) -> Fallible<Self> {
        match kind {
            "evaluation" => Self::of(&evaluation::Evaluation::new(request)?.work),
            "poll" => Self::of(&poll::Poll::new(request)?.work),
            "search" => Self::of(&search::Search::new(request, None)?.work),
            "review" => Self::of(&review::Reviewing::new(request)?.work),
            "suggest" => Self::of(&suggest::Suggesting::new(request)?.work),
            "tournament" => Self::of(&tournament::Tournament::new(request)?.work),
            _ => {
                Err(text!("{kind} という計算はありません", "there is no work called {kind}").into())
            }
        }
    }

    /// Runs `job`, which stops after about `ms` if it is one that can.
    pub fn run(&self, job: &str, ms: f64) -> Fallible<String> {
        let end = Date::now() + ms;
        Ok(self.0(job, Slice { is_over: &|| Date::now() >= end, threads: &Alone })?)
    }
}

impl Runner {
    pub fn of<W: Work + 'static>(work: &W) -> Fallible<Self> {
        let run = work.runner()?;
        Ok(Self(Box::new(move |job, slice| Ok(text(&run(read(job)?, slice)?)))))
    }
}

pub fn text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("our types have only text as keys")
}

pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, Problems> {
    serde_json::from_str(text).map_err(|error| {
        text!("データの形が違います: {error}", "the data has the wrong shape: {error}").into()
    })
}
