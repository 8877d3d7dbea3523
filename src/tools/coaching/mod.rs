//! What the driver of a robot learns a plan from: a card, and situations to practise.

mod card;
mod cues;
mod situations;

pub use card::{Card, CardLine};
use serde::Serialize;
use serde_json::Value;
pub use situations::{Situation, situations};

use crate::base::Problems;
use crate::files::rivals::{GAME, Rivals};
use crate::files::{Settings, Strategy, same_game};

/// A plan, and whom it meets.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Briefing {
    /// The plan, which plays red.
    #[cfg_attr(feature = "typescript", tsify(type = "StrategyFile"))]
    pub strategy: Strategy,
    /// The robots and the rules.
    pub settings: Settings,
    /// The rivals.
    pub rivals: Rivals,
}

impl Briefing {
    /// Checks the JSON of a briefing, which has the keys of this type.
    pub fn check(json: &Value) -> Result<Self, Problems> {
        let strategy = Strategy::check(&json["strategy"])?;
        same_game(GAME, strategy.game(), &strategy.title())?;
        let (settings, rivals) =
            (Settings::check(&json["settings"], GAME)?, Rivals::check(&json["rivals"])?);
        Ok(Self { strategy, settings, rivals })
    }
}
