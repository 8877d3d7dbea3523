//! A function for each parser. What it accepts is written and read back, and then used briefly.
//!
//! `tests/cli/fuzzed.rs` includes this module, so that CI lints it and replays seeds and findings.

mod documents;
mod engines;
mod matches;
mod models;
mod notations;
mod ratings;
mod searches;

use sakusen::base::{Lang, Problems};
use serde_json::Value;

/// One parser under test.
pub struct Target {
    /// Its name on the command line, and that of its folders.
    pub name: &'static str,
    /// Panics at a fault. Gives none if the input was refused.
    pub run: fn(&[u8]) -> Option<()>,
    /// Inputs that it accepts.
    pub seeds: fn() -> Vec<Vec<u8>>,
}

pub const ALL: &[Target] = &[
    documents::DOCUMENT,
    documents::BUNDLE,
    matches::REQUEST,
    matches::RECORD,
    notations::ARGUMENT,
    notations::POSITION,
    notations::SOLVER_LINES,
    engines::COMMANDS,
    engines::ANSWERS,
    ratings::LOG,
    ratings::PLAYERS,
    ratings::TOURNAMENT,
    searches::JOB,
    searches::CHECKPOINT,
    models::PACKED,
    models::SHEET,
    models::TRAINING,
];

pub fn named(name: &str) -> Option<&'static Target> {
    ALL.iter().find(|target| target.name == name)
}

/// What was accepted. A refusal must say why, in both languages.
fn accepted<T>(result: Result<T, impl Into<Problems>>) -> Option<T> {
    let explain = |Problems { problems }| {
        assert!(!problems.is_empty());
        for problem in problems {
            assert!(!problem.message.ja.is_empty() && !problem.message.en.is_empty());
            drop([Lang::Ja, Lang::En].map(|lang| problem.in_words(lang)));
        }
    };
    result.map_err(Into::into).map_err(explain).ok()
}

fn json_in(input: &[u8]) -> Option<Value> {
    serde_json::from_slice(input).ok()
}

fn texts<T: ToString>(texts: impl IntoIterator<Item = T>) -> Vec<Vec<u8>> {
    texts.into_iter().map(|text| text.to_string().into_bytes()).collect()
}

/// `text` in UTF-8, with a BOM and CRLF, in Shift_JIS, and in both kinds of UTF-16.
fn encodings(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    vec![
        text.into(),
        encoding_rs::SHIFT_JIS.encode(text).0.into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
    ]
}
