//! What an argument stands for: a path, or else a name in the built-in library.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use sakusen::base::Problems;
use sakusen::base::encoding::skimmed;
use sakusen::base::json::{MAX_BYTES, Source, unknown_name};
use sakusen::files::rivals::{PLACES, RIVALS, Rivals};
use sakusen::files::{Document, Format, GameId, ParamFile, RobotRef, RulesFile, Strategy, library};
use sakusen::text;
use sakusen::tools::learn::bundle::{self, Bundle};
use sakusen::tools::learn::{Model, shipped};
use serde_json::Value;

use crate::console::Console;
use crate::failure::{Failure, FileProblems};
use crate::named_rivals::{self, NamedRivals};
use crate::{files, models};

/// One file, on disk or built in.
pub struct Input {
    /// Its path or built-in name.
    pub origin: String,
    /// Its text; for a model, that of the strategy that plays it.
    pub source: Source,
    /// Set if it is a model's file.
    pub model: Option<Arc<Model>>,
}

impl Input {
    /// Opens the one file that `argument` names, and installs any model that it is or carries.
    pub fn open(argument: &str, console: &Console) -> Result<Self, Failure> {
        let (path, limit) = (Path::new(argument), bundle::MOST_BYTES.max(Model::MOST_BYTES));
        let bytes = match (library::find(argument), shipped::named(argument)) {
            _ if path.exists() => files::read(path, limit)?,
            (Some(entry), _) => entry.bytes.to_vec(),
            (_, Some(model)) => model.bytes().to_vec(),
            _ => match named_rivals::one(argument) {
                Some(rival) => Document::Strategy(rival).write()?.into_bytes(),
                None => return Err(Failure::of(argument, not_found(argument))),
            },
        };
        Self::of(argument, &bytes, console).map_err(|problems| Failure::of(argument, problems))
    }

    fn of(argument: &str, bytes: &[u8], console: &Console) -> Result<Self, Problems> {
        let (origin, path) = (argument.to_owned(), Path::new(argument));
        if let Some(Bundle { source, models }) = Bundle::parse(bytes)? {
            models
                .into_iter()
                .for_each(|(model, name)| drop(models::install(model, name, console)));
            return Ok(Self { origin, source, model: None });
        }
        if !Model::is_meant(bytes) && !models::has_extension(path, "model") {
            return Ok(Self { origin, source: Source::new(bytes)?, model: None });
        }
        let (model, name) = (Model::parse(bytes)?, models::name_of(path));
        let model = models::install(model, name, console);
        let player = Document::Strategy(models::player(&model, console)).write()?;
        Ok(Self { origin, source: Source::new(player.as_bytes())?, model: Some(model) })
    }

    /// What `check` makes of its JSON.
    pub fn read<T>(self, check: impl FnOnce(&Value) -> Result<T, Problems>) -> Result<T, Failure> {
        let Self { origin, source, .. } = self;
        source.read(check).map_err(|Problems { problems }| {
            FileProblems { origin, problems, source: Some(source) }.into()
        })
    }
}

fn not_found(argument: &str) -> sakusen::base::Text {
    let missing = text!("そのファイルはありません", "there is no such file");
    let folder = argument.split(['/', '\\']).next().unwrap_or_default();
    if folder == RIVALS {
        let last = 2 * PLACES;
        return text!(
            "ライバルを 1 チーム指定するには rivals/001〜rivals/{last} と書きます。まとめて相手にするなら rivals か rivals/unseen です",
            "one rival is rivals/001 to rivals/{last}; as opponents, rivals and rivals/unseen name many"
        );
    }
    if folder == "models" {
        let names: Vec<_> = shipped::all().iter().map(|model| model.argument()).collect();
        let names: Vec<_> = names.iter().map(String::as_str).collect();
        let unknown = unknown_name(argument, &names, &text!("組み込みのモデル", "built-in model"));
        return text!("{missing}。{unknown}", "{missing}, and {unknown}", missing, unknown);
    }
    if library::group(folder).is_empty() {
        return text!(
            "{missing}。ファイルのパスか、presets/01 のような組み込みの名前を指定してください",
            "{missing}; give a file's path, or a built-in name such as presets/01",
            missing
        );
    }
    let members: Vec<_> = library::group(folder).iter().map(|entry| entry.id.as_str()).collect();
    if argument.trim_end_matches(['/', '\\']) == folder {
        let first = members[0];
        return text!(
            "これは複数のファイルの名前です。{first} のように 1 つ指定してください",
            "this names several files; give one, such as {first}"
        );
    }
    let unknown = unknown_name(argument, &members, &text!("組み込みのファイル", "built-in file"));
    text!("{missing}。{unknown}", "{missing}, and {unknown}", missing, unknown)
}

/// The files that `argument` names: the JSON files of a folder, a built-in group, or itself.
pub fn members(argument: &str) -> Result<Vec<String>, Failure> {
    let path = Path::new(argument);
    if !path.is_dir() {
        let group = if path.exists() { Vec::new() } else { library::group(argument) };
        let ids: Vec<_> = group.iter().map(|entry| entry.id.clone()).collect();
        return Ok(if ids.is_empty() { vec![argument.to_owned()] } else { ids });
    }
    let listed = fs::read_dir(path)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, _>>());
    let mut paths = listed
        .map_err(|error| files::failure(path, &text!("読めません", "cannot be read"), &error))?;
    // macOS leaves a hidden `._name.json` beside each file on a USB stick.
    paths.retain(|path| {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
            && !path.file_name().is_some_and(|name| name.to_string_lossy().starts_with("._"))
    });
    paths.sort();
    if paths.is_empty() {
        let message =
            text!("このフォルダーに .json ファイルがありません", "this folder has no .json file");
        return Err(Failure::of(argument, message));
    }
    Ok(paths.iter().map(|path| path.display().to_string()).collect())
}

/// The strategy that `argument` names, with its models at hand.
pub fn strategy(argument: &str, console: &Console) -> Result<Strategy, Failure> {
    Input::open(argument, console)?.read(|json| {
        let mut strategy = Strategy::check(json)?;
        models::provide(&mut strategy, argument, console).map(|()| strategy)
    })
}

/// The rivals that `argument` names, if it names any.
pub fn rivals(argument: &str, console: &Console) -> Result<Option<NamedRivals>, Failure> {
    let path = Path::new(argument);
    if !path.exists() {
        return Ok(NamedRivals::built_in(argument));
    }
    // Whatever is wrong with any other file is told when that is read as what it is.
    let says_so = |head: Vec<u8>| skimmed(&head).to_ascii_lowercase().contains(RIVALS);
    if !path.is_file() || !files::peek(path, MAX_BYTES).is_ok_and(says_so) {
        return Ok(None);
    }
    let rivals = Input::open(argument, console)?
        .read(|json| Rivals::is_meant(json).then(|| Rivals::check(json)).transpose())?;
    Ok(rivals.map(|rivals| NamedRivals { rivals, half: None, origin: argument.to_owned() }))
}

/// The rules file that `argument` names.
pub fn rules(argument: &str, console: &Console) -> Result<RulesFile, Failure> {
    Input::open(argument, console)?.read(|json| ParamFile::check(json, Format::Rules))
}

/// The robot of `game` that `argument` names: a file, a built-in robot or a design.
pub fn robot(argument: &str, game: GameId, console: &Console) -> Result<RobotRef, Failure> {
    if Path::new(argument).exists() || argument.ends_with(".json") {
        let file =
            Input::open(argument, console)?.read(|json| ParamFile::check(json, Format::Robot))?;
        return Ok(RobotRef::Given(Box::new(file)));
    }
    RobotRef::check(&argument.into(), game).map_err(|problems| Failure::of(argument, problems))
}
