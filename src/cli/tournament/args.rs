//! The arguments of `tournament`.

use std::path::PathBuf;

use clap::ValueEnum;
use clap::builder::TypedValueParser;
use sakusen::base::{Millis, Seed};
use sakusen::files::GameId;
use sakusen::play::seat::Dialect;
use sakusen::text;
use sakusen::tools::ratings::Sprt;
use sakusen::tools::tournament::outside::{Conditions, EngineOption};
use sakusen::tools::tournament::{Demonstration, Format};

use super::options::{self, Addressed};
use crate::failure::Failure;
use crate::match_args::{SettingsArgs, between, number, seed, whole};
use crate::rating_args::RatingArgs;
use crate::threads::ThreadArgs;

#[derive(clap::Args)]
pub struct Args {
    /// Files, folders, or built-in names such as presets and janken/top8
    #[arg(value_name = "STRATEGY", required_unless_present_any = ["engine", "strength", "demo"])]
    pub strategies: Vec<String>,
    /// A plain player, who draws a number from 0 to N and wins by a margin over 100
    #[arg(long, value_name = "NAME=N", value_parser = strength, conflicts_with_all = ["strategies", "engine"])]
    pub strength: Vec<(String, u32)>,
    /// The demonstration: six plain players, 100 rounds of random matching
    #[arg(long, value_name = "WHICH", conflicts_with_all = ["strategies", "engine", "strength"])]
    pub demo: Option<Demo>,
    /// The game, if no strategy tells it
    #[arg(long, value_parser = game)]
    pub game: Option<GameId>,
    /// The number that fixes every lot and every match, below 2^53
    #[arg(long, value_name = "N", default_value = "0", value_parser = seed, allow_negative_numbers = true)]
    pub seed: Seed,
    /// A player database that gives the starting ratings and takes the final ones; made if missing
    #[arg(long, value_name = "FILE")]
    pub players: Option<PathBuf>,
    /// A folder for the game log and the summary. The same command resumes a tournament that was cut off
    #[arg(short, long, value_name = "DIR")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub threads: ThreadArgs,
    /// Also list every game, with the seed or the moves that replay it
    #[arg(long, conflicts_with = "csv", help_heading = "Output")]
    pub list: bool,
    /// Print the summary as CSV, for a spreadsheet
    #[arg(long, conflicts_with = "json", help_heading = "Output")]
    pub csv: bool,
    #[command(flatten)]
    pub format: FormatArgs,
    #[command(flatten)]
    pub rating: RatingArgs,
    #[command(flatten)]
    pub engines: EngineArgs,
    #[command(flatten)]
    pub settings: SettingsArgs,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Demo {
    /// All as strong, which shows how far ratings spread by luck alone
    Equal,
    /// With the strengths 10000, 5000, 2500, 1250, 625 and 312
    Unequal,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Shape {
    /// In a round, every pair meets in both colours
    RoundRobin,
    /// In a round, everyone plays one game against an opponent by lot
    Random,
    /// The same, avoiding pairs whose ratings are 400 or more apart
    Close,
    /// A round is a whole cup: league groups, and then a knockout
    Cup,
    /// Two entrants play pairs of games until a sequential test can tell whether the first is stronger
    Sprt,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Format")]
pub struct FormatArgs {
    /// Who meets whom [default: round-robin]
    #[arg(long, ignore_case = true)]
    format: Option<Shape>,
    /// How many rounds [default: 10 for round-robin, at most 100000 pairs for sprt, else 100]
    #[arg(long, value_name = "N", value_parser = between(1, u32::MAX.into()).map(|rounds| rounds as u32))]
    rounds: Option<u32>,
    /// cup: how many groups [default: as many as give each at most four entrants]
    #[arg(long, value_name = "N", value_parser = whole::<u32>)]
    groups: Option<u32>,
    /// cup: how many of each group reach the knockout [default: 2]
    #[arg(long, value_name = "N", value_parser = whole::<u32>)]
    advance: Option<u32>,
    /// sprt: the first entrant's lead under H0 [default: 0]
    #[arg(long, value_name = "ELO", value_parser = number, allow_negative_numbers = true)]
    elo0: Option<f64>,
    /// sprt: its lead under H1 [default: 10]
    #[arg(long, value_name = "ELO", value_parser = number, allow_negative_numbers = true)]
    elo1: Option<f64>,
    /// sprt: the chance of accepting H1 wrongly [default: 0.05]
    #[arg(long, value_name = "P", value_parser = number)]
    alpha: Option<f64>,
    /// sprt: the chance of accepting H0 wrongly [default: 0.05]
    #[arg(long, value_name = "P", value_parser = number)]
    beta: Option<f64>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Protocol {
    Ugi,
    Usi,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Outside engines")]
pub struct EngineArgs {
    /// The command that starts an engine. It is split at spaces outside quotes, without a shell
    #[arg(long, value_name = "COMMAND")]
    pub engine: Vec<String>,
    /// The engines' names, in the same order [default: their commands]
    #[arg(long, value_name = "NAME", requires = "engine")]
    pub engine_name: Vec<String>,
    /// Sent by setoption before each game: to every engine, or with N: to the Nth alone
    #[arg(long, value_name = "[N:]NAME=VALUE", value_parser = options::addressed, requires = "engine")]
    engine_option: Vec<Addressed>,
    /// A file to which all that engines are told, answer and write to standard error is added
    #[arg(long, value_name = "FILE", requires = "engine")]
    pub engine_log: Option<PathBuf>,
    /// How engines are spoken to [default: ugi, or usi if that gets no answer]
    #[arg(long, ignore_case = true, requires = "engine")]
    protocol: Option<Protocol>,
    /// In a game of turns with an engine, so many first moves are made by lot
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = whole::<u32>, requires = "engine")]
    opening: u32,
    /// How late an engine's move may be
    #[arg(long, value_name = "SECONDS", default_value = "0.1", value_parser = seconds, requires = "engine")]
    time_margin: Millis,
    /// How long an engine may take to start, or to answer isready
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds, requires = "engine")]
    ready_time: Millis,
    /// An engine's time for each throw of janken. Board games go by --clock or --move-time
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = seconds, requires = "engine")]
    answer_time: Millis,
}

impl From<Demo> for Demonstration {
    fn from(demo: Demo) -> Self {
        match demo {
            Demo::Equal => Self::Equal,
            Demo::Unequal => Self::Unequal,
        }
    }
}

impl FormatArgs {
    /// The format for so many `entrants`, which has the `usual` shape if none was chosen.
    pub fn format(&self, usual: Shape, entrants: usize) -> Result<Format, Failure> {
        let shape = self.format.unwrap_or(usual);
        let Self { groups, advance, elo0, elo1, alpha, beta, .. } = *self;
        let stray = |flags: &str, name: &str| {
            let message = text!(
                "この設定を使うには --format {name} も指定してください",
                "these have an effect only with --format {name}; add that"
            );
            Err(Failure::of(flags, message))
        };
        if shape != Shape::Cup && groups.or(advance).is_some() {
            return stray("--groups, --advance", "cup");
        } else if shape != Shape::Sprt && elo0.or(elo1).or(alpha).or(beta).is_some() {
            return stray("--elo0, --elo1, --alpha, --beta", "sprt");
        }
        let rounds = |usual| self.rounds.unwrap_or(usual);
        Ok(match shape {
            Shape::RoundRobin => Format::RoundRobin { rounds: rounds(10) },
            Shape::Random => Format::Random { rounds: rounds(100) },
            Shape::Close => Format::Close { rounds: rounds(100) },
            Shape::Cup => Format::Cup {
                rounds: rounds(100),
                groups: groups.unwrap_or(Format::usual_groups(entrants)),
                advance: advance.unwrap_or(2),
            },
            Shape::Sprt => {
                let usual = Sprt::default();
                let test = Sprt {
                    elo0: elo0.unwrap_or(usual.elo0),
                    elo1: elo1.unwrap_or(usual.elo1),
                    alpha: alpha.unwrap_or(usual.alpha),
                    beta: beta.unwrap_or(usual.beta),
                };
                Format::Sprt { rounds: rounds(100_000), test }
            }
        })
    }
}

impl EngineArgs {
    /// What each engine is sent by `setoption`.
    pub fn options(&self) -> Result<Vec<Vec<EngineOption>>, Failure> {
        options::of_each(&self.engine_option, self.engine.len())
    }

    pub fn conditions(&self) -> Conditions {
        let dialect = |protocol| match protocol {
            Protocol::Ugi => Dialect::Ugi,
            Protocol::Usi => Dialect::Usi,
        };
        Conditions {
            dialect: self.protocol.map(dialect),
            move_time: self.answer_time,
            margin: self.time_margin,
            patience: self.ready_time,
            opening: self.opening,
        }
    }
}

fn strength(argument: &str) -> Result<(String, u32), &'static str> {
    let parts = argument.rsplit_once(['=', '＝']);
    let parts = parts.and_then(|(name, digits)| Some((name.to_owned(), whole(digits).ok()?)));
    parts.ok_or("write a name and a whole number, such as Alice=5000")
}

fn game(argument: &str) -> Result<GameId, String> {
    GameId::named(&argument.to_lowercase()).ok_or_else(|| {
        format!("write one of {}", GameId::all().map(GameId::name).collect::<Vec<_>>().join(", "))
    })
}

fn seconds(argument: &str) -> Result<Millis, &'static str> {
    let seconds = number(argument).ok().filter(|seconds| (0.0..=3600.0).contains(seconds));
    seconds.map(Millis::from_seconds).ok_or("write 0 to 3600 seconds")
}
