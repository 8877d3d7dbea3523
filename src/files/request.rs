//! One whole match as JSON: what a link holds, and what the app asks for.

use crate::language::Call;
use crate::language::models::Calls;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Settings, Strategy};
use crate::base::{Path, Problem, Problems, Seed};
use crate::play::replay::Replay;
use crate::play::{Match, Record, Takeover, Transcript};
use crate::text;

/// Everything that fixes a match.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MatchRequest {
    /// Red's strategy.
    #[cfg_attr(feature = "typescript", tsify(type = "StrategyFile"))]
    pub red: Strategy,
    /// Blue's strategy.
    #[cfg_attr(feature = "typescript", tsify(type = "StrategyFile"))]
    pub blue: Strategy,
    /// The seed.
    pub seed: Seed,
    /// The robots and the rules.
    pub settings: Settings,
    /// A person's part in it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub takeover: Option<Takeover>,
    /// The moves of a game with an outside engine. The strategies then only name the sides.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub transcript: Option<Transcript>,
}

/// Red against blue. Refused if they or the settings belong to different games.
pub fn prepare_match(strategies: [&Strategy; 2], settings: &Settings) -> Result<Match, Problems> {
    let setup = settings.setup(strategies)?;
    Ok(Match::at(&*setup, strategies.map(Strategy::title), strategies.map(Strategy::blocks)))
}

impl MatchRequest {
    /// Checks the JSON of a request. Each problem's path begins with the key that it is under.
    pub fn check(json: &Value) -> Result<Self, Problems> {
        let [red, blue] = ["red", "blue"]
            .map(|key| Strategy::check(&json[key]).map_err(|found| found.within(key)));
        let (red, blue) = (red?, blue?);
        let seed =
            json["seed"].as_u64().and_then(|seed| Seed::try_from(seed).ok()).ok_or_else(|| {
                let most = Seed::MAX;
                let message = text!(
                    "シードは 0〜{most} の整数にしてください",
                    "a seed is a whole number from 0 to {most}"
                );
                Problem::error(Path::default().key("seed"), message)
            })?;
        let settings = match &json["settings"] {
            Value::Null => Settings::default(),
            settings => {
                Settings::check(settings, red.game()).map_err(|found| found.within("settings"))?
            }
        };
        let takeover = Some(&json["takeover"]).filter(|takeover| !takeover.is_null());
        let takeover = takeover.map(|takeover| Takeover::check(takeover, red.game().catalogue()));
        let takeover = takeover.transpose().map_err(|found| found.within("takeover"))?;
        let transcript = Option::deserialize(&json["transcript"]).map_err(|error| {
            let message = text!("読めません（{error}）", "this cannot be read ({error})");
            Problem::error(Path::default().key("transcript"), message)
        })?;
        if transcript.is_some() && takeover.is_some() {
            let message =
                text!("棋譜の再生は操作できません", "a recorded game cannot be taken over");
            return Err(Problem::error(Path::default().key("takeover"), message).into());
        }
        Ok(Self { red, blue, seed, settings, takeover, transcript })
    }

    /// The match, ready to be played with [`MatchRequest::seed`].
    pub fn prepare(&self) -> Result<Match, Problems> {
        prepare_match([&self.red, &self.blue], &self.settings)
    }

    /// Plays it, with its transcript or its takeover if it has one.
    pub fn record(&self) -> Result<Record, Problems> {
        self.record_in(&mut self.prepare()?)
    }

    /// The same, to be watched.
    pub fn replay(&self) -> Result<Replay, Problems> {
        let mut contest = self.prepare()?;
        let record = self.record_in(&mut contest)?;
        contest.replay_of(record)
    }

    fn record_in(&self, contest: &mut Match) -> Result<Record, Problems> {
        match (&self.transcript, &self.takeover) {
            (Some(moves), _) => {
                contest.follow(self.seed, moves).map_err(|it| it.within("transcript"))
            }
            (_, Some(orders)) => {
                contest.take_over(self.seed, orders).map_err(|it| it.within("takeover"))
            }
            (None, None) => Ok(contest.record(self.seed)),
        }
    }
}

impl Calls for MatchRequest {
    fn each_call(&mut self, visit: &mut dyn FnMut(&mut Call)) {
        self.red.each_call(visit);
        self.blue.each_call(visit);
        self.takeover.as_mut_slice().each_call(visit);
    }
}
