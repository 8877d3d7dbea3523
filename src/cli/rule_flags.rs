//! A flag for every rule option of every game, made from the catalogues.

use clap::{Arg, ArgMatches, Command};
use sakusen::base::Problems;
use sakusen::files::{Format, GameId, RulesFile};
use sakusen::language::catalogue::{Kind, Param};
use sakusen::text;
use serde_json::Value;

use crate::failure::Failure;

/// The rule options that were given as flags: each one's name, and what was typed for it.
pub struct RuleFlags(Vec<(&'static str, String)>);

impl RuleFlags {
    /// `file`, or else the standard rules of `game`, with the flags' values in it.
    pub fn applied(
        &self,
        file: Option<RulesFile>,
        game: GameId,
    ) -> Result<Option<RulesFile>, Failure> {
        // A file of another game is reported as that, once the match is set up.
        if self.0.is_empty() || file.as_ref().is_some_and(|file| file.game() != game) {
            return Ok(file);
        }
        let mut rules = file.unwrap_or_else(|| RulesFile::standard(Format::Rules, game));
        let mut given = Vec::new();
        for (name, typed) in &self.0 {
            let origin = format!("--{}", flag(name));
            let param =
                rules.params().iter().find(|param| param.name == *name).ok_or_else(|| {
                    let game = &game.catalogue().name;
                    Failure::of(
                        &origin,
                        text!("{game}にこの設定はありません", "{game} has no such option", game),
                    )
                })?;
            rules = rules.with(name, value(param, typed)).map_err(|found| {
                let problems =
                    found.problems.into_iter().map(|problem| Problems::from(problem.message));
                Failure::of(
                    &origin,
                    Problems { problems: problems.flat_map(|it| it.problems).collect() },
                )
            })?;
            given.push((origin, param));
        }
        for (origin, param) in given {
            if let Some(needed) =
                param.only_with.as_ref().filter(|_| !param.applies(rules.params(), rules.values()))
            {
                let (other, options) = (flag(&needed.name), needed.options.join("|"));
                let message = text!(
                    "この設定を使うには --{other} {options} も指定してください",
                    "this has an effect only with --{other} {options}; add that"
                );
                return Err(Failure::of(&origin, message));
            }
        }
        Ok(Some(rules))
    }
}

impl clap::Args for RuleFlags {
    fn augment_args(command: Command) -> Command {
        command.args(options().map(|param| {
            let games = GameId::all()
                .filter(|game| game.catalogue().rules.iter().any(|it| it.name == param.name));
            let heading = games.map(GameId::name).collect::<Vec<_>>().join(" and ");
            let help = &param.help.as_ref().unwrap_or(&param.label).en;
            let names: Vec<_> = param.options().iter().map(|option| option.name.as_str()).collect();
            let (placeholder, choices) = match param.kind {
                Kind::Integer { .. } => ("N", String::new()),
                Kind::Number { .. } if param.unit.as_ref().is_some_and(|unit| unit.en == "s") => {
                    ("SECONDS", String::new())
                }
                Kind::Number { .. } => ("X", String::new()),
                Kind::Flag { .. } => ("true|false", String::new()),
                Kind::Choice { .. } | Kind::Set { .. } | Kind::Model { .. } => {
                    ("NAME", format!(" [one of: {}]", names.join(", ")))
                }
            };
            Arg::new(param.name.as_str())
                .long(flag(&param.name))
                .value_name(placeholder)
                .allow_negative_numbers(true)
                .help(format!("{}{choices}", help.trim_end_matches('.')))
                .help_heading(format!("Rule options of {heading}"))
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for RuleFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let typed = |param: &'static Param| {
            Some((param.name.as_str(), matches.get_one::<String>(&param.name)?.clone()))
        };
        Ok(Self(options().filter_map(typed).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0.extend(Self::from_arg_matches(matches)?.0);
        Ok(())
    }
}

/// The rule options of all games, each name once.
fn options() -> impl Iterator<Item = &'static Param> {
    let mut seen = std::collections::BTreeSet::new();
    GameId::all()
        .flat_map(|game| &game.catalogue().rules)
        .filter(move |param| seen.insert(&param.name))
}

fn flag(name: &str) -> String {
    name.replace(['_', '.'], "-")
}

/// What was typed, as it would stand in a rules file.
fn value(param: &Param, typed: &str) -> Value {
    match param.kind {
        Kind::Choice { .. } => typed.replace('-', "_").into(),
        Kind::Set { .. } => typed.split(',').filter(|member| !member.is_empty()).collect(),
        _ => serde_json::from_str(typed).unwrap_or_else(|_| typed.into()),
    }
}
