//! What to build, and how to drive it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::advising::{Advising, Seats};
use super::appraisal::if_known;
use super::break_even::Probing;
use super::fitting::SearchLuck;
use super::scores::Scores;
use super::{Account, BreakEven, SearchRequest, verdict};
use crate::base::Text;
use crate::files::Strategy;
use crate::language::size;
use crate::text;
use crate::tools::evaluation::{Cell, Difference, Rate, Sheet, Verdict};

/// A plan for a robot and for each option, and which option is worth most.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Advice {
    /// How it came about.
    #[serde(flatten)]
    pub account: Account,
    /// Whether the search still goes on.
    pub partial: bool,
    /// Whether the figures are against rivals that the search never met, rather than named opponents.
    pub unseen: bool,
    /// How many opponents that is.
    pub opponents: usize,
    /// The robot, and then the options.
    pub robots: Vec<AdvisedRobot>,
    /// What it shows, in a sentence or two.
    pub verdict: Text,
    /// The place of the robot that clearly beats every other, if one does.
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    pub winner: Option<usize>,
    /// The places of the best robot and of all that cannot be told from it, the best first.
    pub leaders: Vec<usize>,
    /// How good one number of the best option must be for the verdict to hold.
    #[cfg_attr(feature = "typescript", tsify(type = "BreakEven | null"))]
    pub break_even: Option<BreakEven>,
}

/// One robot's plans.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct AdvisedRobot {
    /// Its name.
    pub name: Text,
    /// Its figures over all readings together, by which the verdict goes.
    #[serde(flatten)]
    pub figures: Figures,
    /// Its plan for each reading of the open rule.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, AdvisedPlan>"))]
    pub readings: BTreeMap<String, AdvisedPlan>,
}

/// One robot's plan under one reading.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct AdvisedPlan {
    /// How it does.
    #[serde(flatten)]
    pub figures: Figures,
    /// Its rate when the opponents know it and have searched for an answer; none until the end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub if_known: Option<f64>,
    /// How many actions and `if`s it has.
    pub blocks: usize,
    /// The plan, with its robot.
    #[cfg_attr(feature = "typescript", tsify(type = "StrategyFile"))]
    pub strategy: Strategy,
}

/// A win rate and a gain. Their 95% intervals cover the luck of matches, of rivals and of the search.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "the gain is over the first robot, which has none")]
pub struct Figures {
    pub rate: f64,
    pub interval: [f64; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gain: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gain_interval: Option<[f64; 2]>,
}

/// Plans that were fitted to some robots, for whoever is to measure them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Adapted {
    /// One for each robot.
    #[cfg_attr(feature = "typescript", tsify(type = "StrategyFile[]"))]
    pub strategies: Vec<Strategy>,
    /// What another search might have changed.
    pub luck: SearchLuck,
}

/// The measured robots, to be compared under one reading or, with `None`, under all together.
pub(super) struct Standings {
    /// By robot: by reading, and last for all together.
    scores: Vec<Vec<Scores>>,
    sample: bool,
    luck: SearchLuck,
}

impl Standings {
    pub fn scores(&self, robot: usize, reading: Option<usize>) -> &Scores {
        &self.scores[robot][reading.unwrap_or(self.scores[robot].len() - 1)]
    }

    pub fn rate(&self, robot: usize, reading: Option<usize>) -> Rate {
        self.scores(robot, reading).rate(self.sample).widened(self.luck.rate)
    }

    pub fn gain(&self, robot: usize, over: usize, reading: Option<usize>) -> Difference {
        let gain = self.scores(robot, reading).gain_over(self.scores(over, reading), self.sample);
        gain.widened(self.luck.difference)
    }

    /// The robots, the best first.
    pub fn order(&self, reading: Option<usize>) -> Vec<usize> {
        let mut order: Vec<_> = (0..self.scores.len()).collect();
        let rate = |robot: &usize| self.scores(*robot, reading).mean().rate;
        order.sort_by(|a, b| rate(b).total_cmp(&rate(a)));
        order
    }

    /// The best robot, and those that cannot be told from it.
    pub fn leaders(&self) -> Vec<usize> {
        let mut order = self.order(None);
        let best = order[0];
        order.retain(|&robot| {
            robot == best || self.gain(best, robot, None).verdict != Verdict::Better
        });
        order
    }

    fn figures(&self, robot: usize, reading: Option<usize>) -> Figures {
        let (Rate { rate, interval, .. }, gain) =
            (self.rate(robot, reading), (robot > 0).then(|| self.gain(robot, 0, reading)));
        Figures {
            rate,
            interval,
            gain: gain.map(|it| it.change),
            gain_interval: gain.map(|it| it.interval),
        }
    }
}

impl Advice {
    pub(super) fn standings(advising: &Advising, seats: &Seats) -> Standings {
        let robot = |plans: &[(Strategy, Scores)]| {
            let each = || plans.iter().map(|(_, scores)| scores);
            each().cloned().chain([Scores::together(each())]).collect()
        };
        let scores = advising.measured.chunks(seats.readings.len()).map(robot).collect();
        Standings { scores, sample: seats.briefs[0].is_sample(), luck: advising.fitting.luck() }
    }

    /// What has been measured so far; none before the first round is.
    pub(super) fn of(
        account: Account,
        request: &SearchRequest,
        advising: &Advising,
    ) -> Option<Self> {
        advising.measured.first()?;
        let seats = Seats::of(request).ok()?;
        let (standings, readings) = (Self::standings(advising, &seats), seats.readings.len());
        let (mut known, mut break_even) = (Vec::new(), None);
        let names = request
            .robots
            .iter()
            .map(|robot| Some(robot.resolve(request.game).ok()?.header().title()));
        let names: Vec<_> = names.collect::<Option<_>>()?;
        if let Some(mut probes) = advising.probes.as_deref() {
            let each = request.matches / seats.briefs.len() as u64;
            for ((_, scores), tasks) in
                advising.measured.iter().zip(advising.answering(request, &seats))
            {
                known.push(if_known(scores, probes.split_off(..tasks.len())?, each));
            }
            break_even =
                Probing::of(request, &standings).map(|it| it.result(probes, &standings, &names));
        }
        let robot = |(robot, name): (usize, &Text)| {
            let plans = seats.readings.iter().enumerate().map(|(at, reading)| {
                let (seat, figures) = (robot * readings + at, standings.figures(robot, Some(at)));
                let (plan, if_known, rule) =
                    (&advising.measured[seat].0, known.get(seat).copied(), verdict::rule(reading));
                let title =
                    text!("{name} の作戦（{rule}）", "Plan for {name} ({rule})", name, rule);
                let notes = verdict::about_plan(figures, if_known, &rule, standings.sample);
                let strategy = account.labelled(plan, title, notes);
                (
                    reading.choice.name.clone(),
                    AdvisedPlan { figures, if_known, blocks: size(plan.blocks()), strategy },
                )
            });
            AdvisedRobot {
                name: name.clone(),
                figures: standings.figures(robot, None),
                readings: plans.collect(),
            }
        };
        let leaders = standings.leaders();
        Some(Self {
            partial: advising.probes.is_none(),
            unseen: standings.sample,
            opponents: advising.measured[0].1.rates().len(),
            robots: names.iter().enumerate().map(robot).collect(),
            verdict: verdict::of(&standings, &names, &seats.readings),
            winner: leaders.first().copied().filter(|_| leaders.len() == 1 && names.len() > 1),
            leaders,
            break_even,
            account,
        })
    }

    /// A row for each robot under each reading.
    pub fn sheet(&self) -> Sheet {
        let mut sheet = Sheet::new(vec![
            text!("機体", "Robot"),
            text!("除去した桜", "Removed sakura"),
            text!("勝率", "Win rate"),
            text!("95% 区間の下限", "95% interval from"),
            text!("95% 区間の上限", "95% interval to"),
            text!("勝率の差", "Gain"),
            text!("差の下限", "Gain from"),
            text!("差の上限", "Gain to"),
            text!("作戦を知られたとき", "If known"),
            text!("状態", "State"),
        ]);
        let state =
            if self.partial { text!("途中", "partial") } else { text!("完了", "finished") };
        for AdvisedRobot { name, readings, .. } in &self.robots {
            for (reading, AdvisedPlan { figures, if_known, .. }) in readings {
                let [low, high] = [0, 1].map(|end| figures.gain_interval.map(|it| it[end]));
                let numbers = [figures.rate, figures.interval[0], figures.interval[1]].map(Some);
                let numbers = numbers.into_iter().chain([figures.gain, low, high, *if_known]);
                let words = [name, &Text::same(reading)].map(Cell::from).into_iter();
                sheet.add(
                    words
                        .chain(numbers.map(|it| it.map_or(Cell::Empty, Cell::from)))
                        .chain([Cell::from(&state)]),
                );
            }
        }
        sheet
    }
}
