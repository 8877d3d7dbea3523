//! `run-job`: a search's jobs, on a machine that has nothing else of it.

use std::path::Path;

use sakusen::search::Job;

use crate::console::Console;
use crate::failure::Failure;
use crate::files;

pub fn run(console: &Console) -> Result<(), Failure> {
    files::each_line(Path::new("-"), |number, line| {
        let done = Job::parse(line).and_then(|job| job.run());
        let done = done.map_err(|found| Failure::of(&format!("-:{number}"), found))?;
        console.write((done.to_text() + "\n").as_bytes())
    })
}
