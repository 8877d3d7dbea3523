//! Builds the core as WebAssembly, with its JavaScript bindings and TypeScript types.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use crate::project::{Project, answer, run};

const TARGET: &str = "wasm32-unknown-unknown";

/// The whole core, and the part of it that the first screen needs.
const PACKAGES: [&str; 2] = ["sakusen-web", "sakusen-small"];

/// Leaves both modules and their bindings in `www/src/generated`.
pub fn build(project: &Project) -> Result<()> {
    build_into(project, &project.www().join("src/generated"))
}

/// Leaves both modules and their bindings in `folder`.
pub fn build_into(project: &Project, folder: &Path) -> Result<()> {
    install_target(project)?;
    // In one call, so that they share the compiled library and are linked side by side.
    run(project
        .cargo()
        .args(["build", "--profile", "wasm", "--target", TARGET])
        .args(PACKAGES.iter().flat_map(|package| ["--package", package])))?;
    PACKAGES.iter().try_for_each(|package| {
        let module = format!("wasm/{}.wasm", package.replace('-', "_"));
        Bindgen::new()
            .input_path(project.target.join(TARGET).join(module))
            .web(true)?
            .typescript(true)
            .omit_default_module_path(false)
            .remove_name_section(true)
            .generate(folder)
    })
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
