//! Sakusen's chores. Each installs what it lacks, given Rust and Node.
//!
//! It is a library so that `build.rs` can build the app in the same way.

mod apart;
mod app;
mod dist;
mod floors;
mod licences;
mod project;
mod task;
mod wasm;

use std::process::ExitCode;

use anyhow::Result;
pub use apart::build_site_apart;
use project::{Project, run};
use task::{Task, USAGE};

/// Does the task that `arguments` name.
pub fn run_task(arguments: &[String]) -> ExitCode {
    let Some(task) = Task::parse(arguments) else {
        eprint!("{USAGE}");
        return ExitCode::from(2);
    };
    match Project::locate().and_then(|project| perform(task, &project)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn perform(task: Task, project: &Project) -> Result<()> {
    match task {
        Task::Help => {
            print!("{USAGE}");
            Ok(())
        }
        Task::Floors => floors::check(project),
        Task::Wasm => wasm::build(project),
        Task::Setup => set_up(project),
        Task::Build => build(project),
        Task::Serve { port, open } => {
            app::ensure_free(port)?;
            build(project)?;
            app::serve(project, port, open)
        }
        Task::Dist => dist::all(project).map(drop),
        Task::DistWeb => dist::web(project).map(drop),
        Task::DistTest => dist::test(project),
        Task::Test => test(project),
    }
}

/// Node comes first, so that a machine without it hears so before the long build.
fn set_up(project: &Project) -> Result<()> {
    app::install(project)?;
    wasm::build(project)
}

fn build(project: &Project) -> Result<()> {
    set_up(project)?;
    app::build(project)
}

fn test(project: &Project) -> Result<()> {
    set_up(project)?;
    // One at a time: together their features would be merged, and everything built once more.
    for package in ["sakusen", "xtask"] {
        run(project.cargo().args(["test", "--package", package]))?;
    }
    app::test(project)
}
