//! Why a command stopped, and how problems point into their files.

use sakusen::base::json::Source;
use sakusen::base::{Lang, Problem, Problems, Severity, Text};
use sakusen::text;
use unicode_width::UnicodeWidthStr;

/// Why a command stopped early.
pub enum Failure {
    /// Bad input, with the problems of each file.
    Input(Vec<FileProblems>),
    /// Bad input that the command has already reported.
    Reported,
    /// Nobody reads standard output any more.
    ClosedPipe,
}

/// The problems of one file or argument.
pub struct FileProblems {
    /// The argument as it was typed; empty if the problems are not about one.
    pub origin: String,
    pub problems: Vec<Problem>,
    /// The text that the problems' lines refer to.
    pub source: Option<Source>,
}

impl Failure {
    /// Problems of the argument `origin`.
    pub fn of(origin: &str, problems: impl Into<Problems>) -> Self {
        FileProblems { origin: origin.to_owned(), problems: problems.into().problems, source: None }
            .into()
    }

    /// Goes through all of `attempts`, and fails with the problems of every one that failed.
    pub fn of_all(attempts: impl IntoIterator<Item = Result<(), Self>>) -> Result<(), Self> {
        let joined = attempts.into_iter().filter_map(Result::err).reduce(|a, b| match (a, b) {
            (Self::Input(a), Self::Input(b)) => Self::Input(a.into_iter().chain(b).collect()),
            (input @ Self::Input(_), _) | (_, input @ Self::Input(_)) => input,
            (first, _) => first,
        });
        joined.map_or(Ok(()), Err)
    }
}

impl From<FileProblems> for Failure {
    fn from(findings: FileProblems) -> Self {
        Self::Input(vec![findings])
    }
}

impl From<Problems> for Failure {
    fn from(problems: Problems) -> Self {
        Self::of("", problems)
    }
}

impl From<Text> for Failure {
    fn from(message: Text) -> Self {
        Self::of("", message)
    }
}

impl FileProblems {
    /// Each problem on a line, followed by its place in the file.
    pub fn in_words(&self, lang: Lang) -> String {
        let described = self.problems.iter().map(|problem| {
            let severity = match problem.severity {
                Severity::Error => text!("エラー", "error"),
                Severity::Warning => text!("注意", "warning"),
            };
            let origin =
                if self.origin.is_empty() { String::new() } else { format!("{}: ", self.origin) };
            let place = self.place(problem).unwrap_or_default();
            format!("{}: {origin}{}{place}", severity.get(lang), problem.in_words(lang))
        });
        described.collect::<Vec<_>>().join("\n")
    }

    /// The problem's line and column, and the text around them with a caret.
    fn place(&self, problem: &Problem) -> Option<String> {
        const BEFORE: usize = 50;
        const AFTER: usize = 30;
        let (line, column) = (problem.line?, problem.column?);
        let address = format!("\n  --> {}:{line}:{column}", self.origin);
        let Some(text) = self.source.as_ref().and_then(|source| source.line(line)) else {
            return Some(address);
        };
        let index = column as usize - 1;
        let part = |from: usize, to: usize| {
            text.chars().take(to).skip(from).collect::<String>().replace('\t', " ")
        };
        let (before, after) =
            (part(index.saturating_sub(BEFORE), index), part(index, index + AFTER));
        Some(format!("{address}\n   | {before}{after}\n   | {}^", " ".repeat(before.width())))
    }
}
