//! `run-job`: a search's jobs, on a machine that has nothing else of it.

use std::path::PathBuf;

use sakusen::tools::search::Job;

use crate::console::Console;
use crate::failure::Failure;
use crate::output::Output;
use crate::{files, models};

#[derive(clap::Args)]
pub struct Args {
    /// The jobs that --list-jobs gave, or some of them; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    jobs: PathBuf,
    /// Save the results in this file, in place of printing them
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,
}

pub fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    let output = args.output.as_deref().map(|path| Output::claim(path, console)).transpose()?;
    let mut results = String::new();
    files::each_line(&args.jobs, |number, line| {
        let done = Job::parse(line).and_then(|mut job| {
            models::supply(&mut job, console);
            job.run()
        });
        let origin = format!("{}:{number}", args.jobs.display());
        let result = done.map_err(|found| Failure::of(&origin, found))?.to_text() + "\n";
        match &output {
            None => console.write(result.as_bytes()),
            Some(output) if output.is_stream() => output.write(result.as_bytes()),
            // Saved after each job, so that an interrupted run keeps those that it has finished.
            Some(output) => {
                results += &result;
                output.write(results.as_bytes())
            }
        }
    })?;
    // With no job, an earlier run's results must not pass for this one's.
    output.filter(|_| results.is_empty()).map_or(Ok(()), |output| output.write(b""))
}
