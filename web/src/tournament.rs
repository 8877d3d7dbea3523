//! Tournaments: the page hands out games and counts them, and workers play them.

use js_sys::Date;
use sakusen::base::{Problems, Text};
use sakusen::files::Strategy;
use sakusen::text;
use sakusen::tools::ratings::Players;
use sakusen::tools::tournament::{self, Applicant, Fixture, Format, Kind, Plan, Played};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::boundary::{Fallible, from_js, to_js};
use crate::ratings::{Page, finals, stored};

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
pub struct Tournament(tournament::Tournament);

/// Where a worker plays a tournament's games.
#[wasm_bindgen]
pub struct Grounds(tournament::Grounds);

#[wasm_bindgen]
impl Tournament {
    /// Sets up the `TournamentRequest` that `json` spells.
    #[wasm_bindgen(constructor)]
    pub fn new(json: &str) -> Fallible<Self> {
        Ok(Self(tournament::Tournament::new(plan(json)?)?))
    }

    /// Up to `most` games to play. None while it waits for results.
    #[wasm_bindgen(unchecked_return_type = "TournamentFixture[]")]
    pub fn take(&mut self, most: usize) -> JsValue {
        to_js(&self.0.take(most))
    }

    /// Counts what came of games that were taken.
    #[wasm_bindgen(js_name = handIn)]
    pub fn hand_in(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "TournamentPlayed[]")] played: &JsValue,
    ) -> Fallible<()> {
        from_js::<Vec<Played>>(played)?.into_iter().for_each(|played| self.0.hand_in(played));
        Ok(())
    }

    /// Whether its last game has been counted.
    #[wasm_bindgen(js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// What the games so far show.
    #[wasm_bindgen(unchecked_return_type = "TournamentReport")]
    pub fn report(&self) -> JsValue {
        to_js(&self.0.report())
    }

    /// One of its finished cups, from 0.
    #[wasm_bindgen(unchecked_return_type = "Bracket | null")]
    pub fn cup(&self, round: usize) -> JsValue {
        to_js(&self.0.cup(round))
    }

    /// Some of its games.
    #[wasm_bindgen(unchecked_return_type = "GamePage")]
    pub fn games(
        &self,
        #[wasm_bindgen(unchecked_param_type = "GameQuery")] query: &JsValue,
    ) -> Fallible<JsValue> {
        let mut page = Page::new(query, self.0.plan().method)?;
        for (number, game) in self.0.games().enumerate() {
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
        to_js(&self.0.match_of(number))
    }

    /// The text of its game log.
    pub fn log(&self) -> String {
        self.0.log()
    }

    /// Adds to a database those of its games so far that it lacks, rated from its present ratings.
    #[wasm_bindgen(js_name = storeIn, unchecked_return_type = "Stored")]
    pub fn store_in(&self, database: &str) -> Fallible<JsValue> {
        let mut players = Players::read(database.as_bytes())?;
        let added = self.0.store_in(&mut players);
        Ok(stored(&players, added, self.0.ladder().games()))
    }

    /// Its ratings, to be saved.
    #[wasm_bindgen(unchecked_return_type = "Finals")]
    pub fn finals(&self) -> JsValue {
        to_js(&finals(self.0.ladder()))
    }
}

#[wasm_bindgen]
impl Grounds {
    /// Sets up for the `TournamentRequest` that `json` spells.
    #[wasm_bindgen(constructor)]
    pub fn new(json: &str) -> Fallible<Self> {
        Ok(Self(tournament::Grounds::new(&plan(json)?)?))
    }

    /// Plays the first of `fixtures` for about `ms`, but at least one.
    #[wasm_bindgen(unchecked_return_type = "TournamentPlayed[]")]
    pub fn play(
        &self,
        #[wasm_bindgen(unchecked_param_type = "TournamentFixture[]")] fixtures: &JsValue,
        ms: f64,
    ) -> Fallible<JsValue> {
        let (end, mut played) = (Date::now() + ms, Vec::new());
        let unplayable =
            || text!("この試合はブラウザでは行えません", "this game cannot be played in a browser");
        for fixture in from_js::<Vec<Fixture>>(fixtures)? {
            played.push(self.0.play(&fixture).ok_or_else(unplayable)?);
            if Date::now() >= end {
                break;
            }
        }
        Ok(to_js(&played))
    }
}

/// The built-in tournament of six plain players.
#[wasm_bindgen(unchecked_return_type = "TournamentRequest")]
pub fn demonstration(
    equal: bool,
    #[wasm_bindgen(unchecked_param_type = "Lang")] lang: &JsValue,
) -> Fallible<JsValue> {
    use tournament::Demonstration::{Equal, Unequal};
    Ok(to_js(&Plan::demonstration(if equal { Equal } else { Unequal }, from_js(lang)?)))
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
        Applicant { name, origin, kind: checked.map_or(Kind::Strength(0), Kind::Strategy) }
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

fn plan(json: &str) -> Result<Plan, Problems> {
    Plan::check(&sakusen::base::json::plain_json(json)?)
}
