//! What the matches of a [`Sensitivity`] show.

use serde::Serialize;
use serde_json::Value;

use super::lever::Lever;
use super::measures::Measures;
use super::suiting::Suiting;
use super::{Sensitivity, words};
use crate::MODEL_VERSION;
use crate::base::Text;
use crate::tools::evaluation::{Difference, Rate, Seeds, Tally, Verdict};
use crate::tools::search::SearchLuck;

/// A curve has up to 210 pairs of points. For luck to fake a dip in under 5% of flat curves, a fall
/// must reach 3.5 standard errors (Bonferroni), which is this many times a 95% margin.
const MARGINS_OF_A_DIP: f64 = 1.79;

/// What each change to a robot gains, finished or not.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Findings {
    /// The version of the model that played the matches.
    pub model: u32,
    /// The seeds.
    pub seeds: Seeds,
    /// How many matches have been played.
    pub matches: u64,
    /// How many there are in all.
    pub planned: u64,
    /// The strategy's name.
    pub subject: Text,
    /// The opponents that every robot met.
    pub opponents: Vec<Text>,
    /// Those that were left out for being the same as the subject.
    pub skipped: Vec<Text>,
    /// The mean win rate of the robot as it is.
    pub base: Rate,
    /// Every number, the largest gain first; none if a curve was asked for.
    pub numbers: Vec<Effect>,
    /// Every function, likewise.
    pub functions: Vec<Effect>,
    /// The curve, if one was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub curve: Option<Curve>,
    /// What all this shows, in sentences.
    pub conclusions: Vec<Text>,
    /// What it does not show.
    pub caveats: Vec<Text>,
}

/// What one step each way does to one number or function.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Effect {
    /// A key of a robot file, or a function's name.
    pub name: &'static str,
    /// Its name for people.
    pub label: Text,
    /// The robot as it is.
    pub now: Trial,
    /// One step better; none at the end of its range.
    #[cfg_attr(feature = "typescript", tsify(type = "Trial | null"))]
    pub better: Option<Trial>,
    /// One step worse, likewise.
    #[cfg_attr(feature = "typescript", tsify(type = "Trial | null"))]
    pub worse: Option<Trial>,
    /// Whether it has the largest gain of its list, or one that cannot be told from that.
    pub leads: bool,
    /// Whether the better step loses, or the worse one gains.
    pub dips: bool,
}

/// The robot with one value.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Trial {
    /// As in a robot file; for a function, `without`, `standard` or `boosted`.
    #[cfg_attr(feature = "typescript", tsify(type = "number | string"))]
    pub value: Value,
    /// The value for people, with its unit.
    pub words: Text,
    /// The mean win rate.
    pub mean: Rate,
    /// That less the win rate of the robot as it is, seed by seed.
    pub gain: Difference,
    /// What the gain shows.
    pub sign: Sign,
    #[serde(skip)]
    robot: usize,
}

/// What a gain shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Sign {
    /// Its 95% interval lies above 0.
    Gain,
    /// It lies below 0.
    Loss,
    /// It cannot be told from 0.
    Unclear,
    /// Every seed gave exactly as many wins as before.
    Unchanged,
}

/// The win rate over the range of one number or function.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Curve {
    /// A key of a robot file, or a function's name.
    pub name: &'static str,
    /// Its name for people.
    pub label: Text,
    /// Whether the points run from the worst robot to the best, as a choice's options do not.
    pub ordered: bool,
    /// The values that were tried.
    pub points: Vec<Trial>,
    /// The place among them of the robot as it is.
    pub now: usize,
    /// Where a better robot clearly wins less.
    pub dips: Vec<Dip>,
}

/// A fall in a curve.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Dip {
    /// The point of the worse robot.
    pub from: usize,
    /// The point of the better one.
    pub to: usize,
    /// The better robot's win rate less the worse one's.
    pub difference: Difference,
}

impl Sensitivity {
    /// What `tally` of its schedule shows.
    pub fn findings(&self, tally: &Tally) -> Findings {
        let levers = Lever::all(self.robot.game().catalogue());
        let luck = if let Some(Suiting::Adapted(luck)) = self.suiting {
            luck
        } else {
            SearchLuck::default()
        };
        let tally =
            &Measures { tally, opponents: self.opponents.len(), sampled: self.sampled, luck };
        let [numbers, functions] = [false, true].map(|wanted| {
            let listed = |lever: &&Lever| self.curve.is_none() && lever.is_function() == wanted;
            ranked(levers.iter().filter(listed).map(|&it| self.effect(it, tally)).collect(), tally)
        });
        let mut findings = Findings {
            model: MODEL_VERSION,
            seeds: self.schedule.seeds,
            matches: tally.tally.matches(),
            planned: self.schedule.matches(),
            subject: self.subject.clone(),
            opponents: self.opponents.clone(),
            skipped: self.skipped.clone(),
            base: tally.rate(0),
            numbers,
            functions,
            curve: self.curve.map(|lever| self.curve_of(lever, tally)),
            conclusions: Vec::new(),
            caveats: words::caveats(self.suiting),
        };
        findings.conclusions = words::conclusions(&findings);
        findings
    }

    fn effect(&self, lever: Lever, tally: &Measures) -> Effect {
        let now = lever.value_in(&self.robot);
        let [worse, better] = lever.steps(&now).map(|value| Some(self.trial(lever, value?, tally)));
        let shows = |trial: &Option<Trial>, sign| trial.as_ref().is_some_and(|it| it.sign == sign);
        Effect {
            name: lever.name(),
            label: lever.label(),
            now: self.trial(lever, now, tally),
            dips: shows(&better, Sign::Loss) || shows(&worse, Sign::Gain),
            leads: false,
            better,
            worse,
        }
    }

    fn curve_of(&self, lever: Lever, tally: &Measures) -> Curve {
        let values = lever.curve(&lever.value_in(&self.robot));
        let points: Vec<_> = values.into_iter().map(|it| self.trial(lever, it, tally)).collect();
        let ordered = lever.is_ordered();
        Curve {
            name: lever.name(),
            label: lever.label(),
            ordered,
            now: points.iter().position(|point| point.robot == 0).unwrap_or_default(),
            dips: if ordered { dips(&points, 0, points.len(), tally) } else { Vec::new() },
            points,
        }
    }

    fn trial(&self, lever: Lever, value: Value, tally: &Measures) -> Trial {
        let is_it = |(its, to): &(Lever, Value)| its.name() == lever.name() && *to == value;
        let robot = self.changes.iter().position(is_it).map_or(0, |change| change + 1);
        let gain = difference(tally, robot, 0);
        let sign = match gain.verdict {
            Verdict::Better => Sign::Gain,
            Verdict::Worse => Sign::Loss,
            _ if gain.change == 0.0 && gain.standard_error == 0.0 => Sign::Unchanged,
            Verdict::TooClose => Sign::Unclear,
        };
        let mean = tally.rate(robot);
        Trial { words: lever.words_for(&value), value, mean, gain, sign, robot }
    }
}

/// The win rate of `robot` less that of `other`.
fn difference(tally: &Measures, robot: usize, other: usize) -> Difference {
    let verdict = Verdict::TooClose;
    if robot == other {
        return Difference { change: 0.0, standard_error: 0.0, interval: [0.0; 2], verdict };
    }
    if robot > other {
        return tally.gain(robot, other);
    }
    let Difference { change, standard_error, interval, verdict } = difference(tally, other, robot);
    let verdict = match verdict {
        Verdict::Better => Verdict::Worse,
        Verdict::Worse => Verdict::Better,
        Verdict::TooClose => verdict,
    };
    Difference { change: -change, standard_error, interval: [-interval[1], -interval[0]], verdict }
}

/// The largest gain first, and last what cannot get better, by how much there is to lose.
fn ranked(mut effects: Vec<Effect>, tally: &Measures) -> Vec<Effect> {
    let change = |trial: &Option<Trial>| trial.as_ref().map(|it| it.gain.change);
    let key = |it: &Effect| (change(&it.better), -change(&it.worse).unwrap_or_default());
    effects.sort_by(|a, b| key(b).partial_cmp(&key(a)).expect("a gain is a number"));
    let gaining =
        |it: &Effect| it.better.as_ref().filter(|it| it.sign == Sign::Gain).map(|it| it.robot);
    if let Some(best) = effects.iter().find_map(gaining) {
        for effect in &mut effects {
            let keeps_up = |robot| difference(tally, robot, best).verdict != Verdict::Worse;
            effect.leads = gaining(effect).is_some_and(keeps_up);
        }
    }
    effects
}

/// The deepest clear fall among the points `start..end`, with those before and after it.
fn dips(points: &[Trial], start: usize, end: usize, tally: &Measures) -> Vec<Dip> {
    let pairs = (start..end).flat_map(|to| (start..to).rev().map(move |from| (from, to)));
    let falls = pairs.map(|(from, to)| Dip {
        from,
        to,
        difference: difference(tally, points[to].robot, points[from].robot),
    });
    let is_clear = |dip: &Dip| {
        let Difference { change, interval: [_, high], verdict, .. } = dip.difference;
        verdict == Verdict::Worse && -change > MARGINS_OF_A_DIP * (high - change)
    };
    let deepest =
        falls.filter(is_clear).min_by(|a, b| a.difference.change.total_cmp(&b.difference.change));
    deepest.map_or_else(Vec::new, |dip| {
        let [before, after] = [(start, dip.from), (dip.to, end)];
        [dips(points, before.0, before.1, tally), vec![dip], dips(points, after.0, after.1, tally)]
            .concat()
    })
}
