//! Runs this program once for each target, and tells what came of it.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

use crate::targets::{self, Target};

/// Names the target of a run of libFuzzer.
pub const VARIABLE: &str = "SAKUSEN_FUZZ";

const USUAL_SECONDS: u32 = 60;

/// The target's folder in `fuzz/corpus/` or `fuzz/found/`.
pub fn folder(kind: &str, target: &Target) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(kind).join(target.name)
}

/// Takes `[SECONDS] [TARGET…]` from the command line, and says whether nothing was found.
pub fn run() -> io::Result<bool> {
    let (mut seconds, mut chosen) = (USUAL_SECONDS, Vec::new());
    for argument in env::args().skip(1) {
        if let Ok(number @ 1..) = argument.parse() {
            seconds = number;
        } else if let Some(target) = targets::named(&argument) {
            chosen.push(target);
        } else {
            let names: Vec<_> = targets::ALL.iter().map(|target| target.name).collect();
            eprintln!("usage: cargo run -- [SECONDS] [TARGET…]\ntargets: {}", names.join(" "));
            return Ok(false);
        }
    }
    if chosen.is_empty() {
        chosen.extend(targets::ALL);
    }
    println!("{:<18} {:>10} {:>8} {:>8}", "target", "executions", "edges", "found");
    chosen.into_iter().try_fold(true, |is_clean, target| Ok(fuzz(target, seconds)? && is_clean))
}

fn fuzz(target: &Target, seconds: u32) -> io::Result<bool> {
    let [corpus, found] = ["corpus", "found"].map(|kind| folder(kind, target));
    fs::create_dir_all(&corpus)?;
    fs::create_dir_all(&found)?;
    for (number, seed) in (target.seeds)().into_iter().enumerate() {
        fs::write(corpus.join(format!("seed-{number}")), seed)?;
    }
    let log = corpus.with_extension("log");
    let status = Command::new(env::current_exe()?)
        .env(VARIABLE, target.name)
        .arg(&corpus)
        .args(["-max_len=65536", "-timeout=60", "-report_slow_units=60", "-print_final_stats=1"])
        .arg(format!("-max_total_time={seconds}"))
        .arg(format!("-artifact_prefix={}/", found.display()))
        .stderr(File::create(&log)?)
        .status()?;
    let log = String::from_utf8_lossy(&fs::read(log)?).into_owned();
    let latest = |key| log.rsplit_once(key).and_then(|(_, rest)| rest.split_whitespace().next());
    let [executions, edges] = ["executed_units:", " cov:"].map(|key| latest(key).unwrap_or("?"));
    let findings = fs::read_dir(found)?.count();
    println!("{:<18} {executions:>10} {edges:>8} {findings:>8}", target.name);
    Ok(status.success() && findings == 0)
}
