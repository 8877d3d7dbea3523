//! The rule that nobody can read for sure yet. Until the user sets it, advice stands for each reading.

use super::{Format, GameId, RulesFile, Settings};
use crate::language::catalogue::{Choice, Param};

/// One reading of the open rule.
#[derive(Clone, Debug)]
pub struct OpenReading {
    /// Its name in files and for people.
    pub choice: &'static Choice,
    /// The settings with it.
    pub settings: Settings,
}

impl GameId {
    /// Its open rule, if it has one.
    pub fn open_rule(self) -> Option<&'static Param> {
        self.catalogue().rules.iter().find(|param| param.open)
    }
}

impl Settings {
    /// Each reading of the open rule of `game`, whatever these settings say of it.
    pub fn each_reading(&self, game: GameId) -> Vec<OpenReading> {
        let rules = self.rules.clone().unwrap_or_else(|| RulesFile::standard(Format::Rules, game));
        let readings = game.open_rule().into_iter().flat_map(|rule| {
            rule.options().iter().map(|choice| {
                // Rules of another game stay as they are, to be refused when a match is set up.
                let read = rules.with(&rule.name, choice.name.as_str().into());
                let rules = Some(read.unwrap_or_else(|_| rules.clone()));
                OpenReading { choice, settings: Self { rules, ..self.clone() } }
            })
        });
        readings.collect()
    }

    /// The reading that these settings spell out, or else each.
    pub fn open_readings(&self, game: GameId) -> Vec<OpenReading> {
        let chosen = self.rules.as_ref().zip(game.open_rule());
        let chosen = chosen.and_then(|(rules, rule)| rules.values().get(&rule.name));
        let mut readings = self.each_reading(game);
        readings.retain(|reading| chosen.is_none_or(|name| *name == reading.choice.name));
        readings
    }

    /// The place among the open rule's options of the one that matches are played under.
    pub fn reading(&self, game: GameId) -> usize {
        let chosen = self.rules.as_ref().zip(game.open_rule()).and_then(|(rules, rule)| {
            let value = rule.value_in(rules.values());
            rule.options().iter().position(|option| value == option.name)
        });
        chosen.unwrap_or(0)
    }
}
