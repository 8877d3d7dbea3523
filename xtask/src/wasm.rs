//! Builds the core as WebAssembly, with its JavaScript bindings and TypeScript types.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use crate::project::{Project, answer, run};

const TARGET: &str = "wasm32-unknown-unknown";

/// Leaves the module and its bindings in `www/src/generated`.
pub fn build(project: &Project) -> Result<()> {
    install_target(project)?;
    run(project
        .cargo()
        .args(["build", "--package", "sakusen-web", "--profile", "wasm"])
        .args(["--target", TARGET]))?;
    Bindgen::new()
        .input_path(project.target.join(TARGET).join("wasm/sakusen_web.wasm"))
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .generate(project.www().join("src/generated"))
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
