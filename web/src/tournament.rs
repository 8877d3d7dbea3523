//! Tournaments, and their games and ratings.

use sakusen::base::Text;
use sakusen::files::Strategy;
use sakusen::tools::ratings::Players;
use sakusen::tools::tournament::{self, Applicant, EntrantKind, Format, Played, TournamentPlan};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::boundary::{Fallible, from_js, to_js};
use crate::cards::supplied;
use crate::ratings::{Page, finals, stored};
use crate::work::long_work;

#[wasm_bindgen(typescript_custom_section)]
const REQUEST: &str = "
/** A tournament as the app asks for it. Strengths meet only strengths. */
export type TournamentRequest = {
    game?: string;
    format: TournamentFormat;
    entrants: ({ player: PlayerRecord } & ({ strategy: StrategyFile } | { strength: number }))[];
    settings?: Settings;
    seed: number;
    method: RatingMethod;
};

/** A strategy that is to enter. `origin` is its file's name, or empty. */
export type Applicant = { name: Text; origin: string; strategy: StrategyFile };";

/// A tournament, with what has been played of it.
#[wasm_bindgen]
pub struct Tournament {
    pub(crate) work: tournament::Tournament,
}

long_work!(Tournament);

#[wasm_bindgen]
impl Tournament {
    /// Sets up the `TournamentRequest` that `json` spells.
    #[wasm_bindgen(constructor)]
    pub fn new(json: &str) -> Fallible<Self> {
        let mut plan = TournamentPlan::check(&sakusen::base::json::plain_json(json)?)?;
        plan.entrants = plan.entrants.into_iter().map(supplied).collect();
        Ok(Self { work: tournament::Tournament::new(plan)? })
    }

    /// Counts results from before the page was loaded, the lowest number first.
    #[wasm_bindgen(js_name = takeUp)]
    pub fn take_up(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "TournamentPlayed[]")] played: &JsValue,
    ) -> Fallible<()> {
        from_js::<Vec<Played>>(played)?.into_iter().for_each(|it| self.work.enter_result(it));
        Ok(())
    }

    /// What the games so far show.
    #[wasm_bindgen(unchecked_return_type = "TournamentReport")]
    pub fn report(&self) -> JsValue {
        to_js(&self.work.report())
    }

    /// One of its finished cups, from 0.
    #[wasm_bindgen(unchecked_return_type = "Bracket | null")]
    pub fn cup(&self, round: usize) -> JsValue {
        to_js(&self.work.cup(round))
    }

    /// Some of its games.
    #[wasm_bindgen(unchecked_return_type = "GamePage")]
    pub fn games(
        &self,
        #[wasm_bindgen(unchecked_param_type = "GameQuery")] query: &JsValue,
    ) -> Fallible<JsValue> {
        let mut page = Page::new(query, self.work.plan().method)?;
        for (number, game) in self.work.games().enumerate() {
            page.offer(
                number,
                game.rated,
                || json!({ "fixture": game.fixture, "score": game.played.score }),
            );
        }
        Ok(to_js(&page))
    }

    /// The match that a game between two strategies was.
    #[wasm_bindgen(js_name = matchOf, unchecked_return_type = "MatchRequest | null")]
    pub fn match_of(&self, number: usize) -> JsValue {
        to_js(&self.work.match_of(number))
    }

    /// The text of its game log.
    pub fn log(&self) -> String {
        self.work.log()
    }

    /// Adds to a database those of its games so far that it lacks, rated from its present ratings.
    #[wasm_bindgen(js_name = storeIn, unchecked_return_type = "Stored")]
    pub fn store_in(&self, database: &str) -> Fallible<JsValue> {
        let mut players = Players::read(database.as_bytes())?;
        let added = self.work.store_in(&mut players);
        Ok(stored(&players, added, self.work.ladder().games()))
    }

    /// Its ratings, to be saved.
    #[wasm_bindgen(unchecked_return_type = "Finals")]
    pub fn finals(&self) -> JsValue {
        to_js(&finals(self.work.ladder()))
    }
}

/// The built-in tournament of six plain players.
#[wasm_bindgen(unchecked_return_type = "TournamentRequest")]
pub fn demonstration(
    equal: bool,
    #[wasm_bindgen(unchecked_param_type = "Lang")] lang: &JsValue,
) -> Fallible<JsValue> {
    use tournament::Demonstration::{Equal, Unequal};
    Ok(to_js(&TournamentPlan::demonstration(if equal { Equal } else { Unequal }, from_js(lang)?)))
}

/// A player for each strategy, under names that tell them apart whatever their order.
#[wasm_bindgen(unchecked_return_type = "PlayerRecord[]")]
pub fn enrol(
    database: &str,
    #[wasm_bindgen(unchecked_param_type = "Applicant[]")] applicants: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Lang")] lang: &JsValue,
) -> Fallible<JsValue> {
    #[derive(Deserialize)]
    struct Given {
        name: Text,
        origin: String,
        strategy: Value,
    }
    let applicant = |Given { name, origin, strategy }| {
        // One with errors cannot enter, but is listed with the others.
        let checked = Strategy::check(&strategy).map(Box::new);
        Applicant {
            name,
            origin,
            kind: checked.map_or(EntrantKind::Strength(0), EntrantKind::Strategy),
        }
    };
    let applicants: Vec<_> = from_js::<Vec<_>>(applicants)?.into_iter().map(applicant).collect();
    let known = Players::read(database.as_bytes())?;
    Ok(to_js(&tournament::enrol(&applicants, &known, from_js(lang)?)))
}

/// How many league groups suit this many entrants.
#[wasm_bindgen(js_name = usualGroups)]
pub fn usual_groups(entrants: usize) -> u32 {
    Format::usual_groups(entrants)
}
