//! How a file is called in a result, whichever way its path was spelled.

use std::path::{Path, PathBuf};

use crate::files;

/// A label for each of `arguments`: a file's path from `base`, and anything else as it is.
///
/// A file outside `base` has only its last folder, or as many as tell it from the others, so that
/// a result that is passed on does not show where its maker keeps things.
pub fn labels(arguments: &[impl AsRef<str>], base: &Path) -> Vec<String> {
    let base = files::real_path(base);
    let real =
        |argument: &str| Path::new(argument).is_file().then(|| files::real_path(argument.as_ref()));
    let paths: Vec<_> = arguments.iter().map(|it| real(it.as_ref())).collect();
    let label = |(argument, path): (&str, &Option<PathBuf>)| {
        let Some(path) = path else { return argument.to_owned() };
        let parts: Vec<_> = path.iter().collect();
        let is_clear = |&from: &usize| {
            let ending: PathBuf = parts[from..].iter().collect();
            let mut others = paths.iter().flatten().filter(|&other| other != path);
            !others.any(|other| other.ends_with(&ending))
        };
        let from = match path.starts_with(&base) && base.parent().is_some() {
            true => base.iter().count(),
            false => (1..parts.len() - 1).rev().find(is_clear).unwrap_or(1),
        };
        parts[from..].iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
    };
    arguments.iter().map(AsRef::as_ref).zip(&paths).map(label).collect()
}
