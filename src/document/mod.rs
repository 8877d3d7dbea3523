//! Users' files: forgiving reading, exact errors, and tidy writing.

mod checker;
pub mod encoding;
mod garbling;
mod header;
mod layout;
mod lines;
pub(crate) mod names;
mod param_file;
mod problem;
mod robot_ref;
pub mod schema;
mod syntax;
pub(crate) mod table;
mod tidying;
mod values;

pub use checker::{Checker, Members, Part, unknown_name};
pub use header::{Format, HEADER_KEYS, Header, VERSION};
pub use layout::laid_out;
pub use lines::Lines;
pub use param_file::{ParamFile, RobotFile, RulesFile};
pub use problem::{Path, Problem, Problems, Severity, Step, excerpt};
pub use robot_ref::RobotRef;
use serde::Serialize;
use serde_json::Value;
pub(crate) use syntax::too_large;
pub use syntax::{MAX_BYTES, Source, plain_json};
pub use values::keys_of;

use crate::Strategy;
use crate::games::GameId;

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

/// `number` as JSON, without a decimal point if it is whole.
pub fn json_number(number: f64) -> Value {
    const EXACT_BELOW: f64 = (1_u64 << 53) as f64;
    if number.fract() == 0.0 && number.abs() < EXACT_BELOW {
        (number as i64).into()
    } else {
        number.into()
    }
}

/// One of our own types as JSON.
pub fn to_json(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("our types have only text as keys")
}
