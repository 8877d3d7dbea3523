//! Whom a search must beat, under what settings, and how success is counted.

use crate::language::Call;
use crate::language::models::Calls;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::SearchRequest;
use crate::base::Problems;
use crate::files::{Format, Header, Settings, Strategy, StrategyFile};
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
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub(super) struct Brief {
    /// The file that found blocks go into, with the searcher's game and robot.
    pub frame: Strategy,
    pub opponents: Vec<Strategy>,
    /// How much each opponent counts; at least 1.
    pub weights: Vec<u32>,
    pub settings: Settings,
    pub goal: Goal,
}

#[derive(Deserialize)]
struct Unchecked {
    frame: Strategy,
    opponents: Vec<Strategy>,
    weights: Vec<u32>,
    settings: Value,
    goal: Goal,
}

impl Brief {
    /// The brief of `request`, in which all opponents count alike.
    pub fn of(request: &SearchRequest) -> Result<Self, Problems> {
        let blank = || StrategyFile {
            header: Header::new(Format::Strategy),
            game: request.game,
            robot: None,
            blocks: Vec::new(),
            editor: None,
        };
        let mut file = request.subject.as_ref().map_or_else(blank, |it| it.file().clone());
        file.robot = request.settings.red_robot.clone().or(file.robot);
        Ok(Self {
            frame: file.try_into()?,
            opponents: request.opponents.clone(),
            weights: vec![1; request.opponents.len()],
            settings: request.settings.clone(),
            goal: request.goal,
        })
    }

    /// The same brief against others, leaving out those of no weight.
    pub fn against(&self, field: impl IntoIterator<Item = (Strategy, u32)>) -> Self {
        let (opponents, weights) = field.into_iter().filter(|(_, weight)| *weight > 0).unzip();
        Self { opponents, weights, ..self.clone() }
    }

    /// Whether it has opponents, each of its game and with a weight.
    pub fn is_sound(&self) -> bool {
        (1..=MAX_OPPONENTS).contains(&self.opponents.len())
            && self.weights.len() == self.opponents.len()
            && self.weights.iter().all(|weight| (1..=MOST_WEIGHT).contains(weight))
            && self.suits(&self.opponents)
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

impl TryFrom<Unchecked> for Brief {
    type Error = Problems;

    fn try_from(unchecked: Unchecked) -> Result<Self, Problems> {
        let Unchecked { frame, opponents, weights, settings, goal } = unchecked;
        let settings = Settings::check(&settings, frame.game())?;
        Ok(Self { frame, opponents, weights, settings, goal })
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
        self.opponents.each_call(visit);
    }
}
