//! The file of `--engine-log`: all that engines are told, answer and write to standard error.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::process::Stdio;
use std::sync::Arc;

use sakusen::text;

use crate::console::Console;
use crate::failure::Failure;
use crate::files;
use crate::output::Output;

/// One speaker's way into the file, if there is one.
#[derive(Clone, Default)]
pub struct EngineLog {
    /// Opened for appending, so that threads and engines never write over each other.
    file: Option<Arc<File>>,
    label: String,
}

impl EngineLog {
    /// Refuses to add to a file that is not such a log. Each begins with a greeting to an engine.
    pub fn claim(path: &Path, console: &Console) -> Result<(), Failure> {
        const HEAD_BYTES: usize = 1 << 20;
        if Output::update(path, console)?.is_stream() || console.force || !path.exists() {
            return Ok(());
        }
        let head = files::peek(path, HEAD_BYTES)?;
        let is_greeting = |line: &[u8]| line.ends_with(b" > ugi") || line.ends_with(b" > usi");
        if head.is_empty() || head.split(|&byte| byte == b'\n').any(is_greeting) {
            return Ok(());
        }
        let message = text!(
            "このファイルはエンジンのログではありません。別の名前を指定するか、書き足してよければ --force を付けてください",
            "this file is no engine log; choose another name, or add --force to write at its end"
        );
        Err(Failure::of(&path.display().to_string(), message))
    }

    pub fn open(path: &Path) -> Result<Self, Failure> {
        let file = File::options().create(true).append(true).open(path).map_err(|error| {
            files::failure(path, &text!("書き込めません", "cannot be written"), &error)
        })?;
        Ok(Self { file: Some(Arc::new(file)), label: String::new() })
    }

    /// The same file, with `label` before each line.
    pub fn labelled(&self, label: String) -> Self {
        Self { file: self.file.clone(), label }
    }

    /// An engine writes there by itself, so its last words are kept however soon the game ends.
    pub fn standard_error(&self) -> io::Result<Stdio> {
        self.file.as_ref().map_or(Ok(Stdio::null()), |file| file.try_clone().map(Stdio::from))
    }

    /// Notes a line that went to the engine (`>`) or came from it (`<`).
    pub fn note(&self, direction: char, line: &str) {
        if let Some(mut file) = self.file.as_deref() {
            let entry = format!("{} {direction} {}\n", self.label, line.trim_end());
            // A full disk must not decide a game.
            let _ = file.write_all(entry.as_bytes());
        }
    }
}
