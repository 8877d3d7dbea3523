//! Where the command line finds the models that strategies name.

use sakusen::language::models::{Calls, ModelId};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use sakusen::base::{Problems, Text};
use sakusen::files::Strategy;
use sakusen::text;
use sakusen::tools::learn::{Model, shipped};

use crate::console::Console;
use crate::failure::Failure;
use crate::files;
use crate::roles::{self, Role};

/// Enough of a file to tell whether it is a model.
const HEAD_BYTES: usize = 1024;

/// Installs the models of `--model`.
pub fn load_all(paths: &[PathBuf], console: &Console) -> Result<(), Failure> {
    paths.iter().try_for_each(|path| {
        let model = Model::parse(&files::read(path, Model::MOST_BYTES)?);
        let model = model.map_err(|found| Failure::of(&path.display().to_string(), found))?;
        install(model, name_of(path), console);
        Ok(())
    })
}

/// Installs `model`, which goes by `name` unless it has one already.
pub fn install(model: Model, name: Option<Text>, console: &Console) -> Arc<Model> {
    let (model, mut models) = (Arc::new(model), console.models());
    let name = models.get(model.id()).and_then(|card| card.name.clone()).or(name);
    models.insert(model.id(), Ok(model.card(name)));
    model
}

/// What the model in the file `path` is called.
pub fn name_of(path: &Path) -> Option<Text> {
    path.file_stem().map(|stem| Text::same(stem.to_string_lossy()))
}

/// Whether the file `path` is meant to be a model, sound or not.
pub fn is_model(path: &Path) -> bool {
    path.is_file() && (has_extension(path, "model") || begins_as_model(path))
}

/// Whether the name of `path` ends in `extension`.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

fn begins_as_model(path: &Path) -> bool {
    files::peek(path, HEAD_BYTES).is_ok_and(|head| Model::is_meant(&head))
}

/// Hands the blocks of `holder` the models that are installed or shipped.
pub fn supply(holder: &mut impl Calls, console: &Console) {
    shipped::supply(holder, &mut console.models());
}

/// Hands `strategy` its models. Refused unless they are at hand, or lie beside the file `origin`.
pub fn provide(strategy: &mut Strategy, origin: &str, console: &Console) -> Result<(), Problems> {
    supply(strategy, console);
    let mut wanted = strategy.models();
    wanted.retain(|&id| console.models().get(id).is_none());
    let damaged = if wanted.is_empty() { None } else { look_beside(origin, &mut wanted, console) };
    for id in wanted {
        let missing = text!(
            "モデル {id} がありません。そのファイルを作戦と同じフォルダーに置くか、--model ファイル で指定してください",
            "the model {id} is missing; put its file in the strategy's folder, or give it with --model FILE"
        );
        let fault = match &damaged {
            Some(note) => text!("{missing}。{note}", "{missing}. {note}", missing, note),
            None => missing,
        };
        console.models().insert(id, Err(fault));
    }
    console.models().supply(strategy);
    strategy.check_models()
}

/// Installs those of `wanted` that lie beside `origin`, and takes them off the list. Tells of the
/// first model there that cannot be read, as it may be one of them.
fn look_beside(origin: &str, wanted: &mut Vec<ModelId>, console: &Console) -> Option<Text> {
    let folder = Path::new(origin).parent()?;
    let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
    let mut paths: Vec<_> = fs::read_dir(folder).ok()?.flatten().map(|it| it.path()).collect();
    paths.retain(|path| !path.file_name().is_some_and(|it| it.to_string_lossy().starts_with('.')));
    paths.sort();
    let mut damaged = None;
    for path in paths.iter().filter(|path| is_model(path)) {
        match files::peek(path, Model::MOST_BYTES).map(|bytes| Model::parse(&bytes)) {
            Ok(Ok(model)) if wanted.contains(&model.id()) => {
                if roles::give(path, Role::Input).is_err() {
                    let path = path.display();
                    return Some(text!("{path} は出力先です", "{path} is the output"));
                }
                wanted.retain(|&id| id != model.id());
                install(model, name_of(path), console);
            }
            Ok(Err(found)) if damaged.is_none() => {
                let why = Text::from_fn(|lang| found.problems[0].in_words(lang));
                let path = path.display();
                damaged =
                    Some(text!("{path} は読めません: {why}", "{path} cannot be read: {why}", why));
            }
            _ => {}
        }
        if wanted.is_empty() {
            break;
        }
    }
    damaged
}

/// The strategy that plays `model`, which is installed, under the name that it goes by.
pub fn player(model: &Arc<Model>, console: &Console) -> Strategy {
    let card = console.models().get(model.id()).cloned().unwrap_or_else(|| model.card(None));
    sakusen::tools::learn::player(model.id(), card)
}
