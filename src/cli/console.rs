//! Standard output for results, and standard error for everything else.

use sakusen::language::models::Models;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use clap::ValueEnum;
use sakusen::base::json::{laid_out, to_json};
use sakusen::base::{Lang, Text};
use sakusen::text;
use sakusen::tools::evaluation::Sheet;
use serde::Serialize;
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use crate::failure::Failure;
use crate::models::has_extension;
use crate::output::Output;

/// The values of `--lang`.
#[derive(Clone, Copy, ValueEnum)]
pub enum LangArg {
    /// Japanese
    Ja,
    /// English
    En,
}

impl LangArg {
    /// The one among the program's arguments. `--help` ends clap's own reading of them.
    pub fn typed() -> Option<Self> {
        let words: Vec<_> =
            std::env::args_os().map(|it| it.to_string_lossy().into_owned()).collect();
        let mut words = words.iter().flat_map(|word| word.splitn(2, '='));
        words.find(|word| *word == "--lang")?;
        Self::from_str(words.next()?, true).ok()
    }

    /// The language that is `chosen`, or else the system's.
    pub fn or_system(chosen: Option<Self>) -> Lang {
        match chosen {
            Some(Self::Ja) => Lang::Ja,
            None if sys_locale::get_locale().is_some_and(|it| it.starts_with("ja")) => Lang::Ja,
            Some(Self::En) | None => Lang::En,
        }
    }
}

/// What every part of a command shares: the global options, and where and how it speaks.
pub struct Console {
    /// The language of results and messages.
    pub lang: Lang,
    /// Whether results are wanted as JSON.
    pub json: bool,
    /// Whether they are wanted as CSV, by a command that has that form.
    pub csv: bool,
    /// Whether `--force` was given.
    pub force: bool,
    /// The name of the command that is running.
    pub command: String,
    models: Arc<Mutex<Models>>,
    /// The file that results go to in place of standard output, and those so far.
    saved: Option<(Output, Mutex<Vec<u8>>)>,
}

impl Console {
    pub fn new(lang: Option<LangArg>, json: bool, csv: bool, force: bool, command: &str) -> Self {
        let lang = LangArg::or_system(lang);
        Self {
            lang,
            json,
            csv,
            force,
            command: command.to_owned(),
            models: Arc::default(),
            saved: None,
        }
    }

    /// One like it that prints words.
    pub fn in_words(&self) -> Self {
        Self {
            json: false,
            csv: false,
            command: self.command.clone(),
            models: self.models.clone(),
            saved: None,
            ..*self
        }
    }

    /// Does `work` with a console whose results go to `path`. They are saved even if it then fails.
    pub fn saving_in(
        &self,
        path: &Path,
        work: impl FnOnce(&Self) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let console = Self {
            json: self.json || has_extension(path, "json") && !self.csv,
            csv: self.csv || has_extension(path, "csv") && !self.json,
            saved: Some((Output::claim(path, self)?, Mutex::default())),
            ..self.in_words()
        };
        let done = work(&console);
        let (output, bytes) = console.saved.expect("it was set above");
        let bytes = bytes.into_inner().unwrap_or_else(PoisonError::into_inner);
        if done.is_err() && bytes.is_empty() {
            return done;
        }
        Failure::of_all([done, output.write(&bytes)])
    }

    /// The learned models that the command has come across.
    pub fn models(&self) -> MutexGuard<'_, Models> {
        self.models.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `text` in the console's language.
    pub fn words(&self, text: &Text) -> String {
        text.get(self.lang).to_owned()
    }

    /// The lines of a table of `rows` under `titles`; none if there is no row.
    pub fn titled_table(
        &self,
        titles: &[Text],
        rows: impl Iterator<Item = Vec<String>>,
    ) -> Vec<String> {
        let titles = titles.iter().map(|title| self.words(title)).collect();
        let rows: Vec<_> = [titles].into_iter().chain(rows).collect();
        if rows.len() > 1 { table(&rows) } else { Vec::new() }
    }

    /// Prints lines of a result.
    pub fn print(&self, lines: impl IntoIterator<Item = impl AsRef<str>>) -> Result<(), Failure> {
        let text: String = lines.into_iter().map(|line| harmless(line.as_ref()) + "\n").collect();
        self.write(text.as_bytes())
    }

    /// Prints a result as JSON.
    pub fn print_json(&self, result: &impl Serialize) -> Result<(), Failure> {
        self.write(laid_out(&to_json(result)).as_bytes())
    }

    /// Prints a result as JSON, with each of its texts in the console's language alone.
    pub fn print_json_in_lang(&self, result: &impl Serialize) -> Result<(), Failure> {
        let mut json = to_json(result);
        keep_language(&mut json, if self.lang == Lang::Ja { "ja" } else { "en" });
        self.print_json(&json)
    }

    /// Prints a result as CSV.
    pub fn print_csv(&self, sheet: &Sheet) -> Result<(), Failure> {
        self.write(sheet.to_csv(self.lang).as_bytes())
    }

    /// Prints bytes as they are.
    pub fn write(&self, bytes: &[u8]) -> Result<(), Failure> {
        if let Some((_, saved)) = &self.saved {
            saved.lock().unwrap_or_else(PoisonError::into_inner).extend(bytes);
            return Ok(());
        }
        let mut out = io::stdout().lock();
        out.write_all(bytes).and_then(|()| out.flush()).map_err(|error| match error.kind() {
            ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => text!("結果を書き出せません: {error}", "the result cannot be written: {error}")
                .into(),
        })
    }

    /// Says something that is not a result.
    pub fn remark(&self, message: &str) {
        // With standard error closed there is nobody left to tell.
        let _ = writeln!(io::stderr(), "{}", harmless(message));
    }
}

fn keep_language(json: &mut Value, lang: &str) {
    match json {
        Value::Object(members) if members.keys().eq(["ja", "en"]) => *json = members[lang].take(),
        Value::Object(members) => members.values_mut().for_each(|part| keep_language(part, lang)),
        Value::Array(items) => items.iter_mut().for_each(|part| keep_language(part, lang)),
        _ => {}
    }
}

/// `text` without the control characters by which a name could command a terminal.
fn harmless(text: &str) -> String {
    text.replace(|character: char| character.is_control() && character != '\n', " ")
}

/// Rows as lines with their columns lined up. A column whose cells below the first row all begin
/// like numbers is set to the right.
pub fn table(rows: &[Vec<String>]) -> Vec<String> {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let cells = |column| rows.iter().filter_map(move |row| row.get(column));
    let is_number = |cell: &String| {
        cell.is_empty()
            || cell.starts_with(|first: char| first.is_ascii_digit() || "+-±".contains(first))
    };
    let layout: Vec<_> = (0..columns)
        .map(|column| {
            (
                cells(column).map(|cell| cell.width()).max().unwrap_or(0),
                cells(column).skip(1).all(is_number),
            )
        })
        .collect();
    let line = |row: &Vec<String>| {
        let padded = row.iter().zip(&layout).map(|(cell, &(width, to_the_right))| {
            let (cell, padding) = (cell.replace('\n', " "), " ".repeat(width - cell.width()));
            if to_the_right { padding + &cell } else { cell + &padding }
        });
        padded.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}
