//! The command line: the only place with files, threads, a wall clock and a terminal.

mod bench;
mod check;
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
mod inputs;
mod league_json;
mod link;
mod match_args;
mod models;
mod perft;
mod players;
mod position_lines;
mod progress;
mod rate;
mod rating_args;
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
mod threads;
mod tournament;
mod train;
mod tree_coevolve;
mod tree_search;
mod tune;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::console::{Console, LangArg};
use self::failure::Failure;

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
    /// A learned model that a strategy names, if it does not lie beside the strategy; may be repeated
    #[arg(long = "model", global = true, value_name = "FILE", help_heading = "Models")]
    model_files: Vec<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Open the app in the browser, from this computer and for it alone
    Serve(serve::Args),
    /// Play one match
    DuelJson(duel_json::Args),
    /// Save a match, or part of one, as an animated GIF
    Gif(gif::Args),
    /// List the problems of strategy, robot, rules and model files
    Check(check::Args),
    /// Show a strategy, a robot, rules or a model in words
    Show(show::Args),
    /// Save a strategy in one file with the models that it uses
    Export(export::Args),
    /// Print the exact score of each Connect Four position, one a line
    Solve(solve::Args),
    /// Measure a strategy's win rate against each of some opponents
    Explore(explore::Args),
    /// Play a board game's strategy against random, alpha-beta and MCTS
    EvaluatePlayer(evaluate_player::Args),
    /// Play all against all in both colours, and rank them
    LeagueJson(league_json::Args),
    /// Tell which of two strategies is better, seed by seed against the same opponents
    Compare(compare::Args),
    /// Find which of a robot's numbers and functions to improve first
    Sensitivity(sensitivity::Args),
    /// Evolve a decision tree against some opponents; with one, find what beats it
    TreeSearch(tree_search::Args),
    /// Let trees play each other, and find the best mix against an unknown opponent
    TreeCoevolve(tree_coevolve::Args),
    /// Search a tree for each design of robot, and rank the designs
    DesignSearch(design_search::Args),
    /// Keep a strategy's blocks, and improve their numbers
    Tune(tune::Args),
    /// Run a search's jobs from standard input, one a line, and print their results
    RunJob,
    /// Play a rated tournament of strategies, outside engines or plain players
    Tournament(Box<tournament::Args>),
    /// Work out ratings from a game log
    Rate(rate::Args),
    /// List, add, rename and remove the players of a player database
    Players(players::Args),
    /// Train a player by self-play, and save its model
    Train(train::Args),
    /// Count the move sequences of a board game
    Perft(perft::Args),
    /// Play a strategy on standard input and output: USI style, UGI or by hand
    Engine(engine::Args),
    /// Print the JSON Schema of a file format
    Schema(schema::Args),
    /// Play a fixed set of matches, and print the signature that every build must share
    Bench,
    /// Print a completion script for a shell
    Completions(completions::Args),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let console = Console::new(cli.lang, cli.json);
    let done = models::load_all(&cli.model_files).and_then(|()| match cli.command {
        Command::Serve(args) => serve::run(&args, &console),
        Command::DuelJson(args) => duel_json::run(&args, &console),
        Command::Gif(args) => gif::run(&args, &console),
        Command::Check(args) => check::run(&args, &console),
        Command::Show(args) => show::run(&args, &console),
        Command::Export(args) => export::run(&args, &console),
        Command::Solve(args) => solve::run(&args, &console),
        Command::Explore(args) => explore::run(&args, &console),
        Command::EvaluatePlayer(args) => evaluate_player::run(&args, &console),
        Command::LeagueJson(args) => league_json::run(&args, &console),
        Command::Compare(args) => compare::run(&args, &console),
        Command::Sensitivity(args) => sensitivity::run(&args, &console),
        Command::TreeSearch(args) => tree_search::run(&args, &console),
        Command::TreeCoevolve(args) => tree_coevolve::run(&args, &console),
        Command::DesignSearch(args) => design_search::run(&args, &console),
        Command::Tune(args) => tune::run(&args, &console),
        Command::RunJob => run_job::run(&console),
        Command::Tournament(args) => tournament::run(&args, &console),
        Command::Rate(args) => rate::run(&args, &console),
        Command::Players(args) => players::run(&args, &console),
        Command::Train(args) => train::run(&args, &console),
        Command::Perft(args) => perft::run(&args, &console),
        Command::Engine(args) => engine::run(&args, &console),
        Command::Schema(args) => schema::run(&args, &console),
        Command::Bench => bench::run(&console),
        Command::Completions(args) => completions::run(&args, &console),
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
