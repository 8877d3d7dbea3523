//! The player database on disk, which one run at a time may change.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;

use sakusen::text;
use sakusen::tools::ratings::Players;

use crate::console::Console;
use crate::failure::{Failure, FileProblems};
use crate::files;
use crate::output::Output;

const MAX_MEGABYTES: usize = 64;

/// A database that this run will change.
pub struct Database {
    /// As they were when it was claimed or, later, locked.
    pub players: Players,
    output: Output,
    /// The system frees it when the process ends, however that comes about.
    lock: Option<File>,
}

impl Database {
    /// Refuses a file that is no database or cannot be replaced. One that does not exist is empty.
    pub fn claim(path: &Path, console: &Console) -> Result<Self, Failure> {
        let output = Output::update(path, console)?;
        let players = read_or_empty(path)?;
        warn(path, &players, console);
        Ok(Self { players, output, lock: None })
    }

    /// Waits for its turn, and reads the file again. No other run can change it until this is dropped.
    pub fn lock(&mut self, console: &Console) -> Result<(), Failure> {
        let path = &self.output.path().to_owned();
        self.lock = Some(lock(path, console).map_err(|error| {
            files::failure(path, &text!("ロックできません", "cannot be locked"), &error)
        })?);
        // If it has been opened in a spreadsheet meanwhile, saving puts the result beside it.
        if let Ok(output) = Output::update(path, console) {
            self.output = output;
        }
        self.players = read_or_empty(path)?;
        Ok(())
    }

    /// Writes the file, which must be locked, whole or not at all.
    pub fn save(&self) -> Result<(), Failure> {
        debug_assert!(self.lock.is_some());
        self.output.write(self.players.to_csv().as_bytes())
    }
}

fn read_or_empty(path: &Path) -> Result<Players, Failure> {
    if path.exists() { read(path) } else { Ok(Players::default()) }
}

/// Reads a database that will not be changed. That needs no lock, since writes are atomic.
pub fn read(path: &Path) -> Result<Players, Failure> {
    let (origin, limit) = (path.display().to_string(), MAX_MEGABYTES << 20);
    let bytes = files::read(path, limit)?;
    if bytes.len() > limit {
        let message = text!(
            "プレイヤー名簿は {MAX_MEGABYTES} MB までです",
            "a player database can have {MAX_MEGABYTES} MB at most"
        );
        return Err(Failure::of(&origin, message));
    }
    Players::read(&bytes).map_err(|problems| Failure::of(&origin, problems))
}

/// Says what reading `players` from `path` had to assume.
pub fn warn(path: &Path, players: &Players, console: &Console) {
    let (origin, problems) = (path.display().to_string(), players.warnings());
    if !problems.is_empty() {
        console.remark(&FileProblems { origin, problems, source: None }.in_words(console.lang));
    }
}

/// Locks a file beside the database, which itself is replaced at every save. That file is never
/// removed: a run that was waiting on it would then hold a lock that later runs do not see.
fn lock(path: &Path, console: &Console) -> io::Result<File> {
    let real = files::real_path(path);
    real.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut name = real.into_os_string();
    name.push(".lock");
    let file = File::options().create(true).write(true).truncate(false).open(name)?;
    match file.try_lock() {
        Ok(()) => {}
        Err(TryLockError::Error(error)) => return Err(error),
        Err(TryLockError::WouldBlock) => {
            let path = path.display();
            console.remark(&console.words(&text!(
                "{path} は別の実行が使っています。終わるのを待ちます…",
                "{path} is in use by another run; waiting for it to end…"
            )));
            file.lock()?;
        }
    }
    Ok(file)
}
