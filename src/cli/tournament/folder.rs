//! The folder of `--output`: the journal from which a tournament resumes, its log and its summary.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use sakusen::base::Lang;
use sakusen::text;
use sakusen::tools::ratings::{Player, System, summary};
use sakusen::tools::tournament::{Played, Tournament, TournamentPlan};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::args::Args;
use super::journal::{Journal, VERSION};
use super::terms;
use crate::console::Console;
use crate::failure::Failure;
use crate::files;
use crate::output::Output;

pub const JOURNAL: &str = "tournament.jsonl";
const LOG: &str = "games.csv";
const SUMMARY: &str = "summary.csv";

/// One line of the journal.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    /// The first: all that must be the same for it to resume, and who started at what rating.
    Start {
        #[serde(default)]
        version: u64,
        terms: Value,
        players: Vec<Player>,
    },
    Game(Played),
    Storing(Storing),
}

/// The note that the games are about to be stored in a database.
#[derive(Serialize, Deserialize)]
pub struct Storing {
    /// Only for a database without marks: a file that is gone exactly if the games are in it.
    #[serde(default, skip_serializing)]
    draft: Option<PathBuf>,
    /// As they were in the database before.
    players: Vec<Player>,
}

/// A tournament's folder, which is this run's alone.
pub struct Folder {
    journal: Journal,
    storing: Option<Storing>,
    /// The log and the summary.
    results: [Output; 2],
}

impl Folder {
    /// Opens or makes it, with the tournament of `plan` as far as it has been played there.
    pub fn open(
        path: &Path,
        mut plan: TournamentPlan,
        args: &Args,
        console: &Console,
    ) -> Result<(Self, Tournament), Failure> {
        let (origin, journal_path) = (path.display().to_string(), path.join(JOURNAL));
        Output::update(&journal_path, console)?;
        // Without a journal they are claimed first, so that a refusal leaves none behind.
        let results =
            (!journal_path.exists()).then(|| claim_results(path, None, console)).transpose()?;
        fs::create_dir_all(path).map_err(|error| {
            files::failure(path, &text!("作れません", "cannot be made"), &error)
        })?;
        let (mut journal, entries) = Journal::open(&journal_path, console.force)?;
        let (own_terms, mut start, mut played, mut storing) =
            (terms::of(&plan, args)?, None, vec![], None);
        for entry in entries {
            match entry {
                Entry::Start { terms, players, .. } => {
                    let model = terms::model(&terms);
                    start = terms::agree(terms, &own_terms).then_some((players, model))
                }
                Entry::Game(game) => played.push(game),
                Entry::Storing(latest) => storing = Some(latest),
            }
        }
        let resumes = start.is_some() && !played.is_empty();
        if let Some((players, model)) = start.filter(|_| resumes) {
            plan.settings = plan.settings.as_of(model);
            plan.entrants.iter_mut().zip(players).for_each(|(it, player)| it.player = player);
        } else if played.is_empty() || console.force {
            (played, storing) = (Vec::new(), None);
        } else {
            return Err(Failure::of(
                &origin,
                text!(
                    "ここには、参加者か設定かバージョンの違う大会が保存されています。同じコマンドで再開するか、別のフォルダーを指定するか、上書きしてよければ --force を付けてください",
                    "this holds a tournament with other entrants, options or another version; resume it by the same command, choose another folder, or add --force to replace it"
                ),
            ));
        }
        let players = plan.entrants.iter().map(|entrant| entrant.player.clone()).collect();
        let mut tournament =
            Tournament::resume(plan, played).map_err(|problems| Failure::of(&origin, problems))?;
        storing.iter().for_each(|storing| tournament.rate_from(storing.players.clone()));
        let results =
            results.map_or_else(|| claim_results(path, Some(&tournament), console), Ok)?;
        if !resumes {
            journal.start_over();
            journal.add([Entry::Start { version: VERSION, terms: own_terms, players }])?;
        }
        Ok((Self { journal, storing, results }, tournament))
    }

    /// Keeps results that have just been counted.
    pub fn keep(&mut self, played: &[Played]) -> Result<(), Failure> {
        self.journal.add(played.iter().cloned().map(Entry::Game))
    }

    /// Whether the games are in a database that cannot tell so itself.
    pub fn is_stored_unmarked(&self) -> bool {
        self.storing.as_ref().and_then(|it| it.draft.as_ref()).is_some_and(|draft| !draft.exists())
    }

    /// The entrants as they were in the database before the games were stored.
    pub fn players_before_storing(&self) -> Option<Vec<Player>> {
        self.storing.as_ref().map(|storing| storing.players.clone())
    }

    /// Notes that the games are about to be stored on top of these `players`.
    pub fn note_storing(&mut self, players: Vec<Player>) -> Result<(), Failure> {
        self.journal.add([Entry::Storing(Storing { draft: None, players })])?;
        self.journal.secure()
    }

    /// Writes the game log and the summary.
    pub fn write_results(&self, tournament: &Tournament, lang: Lang) -> Result<(), Failure> {
        let [log, sheet] = &self.results;
        let summary = summary(&tournament.ladder().standings()).to_csv(lang);
        Failure::of_all([log.write(tournament.log().as_bytes()), sheet.write(summary.as_bytes())])
    }
}

/// Files that say just what the `saved` tournament does are its own, with or without a record.
fn claim_results(
    folder: &Path,
    saved: Option<&Tournament>,
    console: &Console,
) -> Result<[Output; 2], Failure> {
    let is_log = |bytes: &[u8]| saved.is_some_and(|it| it.log().as_bytes() == bytes);
    let is_summary = |bytes: &[u8]| saved.is_some_and(|it| is_summary_of(it, bytes));
    let log = Output::claim_or(&folder.join(LOG), console, is_log)?;
    Ok([log, Output::claim_or(&folder.join(SUMMARY), console, is_summary)?])
}

/// Whatever the order of its rows. A fit's numbers depend on the version that made them.
fn is_summary_of(tournament: &Tournament, bytes: &[u8]) -> bool {
    let fitted = if tournament.plan().method.system == System::Fit { 3 } else { 0 };
    let rows = |csv: &str| {
        let row = |line: &str| line.rsplitn(fitted + 1, ',').last().map(str::to_owned);
        csv.lines().map(row).collect::<BTreeSet<_>>()
    };
    let (sheet, found) =
        (summary(&tournament.ladder().standings()), String::from_utf8_lossy(bytes));
    [Lang::Ja, Lang::En].into_iter().any(|lang| rows(&sheet.to_csv(lang)) == rows(&found))
}
