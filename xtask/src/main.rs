//! Sakusen's chores.

mod wasm;

use std::path::Path;

use anyhow::{Result, bail};

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    match std::env::args().nth(1).as_deref() {
        Some("wasm") => wasm::build(&root),
        _ => bail!("usage: cargo xtask wasm"),
    }
}
