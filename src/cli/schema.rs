//! `schema`: the JSON Schema of a file format.

use clap::ValueEnum;
use sakusen::files::schema::schema;
use sakusen::files::{Format, rivals};
use sakusen::tools::learn::bundle;

use crate::console::Console;
use crate::failure::Failure;

#[derive(clap::Args)]
pub struct Args {
    /// The kind of file
    format: FormatArg,
}

#[derive(Clone, Copy, ValueEnum)]
enum FormatArg {
    Strategy,
    Robot,
    Rules,
    /// A strategy with its models
    Bundle,
    /// Teams that you have scouted
    Rivals,
}

pub fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    console.print_json(&schema(match args.format {
        FormatArg::Strategy => Format::Strategy,
        FormatArg::Robot => Format::Robot,
        FormatArg::Rules => Format::Rules,
        FormatArg::Rivals => return console.print_json(&rivals::schema()),
        FormatArg::Bundle => return console.print_json(&bundle::schema()),
    }))
}
