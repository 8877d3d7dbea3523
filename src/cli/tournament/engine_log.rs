//! The file of `--engine-log`: all that engines are told, answer and write to standard error.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::process::Stdio;
use std::sync::Arc;

use sakusen::text;

use crate::failure::Failure;
use crate::files;

/// One speaker's way into the file, if there is one.
#[derive(Clone, Default)]
pub struct EngineLog {
    /// Opened for appending, so that threads and engines never write over each other.
    file: Option<Arc<File>>,
    label: String,
}

impl EngineLog {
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
