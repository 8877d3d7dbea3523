//! Builds the core as WebAssembly, with its JavaScript bindings and TypeScript types.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";

/// Leaves the module and its bindings in `www/src/generated`.
pub fn build(root: &Path) -> Result<()> {
    let built = Command::new(env!("CARGO"))
        .args(["build", "--package", "sakusen-web", "--profile", "wasm"])
        .args(["--target", TARGET])
        .current_dir(root)
        .status()?;
    ensure!(built.success(), "the WebAssembly build failed");
    Bindgen::new()
        .input_path(root.join("target").join(TARGET).join("wasm/sakusen_web.wasm"))
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .generate(root.join("www/src/generated"))
}
