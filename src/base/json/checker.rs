//! Reads JSON forgivingly, and collects every problem with its path.

use serde_json::Value;

use super::syntax::repeated_key;
use crate::base::encoding::{folded, typed_number};
use crate::base::problem::excerpt;
use crate::base::text::Name;
use crate::base::{Path, Problem, Problems, Text};
use crate::text;

/// After this many problems the rest only bury the first.
const MAX_PROBLEMS: usize = 100;

/// A JSON value and where it stands.
#[derive(Clone, Debug)]
pub struct Part<'a> {
    /// The value.
    pub json: &'a Value,
    /// Where it stands.
    pub path: Path,
}

/// The members of an object, each under the proper spelling of its key.
#[derive(Debug)]
pub struct Members<'a, 'k>(Vec<(&'k str, Part<'a>)>);

/// The problems found so far. A method that returns `None` has added one.
#[derive(Debug, Default)]
pub struct Checker {
    problems: Vec<Problem>,
}

impl<'a> Part<'a> {
    /// A whole file.
    pub fn root(json: &'a Value) -> Self {
        Self { json, path: Path::default() }
    }

    /// The member whose key is `key` in any spelling, if this is an object with one.
    pub fn member(&self, key: &str) -> Option<Part<'a>> {
        let object = self.json.as_object()?;
        let (written, json) = object
            .get_key_value(key)
            .or_else(|| object.iter().find(|(written, _)| folded(written) == key))?;
        Some(Part { json, path: self.path.key(written) })
    }

    /// The value, made fit to quote in a message.
    pub fn quoted(&self) -> String {
        match self.json {
            Value::Array(_) => "[…]".to_owned(),
            Value::Object(_) => "{…}".to_owned(),
            Value::String(words) => format!("\"{}\"", excerpt(words)),
            plain => plain.to_string(),
        }
    }
}

impl<'a> Members<'a, '_> {
    /// The member with this key, if it was given.
    pub fn get(&self, key: &str) -> Option<&Part<'a>> {
        self.0.iter().find(|(known, _)| *known == key).map(|(_, part)| part)
    }
}

impl Checker {
    /// Runs `check`, and gives its result only if it found no problem.
    pub fn run<T>(check: impl FnOnce(&mut Self) -> Option<T>) -> Result<T, Problems> {
        let mut checker = Self::default();
        match check(&mut checker) {
            Some(checked) if checker.problems.is_empty() => Ok(checked),
            _ => Err(Problems { problems: checker.problems }),
        }
    }

    /// Adds an error.
    pub fn fail<T>(&mut self, path: &Path, message: Text) -> Option<T> {
        self.report(path, message);
        None
    }

    /// Adds an error that does not stop the part from being read further.
    pub fn report(&mut self, path: &Path, message: Text) {
        if self.is_full() {
            return;
        }
        self.problems.push(Problem::error(path.clone(), message));
        if self.is_full() {
            let message = text!(
                "問題が {MAX_PROBLEMS} 個見つかったので、この先は調べていません",
                "checking stopped after {MAX_PROBLEMS} problems"
            );
            self.problems.push(Problem::error(Path::default(), message));
        }
    }

    fn is_full(&self) -> bool {
        self.problems.len() >= MAX_PROBLEMS
    }

    /// Adds the error that `part` is not `wanted`.
    pub fn expected<T>(&mut self, part: &Part, wanted: &Text) -> Option<T> {
        let found = part.quoted();
        let message = text!(
            "{found} は使えません。{wanted}を書いてください",
            "{found} does not fit here; write {wanted}",
            wanted
        );
        self.fail(&part.path, message)
    }

    /// The members of an object that may have only `keys`.
    pub fn object<'a, 'k>(&mut self, part: &Part<'a>, keys: &[&'k str]) -> Option<Members<'a, 'k>> {
        let Some(object) = part.json.as_object() else {
            return self.expected(part, &text!("{{ }} で囲んだ項目", "keys and values in {{ }}"));
        };
        let mut members = Members(Vec::new());
        for (written, json) in object {
            if self.is_full() {
                return None;
            }
            let path = part.path.key(written);
            match self
                .look_up(&path, written, keys, || text!("キー", "key"))
                .map(|index| keys[index])
            {
                Some(key) if members.get(key).is_some() => self.report(&path, repeated_key(key)),
                Some(key) => members.0.push((key, Part { json, path })),
                None => {}
            }
        }
        Some(members)
    }

    /// The member `key` of `object`, which must have one.
    pub fn required<'m, 'a>(
        &mut self,
        object: &Part,
        members: &'m Members<'a, '_>,
        key: &str,
    ) -> Option<&'m Part<'a>> {
        let missing =
            || text!("\"{key}\" がありません。書き足してください", "\"{key}\" is missing; add it");
        members.get(key).or_else(|| self.fail(&object.path, missing()))
    }

    /// Reads every item of a list, so that all their problems are found.
    pub fn list<T>(
        &mut self,
        part: &Part,
        mut read: impl FnMut(&mut Self, &Part) -> Option<T>,
    ) -> Option<Vec<T>> {
        let Some(items) = part.json.as_array() else {
            return self.expected(part, &text!("[ ] で囲んだリスト", "a list in [ ]"));
        };
        let mut read_items = Vec::new();
        for (index, json) in items.iter().enumerate() {
            if self.is_full() {
                return None;
            }
            read_items.extend(read(self, &Part { json, path: part.path.index(index) }));
        }
        (read_items.len() == items.len()).then_some(read_items)
    }

    /// A number, written as one or as text.
    pub fn number(&mut self, part: &Part) -> Option<f64> {
        let number = part.json.as_f64().or_else(|| typed_number(part.json.as_str()?));
        number.or_else(|| {
            self.expected(part, &text!("6 や 0.5 のような数", "a number such as 6 or 0.5"))
        })
    }

    /// True or false, written as such or as text.
    pub fn flag(&mut self, part: &Part) -> Option<bool> {
        let flag = part.json.as_bool().or_else(|| folded(part.json.as_str()?).parse().ok());
        flag.or_else(|| self.expected(part, &text!("true か false ", "true or false")))
    }

    /// Text.
    pub fn string(&mut self, part: &Part) -> Option<String> {
        let string = part.json.as_str().map(str::to_owned);
        string.or_else(|| self.expected(part, &text!("\" \" で囲んだ文字列", "text in \" \"")))
    }

    /// Text, or a text for each language.
    pub fn name(&mut self, part: &Part) -> Option<Name> {
        if !part.json.is_object() {
            return self.string(part).map(Name::Plain);
        }
        let members = self.object(part, &["ja", "en"])?;
        let [ja, en] = ["ja", "en"].map(|lang| self.string(members.get(lang)?));
        Some(Name::Translated { ja, en })
    }

    /// Which of `names` the part is. `noun` says what they are names of.
    pub(crate) fn one_of(
        &mut self,
        part: &Part,
        names: &[&str],
        noun: impl FnOnce() -> Text,
    ) -> Option<usize> {
        match part.json.as_str() {
            Some(written) => self.look_up(&part.path, written, names, noun),
            None => {
                let (noun, example) = (noun(), names.first().unwrap_or(&""));
                self.expected(
                    part,
                    &text!("\"{example}\" のような{noun}", "a {noun} such as \"{example}\"", noun),
                )
            }
        }
    }

    fn look_up(
        &mut self,
        path: &Path,
        written: &str,
        names: &[&str],
        noun: impl FnOnce() -> Text,
    ) -> Option<usize> {
        let found = names.iter().position(|name| *name == written).or_else(|| {
            let written = folded(written);
            names.iter().position(|name| folded(name) == written)
        });
        found.or_else(|| self.fail(path, unknown_name(written, names, &noun())))
    }
}

/// The message for a `noun` that is none of `names`, with the nearest that is.
pub fn unknown_name(written: &str, names: &[&str], noun: &Text) -> Text {
    const LISTED_AT_MOST: usize = 7;
    let written = excerpt(written);
    let unknown =
        text!("\"{written}\" という{noun}はありません", "there is no {noun} \"{written}\"", noun);
    let Some(nearest) = nearest(&written, names) else { return unknown };
    let hint = text!(
        "{unknown}。\"{nearest}\" のことですか？",
        "{unknown}; did you mean \"{nearest}\"?",
        unknown
    );
    if !(2..=LISTED_AT_MOST).contains(&names.len()) {
        return hint;
    }
    let all = names.join(", ");
    text!("{hint}（使えるもの: {all}）", "{hint} (one of {all})", hint)
}

fn nearest<'a>(written: &str, names: &[&'a str]) -> Option<&'a str> {
    let written = folded(written);
    // Edit distance finds slips of the finger; shared letter pairs find halves of names.
    let likeness = |name: &str| {
        let name = folded(name);
        strsim::normalized_damerau_levenshtein(&written, &name)
            + strsim::sorensen_dice(&written, &name)
    };
    names.iter().rev().copied().max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}
