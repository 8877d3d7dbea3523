//! The rivals: the teams that one might meet at the robot contest.
//!
//! A few hundred are built in, and a user adds those that they have scouted. Either way they come as
//! two lists of strategies in which all count alike: one that searches meet, and one that none does.

mod build;
mod file;
mod sketch;

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, OnceLock};

pub use build::Build;
pub(crate) use build::student_robot;
pub(crate) use file::MOST_TEAMS;
pub use file::{readings, schema};
use serde::{Deserialize, Serialize};

use super::{GameId, RobotFile, RobotRef, Settings, Strategy};
use crate::base::{Name, Text};
use crate::language::Block;
use crate::text;

/// The name of the built-in group.
pub const RIVALS: &str = "rivals";

/// The game that has rivals.
pub const GAME: GameId = GameId::ROBOCON;

/// How many teams each half of the built-in group has. A team's weight is its share of so many places.
pub const PLACES: usize = 240;

/// The text of the built-in group's file, which `sakusen make-rivals` wrote.
const BUILT_IN_FILE: &str = include_str!("../../../strategies/rivals.json");

static BUILT_IN: LazyLock<Vec<Team>> = LazyLock::new(|| {
    let json = serde_json::from_str(BUILT_IN_FILE).expect("the tests read the rivals");
    Rivals::check(&json).expect("the tests read the rivals").teams
});

/// The built-in group, with any teams that the user has added.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Rivals {
    /// The weight of the built-in teams together; if none, that of all of `teams`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub others: Option<f64>,
    /// The user's.
    pub teams: Vec<Team>,
}

/// A team, as far as it is known. What is left out varies as it does among the built-in teams.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Team {
    /// Its name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    /// How likely one is to meet it, beside the other teams; 1 if none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weight: Option<f64>,
    /// How fast its robot is, where the standard robot is 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pace: Option<f64>,
    /// Functions that its robot has.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub has: Vec<String>,
    /// Functions that it lacks.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub lacks: Vec<String>,
    /// How it drives.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub style: Option<Style>,
    /// Those of its robot's numbers that are known. With `plans`, it is the whole robot.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub robot: Option<RobotFile>,
    /// Its very blocks, by reading of the open rule.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "Record<string, BlockJson[]>"))]
    pub plans: Option<BTreeMap<String, Vec<Block>>>,
    /// The one half that it is in, if it is not in both.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub half: Option<Half>,
}

/// One half of the rivals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Half {
    /// Those that searches meet.
    Seen,
    /// Those that are set aside to measure with.
    Unseen,
}

/// How a team drives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// It goes for full bloom.
    Racer,
    /// It piles up points in the first zones.
    Stacker,
    /// It takes the opponent's sakura out.
    Remover,
    /// It topples the opponent's weeds.
    Thrower,
    /// It has searched for the best plan against the others.
    Expert,
}

impl Half {
    /// Both.
    pub const BOTH: [Self; 2] = [Self::Seen, Self::Unseen];
}

impl Style {
    /// Every style.
    pub const ALL: [Self; 5] =
        [Self::Racer, Self::Stacker, Self::Remover, Self::Thrower, Self::Expert];

    /// Its name for people.
    pub fn label(self) -> Text {
        match self {
            Self::Racer => text!("満開ねらい", "racer"),
            Self::Stacker => text!("点を積む", "stacker"),
            Self::Remover => text!("除去", "remover"),
            Self::Thrower => text!("除草剤", "thrower"),
            Self::Expert => text!("研究熱心", "expert"),
        }
    }
}

impl Rivals {
    /// The strategies of `half` under the reading of `settings`. A likelier team has more of them.
    pub fn strategies(&self, half: Half, settings: &Settings) -> Arc<[Strategy]> {
        let reading = settings.reading(GAME);
        if self.teams.is_empty() {
            return built_in(half, reading);
        }
        let members: Vec<_> = (1..).zip(&self.teams).filter(|(_, team)| team.is_in(half)).collect();
        let own: f64 = members.iter().map(|(_, team)| team.weight()).sum();
        let others = self.others.unwrap_or(own);
        let places =
            |weight: f64| (PLACES as f64 * weight / (own + others)).round().max(1.0) as usize;
        // Copies of teams that are known exactly tell nothing, unless they carry weights.
        let is_plain = others == 0.0
            && members
                .iter()
                .all(|(_, it)| it.plans.is_some() && it.weight() == members[0].1.weight());
        let mut strategies = Vec::new();
        for (number, team) in members {
            let count = if is_plain { 1 } else { places(team.weight()) };
            strategies.extend(team.instances(number, count, half, reading));
        }
        if others > 0.0 {
            strategies.extend(built_in(half, reading).iter().take(places(others)).cloned());
        }
        strategies.into()
    }

    /// How likely one is to meet each team, and last any of the built-in ones.
    pub fn shares(&self) -> Vec<(Text, f64)> {
        let own: f64 = self.teams.iter().map(Team::weight).sum();
        let others = if self.teams.is_empty() { 1.0 } else { self.others.unwrap_or(own) };
        let teams =
            (1..).zip(&self.teams).map(|(number, team)| (team.title(number), team.weight()));
        let all = teams.chain([(text!("内蔵のライバル", "The built-in rivals"), others)]);
        all.map(|(name, weight)| (name, weight / (own + others))).collect()
    }

    /// The built-in team of this `number`, from 1, with its plan for the reading at this place.
    pub fn numbered(number: usize, reading: usize) -> Option<Strategy> {
        BUILT_IN.get(number.checked_sub(1)?)?.exactly(number, reading)
    }
}

fn built_in(half: Half, reading: usize) -> Arc<[Strategy]> {
    static MADE: [[OnceLock<Arc<[Strategy]>>; 2]; 2] =
        [const { [const { OnceLock::new() }; 2] }; 2];
    let members = (1..).zip(&*BUILT_IN).filter(|(_, team)| team.is_in(half));
    let make = || members.filter_map(|(number, team)| team.exactly(number, reading)).collect();
    MADE[half as usize][reading].get_or_init(make).clone()
}

/// The plans of the `count` built-in experts, none of them set aside, whose robots are most like `build`.
pub(crate) fn plans_for(build: Build, count: usize) -> Vec<&'static [Block]> {
    static EXPERTS: LazyLock<Vec<(Build, &Team)>> = LazyLock::new(|| {
        let experts =
            BUILT_IN.iter().filter(|it| it.style == Some(Style::Expert) && it.is_in(Half::Seen));
        experts.filter_map(|team| Some((Build::of(team.robot.as_ref()?), team))).collect()
    });
    let mut experts: Vec<_> =
        EXPERTS.iter().map(|(its, team)| (its.distance(build), team)).collect();
    experts.sort_by(|a, b| a.0.total_cmp(&b.0));
    let plans = experts.into_iter().take(count).flat_map(|(_, team)| team.plans.iter().flatten());
    plans.map(|(_, blocks)| blocks.as_slice()).collect()
}

impl Team {
    fn weight(&self) -> f64 {
        self.weight.unwrap_or(1.0)
    }

    fn is_in(&self, half: Half) -> bool {
        self.half.is_none_or(|own| own == half) && self.weight() > 0.0
    }

    fn title(&self, number: usize) -> Text {
        match (&self.name, self.style.map(Style::label)) {
            (Some(name), _) => name.text(),
            (None, Some(style)) => {
                text!("ライバル {number}（{style}）", "Rival {number} ({style})", style)
            }
            (None, None) => text!("ライバル {number}", "Rival {number}"),
        }
    }

    fn plan(&self, reading: usize) -> Option<&Vec<Block>> {
        self.plans.as_ref()?.get(&GAME.open_rule()?.options()[reading].name)
    }

    /// Its strategy, if its plans are known.
    fn exactly(&self, number: usize, reading: usize) -> Option<Strategy> {
        Some(strategy(self.robot.clone(), self.plan(reading)?).named(self.title(number)))
    }
}

fn strategy(robot: Option<RobotFile>, blocks: &[Block]) -> Strategy {
    let robot = robot.map(|robot| RobotRef::Given(Box::new(robot)));
    Strategy::of_checked(GAME, robot, blocks.to_vec())
}
