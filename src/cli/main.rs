//! The command line: the only place with files, threads, a wall clock and a terminal.

mod advise;
mod appraise;
mod bench;
mod check;
mod checkpoint;
mod compare;
mod completions;
mod console;
mod database;
mod design_search;
mod duel_json;
mod engine;
mod evaluate_player;
mod evaluation_args;
mod explore;
mod export;
mod failure;
mod figures;
mod files;
mod gif;
mod help;
mod inputs;
mod league_json;
mod link;
mod make_rivals;
mod match_args;
mod models;
mod named_rivals;
mod output;
mod perft;
mod players;
mod position_lines;
mod printed;
mod progress;
mod rate;
mod rating_args;
mod review;
mod roles;
mod roster;
mod rule_flags;
mod run_job;
mod schema;
mod search_args;
mod search_run;
mod sensitivity;
mod serve;
mod show;
mod solve;
mod suggest;
mod threads;
mod tournament;
mod train;
mod tree_coevolve;
mod tree_search;
mod tune;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use sakusen::base::Lang;

use self::console::{Console, LangArg};
use self::failure::Failure;
use self::printed::Printed;

/// Build a strategy from blocks, watch it play, and prove that the next one is better.
///
/// A strategy or robot is a file, or else a built-in name such as presets/01 or robots/standard.
/// A learned model's file stands for the strategy that plays it.
#[derive(Parser)]
#[command(name = "sakusen", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// The language of results and messages [default: the system's]
    #[arg(long, global = true, ignore_case = true, help_heading = "Output")]
    lang: Option<LangArg>,
    /// Print the result as one JSON object
    #[arg(long, global = true, help_heading = "Output")]
    json: bool,
    /// Replace an output that is read-only, or is not this command's own unedited file
    #[arg(long, global = true, help_heading = "Output")]
    force: bool,
    /// A learned model that a strategy names, if it does not lie beside the strategy; may be repeated
    #[arg(long = "model", global = true, value_name = "FILE", help_heading = "Models")]
    model_files: Vec<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Open the app in the browser, from this computer and for it alone
    Serve(serve::Args),
    /// Play one match
    DuelJson(Printed<duel_json::Args>),
    /// Tell why a match was lost: the chances all through it, and the decisions that cost most
    Review(Printed<review::Args>),
    /// Find single edits that make a strategy stronger, each confirmed on fresh matches
    Suggest(Printed<suggest::Args>),
    /// Save a match, or part of one, as an animated GIF
    Gif(gif::Args),
    /// List the problems of strategy, robot, rules and model files
    Check(check::Args),
    /// Show a strategy, a robot, rules or a model in words
    Show(Printed<show::Args>),
    /// Save a strategy in one file with the models that it uses
    Export(export::Args),
    /// Print the exact score of each Connect Four position, one a line
    Solve(Printed<solve::Args>),
    /// Measure a strategy's win rate against each of some opponents
    Explore(Printed<explore::Args>),
    /// Play a board game's strategy against random, alpha-beta and MCTS
    EvaluatePlayer(Printed<evaluate_player::Args>),
    /// Play all against all in both colours, and rank them
    LeagueJson(Printed<league_json::Args>),
    /// Tell which of two strategies is better, seed by seed against the same opponents
    Compare(Printed<compare::Args>),
    /// Tell what to build: find a plan for a robot and for each option, against unseen rivals
    Advise(advise::Args),
    /// Measure a plan against unseen rivals, under both readings, and once they know it
    Appraise(Printed<appraise::Args>),
    /// Make a fresh field of rivals, to check a plan against
    MakeRivals(make_rivals::Args),
    /// Find which of a robot's numbers and functions to improve first
    Sensitivity(Printed<sensitivity::Args>),
    /// Evolve a decision tree against some opponents; with one, find what beats it
    TreeSearch(tree_search::Args),
    /// Let trees play each other, and find the best mix against an unknown opponent
    TreeCoevolve(tree_coevolve::Args),
    /// Search a tree for each design of robot, and rank the designs
    DesignSearch(design_search::Args),
    /// Keep a strategy's blocks, and improve their numbers
    Tune(tune::Args),
    /// Run a search's jobs, one a line, and print their results
    RunJob(run_job::Args),
    /// Play a rated tournament of strategies, outside engines or plain players
    Tournament(Box<tournament::Args>),
    /// Work out ratings from a game log
    Rate(Printed<rate::Args>),
    /// List, add, change and remove the players of a player database
    Players(Printed<players::Args>),
    /// Train a player by self-play, and save its model
    Train(train::Args),
    /// Count the move sequences of a board game
    Perft(perft::Args),
    /// Play a strategy on standard input and output: USI style, UGI or by hand
    Engine(engine::Args),
    /// Print the JSON Schema of a file format
    Schema(Printed<schema::Args>),
    /// Play a fixed set of matches, and print the signature that every build must share
    Bench,
    /// Print a completion script for a shell
    Completions(Printed<completions::Args>),
}

fn main() -> ExitCode {
    let matches = Cli::command().try_get_matches().unwrap_or_else(|error| {
        let is_help = [ErrorKind::DisplayHelp, ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand];
        if is_help.contains(&error.kind()) && LangArg::or_system(LangArg::typed()) == Lang::Ja {
            help::in_japanese(Cli::command()).get_matches();
        }
        error.exit()
    });
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let (name, own) = matches.subcommand().expect("a command is required");
    let csv = matches!(own.try_get_one("csv"), Ok(Some(true)));
    let console = Console::new(cli.lang, cli.json, csv, cli.force, name);
    let done = models::load_all(&cli.model_files, &console).and_then(|()| match cli.command {
        Command::Serve(args) => serve::run(&args, &console),
        Command::DuelJson(args) => args.run(duel_json::run, &console),
        Command::Review(args) => args.run(review::run, &console),
        Command::Suggest(args) => args.run(suggest::run, &console),
        Command::Gif(args) => gif::run(&args, &console),
        Command::Check(args) => check::run(&args, &console),
        Command::Show(args) => args.run(show::run, &console),
        Command::Export(args) => export::run(&args, &console),
        Command::Solve(args) => args.run(solve::run, &console),
        Command::Explore(args) => args.run(explore::run, &console),
        Command::EvaluatePlayer(args) => args.run(evaluate_player::run, &console),
        Command::LeagueJson(args) => args.run(league_json::run, &console),
        Command::Compare(args) => args.run(compare::run, &console),
        Command::Advise(args) => advise::run(&args, &console),
        Command::Appraise(args) => args.run(appraise::run, &console),
        Command::MakeRivals(args) => make_rivals::run(&args, &console),
        Command::Sensitivity(args) => args.run(sensitivity::run, &console),
        Command::TreeSearch(args) => tree_search::run(&args, &console),
        Command::TreeCoevolve(args) => tree_coevolve::run(&args, &console),
        Command::DesignSearch(args) => design_search::run(&args, &console),
        Command::Tune(args) => tune::run(&args, &console),
        Command::RunJob(args) => run_job::run(&args, &console),
        Command::Tournament(args) => tournament::run(&args, &console),
        Command::Rate(args) => args.run(rate::run, &console),
        Command::Players(args) => args.run(players::run, &console),
        Command::Train(args) => train::run(&args, &console),
        Command::Perft(args) => perft::run(&args, &console),
        Command::Engine(args) => engine::run(&args, &console),
        Command::Schema(args) => args.run(schema::run, &console),
        Command::Bench => bench::run(&console),
        Command::Completions(args) => args.run(completions::run, &console),
    });
    match done {
        Ok(()) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(Failure::Reported) => ExitCode::FAILURE,
        Err(Failure::Input(findings)) => {
            for found in findings {
                console.remark(&found.in_words(console.lang));
            }
            ExitCode::FAILURE
        }
    }
}
