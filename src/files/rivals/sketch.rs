//! A sketch of a team stands for many robots and plans: those of the built-in teams that are most
//! like it, each made to agree with all that the sketch says.

use super::build::{checked, hastened};
use super::{BUILT_IN, Build, GAME, Half, Team, strategy};
use crate::base::Dice;
use crate::files::{RobotFile, Strategy};
use crate::language::catalogue::value_at;
use crate::text;

/// A sketch takes after at least so many teams, and after all that fit within this of the best.
const FEWEST_MODELS: usize = 6;
const NEARLY_AS_FIT: f64 = 0.6;

/// Another style counts as much as this many other functions.
const OTHER_STYLE: f64 = 2.5;

/// How far a pace that was judged by eye may be off, either way.
const ROUGHNESS: f64 = 0.12;

impl Team {
    /// `count` strategies that it might play. `number` is its place in its file.
    pub(super) fn instances(
        &self,
        number: usize,
        count: usize,
        half: Half,
        reading: usize,
    ) -> Vec<Strategy> {
        if let Some(exact) = self.exactly(number, reading) {
            return vec![exact; count];
        }
        let (models, title) = (self.models(half), self.title(number));
        let mut dice = Dice::new(number as u64, half as u64);
        let instance = |(index, model): (usize, &&Team)| {
            let robot = self.robot_like(model.robot.as_ref()?, &mut dice);
            let name = text!("{title}（想定 {index}）", "{title} (guess {index})", title);
            Some(strategy(Some(robot), model.plan(reading)?).named(name))
        };
        (1..=count).zip(models.iter().cycle()).filter_map(instance).collect()
    }

    fn models(&self, half: Half) -> Vec<&'static Team> {
        let members = BUILT_IN.iter().filter(|team| team.is_in(half));
        let mut models: Vec<_> =
            members.filter_map(|team| Some((self.misfit(team)?, team))).collect();
        let mut misfits: Vec<_> = models.iter().map(|(misfit, _)| *misfit).collect();
        misfits.sort_by(f64::total_cmp);
        let limit = misfits
            .get(FEWEST_MODELS - 1)
            .map_or(f64::MAX, |it| it.max(misfits[0] + NEARLY_AS_FIT));
        // They stay in their order, of which any beginning is a fair sample.
        models.retain(|(misfit, _)| *misfit <= limit);
        models.into_iter().map(|(_, team)| team).collect()
    }

    /// How much `model` must change to agree with it.
    fn misfit(&self, model: &Team) -> Option<f64> {
        let robot = model.robot.as_ref()?;
        let is_other_style = self.style.is_some_and(|style| Some(style) != model.style);
        let changed = Build::of(&self.agreeing(robot, 1.0));
        Some(changed.distance(Build::of(robot)) + if is_other_style { OTHER_STYLE } else { 0.0 })
    }

    fn robot_like(&self, model: &RobotFile, dice: &mut Dice) -> RobotFile {
        self.agreeing(model, 1.0 + ROUGHNESS * (2.0 * dice.fraction() - 1.0))
    }

    /// `model` at its pace times `error`, with its functions and its known numbers.
    fn agreeing(&self, model: &RobotFile, error: f64) -> RobotFile {
        let build = Build::of(model);
        let mut robot = hastened(model, self.pace.map_or(1.0, |pace| pace * error / build.pace));
        let [droppable, _] = GAME.catalogue().functions().expect("the contest has functions");
        let boosted = self.robot.as_ref().and_then(|it| it.values().get("boosted")?.as_array());
        let has = |name: &String| {
            let is_said = self.has.contains(name)
                || boosted.is_some_and(|it| it.contains(&name.as_str().into()));
            let is_needed = self.style.and_then(super::Style::needs) == Some(name);
            is_said || !self.lacks.contains(name) && (is_needed || build.has(name))
        };
        let lacking = droppable.options().iter().filter(|function| !has(&function.name));
        robot[&droppable.name] = lacking.map(|function| function.name.as_str()).collect();
        let values = robot.as_object_mut().expect("a robot is an object");
        if let Some(known) = &self.robot {
            for param in known.params() {
                if let Some(value) = value_at(known.values(), &param.name) {
                    param.set_in(values, value.clone());
                }
            }
        }
        checked(&robot)
    }
}

impl super::Style {
    /// The function without which nobody drives so.
    pub(crate) fn needs(self) -> Option<&'static str> {
        match self {
            Self::Remover => Some("removal"),
            Self::Thrower => Some("herbicide"),
            Self::Racer | Self::Stacker | Self::Expert => None,
        }
    }
}
