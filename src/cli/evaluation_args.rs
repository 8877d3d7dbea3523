//! The arguments that every command with win rates shares.

use sakusen::base::encoding::half_width;
use sakusen::tools::evaluation::Seeds;

use crate::match_args::{SettingsArgs, count};
use crate::threads::ThreadArgs;

/// The seeds, the threads, the form of the result, the robots and the rules.
#[derive(clap::Args)]
pub struct EvaluationArgs {
    /// N for the seeds 0..N, or A..B with B left out; at most 1,000,000,000 of them
    #[arg(long, value_name = "N|A..B", default_value = "100", value_parser = seeds)]
    pub seeds: Seeds,
    #[command(flatten)]
    pub threads: ThreadArgs,
    /// Print the result as CSV, for a spreadsheet
    #[arg(long, conflicts_with = "json", help_heading = "Output")]
    csv: bool,
    #[command(flatten)]
    pub settings: SettingsArgs,
}

/// Reads `--seeds`.
pub fn seeds(argument: &str) -> Result<Seeds, String> {
    let plain = |end: &str| count(end).map_or_else(|_| end.to_owned(), |it| it.to_string());
    let typed: String = argument.chars().map(half_width).collect();
    let ends: Vec<_> = typed.split("..").map(plain).collect();
    ends.join("..").parse().map_err(|message: sakusen::base::Text| message.en)
}
