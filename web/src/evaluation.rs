//! Evaluations, and what they show.

use std::sync::Arc;

use sakusen::base::Problems;
use sakusen::files::{Settings, Strategy};
use sakusen::text;
use sakusen::tools::evaluation::{Candidate, Difference, Schedule, Tallying};
use sakusen::tools::sensitivity::{Sensitivity, TUNING_MATCHES};
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::boundary::{self, Fallible, from_js, to_js, to_json};
use crate::cards::supplied;
use crate::work::long_work;

#[wasm_bindgen(typescript_custom_section)]
const REQUEST: &str = "
/** A strategy to be judged. Its robot is red's. */
export type Candidate = { strategy: StrategyFile; settings?: Settings; name?: Text };

/** Each candidate meets each opponent. Those after the first are also compared with the first. */
export type EvaluationRequest = {
    candidates: Candidate[];
    opponents: StrategyFile[];
    seeds: Seeds;
    /** Whether kinds of loss and the use of blocks are counted too. */
    details?: boolean;
    /** Whether an opponent that is the same as a candidate is met too. */
    against_all?: boolean;
    /** Asks instead what to improve on the first candidate's robot, or for one number's curve. */
    improve?: {
        curve?: string;
        /** A strategy for each robot, in the order of `tunings`. */
        strategies?: StrategyFile[];
    };
};";

/// An evaluation, with what has been played of it.
#[wasm_bindgen]
pub struct Evaluation {
    plan: Study,
    pub(crate) work: Tallying,
}

long_work!(Evaluation);

enum Study {
    Candidates(sakusen::tools::evaluation::Evaluation),
    Robots(Box<Sensitivity>),
}

impl Study {
    fn schedule(&self) -> &Arc<Schedule> {
        match self {
            Self::Candidates(plan) => plan.schedule(),
            Self::Robots(plan) => plan.schedule(),
        }
    }
}

#[wasm_bindgen]
impl Evaluation {
    /// Sets up the `EvaluationRequest` that `json` spells. Text is cheap to send to a worker often.
    #[wasm_bindgen(constructor)]
    pub fn new(json: &str) -> Fallible<Self> {
        let request = sakusen::base::json::plain_json(json)?;
        let list = |key: &str| request[key].as_array().into_iter().flatten();
        let candidates: Vec<_> = list("candidates")
            .map(|it| Candidate::check(it).map(supplied))
            .collect::<Result<_, _>>()?;
        let opponents = list("opponents")
            .map(|it| Strategy::check(it).map(supplied))
            .collect::<Result<_, _>>()?;
        let [start, end] = ["start", "end"].map(|key| request["seeds"][key].as_u64().unwrap_or(0));
        let (seeds, improve) =
            (sakusen::tools::evaluation::Seeds::new(start, end)?, &request["improve"]);
        let plan = if let Some(subject) = candidates.first().filter(|_| improve.is_object()) {
            let curve = improve["curve"].as_str();
            let mut plan = Sensitivity::new(subject, opponents, seeds, curve)?;
            if let Some(strategies) = improve["strategies"].as_array() {
                let strategies = strategies.iter().map(|it| Strategy::check(it).map(supplied));
                plan = plan.with_strategies(strategies.collect::<Result<_, _>>()?)?;
            }
            Study::Robots(Box::new(plan))
        } else {
            let plan = if request["against_all"] == Value::Bool(true) {
                sakusen::tools::evaluation::Evaluation::against_all(candidates, opponents, seeds)?
            } else {
                sakusen::tools::evaluation::Evaluation::new(candidates, opponents, seeds)?
            };
            let detailed = request["details"] == Value::Bool(true);
            Study::Candidates(if detailed { plan.with_details() } else { plan })
        };
        Ok(Self { work: Tallying::new(plan.schedule()), plan })
    }

    /// The searches that tune the strategy for each robot, if the request has `improve`.
    #[wasm_bindgen(unchecked_return_type = "SearchRequest[]")]
    pub fn tunings(&self) -> JsValue {
        to_js(&match &self.plan {
            Study::Candidates(_) => Vec::new(),
            Study::Robots(plan) => plan.tunings(TUNING_MATCHES, None),
        })
    }

    /// What has been handed in so far shows.
    #[wasm_bindgen(unchecked_return_type = "Results")]
    pub fn results(&self) -> JsValue {
        to_js(&match &self.plan {
            Study::Candidates(plan) => plan.results(self.work.tally()),
            Study::Robots(plan) => plan.progress(self.work.tally()),
        })
    }

    /// What it shows about the robot, if the request has `improve`.
    #[wasm_bindgen(unchecked_return_type = "Findings | null")]
    pub fn findings(&self) -> JsValue {
        match &self.plan {
            Study::Candidates(_) => JsValue::NULL,
            Study::Robots(plan) => to_js(&plan.findings(self.work.tally())),
        }
    }

    /// The same as the text of a CSV file.
    pub fn csv(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Lang")] lang: &JsValue,
    ) -> Fallible<String> {
        let sheet = match &self.plan {
            Study::Candidates(plan) => plan.results(self.work.tally()).sheet(),
            Study::Robots(plan) => plan.findings(self.work.tally()).sheet(),
        };
        Ok(sheet.to_csv(from_js(lang)?))
    }

    /// One of its matches, seated as it was played. `opponent` is a place in a standing's list.
    #[wasm_bindgen(js_name = matchOf, unchecked_return_type = "MatchRequest")]
    pub fn match_of(
        &self,
        candidate: usize,
        opponent: usize,
        #[wasm_bindgen(unchecked_param_type = "number")] seed: &JsValue,
    ) -> Fallible<JsValue> {
        let found = match &self.plan {
            Study::Candidates(plan) => plan.match_of(candidate, opponent, from_js(seed)?),
            Study::Robots(_) => None,
        };
        let missing =
            || text!("この評価にその試合はありません", "this evaluation has no such match");
        Ok(to_js(&found.ok_or_else(missing)?))
    }
}

/// The settings under each other reading of the rules of `game`.
#[wasm_bindgen(js_name = otherReadings, unchecked_return_type = "Reading[]")]
pub fn other_readings(
    game: &str,
    #[wasm_bindgen(unchecked_param_type = "Settings")] settings: &JsValue,
) -> Fallible<JsValue> {
    let game = boundary::game(game)?;
    Ok(to_js(&sakusen::tools::evaluation::other_readings(
        game,
        &Settings::check(&to_json(settings)?, game)?,
    )))
}

/// Whether two strategies play alike on the same robot, whatever their names and notes.
#[wasm_bindgen(js_name = areSame)]
pub fn are_same(
    #[wasm_bindgen(unchecked_param_type = "StrategyFile")] one: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "StrategyFile")] other: &JsValue,
) -> bool {
    let checked = |file| -> Result<_, Problems> { Strategy::check(&to_json(file)?) };
    checked(one).is_ok_and(|one| checked(other).is_ok_and(|other| one.is_same_as(&other)))
}

/// One candidate's win rate less another's, from their points by opponent (`null` if it was
/// skipped) and then by seed. It counts only the matches that both have played.
#[wasm_bindgen(unchecked_return_type = "Difference | null")]
pub fn difference(
    #[wasm_bindgen(unchecked_param_type = "(number[] | null)[]")] one: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "(number[] | null)[]")] other: &JsValue,
) -> Fallible<JsValue> {
    let (one, other): (Vec<_>, Vec<_>) = (from_js(one)?, from_js(other)?);
    Ok(to_js(&Difference::between(&one, &other)))
}
