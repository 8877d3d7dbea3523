//! `make-rivals`: a field of rivals like the built-in one.

use std::path::PathBuf;

use sakusen::base::Seed;
use sakusen::files::rivals::GAME;
use sakusen::text;
use sakusen::tools::search::{SearchFindings, SearchKind, SearchRequest};
use serde_json::json;

use crate::console::Console;
use crate::failure::Failure;
use crate::match_args::{between, seed};
use crate::output::Output;
use crate::search_args::{Asked, budget, command};
use crate::search_run::RunArgs;

#[derive(clap::Args)]
pub struct Args {
    /// The file of rivals to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The number that fixes their robots and their searches; the built-in ones are those of 0
    #[arg(long, value_name = "N", default_value = "0", value_parser = seed, allow_negative_numbers = true)]
    seed: Seed,
    /// How many teams, 2 to 600, of which every other one is set aside [default: 480]
    #[arg(long, value_name = "N", value_parser = between(2, 600))]
    teams: Option<u64>,
    /// The most matches to search with [default: 16,000,000]
    #[arg(long, value_name = "N", value_parser = budget)]
    matches: Option<u64>,
    #[command(flatten)]
    run: RunArgs,
}

pub fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    let usual = SearchRequest::new(SearchKind::Rivals, GAME);
    let (teams, matches) =
        (args.teams.unwrap_or(usual.teams), args.matches.unwrap_or(usual.matches));
    let asked = Asked {
        request: SearchRequest { teams, matches, seed: args.seed, ..usual },
        origins: Vec::new(),
    };
    let (file, command) = (Output::claim(&args.output, console)?, command("rivals.json"));
    let write = |findings: &SearchFindings| {
        let SearchFindings::Rivals(rivals) = findings else {
            unreachable!("rivals were asked for")
        };
        file.write(rivals.write(Some(&format!("To make it again: {command}"))).as_bytes())
    };
    if args.run.drive(asked, file.checkpoint(), &command, console, write)?.is_none() {
        return Ok(());
    }
    let output = args.output.display().to_string();
    if console.json {
        return console.print_json(&json!({ "file": output, "teams": teams, "seed": args.seed }));
    }
    console.print([console.words(&text!(
        "{teams} チームを {output} に保存しました。",
        "Saved {teams} teams in {output}."
    ))])
}
