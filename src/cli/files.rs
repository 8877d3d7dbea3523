//! Reading and writing files.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use sakusen::{Text, text};

use crate::failure::Failure;

/// The contents of `path`, cut after `limit` + 1 bytes, so that its reader can refuse it quickly.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| failure(path, &text!("読めません", "cannot be read"), &error))?;
    Ok(bytes)
}

/// Fails if `output` is one of the files that the command reads, however either is spelled.
pub fn refuse_overwriting(
    output: &Path,
    inputs: impl IntoIterator<Item = impl AsRef<Path>>,
) -> Result<(), Failure> {
    let Ok(target) = fs::canonicalize(output) else { return Ok(()) };
    if !inputs.into_iter().any(|input| fs::canonicalize(input).is_ok_and(|input| input == target)) {
        return Ok(());
    }
    let message = text!(
        "読み込むファイルなので上書きしません。別の名前を指定してください",
        "this file is an input and would be lost; choose another name"
    );
    Err(Failure::of(&output.display().to_string(), message))
}

/// Where the checkpoint of work for `output` lies. A device such as /dev/null has no place for one.
pub fn checkpoint_beside(output: &Path) -> Result<Option<PathBuf>, Failure> {
    if output.is_dir() {
        let what = text!("書き込めません", "cannot be written");
        return Err(failure(output, &what, &ErrorKind::IsADirectory.into()));
    }
    let mut name = output.as_os_str().to_owned();
    name.push(".checkpoint");
    Ok((output.is_file() || !output.exists()).then(|| name.into()))
}

/// Writes `path` whole or not at all. Makes its folder if there is none.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    let write = || -> io::Result<()> {
        // A link is written through, and a device or a pipe is never replaced.
        let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            return fs::write(path, bytes);
        }
        let folder =
            path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        // Created like any file, since a temporary file's own permissions would hide it from others.
        let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        if let Some(existing) = existing {
            draft.as_file().set_permissions(existing.permissions())?;
        }
        draft.write_all(bytes)?;
        draft.as_file().sync_all()?;
        draft.persist(path).map(drop).map_err(|failed| failed.error)
    };
    write().map_err(|error| failure(path, &text!("書き込めません", "cannot be written"), &error))
}

/// The failure that `what` describes, for `path`, with the system's reason.
pub fn failure(path: &Path, what: &Text, error: &io::Error) -> Failure {
    let reason = match error.kind() {
        ErrorKind::NotFound => text!("ファイルがありません", "there is no such file"),
        ErrorKind::PermissionDenied => text!("権限がありません", "permission is denied"),
        ErrorKind::IsADirectory => {
            text!("ファイルではなくフォルダーです", "it is a folder, not a file")
        }
        _ => Text::same(error.to_string()),
    };
    Failure::of(
        &path.display().to_string(),
        text!("{what}: {reason}", "{what}: {reason}", what, reason),
    )
}
