//! The things about a robot that a team could work on, and the values to try for each.

use serde_json::Value;

use crate::base::json::json_number;
use crate::base::{Problems, Text};
use crate::files::RobotFile;
use crate::language::catalogue::{Catalogue, Choice, Improvement, Kind, Param};
use crate::text;

/// A function's levels, the worst first.
const LEVELS: [&str; 3] = ["without", "standard", "boosted"];

/// How far a curve reaches either way: half steps of a product, or whole steps of a sum.
const REACH: i32 = 10;

/// One of a robot's numbers, or one of its functions.
#[derive(Clone, Copy)]
pub(super) enum Lever {
    Number(&'static Param, &'static Improvement),
    /// With the sets of dropped and of boosted functions.
    Function(&'static Choice, [&'static Param; 2]),
}

impl Lever {
    /// The numbers and then the functions, in the catalogue's order.
    pub fn all(catalogue: &'static Catalogue) -> Vec<Self> {
        let numbers = catalogue.robot.iter();
        let numbers =
            numbers.filter_map(|param| Some(Self::Number(param, param.improve.as_ref()?)));
        let functions = catalogue.functions().into_iter().flat_map(|sets| {
            sets[1].options().iter().map(move |function| Self::Function(function, sets))
        });
        numbers.chain(functions).collect()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Number(param, _) => &param.name,
            Self::Function(function, _) => &function.name,
        }
    }

    pub fn label(self) -> Text {
        match self {
            Self::Number(param, _) => param.label.clone(),
            Self::Function(Choice { label, .. }, _) => {
                text!("{label}の機能", "{label} function", label)
            }
        }
    }

    /// Whether it is not a number of a function that `robot` lacks.
    pub(crate) fn is_used_by(self, robot: &RobotFile) -> bool {
        let Self::Number(Param { function: Some(function), .. }, _) = self else { return true };
        let sets = robot.game().catalogue().functions();
        sets.is_none_or(|[without, _]| !members(without, robot).contains(&function.as_str().into()))
    }

    pub(crate) fn is_function(self) -> bool {
        matches!(self, Self::Function(..))
    }

    /// Whether its values run from worse to better. A choice's options have no order.
    pub(crate) fn is_ordered(self) -> bool {
        !matches!(self, Self::Number(_, Improvement::To(_)))
    }

    /// Its value in `robot`.
    pub fn value_in(self, robot: &RobotFile) -> Value {
        match self {
            Self::Number(param, _) => {
                let value = param.value_in(robot.values());
                value.as_f64().map_or(value, json_number)
            }
            Self::Function(function, sets) => {
                let [without, boosted] =
                    sets.map(|set| members(set, robot).contains(&function.name.as_str().into()));
                LEVELS[1 + usize::from(boosted) - usize::from(without)].into()
            }
        }
    }

    /// `robot` with `value` for it.
    pub fn set(self, robot: &RobotFile, value: &Value) -> Result<RobotFile, Problems> {
        let (function, [without, boosted]) = match self {
            Self::Number(param, _) => return robot.with(&param.name, value.clone()),
            Self::Function(function, sets) => (Value::from(function.name.as_str()), sets),
        };
        let others = |set| members(set, robot).into_iter().filter(|member| *member != function);
        let plain = robot
            .with(&without.name, others(without).collect())?
            .with(&boosted.name, others(boosted).collect())?;
        let set = match value {
            level if level == LEVELS[0] => without,
            level if level == LEVELS[2] => boosted,
            _ => return Ok(plain),
        };
        plain.with(&set.name, others(set).chain([function.clone()]).collect())
    }

    /// The values one step worse and one step better than `now`, where there are any.
    pub fn steps(self, now: &Value) -> [Option<Value>; 2] {
        let moved = match self {
            Self::Number(param, Improvement::To(better)) => {
                let default = param.default_value();
                [Some(default.clone()), (*now == default).then(|| better.as_str().into())]
            }
            Self::Number(param, step) => [-2, 2].map(|halves| moved(param, step, now, halves)),
            Self::Function(..) => {
                let levels = self.curve(now);
                let at = levels.iter().position(|level| level == now).unwrap_or_default();
                [at.checked_sub(1), Some(at + 1)].map(|at| levels.get(at?).cloned())
            }
        };
        moved.map(|value| value.filter(|value| value != now))
    }

    /// The values of its curve, the worst first. `now` and its two steps are among them.
    pub fn curve(self, now: &Value) -> Vec<Value> {
        let mut values: Vec<Value> = match self {
            Self::Number(param, Improvement::To(_)) => {
                param.options().iter().map(|option| option.name.as_str().into()).collect()
            }
            Self::Number(param, step) => {
                let stride = if matches!(step, Improvement::Plus(_)) { 2 } else { 1 };
                (-REACH..=REACH).filter_map(|at| moved(param, step, now, at * stride)).collect()
            }
            Self::Function(function, [without, _]) => {
                let can_lack = without.options().iter().any(|it| it.name == function.name);
                LEVELS[usize::from(!can_lack)..].iter().map(|&level| level.into()).collect()
            }
        };
        values.dedup();
        values
    }

    /// How `value` reads, with its unit.
    pub fn words_for(self, value: &Value) -> Text {
        match self {
            Self::Number(param, _) => {
                let words = param.words_for(value);
                match &param.unit {
                    Some(Text { ja, en }) => {
                        let is_one = matches!(param.kind, Kind::Integer { .. }) && *value == 1;
                        let en = if is_one { en.trim_end_matches('s') } else { en };
                        text!("{words} {ja}", "{words} {en}", words)
                    }
                    None => words,
                }
            }
            Self::Function(..) if value == LEVELS[0] => text!("なし", "none"),
            Self::Function(..) if value == LEVELS[2] => text!("強化", "boosted"),
            Self::Function(..) => text!("ふつう", "normal"),
        }
    }
}

fn members(set: &Param, robot: &RobotFile) -> Vec<Value> {
    set.value_in(robot.values()).as_array().cloned().unwrap_or_default()
}

/// `now` after some half steps for the better, as a number that a person would write.
fn moved(param: &Param, step: &Improvement, now: &Value, halves: i32) -> Option<Value> {
    let (min, max, grain) = match param.kind {
        Kind::Integer { min, max, .. } => (min, max, 1.0),
        Kind::Number { min, max, .. } => (min, max, 1000.0),
        _ => return None,
    };
    let from = now.as_f64()?;
    let exact = match *step {
        Improvement::Times(factor) => from * libm::pow(factor, f64::from(halves) / 2.0),
        Improvement::Plus(amount) => from + amount * f64::from(halves) / 2.0,
        Improvement::To(_) => return None,
    };
    let rounded = ((exact * grain).round() / grain).clamp(min, max);
    // Rounding must not take a step backwards from a number that is finer than the grain.
    let goes_on = (rounded - from) * (exact - from) > 0.0;
    Some(if goes_on { json_number(rounded) } else { now.clone() })
}
