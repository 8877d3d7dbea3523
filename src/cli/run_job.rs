//! `run-job`: a search's jobs, on a machine that has nothing else of it.

use std::io;
use std::path::Path;

use sakusen::search::Job;
use sakusen::text;

use crate::console::Console;
use crate::failure::Failure;
use crate::files;

pub fn run(console: &Console) -> Result<(), Failure> {
    for (index, line) in io::stdin().lines().enumerate() {
        let unread = text!("読めません", "cannot be read");
        let line = line.map_err(|error| files::failure(Path::new("-"), &unread, &error))?;
        if !line.trim().is_empty() {
            let done = Job::parse(&line).and_then(|job| job.run());
            let done = done.map_err(|found| Failure::of(&format!("-:{}", index + 1), found))?;
            console.write((done.to_text() + "\n").as_bytes())?;
        }
    }
    Ok(())
}
