//! Gathers the licences of the crates that are linked into the app or the command line.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::project::Project;

/// One list serves every system, so the site is the same wherever it is built.
const TARGETS: [&str; 4] = [
    crate::wasm::TARGET,
    "x86_64-unknown-linux-gnu",
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
];
const FILE_STARTS: [&str; 5] = ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE"];

/// Each licence text once, under the names of the crates that have it.
pub fn of_crates(project: &Project) -> Result<String> {
    let linked = output(
        project
            .cargo()
            .args(["tree", "--locked", "--package=sakusen", "--package=sakusen-web"])
            .args(["--edges=normal,no-proc-macro", "--prefix=none"])
            .args(TARGETS.map(|target| format!("--target={target}"))),
    )?;
    let metadata: Value = serde_json::from_str(&output(
        project
            .cargo()
            .args(["metadata", "--locked", "--format-version=1"])
            .args(TARGETS.map(|target| format!("--filter-platform={target}"))),
    )?)?;
    let mut crates_by_text = BTreeMap::<String, Vec<String>>::new();
    for package in metadata["packages"].as_array().context("Cargo listed no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        let is_linked = linked.lines().any(|line| line.trim_end_matches(" (*)") == name);
        if is_linked && !package["source"].is_null() {
            let folder = Path::new(field("manifest_path")).with_file_name("");
            let heading = format!("{name} ({}) {}", field("license"), field("repository"));
            for text in texts(&folder).context(name)? {
                crates_by_text.entry(text).or_default().push(heading.clone());
            }
        }
    }
    let sections: Vec<_> = crates_by_text
        .iter()
        .map(|(text, crates)| format!("{}\n\n{text}\n", crates.join("\n")))
        .collect();
    Ok(sections.join(&format!("\n{}\n\n", "=".repeat(80))))
}

fn texts(folder: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        if FILE_STARTS.iter().any(|start| name.starts_with(start)) && entry.path().is_file() {
            texts.push(String::from_utf8_lossy(&fs::read(entry.path())?).trim().to_owned());
        }
    }
    if texts.is_empty() {
        texts.push("Published with the licence's name, but without its text.".into());
    }
    Ok(texts)
}

fn output(cargo: &mut Command) -> Result<String> {
    let output = cargo.stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "Cargo could not list the crates, for their licences");
    Ok(String::from_utf8(output.stdout)?)
}
