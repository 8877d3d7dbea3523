//! Tournaments: the page hands out games and counts them, and workers play them.

use js_sys::Date;
use sakusen::arena::tournament::{self, Fixture, Format, Plan, Played};
use sakusen::{Problems, text};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::boundary::{Fallible, from_js, to_js};
use crate::ratings::{Page, finals};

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
};";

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

/// How many league groups suit this many entrants.
#[wasm_bindgen(js_name = usualGroups)]
pub fn usual_groups(entrants: usize) -> u32 {
    Format::usual_groups(entrants)
}

fn plan(json: &str) -> Result<Plan, Problems> {
    Plan::check(&sakusen::document::plain_json(json)?)
}
