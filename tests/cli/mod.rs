//! The command line, run as a user runs it.

mod advice;
mod check;
mod duel;
mod evaluate;
mod fuzzed;
#[cfg(target_os = "linux")]
// It caps the memory of each run, which only Linux enforces.
#[cfg(target_os = "linux")]
mod limits;
mod outputs;
mod sensitivity;
mod serve;
mod usage;

use std::path::Path;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;

/// What a run printed, and its exit code.
struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl Ran {
    #[track_caller]
    fn json(&self) -> Value {
        assert_eq!(self.code, 0, "{}", self.err);
        serde_json::from_str(&self.out).unwrap()
    }
}

/// Runs `sakusen` in `folder`, on a system set to English.
fn sakusen_in(folder: &Path, args: &[&str]) -> Ran {
    let output = cargo_bin_cmd!("sakusen")
        .current_dir(folder)
        .env_remove("LANGUAGE")
        .env("LC_ALL", "en_US.UTF-8")
        .args(args)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

/// Runs `sakusen` in a new folder that holds only `files`.
fn sakusen(files: &[(&str, &str)], args: &[&str]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    sakusen_in(folder.path(), args)
}

/// The text of a robot-contest strategy with these blocks.
fn strategy(blocks: &str) -> String {
    format!(
        "{{\"format\": \"sakusen-strategy\", \"version\": 1, \"game\": \"robocon\",\n\"blocks\": [{blocks}]}}"
    )
}
