//! The arguments that every command with matches shares.

use std::path::PathBuf;

use sakusen::base::{Seed, SeedTooLarge};
use sakusen::files::{GameId, MatchRequest, Settings};
use sakusen::text;

use crate::console::Console;
use crate::failure::Failure;
use crate::rule_flags::RuleFlags;
use crate::{inputs, models, tournament};

/// One match.
#[derive(clap::Args)]
pub struct MatchArgs {
    /// Red's strategy: a file, or a built-in name such as presets/01
    #[arg(required_unless_present = "tournament")]
    red: Option<String>,
    /// Blue's strategy
    #[arg(required_unless_present = "tournament")]
    blue: Option<String>,
    /// In place of two strategies, a game of the tournament that -o has saved in this folder
    #[arg(long, value_name = "DIR", requires = "game", conflicts_with_all = ["red", "blue", "seed"])]
    tournament: Option<PathBuf>,
    /// That game's number, as `tournament --list` shows it
    #[arg(long, value_name = "N", requires = "tournament", conflicts_with = "red", value_parser = whole::<usize>)]
    game: Option<usize>,
    /// The number that fixes all of the match's luck, below 2^53
    #[arg(long, value_name = "N", default_value = "0", value_parser = seed, allow_negative_numbers = true)]
    seed: Seed,
    #[command(flatten)]
    settings: SettingsArgs,
}

/// The robots and the rules.
#[derive(clap::Args)]
#[command(next_help_heading = "Robots and rules")]
pub struct SettingsArgs {
    /// Red's robot: a file, a built-in name, or a design such as "-herbicide +weeds" [default: the strategy's own]
    #[arg(long, value_name = "ROBOT", allow_hyphen_values = true)]
    red_robot: Option<String>,
    /// Blue's robot
    #[arg(long, value_name = "ROBOT", allow_hyphen_values = true)]
    blue_robot: Option<String>,
    /// A file of rule options
    #[arg(long, value_name = "FILE")]
    rules: Option<String>,
    /// How much both robots vary from match to match, 0 to 0.9 [default: each robot's own]
    #[arg(long, value_name = "X", value_parser = number)]
    variation: Option<f64>,
    #[command(flatten)]
    options: RuleFlags,
}

impl MatchArgs {
    /// Reads everything that the arguments name.
    pub fn load(&self, console: &Console) -> Result<MatchRequest, Failure> {
        if let (Some(folder), Some(number)) = (&self.tournament, self.game) {
            let mut request = tournament::saved_match(folder, number)?;
            models::supply(&mut request, console);
            if self.settings.load(request.red.game(), console)? != Settings::default() {
                let message = text!(
                    "大会の試合は、その大会の機体とルールで再生します。機体とルールの指定を外してください",
                    "its games are replayed with its own robots and rules; leave those options out"
                );
                return Err(Failure::of("--tournament", message));
            }
            return Ok(request);
        }
        let strategy =
            |name: &Option<String>| inputs::strategy(name.as_deref().unwrap_or_default(), console);
        let (red, blue) = (strategy(&self.red)?, strategy(&self.blue)?);
        Ok(MatchRequest {
            settings: self.settings.load(red.game(), console)?,
            red,
            blue,
            seed: self.seed,
            takeover: None,
            transcript: None,
        })
    }
}

impl SettingsArgs {
    /// Reads the robots and the rules for `game`.
    pub fn load(&self, game: GameId, console: &Console) -> Result<Settings, Failure> {
        let robot = |argument: &Option<String>| {
            argument.as_deref().map(|name| inputs::robot(name, game, console)).transpose()
        };
        Ok(Settings {
            red_robot: robot(&self.red_robot)?,
            blue_robot: robot(&self.blue_robot)?,
            rules: self.options.applied(
                self.rules.as_deref().map(|it| inputs::rules(it, console)).transpose()?,
                game,
            )?,
            variation: self.variation,
            model: None,
        })
    }
}

/// Reads a seed, as [`count`] reads a number.
pub fn seed(argument: &str) -> Result<Seed, SeedTooLarge> {
    Seed::try_from(count(argument).map_err(|_| SeedTooLarge)?)
}

/// Reads a whole number below 2^53, in either width, whose digits may be grouped.
pub fn count(argument: &str) -> Result<u64, &'static str> {
    const EXACT: std::ops::Range<f64> = 0.0..(1u64 << 53) as f64;
    let read = number(&argument.replace('_', "")).ok();
    let whole = read.filter(|it| it.fract() == 0.0 && EXACT.contains(it));
    whole.map(|it| it as u64).ok_or("write a whole number such as 8 or 5,000")
}

/// The same, as a smaller type.
pub fn whole<T: TryFrom<u64>>(argument: &str) -> Result<T, &'static str> {
    count(argument)?.try_into().map_err(|_| "this number is too large")
}

/// A reader of the whole numbers from `least` to `most`.
pub fn between(least: u64, most: u64) -> impl Fn(&str) -> Result<u64, String> + Clone {
    move |argument| {
        let read = count(argument).ok().filter(|it| (least..=most).contains(it));
        read.ok_or_else(|| format!("write a whole number from {least} to {most}"))
    }
}

/// Reads a finite number, in either width.
pub fn number(argument: &str) -> Result<f64, &'static str> {
    sakusen::base::encoding::typed_number(argument).ok_or("write a number such as 6 or 0.5")
}
