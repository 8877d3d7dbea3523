//! `export`: a strategy in one file with its models.

use std::path::PathBuf;

use sakusen::text;
use sakusen::tools::learn::bundle::Bundle;
use serde_json::json;

use crate::console::Console;
use crate::failure::Failure;
use crate::inputs;
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// A strategy or a model: a file, or a built-in name
    strategy: String,
    /// The file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

pub fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    let strategy = inputs::strategy(&args.strategy, console)?;
    let text = Bundle::write(&strategy).map_err(|found| Failure::of(&args.strategy, found))?;
    Output::claim(&args.output, console)?.write(text.as_bytes())?;
    let (output, models) = (args.output.display().to_string(), strategy.models());
    if console.json {
        return console
            .print_json(&json!({ "file": output, "bytes": text.len(), "models": models }));
    }
    let count = models.len();
    console.print([console.words(&text!(
        "{output} に保存しました（モデル {count} 個）。",
        "Saved in {output} (models: {count})."
    ))])
}
