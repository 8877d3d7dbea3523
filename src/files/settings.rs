//! The robots and rules that a match is played with.

use std::sync::Arc;

use serde::Serialize;
use serde_json::Value;

use super::{Format, GameId, RobotFile, RobotRef, RulesFile, Strategy};
use crate::base::json::{Checker, Part, json_number};
use crate::base::{Problems, Side, Text};
use crate::language::catalogue::{Values, in_full};
use crate::play::{AnySetup, Compiled, Outlook};
use crate::{MODEL_VERSION, text};

const VARIATION: &str = "variation";
const ROBOT_KEYS: [&str; 2] = ["red_robot", "blue_robot"];

/// What is chosen for a match besides its strategies and its seed.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Settings {
    /// Red's robot, in place of the one that its strategy was made for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub red_robot: Option<RobotRef>,
    /// Blue's robot, likewise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub blue_robot: Option<RobotRef>,
    /// The rule options.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<RulesFile>,
    /// How much both robots vary, in place of their own `variation`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variation: Option<f64>,
    /// The earlier version of the simulation that made a stored result, and is to replay it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub model: Option<u32>,
}

impl Settings {
    /// Checks the JSON of settings for `game`.
    pub fn check(json: &Value, game: GameId) -> Result<Self, Problems> {
        Checker::run(|checker| {
            let members = checker.object(
                &Part::root(json),
                &[ROBOT_KEYS[0], ROBOT_KEYS[1], "rules", VARIATION, "model"],
            )?;
            let given = |key| members.get(key).filter(|part| !part.json.is_null());
            let [red_robot, blue_robot] = ROBOT_KEYS.map(|key| checker.robot(given(key)?, game));
            let rules = given("rules").and_then(|part| checker.param_file(part, Format::Rules));
            let variation = given(VARIATION).and_then(|part| checker.number(part));
            let model = given("model").and_then(|part| {
                let known = (1..=MODEL_VERSION).find(|&model| *part.json == model);
                known.or_else(|| {
                    checker.expected(part, &text!("1〜{MODEL_VERSION} ", "1 to {MODEL_VERSION}"))
                })
            });
            Some(Self { red_robot, blue_robot, rules, variation, model: None }.as_of(model))
        })
    }

    /// The robot that `strategy` drives as `side`; none in a game without robots.
    pub fn robot(&self, side: Side, strategy: &Strategy) -> Result<Option<RobotFile>, Problems> {
        let game = strategy.game();
        let chosen =
            [&self.red_robot, &self.blue_robot][side].as_ref().or(strategy.file().robot.as_ref());
        let robot = match chosen {
            Some(robot) => robot.resolve(game).map_err(|found| found.within(ROBOT_KEYS[side]))?,
            None if game.catalogue().robot.is_empty() => return Ok(None),
            None => RobotFile::standard(Format::Robot, game),
        };
        match self.variation {
            Some(variation) => robot.with(VARIATION, json_number(variation)).map(Some),
            None => Ok(Some(robot)),
        }
    }

    /// The setup for red's and blue's strategies. Refused if either lacks a model.
    pub fn setup(&self, strategies: [&Strategy; 2]) -> Result<Arc<dyn AnySetup>, Problems> {
        let (rules, robots) = self.in_full(strategies)?;
        Ok(strategies[Side::Red].game().setup(rules, robots, self.model))
    }

    /// The setup in which `strategy` compiles to meet any opponent of `game`, on the robot of `side`.
    pub(crate) fn own_setup(
        &self,
        game: GameId,
        side: Side,
        strategy: &Strategy,
    ) -> Result<Arc<dyn AnySetup>, Problems> {
        same_game(game, strategy.game(), &strategy.title())?;
        strategy.check_models_by_name()?;
        let robot = self.robot_in_full(side, strategy)?;
        Ok(game.setup(self.rules_in_full(game)?, [robot.clone(), robot], self.model))
    }

    /// `strategy`, compiled in its [own setup](Self::own_setup).
    pub(crate) fn compile(
        &self,
        game: GameId,
        side: Side,
        strategy: &Strategy,
    ) -> Result<Box<dyn Compiled>, Problems> {
        Ok(self.own_setup(game, side, strategy)?.compile(strategy.blocks()))
    }

    /// The same settings for a result that version `model` of the simulation made.
    pub fn as_of(self, model: Option<u32>) -> Self {
        Self { model: model.filter(|&model| model < MODEL_VERSION), ..self }
    }

    /// The version of the simulation that they ask for.
    pub fn model(&self) -> u32 {
        self.model.unwrap_or(MODEL_VERSION)
    }

    /// Refuses the strategies just when [`Settings::setup`] would, without setting anything up.
    pub fn admit(&self, strategies: [&Strategy; 2]) -> Result<(), Problems> {
        self.in_full(strategies).map(drop)
    }

    /// What can be foreseen of blocks at their setup.
    pub(crate) fn outlook(&self, strategies: [&Strategy; 2]) -> Result<Outlook, Problems> {
        let (rules, robots) = self.in_full(strategies)?;
        Ok(strategies[Side::Red].game().outlook(rules, robots))
    }

    /// The rules and both robots, with every default spelled out.
    fn in_full(&self, strategies: [&Strategy; 2]) -> Result<(Values, [Values; 2]), Problems> {
        let game = strategies[Side::Red].game();
        same_game(game, strategies[Side::Blue].game(), &strategies[Side::Blue].title())?;
        strategies.iter().try_for_each(|strategy| strategy.check_models_by_name())?;
        let rules = self.rules_in_full(game)?;
        let [red, blue] = Side::BOTH.map(|side| self.robot_in_full(side, strategies[side]));
        Ok((rules, [red?, blue?]))
    }

    fn rules_in_full(&self, game: GameId) -> Result<Values, Problems> {
        let Some(rules) = &self.rules else {
            return Ok(in_full(&game.catalogue().rules, &Values::new()));
        };
        same_game(game, rules.game(), &rules.header().title())?;
        Ok(in_full(rules.params(), rules.values()))
    }

    fn robot_in_full(&self, side: Side, strategy: &Strategy) -> Result<Values, Problems> {
        let robot = self.robot(side, strategy)?;
        Ok(robot.map(|robot| in_full(robot.params(), robot.values())).unwrap_or_default())
    }
}

pub(crate) fn same_game(wanted: GameId, found: GameId, title: &Text) -> Result<(), Text> {
    if wanted == found {
        return Ok(());
    }
    let (wanted, found) = (&wanted.catalogue().name, &found.catalogue().name);
    Err(text!(
        "「{title}」は{found}用なので、{wanted}の試合には使えません",
        "\"{title}\" is for {found}, and cannot be used in a match of {wanted}",
        title,
        found,
        wanted
    ))
}
