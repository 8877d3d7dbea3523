//! Whom a search must beat, under what settings, and how success is counted.

use crate::language::Call;
use crate::language::models::Calls;
use std::sync::Arc;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::SearchRequest;
use crate::base::json::to_json;
use crate::base::{Problems, Side};
use crate::files::rivals::{self, Build, Half, Rivals};
use crate::files::{RobotRef, Settings, Strategy, StrategyFile};
use crate::language::Block;
use crate::tools::evaluation::MAX_OPPONENTS;

/// How far above the worst win rate an opponent still counts towards the worst case. The bare
/// minimum would be blind to every gain but one, and would follow the noise.
const SOFTNESS: f64 = 0.1;

/// Weights are thousandths at their finest.
const MOST_WEIGHT: u32 = 1000;

/// What a search makes the most of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "typescript", tsify(rename = "SearchGoal"))]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// The mean win rate.
    Mean,
    /// The win rate against the hardest opponent.
    Worst,
}

/// All that a job needs to play its matches.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Written")]
pub(super) struct Brief {
    /// The file that found blocks go into, with the searcher's game and robot.
    pub frame: Strategy,
    /// Those that were named, and then any rivals.
    pub opponents: Arc<[Strategy]>,
    /// How much each opponent counts; at least 1.
    pub weights: Vec<u32>,
    pub settings: Settings,
    pub goal: Goal,
    named: usize,
    rivals: Option<(Rivals, Half)>,
}

/// A brief as it travels, with the rivals in a few words.
#[derive(Serialize, Deserialize)]
struct Written {
    frame: Strategy,
    opponents: Vec<Strategy>,
    weights: Vec<u32>,
    settings: Value,
    goal: Goal,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rivals: Option<(Rivals, Half)>,
}

impl Brief {
    /// The brief of `request`, in which all opponents count alike.
    pub fn of(request: &SearchRequest) -> Result<Self, Problems> {
        let blank = || Strategy::of_checked(request.game, None, Vec::new());
        let mut file = request.subject.clone().unwrap_or_else(blank).file().clone();
        file.robot = request.settings.red_robot.clone().or(file.robot);
        let brief = Self::new(file.try_into()?, &request.opponents, request.settings.clone());
        let rivals = request.rivals.clone().map(|rivals| (rivals, Half::Seen));
        Ok(Self { goal: request.goal, ..brief }.with_rivals(rivals))
    }

    /// The brief for the mean against `opponents`.
    pub fn new(frame: Strategy, opponents: &[Strategy], settings: Settings) -> Self {
        let (named, goal) = (opponents.len(), Goal::Mean);
        Self {
            frame,
            opponents: opponents.into(),
            weights: vec![1; named],
            settings,
            goal,
            named,
            rivals: None,
        }
    }

    /// The same brief against others, leaving out those of no weight.
    pub fn against(&self, field: impl IntoIterator<Item = (Strategy, u32)>) -> Self {
        let (opponents, weights): (Vec<_>, _) =
            field.into_iter().filter(|(_, weight)| *weight > 0).unzip();
        Self {
            named: opponents.len(),
            opponents: opponents.into(),
            weights,
            rivals: None,
            ..self.clone()
        }
    }

    /// The same brief, with these rivals in place of any that it had.
    pub(crate) fn with_rivals(mut self, rivals: Option<(Rivals, Half)>) -> Self {
        let theirs = rivals.as_ref().map(|(rivals, half)| rivals.strategies(*half, &self.settings));
        self.opponents = match (theirs, &self.opponents[..self.named]) {
            (Some(theirs), []) => theirs,
            (None, _) if self.rivals.is_none() => return self,
            (theirs, named) => {
                named.iter().chain(theirs.iter().flat_map(|it| it.iter())).cloned().collect()
            }
        };
        self.weights.truncate(self.named);
        self.weights.resize(self.opponents.len(), 1);
        Self { rivals, ..self }
    }

    /// The brief to measure with: its rivals give way to those that are set aside.
    pub fn unseen(&self) -> Self {
        self.clone().with_rivals(self.rivals.clone().map(|(rivals, _)| (rivals, Half::Unseen)))
    }

    /// The same brief under other settings, for which its rivals have their own plans.
    pub fn under(&self, settings: Settings) -> Self {
        Self { settings, ..self.clone() }.with_rivals(self.rivals.clone())
    }

    /// The same brief for another robot.
    pub(crate) fn for_robot(&self, robot: RobotRef) -> Self {
        self.for_frame(Strategy::of_checked(self.frame.game(), Some(robot), Vec::new()))
    }

    pub(crate) fn for_frame(&self, frame: Strategy) -> Self {
        Self { frame, ..self.clone() }
    }

    /// Whether its opponents stand for others like them.
    pub fn is_sample(&self) -> bool {
        self.rivals.is_some()
    }

    /// The searcher's robot in the rough, in the game that has rivals.
    pub fn build(&self) -> Option<Build> {
        let robot = self.settings.robot(Side::Red, &self.frame).ok().flatten();
        robot.filter(|_| self.frame.game() == rivals::GAME).as_ref().map(Build::of)
    }

    /// Whether it has opponents, each of its game and with a weight.
    pub fn is_sound(&self) -> bool {
        (1..=MAX_OPPONENTS).contains(&self.opponents.len())
            && self.weights.len() == self.opponents.len()
            && self.weights.iter().all(|weight| (1..=MOST_WEIGHT).contains(weight))
            && self.suits(&*self.opponents)
    }

    /// Whether all of `strategies` play its game.
    pub fn suits<'a>(&self, strategies: impl IntoIterator<Item = &'a Strategy>) -> bool {
        strategies.into_iter().all(|strategy| strategy.game() == self.frame.game())
    }

    /// The frame with `blocks` in it.
    pub fn strategy(&self, blocks: Vec<Block>) -> Strategy {
        let file = StrategyFile { blocks, ..self.frame.file().clone() };
        file.try_into().expect("a search keeps to the catalogue's ranges")
    }
}

impl Serialize for Brief {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let written = Written {
            frame: self.frame.clone(),
            opponents: self.opponents[..self.named].to_vec(),
            weights: self.weights.iter().take(self.named).copied().collect(),
            settings: to_json(&self.settings),
            goal: self.goal,
            rivals: self.rivals.clone(),
        };
        written.serialize(serializer)
    }
}

impl TryFrom<Written> for Brief {
    type Error = Problems;

    fn try_from(written: Written) -> Result<Self, Problems> {
        let Written { frame, opponents, weights, settings, goal, rivals } = written;
        let settings = Settings::check(&settings, frame.game())?;
        Ok(Self { weights, goal, ..Self::new(frame, &opponents, settings) }.with_rivals(rivals))
    }
}

impl<'de> Deserialize<'de> for Strategy {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::check(&Value::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

impl Goal {
    /// How much a gain against an opponent counts at `rate`, before scaling.
    pub(super) fn stress(self, rate: f64) -> f64 {
        match self {
            Self::Mean => 1.0,
            Self::Worst => libm::exp(-rate / SOFTNESS),
        }
    }

    /// One figure for some win rates, each with its share of the matches.
    pub(super) fn worth(self, rates: impl Iterator<Item = (f64, f64)>) -> f64 {
        match self {
            Self::Mean => rates.map(|(rate, share)| rate * share).sum(),
            Self::Worst => {
                -SOFTNESS * libm::log(rates.map(|(rate, share)| self.stress(rate) * share).sum())
            }
        }
    }
}

impl Calls for Brief {
    fn each_call(&mut self, visit: &mut dyn FnMut(&mut Call)) {
        self.frame.each_call(visit);
        Arc::make_mut(&mut self.opponents).each_call(visit);
    }
}
