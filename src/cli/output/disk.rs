//! Writing a file whole or not at all.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use tempfile::NamedTempFile;

/// What shows that a file has changed.
#[derive(Clone, Copy, PartialEq)]
pub struct Stamp {
    pub bytes: u64,
    pub is_read_only: bool,
    modified: Option<SystemTime>,
}

impl Stamp {
    /// None if there is no such file.
    pub fn of(path: &Path) -> Option<Self> {
        let found = fs::metadata(path).ok()?;
        let is_read_only = found.permissions().readonly();
        Some(Self { bytes: found.len(), is_read_only, modified: found.modified().ok() })
    }
}

/// The folder that `path` lies in.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Fails if `path` could not be written now. Leaves no trace.
pub fn probe(path: &Path) -> io::Result<()> {
    // On Windows this fails while a spreadsheet has the file open.
    if Stamp::of(path).is_some_and(|it| !it.is_read_only) {
        File::options().write(true).open(path)?;
    }
    let nearest = path.ancestors().skip(1).find(|folder| folder.exists());
    new_file_in(nearest.unwrap_or(Path::new("."))).map(drop)
}

/// Created like any file, since a temporary file's own permissions would hide it from others.
fn new_file_in(folder: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().make_in(folder, |path| File::create_new(path))
}

/// A hidden file of `bytes` beside `path`. Makes its folder if there is none.
pub fn draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder_of(path))?;
    let mut draft = new_file_in(folder_of(path))?;
    if let Ok(existing) = fs::metadata(path) {
        // Some file systems have no permissions to keep.
        let _ = draft.as_file().set_permissions(existing.permissions());
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

/// Puts `draft` in the place of `path`.
pub fn put(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    // Windows does not rename over a read-only file.
    if cfg!(windows) && Stamp::of(path).is_some_and(|it| it.is_read_only) {
        fs::remove_file(path)?;
    }
    draft.persist(path).map(drop).map_err(|failed| failed.error)
}

/// Saves `bytes` under a free name like that of `path`: beside it, or else in the temporary folder.
pub fn write_elsewhere(path: &Path, bytes: &[u8]) -> Option<PathBuf> {
    let numbered = |number: u32| {
        let mut name = OsString::from(path.file_stem().unwrap_or_default());
        name.push(format!("-{number}"));
        if let Some(extension) = path.extension() {
            name.extend([".".as_ref(), extension]);
        }
        name
    };
    [path.parent()?.to_owned(), std::env::temp_dir()].into_iter().find_map(|folder| {
        let mut names = (2..).map(|number| folder.join(numbered(number)));
        let free = names.find(|other| fs::symlink_metadata(other).is_err())?;
        draft(&free, bytes).ok()?.persist_noclobber(&free).ok().map(|_| free)
    })
}
