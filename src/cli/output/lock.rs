//! A lock between runs, which leaves no file behind.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use sakusen::text;

use super::disk::folder_of;
use crate::console::Console;
use crate::failure::Failure;
use crate::files;

/// Held until it is dropped, or the process ends in any way.
pub struct Lock {
    file: File,
    path: PathBuf,
}

impl Lock {
    /// Waits until no other run has locked `path`, and says so if it has to. Makes the folder.
    pub fn beside(path: &Path, console: &Console) -> Result<Self, Failure> {
        let name = path.display();
        let mut notice = Some(text!(
            "{name} は別の実行が使っています。終わるのを待ちます…",
            "{name} is in use by another run; waiting for it to end…"
        ));
        let tell = || notice.take().iter().for_each(|it| console.remark(&console.words(it)));
        Self::take(&files::real_path(path), tell).map_err(|error| super::unwritable(path, &error))
    }

    pub(super) fn take(guarded: &Path, mut before_waiting: impl FnMut()) -> io::Result<Self> {
        let mut name = OsString::from(".");
        name.extend([guarded.file_name().unwrap_or_default(), ".sakusen-lock".as_ref()]);
        let path = guarded.with_file_name(name);
        fs::create_dir_all(folder_of(&path))?;
        loop {
            let file = File::options().create(true).write(true).truncate(true).open(&path)?;
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => {
                    before_waiting();
                    file.lock()?;
                }
                // Some network drives have no locks, and a run alone needs none.
                Ok(()) | Err(TryLockError::Error(_)) => {}
            }
            if file.metadata()?.len() == 0 {
                return Ok(Self { file, path });
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // A length tells those who wait on the removed file that later runs will not see their lock.
        if fs::remove_file(&self.path).is_ok() {
            let _ = self.file.set_len(1);
        }
    }
}
