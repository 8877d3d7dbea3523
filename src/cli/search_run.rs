//! Drives a search on threads or through files of jobs, and keeps its checkpoint.

use std::fs;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use sakusen::document::{Document, laid_out, to_json};
use sakusen::learn::bundle::Bundle;
use sakusen::learn::shipped;
use sakusen::search::{Account, Done, Findings, Request, Search};
use sakusen::{Problems, Strategy, Text, text};
use serde::Serialize;

use crate::console::Console;
use crate::failure::Failure;
use crate::files;
use crate::progress::Progress;
use crate::threads::ThreadArgs;

/// A checkpoint is written at most this often, so that quick steps are not held up by the disk.
const BETWEEN_CHECKPOINTS: Duration = Duration::from_millis(500);

/// How a search is run.
#[derive(clap::Args)]
#[command(next_help_heading = "Running")]
pub struct RunArgs {
    #[command(flatten)]
    threads: ThreadArgs,
    /// Begin afresh, and discard the checkpoint that an interrupted search left
    #[arg(long)]
    restart: bool,
    /// Run nothing, but print the jobs that are due, one a line, for run-job
    #[arg(long, conflicts_with = "merge")]
    list_jobs: bool,
    /// Run nothing, but take in the results that run-job printed; - is standard input
    #[arg(long, value_name = "FILE")]
    merge: Option<PathBuf>,
}

/// Where a search's checkpoint lies: beside its file, or in its folder.
pub struct Checkpoint(PathBuf);

impl Checkpoint {
    pub fn beside(file: &Path) -> Result<Self, Failure> {
        Ok(Self(files::checkpoint_beside(file)?.unwrap_or_default()))
    }

    pub fn within(folder: &Path) -> Self {
        Self(folder.join(".checkpoint"))
    }

    fn open(&self, request: Request, restart: bool, console: &Console) -> Result<Search, Failure> {
        if restart || !self.0.exists() {
            return Ok(Search::new(request)?);
        }
        let path = self.0.display().to_string();
        let text = String::from_utf8_lossy(&files::read_lines(&self.0)?).into_owned();
        let search = Search::resume(request, &text).map_err(|mut found| {
            for problem in &mut found.problems {
                let why = &problem.message;
                problem.message = text!(
                    "{why}。捨ててやり直すには --restart を付けてください",
                    "{why}; add --restart to discard it",
                    why
                );
            }
            Failure::of(&path, found)
        })?;
        let matches = search.matches();
        console.remark(&console.words(&text!(
            "{path} から再開します（{matches} 試合済み）",
            "resuming from {path}, after {matches} matches"
        )));
        Ok(search)
    }

    fn save(&self, search: &Search) -> Result<(), Failure> {
        if self.0.as_os_str().is_empty() {
            return Ok(());
        }
        files::write_atomically(&self.0, search.checkpoint().as_bytes())
    }
}

impl RunArgs {
    /// Runs the search as far as the arguments ask. If that finishes it, `write` saves its findings,
    /// and only then is the checkpoint removed.
    pub fn drive(
        &self,
        request: Request,
        checkpoint: &Checkpoint,
        command: &str,
        console: &Console,
        write: impl FnOnce(&Findings) -> Result<(), Failure>,
    ) -> Result<Option<Findings>, Failure> {
        let mut search = checkpoint.open(request, self.restart, console)?;
        // Saved at once, so that a place that cannot be written is found before the work.
        checkpoint.save(&search)?;
        if self.list_jobs {
            let lines: String = search.jobs().iter().map(|job| job.to_text() + "\n").collect();
            return console.write(lines.as_bytes()).map(|()| None);
        }
        let driven = match &self.merge {
            Some(results) => merge(&mut search, results),
            None => self.run(&mut search, checkpoint, console),
        };
        checkpoint.save(&search)?;
        driven?;
        let Some(findings) = search.findings(Some(command)) else {
            let left = search.jobs().len();
            console.remark(&console.words(&text!("残りのジョブ: {left}", "jobs left: {left}")));
            return Ok(None);
        };
        write(&findings)?;
        // One that stays behind only gives the same findings again.
        let _ = fs::remove_file(&checkpoint.0);
        Ok(Some(findings))
    }

    fn run(
        &self,
        search: &mut Search,
        checkpoint: &Checkpoint,
        console: &Console,
    ) -> Result<(), Failure> {
        let (pool, mut saved) = (self.threads.pool()?, Instant::now());
        let progress = Progress::of_matches(search.progress().budget, console);
        progress.advance(search.matches());
        while !search.is_finished() {
            let (sender, receiver) = mpsc::channel();
            for job in search.jobs() {
                let sender = sender.clone();
                pool.spawn_fifo(move || {
                    _ = sender.send(panic::catch_unwind(AssertUnwindSafe(|| job.run())))
                });
            }
            drop(sender);
            for done in receiver {
                let before = search.matches();
                search.hand_in(done.unwrap_or_else(|cause| panic::resume_unwind(cause))?)?;
                progress.advance(search.matches() - before);
                if saved.elapsed() >= BETWEEN_CHECKPOINTS {
                    checkpoint.save(search)?;
                    saved = Instant::now();
                }
            }
        }
        Ok(())
    }
}

fn merge(search: &mut Search, results: &Path) -> Result<(), Failure> {
    files::each_line(results, |number, line| {
        let at = |found: Problems| Failure::of(&format!("{}:{number}", results.display()), found);
        Done::parse(line).and_then(|done| search.hand_in(done)).map_err(at)
    })
}

/// Saves a strategy's file, with its models unless they are all built in.
pub fn write_strategy(path: &Path, strategy: &Strategy) -> Result<(), Failure> {
    let text = match strategy.models().into_iter().all(|id| shipped::with_id(id).is_some()) {
        true => Document::Strategy(strategy.clone()).write()?,
        false => Bundle::write(strategy)?,
    };
    files::write_atomically(path, text.as_bytes())
}

/// Saves `findings` as JSON, in both languages.
pub fn write_report(path: &Path, findings: &impl Serialize) -> Result<(), Failure> {
    files::write_atomically(path, laid_out(&to_json(findings)).as_bytes())
}

/// The file of strategy `number` in `folder`.
pub fn numbered(folder: &Path, number: usize) -> PathBuf {
    folder.join(format!("{number:02}.json"))
}

/// The lines that say what was played, and where the result is.
pub fn footnotes(account: &Account, output: &Path) -> [Text; 2] {
    let (matches, seeds, output) = (account.matches, account.seeds, output.display());
    [
        text!(
            "探索に {matches} 試合。成績は探索で使っていないシード {seeds} で測りました。± は標準誤差です。",
            "Searched with {matches} matches. Measured on seeds {seeds}, which it never used; ± is the standard error."
        ),
        text!("{output} に保存しました。", "Saved in {output}."),
    ]
}
