//! The hidden file that says which command wrote which files of its folder.
//!
//! Without it a command only asks for `--force` where it need not have, so trouble with it is no error.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::disk::{self, Stamp};
use super::lock::Lock;
use crate::files;

const NAME: &str = ".sakusen-outputs";
/// Room for some hundred thousand files.
const MOST_BYTES: usize = 32 << 20;

/// The record of one folder.
pub struct Record {
    path: PathBuf,
    entries: Vec<Entry>,
}

/// One line of it.
#[derive(Serialize, Deserialize, PartialEq)]
struct Entry {
    file: String,
    command: String,
    bytes: u64,
    sha256: String,
}

impl Record {
    /// Keeps other runs from the record of the folder of `file`.
    pub fn lock(file: &Path) -> Option<Lock> {
        Lock::take(&file.with_file_name(NAME), || {}).ok()
    }

    /// The record of the folder of `file`.
    pub fn beside(file: &Path) -> Self {
        let path = file.with_file_name(NAME);
        let bytes = files::peek(&path, MOST_BYTES).unwrap_or_default();
        let lines = bytes.split(|&byte| byte == b'\n');
        Self { path, entries: lines.filter_map(|line| serde_json::from_slice(line).ok()).collect() }
    }

    /// Whether `command` has written `file`, whatever is in it now.
    pub fn has(&self, file: &Path, command: &str) -> bool {
        let name = name_of(file);
        self.entries.iter().any(|entry| entry.file == name && entry.command == command)
    }

    /// Whether `file` is as `command` wrote it.
    pub fn vouches_for(&self, file: &Path, command: &str) -> bool {
        self.entries.iter().any(|entry| entry.command == command && entry.describes(file))
    }

    /// Notes that `command` is about to write `bytes` to `file`, and forgets files that are gone.
    pub fn add(mut self, file: &Path, command: &str, bytes: &[u8]) {
        let new = Entry {
            file: name_of(file),
            command: command.to_owned(),
            bytes: bytes.len() as u64,
            sha256: format!("{:x}", Sha256::digest(bytes)),
        };
        self.entries.retain(|entry| match entry.file == new.file {
            true => *entry != new && entry.describes(file),
            false => file.with_file_name(&entry.file).exists(),
        });
        self.entries.push(new);
        let lines = self.entries.iter().filter_map(|entry| serde_json::to_string(entry).ok());
        let text: String = lines.map(|line| line + "\n").collect();
        let _ = disk::draft(&self.path, text.as_bytes()).and_then(|it| disk::put(it, &self.path));
    }
}

impl Entry {
    fn describes(&self, file: &Path) -> bool {
        self.file == name_of(file)
            && Stamp::of(file).is_some_and(|it| it.bytes == self.bytes)
            && sha256_of(file).is_ok_and(|hash| hash == self.sha256)
    }
}

fn name_of(file: &Path) -> String {
    file.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn sha256_of(file: &Path) -> io::Result<String> {
    Ok(format!("{:x}", Sha256::digest(std::fs::read(file)?)))
}
