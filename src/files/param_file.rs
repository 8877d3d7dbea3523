//! Robot files and rules files: a header, and values for some of a catalogue's parameters.

use serde::Serialize;
use serde_json::Value;

use super::header::HEADER_KEYS;
use super::{Format, GameId, Header};
use crate::base::json::{Checker, Part, Source};
use crate::base::{Name, Problems};
use crate::language::catalogue::{Param, Values, in_full, keys_of};
use crate::text;

/// A checked robot file or rules file.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ParamFile {
    #[serde(flatten)]
    header: Header,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<GameId>,
    #[serde(flatten)]
    #[cfg_attr(feature = "typescript", tsify(type = "{ [key: string]: Json | undefined }"))]
    values: Values,
}

/// A robot's numbers. What it leaves out is as in the standard robot.
#[cfg_attr(feature = "typescript", tsify::declare)]
pub type RobotFile = ParamFile;

/// Rule options. What it leaves out has its default.
#[cfg_attr(feature = "typescript", tsify::declare)]
pub type RulesFile = ParamFile;

impl ParamFile {
    /// A file of `game` that leaves everything at its default.
    pub fn standard(format: Format, game: GameId) -> Self {
        let game = (!game.is_implied()).then_some(game);
        Self { header: Header::new(format), game, values: Values::new() }
    }

    /// Reads a file that should be of the kind `format`.
    pub fn parse(bytes: &[u8], format: Format) -> Result<Self, Problems> {
        Source::new(bytes)?.read(|json| Self::check(json, format))
    }

    /// Checks JSON that should be of the kind `format`.
    pub fn check(json: &Value, format: Format) -> Result<Self, Problems> {
        Checker::run(|checker| checker.param_file(&Part::root(json), format))
    }

    /// Its format, name and notes.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// The game that it is for.
    pub fn game(&self) -> GameId {
        GameId::or_implied(self.game)
    }

    /// The values that it spells out.
    pub fn values(&self) -> &Values {
        &self.values
    }

    /// The parameters that it can have.
    pub fn params(&self) -> &'static [Param] {
        params(self.game(), self.header.format)
    }

    /// The same file with every default spelled out.
    pub fn in_full(&self) -> Self {
        Self { values: in_full(self.params(), &self.values), ..self.clone() }
    }

    /// The same file under another name.
    pub fn named(mut self, name: Name) -> Self {
        self.header.name = Some(name);
        self
    }

    /// The same file with `value` for the parameter `name`, if that is allowed.
    pub fn with(&self, name: &str, value: Value) -> Result<Self, Problems> {
        let mut changed = self.clone();
        match self.params().iter().find(|param| param.name == name) {
            Some(param) => param.set_in(&mut changed.values, value),
            // Left for the check to report, with the nearest name.
            None => drop(changed.values.insert(name.to_owned(), value)),
        }
        Self::check(&crate::base::json::to_json(&changed), self.header.format)
    }
}

fn params(game: GameId, format: Format) -> &'static [Param] {
    let catalogue = game.catalogue();
    if format == Format::Robot { &catalogue.robot } else { &catalogue.rules }
}

impl Checker {
    /// A robot or rules, as a file or inside one.
    pub fn param_file(&mut self, file: &Part, format: Format) -> Option<ParamFile> {
        self.admit(file, format)?;
        let game = match file.member("game") {
            Some(part) => Some(self.game(&part)?),
            None => None,
        };
        let params = params(GameId::or_implied(game), format);
        if format == Format::Robot && params.is_empty() {
            return self.fail(&file.path, no_robots());
        }
        let members = self.object(file, &[&HEADER_KEYS[..], &keys_of(params)].concat())?;
        let header = self.header(&members, format);
        Some(ParamFile { header, game, values: self.values(&file.path, &members, params) })
    }
}

/// The message for a robot in a game that has none.
pub(super) fn no_robots() -> crate::base::Text {
    text!("このゲームに機体はありません", "this game has no robots")
}
