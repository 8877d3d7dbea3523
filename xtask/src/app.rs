//! The web app: its packages, site, server and tests.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::net::{Ipv4Addr, TcpListener};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::project::{Project, answer, run};

const NODE_ADVICE: &str = "install Node.js 20.19, 22.12 or later from https://nodejs.org";

pub fn npm(project: &Project) -> Command {
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    npm.current_dir(project.www());
    npm
}

pub fn require_node() -> Result<()> {
    let node = answer(Command::new("node").arg("--version"))
        .with_context(|| format!("the app needs Node.js, which was not found; {NODE_ADVICE}"))?;
    ensure!(runs_vite(&node), "Node.js {node} is too old for the app; {NODE_ADVICE}");
    Ok(())
}

/// Installs the packages of the lock file, unless they are the ones installed last time.
pub fn install(project: &Project) -> Result<()> {
    let lock =
        fs::read(project.www().join("package-lock.json")).context("www/package-lock.json")?;
    let installed = project.www().join("node_modules/.installed-lock.json");
    if fs::read(&installed).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    run(npm(project).args(["ci", "--include=dev", "--no-audit", "--no-fund", "--loglevel=error"]))?;
    Ok(fs::write(installed, lock)?)
}

/// Whether Vite supports the Node whose `--version` this is.
fn runs_vite(version: &str) -> bool {
    let mut numbers =
        version.trim_start_matches('v').split('.').map(|number| number.parse().unwrap_or(0));
    matches!(
        (numbers.next(), numbers.next()),
        (Some(20), Some(19..)) | (Some(22), Some(12..)) | (Some(23u32..), _)
    )
}

pub fn build(project: &Project) -> Result<()> {
    run(npm(project).args(["run", "--silent", "build"]))
}

/// Says so before the build, rather than after it, if `port` is taken.
pub fn ensure_free(port: u16) -> Result<()> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map(drop).with_context(|| {
        format!(
            "cannot listen on port {port}. If Sakusen is already running, open \
             http://127.0.0.1:{port}/; otherwise choose another port with --port"
        )
    })
}

/// Serves the built site on loopback until the user stops it.
pub fn serve(project: &Project, port: u16, open: bool) -> Result<()> {
    eprintln!("\nSakusen is at http://127.0.0.1:{port}/ (Ctrl+C stops it)");
    run(Command::new("node")
        .current_dir(project.www())
        .args(["node_modules/vite/bin/vite.js", "preview", "--host", "127.0.0.1", "--strictPort"])
        .args(["--port", &port.to_string()])
        .args(open.then_some("--open")))
}

/// The browser tests hold the app against the CLI that the Rust tests have just built.
pub fn test(project: &Project) -> Result<()> {
    run(npm(project).args(["run", "--silent", "test"]))?;
    let cli = project.target.join("debug").join(format!("sakusen{EXE_SUFFIX}"));
    run(npm(project).args(["run", "--silent", "e2e"]).env("SAKUSEN_BIN", cli))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn node_must_be_one_that_vite_supports() {
        for version in ["v20.19.0", "v22.12.1", "v24.0.0"] {
            assert!(runs_vite(version), "{version}");
        }
        for version in ["v18.20.4", "v20.9.0", "v21.7.3", "v22.11.0", ""] {
            assert!(!runs_vite(version), "{version}");
        }
    }

    #[test]
    fn a_port_that_is_taken_is_refused_with_advice() {
        let holder = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let error = ensure_free(holder.local_addr().unwrap().port()).unwrap_err();
        assert!(error.to_string().contains("--port"));
    }
}
