//! A robot given by its built-in name, as a design, or in full.

use serde::Serialize;
use serde_json::Value;

use super::param_file::no_robots;
use super::{Format, GameId, RobotFile, library};
use crate::base::encoding::{folded, half_width};
use crate::base::json::{Checker, Part, unknown_name};
use crate::base::{Lang, Problems, Text};
use crate::language::catalogue::Param;
use crate::text;

/// A robot as a strategy or a match names it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum RobotRef {
    /// A built-in robot such as `robots/standard`, or a design such as `-herbicide +weeds`.
    Named(String),
    /// Its numbers.
    Given(Box<RobotFile>),
}

impl RobotRef {
    /// Checks JSON that names or describes a robot of `game`.
    pub fn check(json: &Value, game: GameId) -> Result<Self, Problems> {
        Checker::run(|checker| checker.robot(&Part::root(json), game))
    }

    /// The robot's numbers.
    pub fn resolve(&self, game: GameId) -> Result<RobotFile, Problems> {
        if game.catalogue().robot.is_empty() {
            return Err(no_robots().into());
        }
        match self {
            Self::Given(file) => Ok(RobotFile::clone(file)),
            Self::Named(name) if is_design(name) => design(name, game),
            Self::Named(name) => library::robot(name),
        }
    }
}

impl Checker {
    /// A robot of `game`, by name or in full.
    pub fn robot(&mut self, part: &Part, game: GameId) -> Option<RobotRef> {
        let robot = match part.json.as_str() {
            Some(name) => RobotRef::Named(name.to_owned()),
            None => RobotRef::Given(Box::new(self.param_file(part, Format::Robot)?)),
        };
        for problem in robot.resolve(game).err().into_iter().flat_map(|found| found.problems) {
            self.report(&part.path, problem.message);
        }
        Some(robot)
    }
}

/// A sign as typed: Japanese input gives a long vowel mark for the minus key.
fn sign_of(character: char) -> Option<char> {
    match half_width(character) {
        '+' => Some('+'),
        '-' | 'ー' => Some('−'),
        _ => None,
    }
}

fn is_design(name: &str) -> bool {
    name.trim_start().chars().next().and_then(sign_of).is_some()
}

/// The standard robot with the changes that `name` lists, such as `−除草剤 +雑草`.
fn design(name: &str, game: GameId) -> Result<RobotFile, Problems> {
    let signs = name.chars().filter_map(sign_of);
    let words = name.split(|character| sign_of(character).is_some()).skip(1);
    let changes: Vec<_> =
        signs.zip(words.map(|word| word.trim().trim_end_matches([',', '、']))).collect();

    let mut robot = RobotFile::standard(Format::Robot, game);
    let mut title = Vec::new();
    for (param, sign) in
        game.catalogue().robot.iter().filter_map(|param| Some((param, param.sign?)))
    {
        let words = changes.iter().filter(|change| change.0 == sign);
        let mut members =
            words.map(|(_, word)| member(param, word)).collect::<Result<Vec<_>, _>>()?;
        members.sort_unstable();
        let options = || members.iter().map(|&index| &param.options()[index]);
        title.extend(options().map(|option| Text {
            ja: format!("{sign}{}", option.label.ja),
            en: format!("{sign}{}", option.name),
        }));
        robot = robot.with(&param.name, options().map(|option| option.name.as_str()).collect())?;
    }
    Ok(robot.named(Text::join(&title, &Text::same(" ")).into()))
}

/// The index of the option of `param` that `word` names in either language.
fn member(param: &Param, word: &str) -> Result<usize, Text> {
    let options = param.options();
    let wanted = folded(word);
    let found = options.iter().position(|option| {
        [&option.name, option.label.get(Lang::Ja)].into_iter().any(|name| folded(name) == wanted)
    });
    found.ok_or_else(|| {
        let names: Vec<_> = options
            .iter()
            .map(|option| if word.is_ascii() { &*option.name } else { &*option.label.ja })
            .collect();
        unknown_name(word, &names, &text!("機能", "function"))
    })
}
