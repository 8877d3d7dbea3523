//! A flag for every rule option of every game, made from the catalogues.

use clap::{Arg, ArgMatches, Command};
use sakusen::base::{Problems, Text};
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
            let placeholder = match param.kind {
                Kind::Integer { .. } => "N",
                Kind::Number { .. } if param.unit.as_ref().is_some_and(|unit| unit.en == "s") => {
                    "SECONDS"
                }
                Kind::Number { .. } => "X",
                Kind::Flag { .. } => "true|false",
                Kind::Choice { .. } | Kind::Set { .. } | Kind::Model { .. } => "NAME",
            };
            Arg::new(param.name.as_str())
                .long(flag(&param.name))
                .value_name(placeholder)
                .allow_negative_numbers(true)
                .help(help(param).en)
                .help_heading(heading(param).en)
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

/// All that the flags add to the help.
pub fn help_texts() -> impl Iterator<Item = Text> {
    options().flat_map(|param| [help(param), heading(param)])
}

fn help(param: &Param) -> Text {
    let meaning = param.help.as_ref().unwrap_or(&param.label);
    let meaning = Text::from_fn(|lang| meaning.get(lang).trim_end_matches(['.', '。']).to_owned());
    let names: Vec<_> = param.options().iter().map(|option| option.name.as_str()).collect();
    match names.join(", ") {
        names if names.is_empty() => meaning,
        names => text!("{meaning} [選択肢: {names}]", "{meaning} [one of: {names}]", meaning),
    }
}

fn heading(param: &Param) -> Text {
    let has_it = |game: &GameId| game.catalogue().rules.iter().any(|it| it.name == param.name);
    let games: Vec<_> = GameId::all().filter(has_it).map(|it| Text::same(it.name())).collect();
    let games = Text::join(&games, &text!(" と ", " and "));
    text!("{games} のルール設定", "Rule options of {games}", games)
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
