//! Evaluations, and what they show.

use sakusen::base::Problems;
use sakusen::files::rivals::Rivals;
use sakusen::files::{Settings, Strategy};
use sakusen::text;
use sakusen::tools::evaluation::{Candidate, Difference, Seeds, Tallying};
use sakusen::tools::work::Work;
use serde_json::{Value, json};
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
    /** Adds those that no search meets, with their plans for the first candidate's reading. */
    rivals?: Rivals;
    seeds: Seeds;
    /** Whether kinds of loss and the use of blocks are counted too. */
    details?: boolean;
};";

/// An evaluation, with what has been played of it.
#[wasm_bindgen]
pub struct Evaluation {
    plan: sakusen::tools::evaluation::Evaluation,
    pub(crate) work: Tallying,
}

long_work!(Evaluation);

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
        let mut opponents: Vec<_> = list("opponents")
            .map(|it| Strategy::check(it).map(supplied))
            .collect::<Result<_, _>>()?;
        let rivals = request.get("rivals").map(Rivals::check).transpose()?;
        if let Some((rivals, first)) = rivals.as_ref().zip(candidates.first()) {
            opponents.extend_from_slice(&crate::rivals::unseen(rivals, &first.settings));
        }
        let [start, end] = ["start", "end"].map(|key| request["seeds"][key].as_u64().unwrap_or(0));
        let plan = sakusen::tools::evaluation::Evaluation::new(
            candidates,
            opponents,
            Seeds::new(start, end)?,
        )?
        .of_a_sample(rivals.is_some());
        let plan = if request["details"] == Value::Bool(true) { plan.with_details() } else { plan };
        Ok(Self { work: Tallying::new(plan.schedule()), plan })
    }

    /// What has been handed in so far shows.
    #[wasm_bindgen(unchecked_return_type = "Results")]
    pub fn results(&self) -> JsValue {
        to_js(&self.plan.results(self.work.tally()))
    }

    /// The same as the text of a CSV file. It compares nothing until every match has been played.
    pub fn csv(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Lang")] lang: &JsValue,
    ) -> Fallible<String> {
        let mut results = self.plan.results(self.work.tally());
        for standing in results.candidates.iter_mut().filter(|_| !self.work.progress().finished) {
            standing.difference = None;
            standing.opponents.iter_mut().for_each(|row| row.difference = None);
        }
        Ok(results.sheet().to_csv(from_js(lang)?))
    }

    /// One of its matches, seated as it was played. `opponent` is a place in a standing's list.
    #[wasm_bindgen(js_name = matchOf, unchecked_return_type = "MatchRequest")]
    pub fn match_of(
        &self,
        candidate: usize,
        opponent: usize,
        #[wasm_bindgen(unchecked_param_type = "number")] seed: &JsValue,
    ) -> Fallible<JsValue> {
        let found = self.plan.match_of(candidate, opponent, from_js(seed)?);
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

/// The settings under the reading of the open rule that they spell out, or else under each.
#[wasm_bindgen(
    js_name = openReadings,
    unchecked_return_type = "{ choice: Choice; settings: Settings }[]"
)]
pub fn open_readings(
    game: &str,
    #[wasm_bindgen(unchecked_param_type = "Settings")] settings: &JsValue,
) -> Fallible<JsValue> {
    let game = boundary::game(game)?;
    let readings = Settings::check(&to_json(settings)?, game)?.open_readings(game);
    let plain = readings.iter().map(|it| json!({ "choice": it.choice, "settings": it.settings }));
    Ok(to_js(&plain.collect::<Vec<_>>()))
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
