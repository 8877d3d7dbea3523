//! The files that commands write. Each is claimed before the work starts, and none is lost to it.

mod disk;
mod lock;
mod record;

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use sakusen::base::Text;
use sakusen::text;

use self::disk::Stamp;
pub use self::lock::Lock;
use self::record::Record;
use crate::console::Console;
use crate::failure::Failure;
use crate::files;
use crate::roles::{self, Role};

/// No larger file is read to see whether a command recognises it.
const MOST_RECOGNISED_BYTES: usize = 256 << 20;

/// A path that this run may write.
pub struct Output {
    /// As the user spelled it.
    path: PathBuf,
    /// Where its links lead. A device or a pipe has no such place, and is never replaced.
    real: Option<PathBuf>,
    /// The command under which it is recorded; none for a file that is known by its contents.
    maker: Option<String>,
    /// The file that may be replaced without being in the record.
    expendable: Mutex<Option<Stamp>>,
}

impl Output {
    /// Claims `path` for a result. Without `--force`, only this command's unedited output may be there.
    pub fn claim(path: &Path, console: &Console) -> Result<Self, Failure> {
        let output = Self::at(path, Role::Output, console)?;
        output.refuse_stranger(console).map(|()| output)
    }

    /// Claims `path` for a result, over a file that is the command's own if `is_own` says so of its bytes.
    pub fn claim_or(
        path: &Path,
        console: &Console,
        is_own: impl FnOnce(&[u8]) -> bool,
    ) -> Result<Self, Failure> {
        let output = Self::at(path, Role::Output, console)?;
        if output.stamp().is_some() && is_own(&files::peek(path, MOST_RECOGNISED_BYTES)?) {
            *output.expendable() = output.stamp();
        }
        output.refuse_stranger(console).map(|()| output)
    }

    /// Claims a file that the command goes on to read, recognise and bring up to date.
    pub fn update(path: &Path, console: &Console) -> Result<Self, Failure> {
        let output = Self { maker: None, ..Self::at(path, Role::Updated, console)? };
        *output.expendable() = output.stamp();
        Ok(output)
    }

    fn at(path: &Path, role: Role, console: &Console) -> Result<Self, Failure> {
        let real = match fs::metadata(path) {
            Ok(found) if found.is_dir() => Err(ErrorKind::IsADirectory.into()),
            Ok(found) if !found.is_file() => Ok(None),
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
            _ if path.to_string_lossy().ends_with(std::path::is_separator) => {
                Err(ErrorKind::IsADirectory.into())
            }
            _ => Ok(Some(files::real_path(path))),
        };
        let real = real.map_err(|error| unwritable(path, &error))?;
        let (maker, expendable) = (Some(console.command.clone()), Mutex::new(None));
        let output = Self { path: path.to_owned(), real, maker, expendable };
        let Some(real) = &output.real else { return Ok(output) };
        roles::give(path, role)?;
        if console.force {
            *output.expendable() = output.stamp();
        } else if output.stamp().is_some_and(|it| it.is_read_only) {
            return Err(
                output.refusal(&text!("読み取り専用のファイルです", "this file is read-only"))
            );
        }
        disk::probe(real).map_err(|error| unwritable(path, &error))?;
        Ok(output)
    }

    fn refuse_stranger(&self, console: &Console) -> Result<(), Failure> {
        let Some(real) = &self.real else { return Ok(()) };
        // Locked, so that the record and the file are seen as of one moment.
        let _lock = self.stamp().and_then(|_| Record::lock(real));
        if self.is_replaceable(real) {
            return Ok(());
        }
        let command = &console.command;
        Err(self.refusal(&match Record::beside(real).has(real, command) {
            true => text!(
                "{command} が書き出したあとで変更されたファイルです",
                "this file has changed since {command} wrote it"
            ),
            false => text!(
                "すでにあるファイルで、{command} が書き出した記録がありません",
                "this file exists, and there is no record that {command} wrote it"
            ),
        }))
    }

    fn refusal(&self, why: &Text) -> Failure {
        let message = text!(
            "{why}。別の名前を指定するか、上書きしてよければ --force を付けてください",
            "{why}; choose another name, or add --force to replace it",
            why
        );
        Failure::of(&self.path.display().to_string(), message)
    }

    fn expendable(&self) -> MutexGuard<'_, Option<Stamp>> {
        self.expendable.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn stamp(&self) -> Option<Stamp> {
        Stamp::of(self.real.as_ref()?)
    }

    fn is_replaceable(&self, real: &Path) -> bool {
        let Some(now) = Stamp::of(real) else { return true };
        let is_own = |maker: &String| Record::beside(real).vouches_for(real, maker);
        *self.expendable() == Some(now)
            || !now.is_read_only && (now.bytes == 0 || self.maker.as_ref().is_some_and(is_own))
    }

    /// As the user spelled it.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether it is a device or a pipe, where each write adds to the last.
    pub fn is_stream(&self) -> bool {
        self.real.is_none()
    }

    /// Where the checkpoint of work for it lies. A device has no place for one, wherever it leads.
    pub fn checkpoint(&self) -> Option<PathBuf> {
        let is_system = ["/dev", "/proc"].iter().any(|folder| self.path.starts_with(folder));
        let mut name = self.path.as_os_str().to_owned();
        name.push(".checkpoint");
        (!(self.is_stream() || is_system && self.path.is_symlink())).then(|| name.into())
    }

    /// Writes it whole or not at all. If what is there now must stay, the failure says where `bytes` are.
    pub fn write(&self, bytes: &[u8]) -> Result<(), Failure> {
        let Some(real) = &self.real else {
            return fs::write(&self.path, bytes).map_err(|error| match error.kind() {
                ErrorKind::BrokenPipe => Failure::ClosedPipe,
                _ => unwritable(&self.path, &error),
            });
        };
        let why = match self.replace(real, bytes) {
            Ok(true) => return Ok(()),
            Ok(false) => text!(
                "実行中にほかから書き換えられたので、上書きしませんでした",
                "this file changed during the run, so it was left as it is"
            ),
            Err(error) => {
                let reason = files::reason(&error);
                text!("書き込めません: {reason}", "cannot be written: {reason}", reason)
            }
        };
        let message = match disk::write_elsewhere(&self.path, bytes) {
            Some(other) => {
                let other = other.display();
                text!(
                    "{why}。結果は {other} に保存しました",
                    "{why}; the result is in {other}",
                    why
                )
            }
            None => why,
        };
        Err(Failure::of(&self.path.display().to_string(), message))
    }

    /// False if a file is there that must stay.
    fn replace(&self, real: &Path, bytes: &[u8]) -> io::Result<bool> {
        let draft = disk::draft(real, bytes)?;
        let _lock = self.maker.as_ref().and_then(|_| Record::lock(real));
        if !self.is_replaceable(real) {
            return Ok(false);
        }
        // First the record, which keeps the earlier file too: after a kill, either one is in it.
        if let Some(maker) = &self.maker {
            Record::beside(real).add(real, maker, bytes);
        }
        disk::put(draft, real)?;
        *self.expendable() = Stamp::of(real);
        Ok(true)
    }

    /// Removes the file, unless someone else has changed it.
    pub fn remove(&self) {
        if let Some(real) = self.real.as_ref().filter(|real| self.is_replaceable(real)) {
            // One that stays behind does no harm.
            let _ = fs::remove_file(real);
        }
    }
}

/// Removes `path` if it is this command's unedited output, and no input of this run.
pub fn remove_stale(path: &Path, console: &Console) {
    let is_plain =
        fs::symlink_metadata(path).is_ok_and(|it| it.is_file() && !it.permissions().readonly());
    if is_plain && !roles::is_input(path) {
        let _lock = Record::lock(path);
        if Record::beside(path).vouches_for(path, &console.command) {
            // The caller sees whether it has stayed.
            let _ = fs::remove_file(path);
        }
    }
}

fn unwritable(path: &Path, error: &io::Error) -> Failure {
    files::failure(path, &text!("書き込めません", "cannot be written"), error)
}
