//! What is wrong with a file, and where.

use std::fmt;

use serde::{Serialize, Serializer};

use super::{Lang, Text};
use crate::text;

/// Whether a problem stops the file from being used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// It does.
    Error,
    /// It does not, but the author hardly meant it.
    Warning,
}

/// One step from a JSON value to a part of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// Into an object.
    Key(String),
    /// Into a list.
    Index(usize),
}

/// The way to a part of a file, such as `blocks[2].up_to`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Path(pub Vec<Step>);

/// One thing wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Problem {
    /// Whether it stops the file from being used.
    pub severity: Severity,
    /// The part that is wrong; empty for the file as a whole.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub path: Path,
    /// Its line, from 1, if it came from text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    /// Its column in characters, from 1, if it came from text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<u32>,
    /// What is wrong, and what to do.
    pub message: Text,
}

/// Every reason why some input was refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Problems {
    /// The reasons; at least one.
    pub problems: Vec<Problem>,
}

impl Path {
    /// The path one key further in.
    pub fn key(&self, key: &str) -> Self {
        self.then(Step::Key(key.to_owned()))
    }

    /// The path one index further in.
    pub fn index(&self, index: usize) -> Self {
        self.then(Step::Index(index))
    }

    fn then(&self, step: Step) -> Self {
        Self(self.0.iter().cloned().chain([step]).collect())
    }
}

impl fmt::Display for Path {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (position, step) in self.0.iter().enumerate() {
            match step {
                Step::Key(key) if position == 0 => write!(out, "{}", excerpt(key))?,
                Step::Key(key) => write!(out, ".{}", excerpt(key))?,
                Step::Index(index) => write!(out, "[{index}]")?,
            }
        }
        Ok(())
    }
}

impl Serialize for Path {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Problem {
    /// An error at `path`.
    pub fn error(path: Path, message: Text) -> Self {
        Self { severity: Severity::Error, path, line: None, column: None, message }
    }

    /// A warning at `path`.
    pub fn warning(path: Path, message: Text) -> Self {
        Self { severity: Severity::Warning, ..Self::error(path, message) }
    }

    /// The path, or the line of a table's row, and the message.
    pub fn in_words(&self, lang: Lang) -> String {
        let message = self.message.get(lang);
        if let (Some(line), None) = (self.line, self.column) {
            text!("{line} 行目: {message}", "line {line}: {message}").get(lang).to_owned()
        } else if self.path.0.is_empty() {
            message.to_owned()
        } else {
            format!("{}: {message}", self.path)
        }
    }
}

impl Problems {
    /// The same problems, found in the part `key` of something larger.
    pub fn within(mut self, key: &str) -> Self {
        for problem in &mut self.problems {
            problem.path.0.insert(0, Step::Key(key.to_owned()));
        }
        self
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self { problems: vec![problem] }
    }
}

impl From<Text> for Problems {
    /// One error about the input as a whole.
    fn from(message: Text) -> Self {
        Problem::error(Path::default(), message).into()
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let lines: Vec<_> =
            self.problems.iter().map(|problem| problem.in_words(Lang::En)).collect();
        out.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Problems {}

/// Users' text made fit to quote in a message: short, and free of control characters.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut characters = text.chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
    let mut quoted: String = characters.by_ref().take(LONGEST).collect();
    quoted.extend(characters.next().map(|_| '…'));
    quoted
}
