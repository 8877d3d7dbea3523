//! Drives a search on threads or through files of jobs, and keeps its checkpoint.

use std::path::{Path, PathBuf};

use sakusen::base::Text;
use sakusen::base::json::{laid_out, to_json};
use sakusen::files::{Document, Strategy};
use sakusen::text;
use sakusen::tools::learn::bundle::Bundle;
use sakusen::tools::learn::shipped;
use sakusen::tools::search::{self, Account, Advice, Appraisal, Done, Search, SearchFindings};
use sakusen::tools::work::Work;
use serde::Serialize;

use crate::checkpoint::Checkpoint;
use crate::console::Console;
use crate::failure::Failure;
use crate::files;
use crate::output::Output;
use crate::progress::Bar;
use crate::search_args::Asked;
use crate::threads::ThreadArgs;

/// How a search is run.
#[derive(clap::Args)]
#[command(next_help_heading = "Running")]
pub struct RunArgs {
    #[command(flatten)]
    threads: ThreadArgs,
    /// Begin afresh, and discard the checkpoint that an interrupted search left
    #[arg(long)]
    restart: bool,
    /// Run nothing, but print the jobs that are due, one a line, for run-job; or save them in FILE
    #[arg(long, value_name = "FILE", require_equals = true, conflicts_with = "merge")]
    list_jobs: Option<Option<PathBuf>>,
    /// Run nothing, but take in the results that run-job printed; - is standard input
    #[arg(long, value_name = "FILE")]
    merge: Option<PathBuf>,
}

impl RunArgs {
    /// Runs the search as far as the arguments ask. If that finishes it, `write` saves its findings,
    /// and only then is the checkpoint removed.
    pub fn drive(
        &self,
        asked: Asked,
        checkpoint: Option<PathBuf>,
        command: &str,
        console: &Console,
        write: impl FnOnce(&SearchFindings) -> Result<(), Failure>,
    ) -> Result<Option<SearchFindings>, Failure> {
        let list = self.list_jobs.as_ref().and_then(Option::as_deref);
        let list = list.map(|path| Output::claim(path, console)).transpose()?;
        // Read before the checkpoint is locked, since they may be piped from a run that needs it.
        let (results, read) = self.merge.as_deref().map_or((Vec::new(), Ok(())), results_in);
        let fresh = Search::new(asked.shareable())?;
        let checkpoint = Checkpoint::open(checkpoint, console)?;
        let resumed = checkpoint.resume(self.restart, Search::is_checkpoint, console, |path| {
            let text = files::read_lines(path)?;
            // An older checkpoint has the paths as they were typed.
            let resumed = Search::resume(asked.shareable(), &text)
                .or_else(|_| Search::resume(asked.request, &text));
            Ok(resumed.map_err(|found| found.problems[0].message.clone()))
        })?;
        if let Some(search) = &resumed {
            let (path, matches) = (checkpoint.name(), search.matches());
            console.remark(&console.words(&match search.is_inherited() && matches == 0 {
                true => text!(
                    "{path} は前の版のシミュレーション（モデル 1）のものです。そこで見つかった最善の作戦から探索を続けます",
                    "{path} was made by an older simulation (model 1); the search goes on from its best plans"
                ),
                false => text!("{path} から再開します（{matches} 試合済み）", "resuming from {path}, after {matches} matches"),
            }));
        }
        let mut search = resumed.unwrap_or(fresh);
        checkpoint.save(&search)?;
        if self.list_jobs.is_some() {
            drop(checkpoint);
            let lines: String = search.jobs().iter().map(|job| job.to_text() + "\n").collect();
            let listed = match list {
                Some(list) => list.write(lines.as_bytes()),
                None => console.write(lines.as_bytes()),
            };
            return listed.map(|()| None);
        }
        let driven = match &self.merge {
            Some(_) => results.into_iter().try_for_each(|(origin, done)| {
                search.hand_in(done).map_err(|found| Failure::of(&origin, found))
            }),
            None => self.run(&mut search, &checkpoint, console),
        };
        Failure::of_all([driven, read, checkpoint.save(&search)])?;
        let Some(findings) = search.findings(Some(command)) else {
            let left = search.jobs().len();
            console.remark(&console.words(&text!("残りのジョブ: {left}", "jobs left: {left}")));
            return Ok(None);
        };
        write(&findings)?;
        checkpoint.remove();
        Ok(Some(findings))
    }

    fn run(
        &self,
        search: &mut Search,
        checkpoint: &Checkpoint,
        console: &Console,
    ) -> Result<(), Failure> {
        let (bar, mut keep, mut is_told) = (Bar::of_matches(console), checkpoint.keeper(), false);
        self.threads.drive(search, &bar, |search| {
            if !is_told && let Some(Advice { verdict, .. }) = search.advice_so_far() {
                let first = text!("途中の見立て: {verdict}", "a first answer: {verdict}", verdict);
                bar.aside(|| console.remark(&console.words(&first)));
                is_told = true;
            }
            keep(search)
        })
    }
}

/// The results in `path`, each with its place, up to any that cannot be read.
fn results_in(path: &Path) -> (Vec<(String, Done)>, Result<(), Failure>) {
    let mut results = Vec::new();
    let read = files::each_line(path, |number, line| {
        let origin = format!("{}:{number}", path.display());
        let done = Done::parse(line).map_err(|found| Failure::of(&origin, found))?;
        results.push((origin, done));
        Ok(())
    });
    (results, read)
}

/// Saves a strategy's file, with its models unless they are all built in.
pub fn write_strategy(output: &Output, strategy: &Strategy) -> Result<(), Failure> {
    let text = match strategy.models().into_iter().all(|id| shipped::with_id(id).is_some()) {
        true => Document::Strategy(strategy.clone()).write()?,
        false => Bundle::write(strategy)?,
    };
    output.write(text.as_bytes())
}

/// Saves `findings` as JSON, in both languages.
pub fn write_report(output: &Output, findings: &impl Serialize) -> Result<(), Failure> {
    output.write(laid_out(&to_json(findings)).as_bytes())
}

/// The checkpoint of a search that writes `folder`.
pub fn checkpoint_within(folder: &Path) -> Option<PathBuf> {
    Some(folder.join(".checkpoint"))
}

/// The file of strategy `number` in `folder`.
pub fn numbered(folder: &Path, number: usize) -> PathBuf {
    folder.join(format!("{number:02}.json"))
}

/// The lines of how a plan does against the rivals that are set aside.
pub fn appraisal(rivals: &Option<Appraisal>) -> Option<Text> {
    rivals.as_ref().map(search::in_words)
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
