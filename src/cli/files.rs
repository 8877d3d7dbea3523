//! Reading files, and telling why one cannot be read or written.

use std::fs::{self, File};
use std::io::{self, BufRead, ErrorKind, Read};
use std::path::{Path, PathBuf};

use encoding_rs::Encoding;
use sakusen::base::encoding::decode;
use sakusen::base::{Problems, Text};
use sakusen::text;

use crate::failure::Failure;
use crate::roles::{self, Role};

/// A search's checkpoint, job or result is one line of JSON, and so is an entry of a journal.
const LONGEST_LINE_MEGABYTES: u64 = 128;

/// Opens an input, which this run then cannot write.
pub fn open(path: &Path) -> Result<File, Failure> {
    roles::give(path, Role::Input)?;
    File::open(path).map_err(|error| unreadable(path, &error))
}

/// All of a file of such lines.
pub fn read_lines(path: &Path) -> Result<Vec<u8>, Failure> {
    lines_in(&open(path)?).map_err(|error| unreadable(path, &error))
}

/// The same, of a file that is open.
pub fn lines_in(file: &File) -> io::Result<Vec<u8>> {
    let (mut input, mut bytes) = (io::BufReader::new(file), Vec::new());
    while read_line(&mut input, &mut bytes)? {}
    Ok(bytes)
}

/// Adds the next line of `input` to `bytes`, with its line end. False at the end of the input.
fn read_line(input: &mut impl BufRead, bytes: &mut Vec<u8>) -> io::Result<bool> {
    let longest = LONGEST_LINE_MEGABYTES << 20;
    let length = input.take(longest + 1).read_until(b'\n', bytes)?;
    if length as u64 <= longest {
        return Ok(length > 0);
    }
    Err(io::Error::other(Problems::from(text!(
        "行が長すぎます。上限は {LONGEST_LINE_MEGABYTES} MB です",
        "a line is too long; the limit is {LONGEST_LINE_MEGABYTES} MB"
    ))))
}

/// Hands each line of `path` that is not blank to `take`, with its number. `-` is standard input.
pub fn each_line(
    path: &Path,
    mut take: impl FnMut(u64, &str) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let unread = |error| unreadable(path, &error);
    let mut input: Box<dyn BufRead> = match path == Path::new("-") {
        true => Box::new(io::stdin().lock()),
        false => Box::new(io::BufReader::new(open(path)?)),
    };
    // We write no BOM, so another program has saved this, as PowerShell does in UTF-16.
    if Encoding::for_bom(input.fill_buf().map_err(unread)?).is_some() {
        let (mut bytes, most) = (Vec::new(), LONGEST_LINE_MEGABYTES << 20);
        let origin = path.display().to_string();
        if input.take(most + 1).read_to_end(&mut bytes).map_err(unread)? as u64 > most {
            let message = text!(
                "BOM 付きのファイルは {LONGEST_LINE_MEGABYTES} MB までです。> を使わず、ファイル名を指定して保存し直してください",
                "the limit is {LONGEST_LINE_MEGABYTES} MB for a file with a BOM; have the command save it, without >"
            );
            return Err(Failure::of(&origin, message));
        }
        let text = decode(&bytes).map_err(|found| Failure::of(&origin, found))?;
        input = Box::new(io::Cursor::new(text));
    }
    let (mut bytes, mut number) = (Vec::new(), 0);
    while read_line(&mut input, &mut bytes).map_err(unread)? {
        number += 1;
        if !bytes.trim_ascii().is_empty() {
            take(number, &String::from_utf8_lossy(&bytes))?;
        }
        bytes.clear();
    }
    Ok(())
}

/// The contents of `path`, cut after `limit` + 1 bytes, so that its reader can refuse it quickly.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>, Failure> {
    roles::give(path, Role::Input)?;
    peek(path, limit)
}

/// The same, of a file that is only looked at, and may yet be written.
pub fn peek(path: &Path, limit: usize) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| unreadable(path, &error))?;
    Ok(bytes)
}

/// The one spelling of `path`, with its links followed, whether or not it exists yet.
pub fn real_path(path: &Path) -> PathBuf {
    let error = match fs::canonicalize(path) {
        Ok(real) => return real,
        Err(error) => error,
    };
    let whole = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let Some(folder) = whole.parent().map(real_path) else { return whole };
    match (fs::read_link(path), whole.file_name()) {
        (Ok(target), _) if error.kind() == ErrorKind::NotFound => real_path(&folder.join(target)),
        (_, Some(name)) => {
            let joined = folder.join(name);
            fs::canonicalize(&joined).unwrap_or(joined)
        }
        (_, None) => folder.parent().unwrap_or(&folder).to_owned(),
    }
}

fn unreadable(path: &Path, error: &io::Error) -> Failure {
    failure(path, &text!("読めません", "cannot be read"), error)
}

/// The failure that `what` describes, for `path`, with the system's reason.
pub fn failure(path: &Path, what: &Text, error: &io::Error) -> Failure {
    let reason = reason(error);
    Failure::of(
        &path.display().to_string(),
        text!("{what}: {reason}", "{what}: {reason}", what, reason),
    )
}

/// `error` in words.
pub fn reason(error: &io::Error) -> Text {
    const SHARING_VIOLATION: i32 = 32;
    match error.kind() {
        ErrorKind::NotFound => text!("ファイルがありません", "there is no such file"),
        ErrorKind::PermissionDenied => text!("権限がありません", "permission is denied"),
        ErrorKind::IsADirectory => {
            text!("ファイルではなくフォルダーです", "it is a folder, not a file")
        }
        ErrorKind::NotADirectory => text!(
            "パスの途中にフォルダーでないものがあります",
            "part of its path is a file, not a folder"
        ),
        _ if cfg!(windows) && error.raw_os_error() == Some(SHARING_VIOLATION) => text!(
            "Excel などほかのアプリで開かれています。閉じてください",
            "another program, such as Excel, has it open; close it there"
        ),
        _ => match error.get_ref().and_then(|cause| cause.downcast_ref::<Problems>()) {
            Some(refusal) => refusal.problems[0].message.clone(),
            None => Text::same(error.to_string()),
        },
    }
}
