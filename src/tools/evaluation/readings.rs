//! The other ways in which a game's rules can be read.

use serde::Serialize;
use serde_json::Value;

use crate::base::Text;
use crate::base::json::json_number;
use crate::files::{Format, GameId, RulesFile, Settings};
use crate::language::catalogue::{Kind, Param};
use crate::text;

/// Settings that differ from the chosen ones in one rule option.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Reading {
    /// The option and its value, in words.
    pub name: Text,
    /// The option's key in a rules file.
    pub option: String,
    /// Its value.
    #[cfg_attr(feature = "typescript", tsify(type = "Json"))]
    pub value: Value,
    /// The settings with that value.
    pub settings: Settings,
}

/// Each other value of every choice and flag that is in effect, and of each number that lists readings.
pub fn other_readings(game: GameId, settings: &Settings) -> Vec<Reading> {
    let rules = settings.rules.clone().unwrap_or_else(|| RulesFile::standard(Format::Rules, game));
    let reading = |param: &Param, value: Value| {
        let (label, words) = (&param.label, param.words_for(&value));
        let rules = Some(rules.with(&param.name, value.clone()).ok()?);
        Some(Reading {
            name: text!("{label}: {words}", "{label}: {words}", label, words),
            option: param.name.clone(),
            value,
            settings: Settings { rules, ..settings.clone() },
        })
    };
    let params = &game.catalogue().rules;
    let in_force = params.iter().filter(|param| param.applies(params, rules.values()));
    let others = in_force.flat_map(|param| {
        let chosen = param.value_in(rules.values());
        values(param).into_iter().filter(move |value| *value != chosen).map(move |it| (param, it))
    });
    others.filter_map(|(param, value)| reading(param, value)).collect()
}

fn values(param: &Param) -> Vec<Value> {
    match &param.kind {
        Kind::Flag { .. } => vec![true.into(), false.into()],
        Kind::Choice { options, .. } => options.iter().map(|it| it.name.as_str().into()).collect(),
        _ => param.readings.iter().flatten().copied().map(json_number).collect(),
    }
}
