//! Where things are, and running commands there.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

pub struct Project {
    pub root: PathBuf,
    /// Cargo's build folder, wherever the user has put it.
    pub target: PathBuf,
    /// Whether this is a copy that a build script builds, inside another run of Cargo.
    pub nested: bool,
}

impl Project {
    pub fn locate() -> Result<Self> {
        // Cargo's word at run time still holds after a checkout is moved or copied.
        let manifest =
            env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
        let root = Path::new(&manifest).parent().context("xtask is outside the checkout")?;
        let program = env::current_exe()?;
        let target = program.ancestors().nth(2).context("xtask is outside the build folder")?;
        Ok(Self { root: root.into(), target: target.into(), nested: false })
    }

    pub fn www(&self) -> PathBuf {
        self.root.join("www")
    }

    pub fn cargo(&self) -> Command {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.current_dir(&self.root);
        // Build scripts watch these, and would run again whenever Cargo is called without xtask.
        for (name, _) in env::vars_os() {
            let text = name.to_string_lossy();
            if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
                cargo.env_remove(&name);
            }
        }
        if self.nested {
            self.detach(&mut cargo);
        }
        cargo
    }

    /// The outer Cargo has locked its build folder, and its settings are for another target.
    fn detach(&self, cargo: &mut Command) {
        const OUTER: [&str; 4] =
            ["CARGO_CFG_", "CARGO_FEATURE_", "CARGO_ENCODED_RUSTFLAGS", "RUSTC_WORKSPACE_WRAPPER"];
        for (name, _) in env::vars_os() {
            if OUTER.iter().any(|start| name.to_string_lossy().starts_with(start)) {
                cargo.env_remove(&name);
            }
        }
        cargo.env("CARGO_TARGET_DIR", &self.target).env("CARGO_BUILD_BUILD_DIR", &self.target);
    }
}

/// Runs `command` to its end, showing it and its output.
pub fn run(command: &mut Command) -> Result<()> {
    let program = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words = std::iter::once(program).chain(command.get_args());
    let line = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    eprintln!("$ {line}");
    let status = command.status().with_context(|| format!("could not start `{line}`"))?;
    ensure!(status.success(), "`{line}` failed ({status})");
    Ok(())
}

/// What `command` prints, if it runs and succeeds.
pub fn answer(command: &mut Command) -> Option<String> {
    let output = command.output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
