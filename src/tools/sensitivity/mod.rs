//! What to improve first: the win rate that each change to a robot gains.
//!
//! The subject drives its robot with one thing changed at a time. Every such robot meets the same
//! opponents on the same seeds, and nothing about the opponents changes.

mod findings;
mod lever;
mod measures;
mod suiting;
mod words;

use std::sync::Arc;

pub use findings::{Curve, Effect, Findings, Sign, Trial};
use serde_json::Value;
pub use suiting::{ADAPTING_MATCHES, TUNING_MATCHES};

use super::evaluation::{Candidate, MAX_OPPONENTS, Matchup, Schedule, Seated, Seeds, Term};
use crate::base::encoding::folded;
use crate::base::json::unknown_name;
use crate::base::{Problems, Side, Text};
use crate::files::{RobotFile, RobotRef, Settings, Strategy, StrategyFile};
use crate::text;
use lever::Lever;
use suiting::Suiting;

/// The matches that show what a robot's numbers and functions are worth to a strategy.
pub struct Sensitivity {
    subject: Text,
    robot: RobotFile,
    /// The one lever whose curve is wanted, if not a step of each.
    curve: Option<Lever>,
    /// Robot n is the subject's with the change n − 1. Robot 0 is the subject's as it is.
    changes: Vec<(Lever, Value)>,
    /// What each robot plays under.
    settings: Vec<Settings>,
    /// How each robot came by a strategy of its own, if it has one.
    suiting: Option<Suiting>,
    /// Whether the opponents stand for others like them.
    sampled: bool,
    opponents: Vec<Text>,
    skipped: Vec<Text>,
    schedule: Arc<Schedule>,
}

impl Sensitivity {
    /// Tries every number and function a step each way, or with `curve`, that one over its range.
    ///
    /// As in an evaluation, an opponent that is the same as the subject is skipped, unless that
    /// would leave none: a team may well ask what would put it ahead of its own double.
    pub fn new(
        subject: &Candidate,
        opponents: Vec<Strategy>,
        seeds: Seeds,
        curve: Option<&str>,
    ) -> Result<Self, Problems> {
        let Candidate { name, strategy, settings } = subject;
        let robot = settings.robot(Side::Red, strategy)?.ok_or_else(|| {
            let game = &strategy.game().catalogue().name;
            text!(
                "{game}には機体がないので、改良する数値もありません",
                "{game} has no robots, so there is no number to improve",
                game
            )
        })?;
        let levers = Lever::all(strategy.game().catalogue());
        let curve = curve.map(|name| lever_named(name, &levers)).transpose()?;
        let changes = changes(&robot, curve, &levers);
        let (opponents, skipped) = line_up(subject, opponents)?;

        let mut robots = vec![robot.clone()];
        for (lever, value) in &changes {
            robots.push(lever.set(&robot, value)?);
        }
        let under = |robot: &RobotFile| Settings {
            red_robot: Some(RobotRef::Given(Box::new(robot.clone()))),
            rules: settings.rules.clone(),
            ..Settings::default()
        };
        let settings: Vec<_> = robots.iter().map(under).collect();
        let (game, mut fixtures) = (strategy.game(), Vec::new());
        let foes =
            opponents.iter().map(|it| Seated::new(it.clone(), &settings[0], game, Side::Blue));
        let foes = foes.collect::<Result<Vec<_>, _>>()?;
        for settings in &settings {
            let subject = Seated::new(strategy.clone(), settings, game, Side::Red)?;
            let against = |foe| Matchup {
                subject: Arc::clone(&subject),
                opponent: Arc::clone(foe),
                alternates: false,
            };
            fixtures.extend(foes.iter().map(against));
        }
        let series = series(robots.len(), opponents.len());
        Ok(Self {
            subject: name.clone(),
            robot,
            curve,
            changes,
            settings,
            suiting: None,
            sampled: false,
            opponents: opponents.iter().map(|opponent| opponent.title()).collect(),
            skipped,
            schedule: Arc::new(Schedule { fixtures, series, seeds, detailed: false }),
        })
    }

    /// The same study, whose errors also cover the luck of having drawn these opponents.
    pub fn of_a_sample(self, sampled: bool) -> Self {
        Self { sampled, ..self }
    }

    /// Its matches.
    pub fn schedule(&self) -> &Arc<Schedule> {
        &self.schedule
    }
}

/// `robot` with each number and function that it uses one step better, each named for its change.
pub fn single_changes(robot: &RobotFile) -> Result<Vec<RobotFile>, Problems> {
    let mut changed = Vec::new();
    for lever in Lever::all(robot.game().catalogue()).into_iter().filter(|it| it.is_used_by(robot))
    {
        let now = lever.value_in(robot);
        if let [_, Some(better)] = lever.steps(&now) {
            let (label, from, to) =
                (lever.label(), lever.words_for(&now), lever.words_for(&better));
            let name = text!("{label} {from} → {to}", "{label}: {from} → {to}", label, from, to);
            changed.push(lever.set(robot, &better)?.named(name.into()));
        }
    }
    Ok(changed)
}

fn lever_named(name: &str, levers: &[Lever]) -> Result<Lever, Text> {
    let is_it = |lever: &&Lever| {
        let Text { ja, en } = lever.label();
        [lever.name(), &ja, &en].into_iter().any(|known| folded(known) == folded(name))
    };
    levers.iter().find(is_it).copied().ok_or_else(|| {
        let names: Vec<_> = levers.iter().map(|lever| lever.name()).collect();
        unknown_name(name, &names, &text!("機体の数値や機能", "robot number or function"))
    })
}

fn changes(robot: &RobotFile, curve: Option<Lever>, levers: &[Lever]) -> Vec<(Lever, Value)> {
    let of = |lever: Lever| {
        let now = lever.value_in(robot);
        let values = match curve {
            Some(_) => lever.curve(&now),
            None => lever.steps(&now).into_iter().flatten().collect(),
        };
        values.into_iter().filter(move |value| *value != now).map(move |value| (lever, value))
    };
    // The numbers of a function that it lacks change nothing, so those robots are the unchanged one.
    let levers = curve.as_ref().map_or(levers, std::slice::from_ref).iter().copied();
    levers.filter(|lever| lever.is_used_by(robot)).flat_map(of).collect()
}

/// The opponents that are met, and the names of those that are skipped.
///
/// Each takes along the robot that the settings give it, since a `variation` in the settings would
/// also undo any change to the subject's.
fn line_up(
    Candidate { strategy, settings, .. }: &Candidate,
    opponents: Vec<Strategy>,
) -> Result<(Vec<Strategy>, Vec<Text>), Problems> {
    let count = opponents.len();
    if !(1..=MAX_OPPONENTS).contains(&count) {
        let message = text!(
            "相手が {count} 個あります。1〜{MAX_OPPONENTS} 個にしてください",
            "there are {count} opponents; use 1 to {MAX_OPPONENTS}"
        );
        return Err(message.into());
    }
    let (mut skipped, mut met): (Vec<_>, Vec<_>) =
        opponents.into_iter().partition(|opponent| strategy.is_same_under(settings, opponent));
    if met.is_empty() {
        std::mem::swap(&mut met, &mut skipped);
    }
    let with_robot = |opponent: &Strategy| {
        // One of another game is left for the setup to refuse.
        let is_fellow = opponent.game() == strategy.game();
        let robot = if is_fellow { settings.robot(Side::Blue, opponent)? } else { None };
        let robot = robot.map(|robot| RobotRef::Given(Box::new(robot)));
        Strategy::try_from(StrategyFile { robot, ..opponent.file().clone() })
    };
    let met = met.iter().map(with_robot).collect::<Result<_, _>>()?;
    Ok((met, skipped.iter().map(Strategy::title).collect()))
}

/// For each robot, its difference from each earlier one, and then its own mean.
fn series(robots: usize, opponents: usize) -> Vec<Vec<Term>> {
    let fixtures = move |robot: usize| robot * opponents..(robot + 1) * opponents;
    let terms = move |robot, earlier| {
        let given_away = fixtures(earlier).filter(|_| earlier != robot).map(Term::Opponent);
        fixtures(robot).map(Term::Subject).chain(given_away).collect()
    };
    (0..robots).flat_map(|robot| (0..=robot).map(move |earlier| terms(robot, earlier))).collect()
}

/// Where [`series`] puts that of `robot` and `earlier`.
fn series_index(robot: usize, earlier: usize) -> usize {
    robot * (robot + 1) / 2 + earlier
}
