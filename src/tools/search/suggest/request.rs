//! What suggestions are asked for.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::base::{Problems, Seed, Side};
use crate::files::rivals::{self, Rivals};
use crate::files::{Settings, Strategy, same_game};
use crate::language::Call;
use crate::language::catalogue::Choice;
use crate::language::models::Calls;
use crate::text;
use crate::tools::evaluation::MAX_OPPONENTS;

/// The least and the most that may be asked for.
const MATCHES: [u64; 2] = [2000, 2_000_000];

/// Everything that fixes the suggestions.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SuggestRequest {
    /// The strategy to edit. It has red's robot.
    #[cfg_attr(feature = "typescript", tsify(type = "StrategyFile"))]
    pub subject: Strategy,
    /// Whom to beat.
    #[cfg_attr(feature = "typescript", tsify(type = "StrategyFile[]"))]
    pub opponents: Vec<Strategy>,
    /// The rivals to beat, besides those.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rivals: Option<Rivals>,
    /// The robots and the rules.
    pub settings: Settings,
    /// What fixes the edits that are tried, and their matches.
    pub seed: Seed,
    /// About how many matches to play in all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub matches: Option<u64>,
    /// A match against the first opponent that an edit must win.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turning: Option<Turning>,
}

/// One match of the subject.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Turning {
    /// Its seed.
    pub seed: Seed,
    /// The subject's side.
    pub side: Side,
}

impl SuggestRequest {
    /// Checks the JSON of a request, which has the keys of this type.
    pub fn check(json: &Value) -> Result<Self, Problems> {
        let given = |key: &str| json.get(key).filter(|part| !part.is_null());
        let subject = Strategy::check(&json["subject"]).map_err(|it| it.within("subject"))?;
        let opponents = given("opponents").and_then(Value::as_array).into_iter().flatten();
        let settings =
            given("settings").map(|it| Settings::check(it, subject.game())).transpose()?;
        let unreadable = |error| text!("読めません（{error}）", "this cannot be read ({error})");
        Ok(Self {
            opponents: opponents.map(Strategy::check).collect::<Result<_, _>>()?,
            rivals: given("rivals").map(Rivals::check).transpose()?,
            settings: settings.unwrap_or_default(),
            seed: Option::deserialize(&json["seed"]).map_err(unreadable)?.unwrap_or(Seed::from(0)),
            matches: Option::deserialize(&json["matches"]).map_err(unreadable)?,
            turning: Option::deserialize(&json["turning"]).map_err(unreadable)?,
            subject,
        })
    }

    /// Refuses it unless its matches can be played.
    pub(super) fn admit(&self) -> Result<(), Problems> {
        let ([least, most], count) = (MATCHES, self.opponents.len());
        if !(least..=most).contains(&self.budget()) {
            return Err(text!(
                "試合数は {least}〜{most} にしてください",
                "give from {least} to {most} matches"
            )
            .into());
        }
        if count > MAX_OPPONENTS || count == 0 && (self.rivals.is_none() || self.turning.is_some())
        {
            return Err(text!(
                "相手は 1〜{MAX_OPPONENTS} 個にしてください",
                "give from 1 to {MAX_OPPONENTS} opponents"
            )
            .into());
        }
        if self.rivals.is_some() {
            same_game(rivals::GAME, self.subject.game(), &self.subject.title())?;
        }
        let mut all = self.opponents.iter().chain([&self.subject]);
        all.try_for_each(|opponent| self.settings.admit([&self.subject, opponent]))
    }

    /// The settings to play under, the usual ones first: each reading that is open, against rivals.
    pub(super) fn readings(&self) -> Vec<(Option<&'static Choice>, Settings)> {
        let open = self.settings.open_readings(self.subject.game());
        if self.rivals.is_none() || open.len() < 2 {
            return vec![(None, self.settings.clone())];
        }
        open.into_iter().map(|it| (Some(it.choice), it.settings)).collect()
    }

    /// The matches of the other games take longer, and their edits differ more.
    pub(super) fn budget(&self) -> u64 {
        self.matches.unwrap_or(if self.subject.game().catalogue().has_robots() {
            34_000
        } else {
            5000
        })
    }
}

impl Calls for SuggestRequest {
    fn each_call(&mut self, visit: &mut dyn FnMut(&mut Call)) {
        self.subject.each_call(visit);
        self.opponents.each_call(visit);
    }
}
