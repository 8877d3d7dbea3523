//! `-o` for a command that prints its result. PowerShell's `>` would turn that into UTF-16.

use std::path::PathBuf;

use crate::console::Console;
use crate::failure::Failure;

/// The arguments of such a command.
#[derive(clap::Args)]
pub struct Printed<A: clap::Args> {
    /// Save the result in this file, in place of printing it; a name that ends in .csv or .json chooses that form
    #[arg(short, long, value_name = "FILE", help_heading = "Output", global = true)]
    output: Option<PathBuf>,
    #[command(flatten)]
    args: A,
}

impl<A: clap::Args> Printed<A> {
    /// Runs `command`, and saves what it prints, even if it then fails.
    pub fn run(
        &self,
        command: impl FnOnce(&A, &Console) -> Result<(), Failure>,
        console: &Console,
    ) -> Result<(), Failure> {
        match &self.output {
            Some(path) => console.saving_in(path, |console| command(&self.args, console)),
            None => command(&self.args, console),
        }
    }
}
