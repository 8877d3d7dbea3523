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
use std::thread;

use anyhow::Result;
pub use apart::build_site_apart;
use project::{Project, run};
use task::{Task, USAGE};
use wasm::Profile;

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
        Task::Wasm => wasm::build(project, Profile::Quick),
        Task::Setup => set_up(project, Profile::Quick),
        Task::Build => build(project, Profile::Shipped),
        Task::Serve { port, open } => {
            app::ensure_free(port)?;
            build(project, Profile::Quick)?;
            app::serve(project, port, open)
        }
        Task::Dist => dist::all(project).map(drop),
        Task::DistWeb => dist::web(project).map(drop),
        Task::DistTest => dist::test(project),
        Task::Test => test(project),
    }
}

/// Node comes first, so that a machine without it hears so before the long build.
fn set_up(project: &Project, profile: Profile) -> Result<()> {
    app::require_node()?;
    thread::scope(|scope| {
        let installing = scope.spawn(|| app::install(project));
        let built = wasm::build(project, profile);
        installing.join().expect("installing does not panic").and(built)
    })
}

fn build(project: &Project, profile: Profile) -> Result<()> {
    set_up(project, profile)?;
    app::build(project)
}

/// The first screen's size is among what is tested, so the modules are those that are shipped.
fn test(project: &Project) -> Result<()> {
    set_up(project, Profile::Shipped)?;
    // One at a time: together their features would be merged, and everything built once more.
    for package in ["sakusen", "xtask"] {
        run(project.cargo().args(["test", "--package", package]))?;
    }
    app::test(project)
}
