//! A user's file of any kind.

use serde::Serialize;
use serde_json::Value;

use super::header::{Format, Header};
use super::param_file::{ParamFile, RobotFile, RulesFile};
use super::{GameId, Strategy};
use crate::base::Problems;
use crate::base::json::{Checker, MAX_BYTES, Part, Source, laid_out, to_json, too_large};

/// A checked file of any kind.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", content = "file", rename_all = "lowercase")]
pub enum Document {
    /// A strategy.
    Strategy(#[cfg_attr(feature = "typescript", tsify(type = "StrategyFile"))] Strategy),
    /// A robot.
    Robot(RobotFile),
    /// Rule options.
    Rules(RulesFile),
}

impl Document {
    /// Reads a file of whatever kind it says it is.
    pub fn parse(bytes: &[u8]) -> Result<Self, Problems> {
        Source::new(bytes)?.read(Self::check)
    }

    /// Checks JSON of whatever kind it says it is.
    pub fn check(json: &Value) -> Result<Self, Problems> {
        Self::check_as(json, Checker::run(|checker| checker.format(&Part::root(json)))?)
    }

    /// Checks JSON that should be of the kind `format`.
    pub fn check_as(json: &Value, format: Format) -> Result<Self, Problems> {
        match format {
            Format::Strategy => Strategy::check(json).map(Self::Strategy),
            Format::Robot => ParamFile::check(json, format).map(Self::Robot),
            Format::Rules => ParamFile::check(json, format).map(Self::Rules),
        }
    }

    /// Its format, name and notes.
    pub fn header(&self) -> &Header {
        match self {
            Self::Strategy(strategy) => &strategy.file().header,
            Self::Robot(file) | Self::Rules(file) => file.header(),
        }
    }

    /// The game that it is for.
    pub fn game(&self) -> GameId {
        match self {
            Self::Strategy(strategy) => strategy.game(),
            Self::Robot(file) | Self::Rules(file) => file.game(),
        }
    }

    /// The text of its file. Refused if that would be too large to be read again.
    pub fn write(&self) -> Result<String, Problems> {
        let mut json = to_json(self)["file"].take();
        if let Some(members) = json.as_object_mut()
            && let Some(game) = members.shift_remove("game")
        {
            // After `format` and `version`, where a reader looks for it.
            members.shift_insert(2, "game".to_owned(), game);
        }
        let fits = |text: &String| text.len() <= MAX_BYTES;
        let text =
            Some(laid_out(&json)).filter(fits).or_else(|| Some(json.to_string()).filter(fits));
        text.ok_or_else(|| too_large().into())
    }
}
