//! A file of JSON lines that only grows, so that being killed can spoil no more than its last line.

use std::fs::{File, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use sakusen::text;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::failure::Failure;
use crate::files;

/// The shape of the entries, which the first one states. A journal that states none has shape 1.
pub const VERSION: u64 = 1;

/// How every journal begins.
const BEGINNING: &[u8] = br#"{"start":"#;

/// A journal that no other run can open until this is dropped.
pub struct Journal {
    file: File,
    path: PathBuf,
    /// On a file of its own, since Windows lets nobody else read a locked file, not even a replay.
    _lock: File,
    /// Where its last whole line ends, until something is added there.
    end: Option<u64>,
}

impl Journal {
    /// Opens or makes it, and reads its whole lines. Only with `force` is another file taken, as empty.
    pub fn open<T: DeserializeOwned>(path: &Path, force: bool) -> Result<(Self, Vec<T>), Failure> {
        let origin = path.display().to_string();
        let unopened =
            |error| files::failure(path, &text!("開けません", "cannot be opened"), &error);
        let mut options = File::options();
        let options = options.read(true).write(true).create(true).truncate(false);
        let lock = options.open(path.with_file_name(".tournament.lock")).map_err(unopened)?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::Error(error) => unopened(error),
            TryLockError::WouldBlock => Failure::of(&origin, text!(
                "別の実行がこの大会を進めています。終わるのを待つか、別のフォルダーを指定してください",
                "another run is playing this tournament; wait for it, or choose another folder"
            )),
        })?;
        let file = options.open(path).map_err(unopened)?;
        let mut bytes = files::lines_in(&file).map_err(unopened)?;
        // However early it was cut off, a journal begins alike.
        if bytes.iter().zip(BEGINNING).any(|(one, other)| one != other) {
            if !force {
                return Err(Failure::of(
                    &origin,
                    text!(
                        "このファイルは大会の記録ではありません。別のフォルダーを指定するか、上書きしてよければ --force を付けてください",
                        "this file is no tournament's journal; choose another folder, or add --force to replace it"
                    ),
                ));
            }
            bytes.clear();
        }
        let (entries, end) = whole_lines(&origin, &bytes)?;
        Ok((Self { file, path: path.to_owned(), _lock: lock, end: Some(end as u64) }, entries))
    }

    /// Has the next entry be the first.
    pub fn start_over(&mut self) {
        self.end = Some(0);
    }

    pub fn add(
        &mut self,
        entries: impl IntoIterator<Item = impl Serialize>,
    ) -> Result<(), Failure> {
        let line = |entry| serde_json::to_string(&entry).expect("only text as keys") + "\n";
        let lines: String = entries.into_iter().map(line).collect();
        self.append(lines.as_bytes()).map_err(|error| self.unwritten(&error))
    }

    /// Returns when what has been added would also outlast a power cut.
    pub fn secure(&self) -> Result<(), Failure> {
        self.file.sync_all().map_err(|error| self.unwritten(&error))
    }

    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        if let Some(end) = self.end.take() {
            self.file.set_len(end)?;
            self.file.seek(SeekFrom::Start(end))?;
        }
        self.file.write_all(bytes)
    }

    fn unwritten(&self, error: &io::Error) -> Failure {
        files::failure(&self.path, &text!("書き込めません", "cannot be written"), error)
    }
}

/// The entries so far of a journal that a run may still be adding to.
pub fn read<T: DeserializeOwned>(path: &Path) -> Result<Vec<T>, Failure> {
    Ok(whole_lines(&path.display().to_string(), &files::read_lines(path)?)?.0)
}

/// The entries in `bytes`, and where the last of them ends.
fn whole_lines<T: DeserializeOwned>(
    origin: &str,
    bytes: &[u8],
) -> Result<(Vec<T>, usize), Failure> {
    let end = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
    let entry = |(bytes, line): (&[u8], u64)| {
        serde_json::from_slice(bytes).map_err(|_| {
            Failure::of(
                origin,
                text!(
                    "{line} 行目が壊れています。その行から後を消すと、そこから再開できます",
                    "line {line} is damaged; delete it and all after it to resume from there"
                ),
            )
        })
    };
    let lines = bytes[..end].split_inclusive(|&byte| byte == b'\n');
    refuse_newer(origin, lines.clone().next().unwrap_or_default())?;
    let entries = lines.zip(1..).map(entry).collect::<Result<_, _>>()?;
    Ok((entries, end))
}

/// Its lines would otherwise be called damaged, and the user be told to delete them.
fn refuse_newer(origin: &str, first_line: &[u8]) -> Result<(), Failure> {
    let first: Value = serde_json::from_slice(first_line).unwrap_or_default();
    let version = first["start"]["version"].as_u64().unwrap_or(VERSION);
    if version <= VERSION {
        return Ok(());
    }
    let message = text!(
        "新しい版の Sakusen が保存した大会です（形式 {version}。この版は {VERSION} まで）。Sakusen を更新してください",
        "a newer Sakusen saved this tournament (format {version}; this one reads up to {VERSION}); update Sakusen"
    );
    Err(Failure::of(origin, message))
}
