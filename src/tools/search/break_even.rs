//! How good one number of the best option must be: the verdict as a specification to build to.

use std::sync::Arc;

use serde::Serialize;

use super::advice::Standings;
use super::advising::{Advising, Seats};
use super::climb::{Breed, Climb, Line};
use super::job::Task;
use super::scores::Scores;
use super::{SearchRequest, verdict};
use crate::base::json::json_number;
use crate::base::{Text, scramble};
use crate::files::{RobotFile, RobotRef};
use crate::language::catalogue::{Improvement, Kind, Param};
use crate::text;
use crate::tools::evaluation::Verdict;

/// A new function's number is tried so many steps worse.
const STEPS: [f64; 4] = [2.0, 4.0, 6.0, 8.0];

/// A changed number is tried so much of the way back to what it was.
const WAYS_BACK: [f64; 4] = [0.25, 0.5, 0.75, 1.0];

/// Each of those robots adapts its plan with one part in so many of what the option's search took.
const ADAPTING_PART: u64 = 10;

/// Where the best option stops being the best as one of its numbers gets worse.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct BreakEven {
    /// The option's place among the robots.
    pub robot: usize,
    /// The number's key in a robot file.
    pub number: &'static str,
    /// The place of the robot that catches up: the best that is clearly behind it.
    pub against: usize,
    /// The number at which that happens; none if it does not over all of `points`.
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    pub value: Option<f64>,
    /// Each number that was tried with its win rate, the option's own first.
    pub points: Vec<[f64; 2]>,
    /// All that in a sentence.
    pub text: Text,
}

/// The robots that are tried to find it.
pub(super) struct Probing {
    best: usize,
    against: usize,
    param: &'static Param,
    own: f64,
    worse: Vec<(f64, RobotFile)>,
}

impl Probing {
    /// None unless the best option clearly beats the robot as it is, and owes that to some number.
    pub fn of(request: &SearchRequest, standings: &Standings) -> Option<Self> {
        let (order, leaders) = (standings.order(None), standings.leaders());
        let (best, against) = (order[0], *order.iter().find(|robot| !leaders.contains(robot))?);
        if best == 0 || standings.gain(best, 0, None).verdict != Verdict::Better {
            return None;
        }
        let [base, option] =
            [0, best].map(|robot| request.robots[robot].resolve(request.game).ok());
        let (base, option) = (base?, option?);
        let (param, values) =
            new_function(&base, &option).or_else(|| changed_number(&base, &option))?;
        let (own, mut worse) = (number(param, &option)?, Vec::new());
        for value in values.map(|value| rounded(param, value)) {
            if value != own && worse.last().is_none_or(|(last, _)| *last != value) {
                worse.push((value, option.with(&param.name, json_number(value)).ok()?));
            }
        }
        (!worse.is_empty()).then_some(Self { best, against, param, own, worse })
    }

    /// For each worse robot, a probe under each reading.
    pub fn tasks(&self, request: &SearchRequest, seats: &Seats, advising: &Advising) -> Vec<Task> {
        let (readings, each) =
            (seats.readings.len(), request.matches / seats.briefs.len() as u64 / ADAPTING_PART);
        let plans = |robot: usize| {
            advising.measured[robot * readings..][..readings].iter().map(|(plan, _)| plan.clone())
        };
        let probe = |robot: &RobotFile, reading: usize| {
            let brief =
                Arc::new(seats.briefs[reading].for_robot(RobotRef::Given(Box::new(robot.clone()))));
            let line = Line { strategy: plans(self.best).nth(reading), ..Line::default() };
            let (breed, key) =
                (Breed::Trees { max_blocks: request.max_blocks }, scramble(!request.seed.get()));
            let tries = [self.best, self.against, 0].into_iter().flat_map(plans).collect();
            let climb = Climb {
                tries,
                shipped: Some([0, 1]),
                ..Climb::new(&brief, breed, line, each, key)
            };
            Task::Probe(
                Box::new(climb),
                request.report_seeds.split(request.report_seeds.count() / 2).0,
            )
        };
        self.worse
            .iter()
            .flat_map(|(_, robot)| (0..readings).map(move |reading| probe(robot, reading)))
            .collect()
    }

    /// What the `scores` of those tasks show.
    pub fn result(&self, scores: &[Scores], standings: &Standings, names: &[Text]) -> BreakEven {
        let rates = scores
            .chunks(scores.len() / self.worse.len())
            .map(|it| Scores::together(it).mean().rate);
        let tried = self.worse.iter().zip(rates).map(|((value, _), rate)| [*value, rate]);
        let points: Vec<_> =
            [[self.own, standings.rate(self.best, None).rate]].into_iter().chain(tried).collect();
        let mut level = standings.rate(self.against, None).rate;
        // It can always drive as the robot without it does, so there it is even once its gain is lost in the error.
        if self.against == 0 {
            let gain = standings.gain(self.best, 0, None);
            level += gain.change - gain.interval[0];
        }
        let crossing = points.windows(2).find(|pair| pair[1][1] <= level).map(|pair| {
            let [[from, above], [to, below]] = [pair[0], pair[1]];
            let exact = from + (to - from) * (above - level) / (above - below);
            // A count is the last one that still leads.
            if matches!(self.param.kind, Kind::Integer { .. }) && (to - from).abs() <= 1.0 {
                from
            } else {
                rounded(self.param, exact)
            }
        });
        let [option, other] =
            [self.best, self.against].map(|robot| verdict::listed(&[robot], names));
        let (label, unit) = (&self.param.label, self.param.unit.clone().unwrap_or_default());
        let value = crossing.unwrap_or(points[points.len() - 1][0]);
        let amount = text!("{value} {unit}", "{value} {unit}", unit);
        let amount = Text::from_fn(|lang| amount.get(lang).trim_end().to_owned());
        let bound = if points[1][0] > self.own {
            text!("以下", "or less")
        } else {
            text!("以上", "or more")
        };
        let text = match crossing {
            Some(_) => text!(
                "{option}は、{label}がおよそ {amount}{bound}なら{other}を上回ります。",
                "{option} beats {other} as long as \"{label}\" is about {amount} {bound}.",
                option,
                label,
                amount,
                bound,
                other
            ),
            None => text!(
                "{option}は、{label}が {amount}になっても{other}を上回ります。",
                "{option} beats {other} even if \"{label}\" comes to {amount}.",
                option,
                label,
                amount,
                other
            ),
        };
        BreakEven {
            robot: self.best,
            number: &self.param.name,
            against: self.against,
            value: crossing,
            points,
            text,
        }
    }
}

/// The first number of a function that `option` has gained or boosted, and worse values for it.
fn new_function(base: &RobotFile, option: &RobotFile) -> Option<(&'static Param, [f64; 4])> {
    let [without, boosted] = option.game().catalogue().functions()?;
    let is_in = |set: &Param, robot: &RobotFile, name: &str| {
        set.value_in(robot.values())
            .as_array()
            .is_some_and(|members| members.contains(&name.into()))
    };
    let gained = |name: &str| is_in(without, base, name) && !is_in(without, option, name);
    let bettered = |name: &str| is_in(boosted, option, name) && !is_in(boosted, base, name);
    let first = |is_new: &dyn Fn(&str) -> bool| {
        option
            .params()
            .iter()
            .filter(|param| param.function.as_deref().is_some_and(is_new))
            .find_map(|param| {
                let Some(Improvement::Times(factor)) = param.improve else { return None };
                let own = number(param, option)?;
                Some((param, STEPS.map(|steps| own * libm::pow(factor, -steps))))
            })
    };
    first(&gained).or_else(|| first(&bettered))
}

/// The number in which `option` is most steps better than `base`, and values on the way back.
fn changed_number(base: &RobotFile, option: &RobotFile) -> Option<(&'static Param, [f64; 4])> {
    let changes = option.params().iter().filter_map(|param| {
        let (from, to) = (number(param, base)?, number(param, option)?);
        let steps = match *param.improve.as_ref()? {
            Improvement::Times(factor) => libm::log(to / from) / libm::log(factor),
            Improvement::Plus(amount) => (to - from) / amount,
            Improvement::To(_) => return None,
        };
        (steps > 0.0).then(|| (steps, param, WAYS_BACK.map(|way| to + (from - to) * way)))
    });
    changes.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, param, values)| (param, values))
}

fn number(param: &Param, robot: &RobotFile) -> Option<f64> {
    param.value_in(robot.values()).as_f64()
}

/// To two figures, and within its range.
fn rounded(param: &Param, value: f64) -> f64 {
    match param.kind {
        Kind::Integer { min, max, .. } => value.round().clamp(min, max),
        Kind::Number { min, max, .. } => {
            let grain = [(10.0, 1.0), (1.0, 10.0), (0.1, 100.0)]
                .into_iter()
                .find(|(least, _)| value >= *least);
            let grain = grain.map_or(1000.0, |(_, grain)| grain);
            ((value * grain).round() / grain).clamp(min, max)
        }
        _ => value,
    }
}
