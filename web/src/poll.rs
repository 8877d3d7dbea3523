//! A quick look at some plans: a few matches against each unseen rival.

use sakusen::base::Problems;
use sakusen::base::json::plain_json;
use sakusen::files::rivals::Rivals;
use sakusen::text;
use sakusen::tools::evaluation::{Candidate, Sums};
use sakusen::tools::work::{Progress, Runner, Work};
use wasm_bindgen::prelude::*;

use crate::boundary::{Fallible, from_js, to_js};
use crate::rivals::panel;
use crate::work::long_work;

#[wasm_bindgen(typescript_custom_section)]
const REQUEST: &str = "
/** Each plan meets each unseen rival in so many `matches`. */
export type PollRequest = { plans: Candidate[]; rivals: Rivals; matches: number };";

/// A plan's rivals are shared out in so many jobs.
const PARTS: usize = 4;
const MOST_MATCHES: u64 = 1000;

/// A poll, with what has been played of it.
#[wasm_bindgen]
pub struct Poll {
    pub(crate) work: Polling,
}

long_work!(Poll);

/// Only its jobs make the rivals, so setting it up costs the page nothing.
#[derive(Clone)]
pub struct Polling {
    plans: Vec<Candidate>,
    rivals: Rivals,
    matches: u32,
    taken: usize,
    /// By job, then by rival and by match.
    points: Vec<Option<Vec<Vec<u8>>>>,
}

#[wasm_bindgen]
impl Poll {
    /// Sets up the `PollRequest` that `json` spells.
    #[wasm_bindgen(constructor)]
    pub fn new(json: &str) -> Fallible<Self> {
        let request = plain_json(json)?;
        let plans = request["plans"].as_array().into_iter().flatten().map(Candidate::check);
        let plans: Vec<_> = plans.collect::<Result<_, _>>()?;
        let work = Polling {
            rivals: Rivals::check(&request["rivals"])?,
            matches: request["matches"].as_u64().unwrap_or(1).clamp(1, MOST_MATCHES) as u32,
            taken: 0,
            points: vec![None; plans.len() * PARTS],
            plans,
        };
        Ok(Self { work })
    }

    /// For each plan that has met them all, its points by match and then by rival.
    #[wasm_bindgen(unchecked_return_type = "(number[][] | null)[]")]
    pub fn points(&self) -> JsValue {
        let of_plan = |parts: &[Option<Vec<Vec<u8>>>]| {
            let by_rival = || parts.iter().flatten().flatten();
            let of_match = |at| by_rival().filter_map(|it| it.get(at).copied()).collect::<Vec<_>>();
            let all = (0..self.work.matches as usize).map(of_match);
            parts.iter().all(Option::is_some).then(|| all.collect::<Vec<_>>())
        };
        to_js(&self.work.points.chunks(PARTS).map(of_plan).collect::<Vec<_>>())
    }
}

impl Work for Polling {
    type Job = usize;
    type Done = (usize, Vec<Vec<u8>>);

    fn runner(&self) -> Result<Runner<Self>, Problems> {
        let Self { plans, rivals, matches, .. } = self.clone();
        Ok(Box::new(move |job, _| {
            let Candidate { strategy, settings, .. } =
                plans.get(job / PARTS).ok_or_else(no_such_job)?;
            let part = [job % PARTS, PARTS].map(|it| it as u32);
            Ok((job, panel(&rivals, settings).play(strategy, settings, part, matches)?))
        }))
    }

    fn take(&mut self) -> Option<usize> {
        let job = Some(self.taken).filter(|&job| job < self.points.len())?;
        self.taken += 1;
        Some(job)
    }

    fn hand_in(&mut self, (job, points): Self::Done) -> Result<(), Problems> {
        *self.points.get_mut(job).ok_or_else(no_such_job)? = Some(points);
        Ok(())
    }

    fn progress(&self) -> Progress {
        let (done, planned) = (self.points.iter().flatten().count(), self.points.len());
        Progress { done: done as u64, planned: planned as u64, finished: done == planned }
    }
}

fn no_such_job() -> Problems {
    text!("この計算にそのジョブはありません", "this work has no such job").into()
}

/// The win rate of a poll's points, with each rival as one sample.
#[wasm_bindgen(js_name = rateOf, unchecked_return_type = "Rate")]
pub fn rate_of(
    #[wasm_bindgen(unchecked_param_type = "number[][]")] points: &JsValue,
) -> Fallible<JsValue> {
    let points: Vec<Vec<u8>> = from_js(points)?;
    let mut sums = Sums::new(points.len());
    for rival in 0..points.iter().map(Vec::len).min().unwrap_or(0) {
        sums.add(points.iter().map(|it| u64::from(it[rival])).sum());
    }
    Ok(to_js(&sums.rate()))
}
