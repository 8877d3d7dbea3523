//! The folder of `--output`: the journal from which a tournament resumes, its log and its summary.

use std::fs;
use std::path::{Path, PathBuf};

use sakusen::arena::ratings::{Player, Players, summary};
use sakusen::arena::tournament::{Plan, Played, Tournament};
use sakusen::document::to_json;
use sakusen::{Lang, MODEL_VERSION, text};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::args::Args;
use super::journal::{Journal, VERSION};
use crate::failure::Failure;
use crate::files;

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

/// The promise that `draft` is about to take the database's place.
///
/// That is one rename, so the draft is gone exactly if the games are in the database, whatever
/// other runs have done to that since.
#[derive(Serialize, Deserialize)]
pub struct Storing {
    draft: PathBuf,
    /// As they were in the database before.
    players: Vec<Player>,
}

/// A tournament's folder, which is this run's alone.
pub struct Folder {
    path: PathBuf,
    journal: Journal,
    storing: Option<Storing>,
}

impl Folder {
    /// Opens or makes it, with the tournament of `plan` as far as it has been played there.
    pub fn open(path: &Path, mut plan: Plan, args: &Args) -> Result<(Self, Tournament), Failure> {
        let refusal = |message| Failure::of(&path.display().to_string(), message);
        fs::create_dir_all(path).map_err(|error| {
            files::failure(path, &text!("作れません", "cannot be made"), &error)
        })?;
        refuse_strangers(path, args.players.as_deref())?;
        let (mut journal, entries) = Journal::open(&path.join(JOURNAL))?;
        let (own_terms, mut start, mut played, mut storing) =
            (terms(&plan, args)?, None, vec![], None);
        for entry in entries {
            match entry {
                Entry::Start { terms, players, .. } => start = Some((terms, players)),
                Entry::Game(game) => played.push(game),
                Entry::Storing(latest) => storing = Some(latest),
            }
        }
        if played.is_empty() {
            let players = plan.entrants.iter().map(|entrant| entrant.player.clone()).collect();
            journal.start_over();
            journal.add([Entry::Start { version: VERSION, terms: own_terms, players }])?;
        } else if let Some((_, players)) = start.filter(|(terms, _)| *terms == own_terms) {
            plan.entrants.iter_mut().zip(players).for_each(|(it, player)| it.player = player);
        } else {
            return Err(refusal(text!(
                "ここには、参加者か設定かバージョンの違う大会が保存されています。同じコマンドで再開するか、別のフォルダーを指定してください",
                "this holds a tournament with other entrants, options or another version; resume it by the same command, or choose another folder"
            )));
        }
        let tournament = Tournament::resume(plan, played)
            .map_err(|problems| Failure::of(&path.display().to_string(), problems))?;
        Ok((Self { path: path.to_owned(), journal, storing }, tournament))
    }

    /// Keeps results that have just been counted.
    pub fn keep(&mut self, played: &[Played]) -> Result<(), Failure> {
        self.journal.add(played.iter().cloned().map(Entry::Game))
    }

    /// Whether the games are already in a database. If so, rates them as they were rated there.
    pub fn recall_storing(&self, tournament: &mut Tournament) -> bool {
        let done = self.storing.as_ref().filter(|storing| !storing.draft.exists());
        done.inspect(|storing| tournament.rate_from(storing.players.clone())).is_some()
    }

    /// Makes `after` the `database`, which the caller has locked, and notes that this has been done.
    pub fn store(
        &mut self,
        database: &Path,
        after: &Players,
        before: Vec<Player>,
    ) -> Result<(), Failure> {
        let unwritten =
            |error| files::failure(database, &text!("書き込めません", "cannot be written"), &error);
        let real = fs::canonicalize(database).or_else(|_| std::path::absolute(database));
        let real = real.map_err(unwritten)?;
        let mut name = tempfile::Builder::new();
        let name = name.prefix("players-").suffix(".draft").rand_bytes(12);
        let draft = name.make_in(real.parent().unwrap_or(&real), |path| fs::File::create_new(path));
        let draft = draft.and_then(|draft| Ok(draft.keep()?.1)).map_err(unwritten)?;
        files::write_atomically(&draft, after.to_csv().as_bytes())?;
        if let Ok(existing) = fs::metadata(&real) {
            fs::set_permissions(&draft, existing.permissions()).map_err(unwritten)?;
        }
        self.journal.add([Entry::Storing(Storing { draft: draft.clone(), players: before })])?;
        self.journal.secure()?;
        if let Some(earlier) = self.storing.take() {
            // Only the latest promise counts, so a draft that stays does no harm.
            let _ = fs::remove_file(earlier.draft);
        }
        fs::rename(draft, real).map_err(unwritten)
    }

    /// Writes the game log and the summary.
    pub fn write_results(&self, tournament: &Tournament, lang: Lang) -> Result<(), Failure> {
        files::write_atomically(&self.path.join(LOG), tournament.log().as_bytes())?;
        let summary = summary(&tournament.ladder().standings()).to_csv(lang);
        files::write_atomically(&self.path.join(SUMMARY), summary.as_bytes())
    }
}

/// Refuses to write over the database, or over files that no tournament has written.
fn refuse_strangers(folder: &Path, database: Option<&Path>) -> Result<(), Failure> {
    let place = |path: &Path| {
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path)).ok()?;
        Some(fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?))
    };
    let (database, is_new) = (database.and_then(place), !folder.join(JOURNAL).exists());
    let is_taken =
        |path: &PathBuf| is_new && path.exists() || database.is_some() && place(path) == database;
    let taken = [JOURNAL, LOG, SUMMARY].map(|name| folder.join(name)).into_iter().find(is_taken);
    taken.map_or(Ok(()), |path| {
        let message = text!(
            "このファイルは上書きされてしまいます。別のフォルダーを指定してください",
            "this file would be written over; choose another folder"
        );
        Err(Failure::of(&path.display().to_string(), message))
    })
}

/// What makes two runs the same tournament. Ratings move and a strategy's name has two languages,
/// so those are left out.
fn terms(plan: &Plan, args: &Args) -> Result<Value, Failure> {
    let mut json = to_json(plan);
    for (index, entrant) in plan.entrants.iter().enumerate() {
        let name = entrant.strategy().is_none().then_some(entrant.player.name.as_str());
        json["entrants"][index]["player"] = name.into();
    }
    let engines = args.engines.conditions();
    let mut terms = json!({"model": MODEL_VERSION, "plan": json, "opening": engines.opening, "answer_ms": engines.move_time});
    let options = args.engines.options()?;
    if options.iter().any(|own| !own.is_empty()) {
        terms["options"] = to_json(&options);
    }
    Ok(terms)
}
