//! Builds the core as WebAssembly, with its JavaScript bindings and TypeScript types.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use crate::licences;
use crate::project::{Project, answer, run};

pub const TARGET: &str = "wasm32-unknown-unknown";

/// The whole core, and the part of it that the first screen needs.
const PACKAGES: [&str; 2] = ["sakusen-web", "sakusen-small"];

/// How long a build may take.
#[derive(Clone, Copy)]
pub enum Profile {
    /// Half as long, for modules that are larger but stay on this machine.
    Quick,
    /// As long as the smallest and fastest modules take.
    Shipped,
}

/// Leaves both modules, their bindings and their crates' licences in `www/src/generated`.
pub fn build(project: &Project, profile: Profile) -> Result<()> {
    let folder = project.www().join("src/generated");
    let profile = if matches!(profile, Profile::Quick) { "wasm-quick" } else { "wasm" };
    install_target(project)?;
    // In one call, so that they share the compiled library and are linked side by side.
    run(project
        .cargo()
        .args(["build", "--profile", profile, "--target", TARGET])
        .args(PACKAGES.iter().flat_map(|package| ["--package", package])))?;
    PACKAGES.iter().try_for_each(|package| {
        let module = format!("{profile}/{}.wasm", package.replace('-', "_"));
        Bindgen::new()
            .input_path(project.target.join(TARGET).join(module))
            .web(true)?
            .typescript(true)
            .omit_default_module_path(false)
            .remove_name_section(true)
            .generate(&folder)
    })?;
    Ok(fs::write(folder.join("rust-crates.txt"), licences::of_crates(project)?)?)
}

fn install_target(project: &Project) -> Result<()> {
    let libraries = answer(
        Command::new("rustc")
            .args(["--print", "target-libdir", "--target", TARGET])
            .current_dir(&project.root),
    );
    if libraries.is_some_and(|folder| Path::new(&folder).is_dir()) {
        return Ok(());
    }
    run(Command::new("rustup").args(["target", "add", TARGET]).current_dir(&project.root))
        .with_context(|| format!("install Rust's {TARGET} target the way that you installed Rust"))
}
