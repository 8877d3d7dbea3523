//! The checkpoint of a search or a training, which one run at a time may use.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use sakusen::base::Text;
use sakusen::text;
use sakusen::tools::work::Resumable;

use crate::console::Console;
use crate::failure::Failure;
use crate::files;
use crate::output::{Lock, Output};

/// Enough of a file to tell whether it is a checkpoint.
const HEAD_BYTES: usize = 256;

/// A checkpoint is written at most this often, so that quick jobs are not held up by the disk.
const BETWEEN_SAVES: Duration = Duration::from_millis(500);

/// A large one is written less often: work goes on this many times as long as saving took.
const WORK_PER_SAVE: u32 = 50;

/// Work for a device has none, and then all of this does nothing.
pub struct Checkpoint(Option<(Output, Lock)>);

impl Checkpoint {
    /// Waits until no other run is using `path`.
    pub fn open(path: Option<PathBuf>, console: &Console) -> Result<Self, Failure> {
        let Some(path) = path else { return Ok(Self(None)) };
        if Output::update(&path, console)?.is_stream() {
            return Ok(Self(None));
        }
        let lock = Lock::beside(&path, console)?;
        // Claimed again, as it is after the wait.
        Ok(Self(Some((Output::update(&path, console)?, lock))))
    }

    /// What `read` makes of it, unless there is none or it is to be discarded.
    ///
    /// `restart` discards only a file that `is_checkpoint` recognises; any other takes `--force`.
    pub fn resume<T>(
        &self,
        restart: bool,
        is_checkpoint: fn(&[u8]) -> bool,
        console: &Console,
        read: impl FnOnce(&Path) -> Result<Result<T, Text>, Failure>,
    ) -> Result<Option<T>, Failure> {
        let Some(path) = self.path().filter(|path| path.exists()) else { return Ok(None) };
        let head = files::peek(path, HEAD_BYTES)?;
        let is_ours = is_checkpoint(&head);
        if head.is_empty() || if is_ours { restart } else { console.force } {
            return Ok(None);
        }
        let flag = if is_ours { "--restart" } else { "--force" };
        read(path)?.map(Some).map_err(|why| {
            let advised = text!(
                "{why}。捨ててやり直すには {flag} を付けてください",
                "{why}; add {flag} to discard it",
                why
            );
            Failure::of(&self.name(), advised)
        })
    }

    fn path(&self) -> Option<&Path> {
        self.0.as_ref().map(|(output, _)| output.path())
    }

    /// Its path, for a message.
    pub fn name(&self) -> String {
        self.path().map(|path| path.display().to_string()).unwrap_or_default()
    }

    pub fn save(&self, work: &impl Resumable) -> Result<(), Failure> {
        self.0.as_ref().map_or(Ok(()), |(output, _)| output.write(&work.checkpoint()))
    }

    /// What saves work now and then, when it is shown it after each job.
    pub fn keeper<W: Resumable>(&self) -> impl FnMut(&W) -> Result<(), Failure> {
        let mut next_save = Instant::now();
        move |work| {
            let now = Instant::now();
            if now >= next_save {
                self.save(work)?;
                next_save = Instant::now() + BETWEEN_SAVES.max(WORK_PER_SAVE * now.elapsed());
            }
            Ok(())
        }
    }

    /// Removes it, once the result is safe.
    pub fn remove(self) {
        if let Some((output, _lock)) = self.0 {
            output.remove();
        }
    }
}
