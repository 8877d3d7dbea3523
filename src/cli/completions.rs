//! `completions`: a completion script for a shell.

use clap::CommandFactory;
use clap_complete::Shell;

use crate::Cli;
use crate::console::Console;
use crate::failure::Failure;

#[derive(clap::Args)]
pub struct Args {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    // The generator panics on a closed pipe, so it writes to memory first.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "sakusen", &mut script);
    console.write(&script)
}
