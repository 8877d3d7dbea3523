//! Checks values against their declarations in the catalogue.

use serde_json::Value;

use super::ModelId;
use super::{Kind, Param, Values};
use crate::base::encoding::folded;
use crate::base::json::{Checker, Members, Part, json_number};
use crate::base::{Path, Text};
use crate::text;

/// The keys that `params` have at the top of their object: a group counts once.
pub(crate) fn keys_of(params: &[Param]) -> Vec<&str> {
    let mut keys: Vec<_> = params.iter().filter_map(|param| param.name.split('.').next()).collect();
    keys.dedup();
    keys
}

fn no_model() -> Text {
    text!(
        "モデルが選ばれていません。学習したモデルを選んでください",
        "no model is chosen; choose one that was trained"
    )
}

impl Checker {
    /// The values among `members`, of the object at `path`, that `params` declare.
    pub fn values(&mut self, path: &Path, members: &Members, params: &[Param]) -> Values {
        let mut values = Values::new();
        let mut sound = true;
        for key in keys_of(params) {
            let Some(part) = members.get(key) else { continue };
            match self.value_or_group(part, key, params) {
                Some(value) => drop(values.insert(key.to_owned(), value)),
                None => sound = false,
            }
        }
        for param in params.iter().filter(|it| it.needs_model() && members.get(&it.name).is_none())
        {
            self.report(&path.key(&param.name), no_model());
        }
        if sound {
            for param in params {
                if let Some(message) = param.conflict(params, &values) {
                    self.report(&path.key(&param.name), message);
                }
            }
        }
        values
    }

    fn value_or_group(&mut self, part: &Part, key: &str, params: &[Param]) -> Option<Value> {
        if let Some(param) = params.iter().find(|param| param.name == key) {
            return self.value(part, param);
        }
        let (keys, grouped): (Vec<_>, Vec<_>) = params
            .iter()
            .filter_map(|param| Some((param.name.strip_prefix(key)?.strip_prefix('.')?, param)))
            .unzip();
        let members = self.object(part, &keys)?;
        let read = |(key, param): (&&str, _)| {
            Some((key.to_string(), self.value(members.get(key)?, param)?))
        };
        Some(Value::Object(keys.iter().zip(grouped).filter_map(read).collect()))
    }

    /// One value, in its proper spelling.
    pub fn value(&mut self, part: &Part, param: &Param) -> Option<Value> {
        match param.kind {
            Kind::Integer { min, max, .. } | Kind::Number { min, max, .. } => {
                let (number, label) = (self.number(part)?, &param.label);
                let found = part.quoted();
                if !(min..=max).contains(&number) {
                    let message = text!(
                        "{found} は「{label}」の範囲外です。{min}〜{max} にしてください",
                        "{found} is out of range for \"{label}\"; use {min} to {max}",
                        label
                    );
                    return self.fail(&part.path, message);
                }
                if matches!(param.kind, Kind::Integer { .. }) && number.fract() != 0.0 {
                    let message = text!(
                        "{found} は整数ではありません。{min}〜{max} の整数にしてください",
                        "{found} is not a whole number; use a whole number from {min} to {max}"
                    );
                    return self.fail(&part.path, message);
                }
                Some(json_number(number))
            }
            Kind::Flag { .. } => self.flag(part).map(Value::from),
            Kind::Choice { .. } => self.option(part, param).map(Value::from),
            Kind::Model { .. } => self.model(part, param).map(Value::from),
            Kind::Set { .. } => {
                let mut seen = Vec::new();
                self.list(part, |checker, item| {
                    let member = checker.option(item, param)?;
                    if seen.contains(&member) {
                        let message = text!(
                            "\"{member}\" が 2 回あります。片方を消してください",
                            "\"{member}\" stands here twice; delete one"
                        );
                        return checker.fail(&item.path, message);
                    }
                    seen.push(member);
                    Some(member)
                })
                .map(Value::from)
            }
        }
    }

    fn model(&mut self, part: &Part, param: &Param) -> Option<String> {
        let written = folded(part.json.as_str().unwrap_or("."));
        if let Ok(id) = written.parse::<ModelId>() {
            return Some(id.to_string());
        }
        // No option has a digit or a dot, and an id or a file's name nearly always has.
        let is_meant_as_model =
            part.json.is_string() && written.contains(|it: char| it.is_ascii_digit() || it == '.');
        if !param.needs_model() && !is_meant_as_model {
            return self.option(part, param).map(str::to_owned);
        }
        if written.is_empty() {
            return self.fail(&part.path, no_model());
        }
        let found = part.quoted();
        let message = text!(
            "{found} はモデルの ID ではありません。\"sakusen show モデルのファイル\" で出る 16 桁の ID を、\" \" で囲んで書いてください",
            "{found} is not a model's id; write in \" \" the 16 digits that \"sakusen show MODEL-FILE\" prints"
        );
        self.fail(&part.path, message)
    }

    fn option<'p>(&mut self, part: &Part, param: &'p Param) -> Option<&'p str> {
        let options = param.options();
        if let Some(labelled) = options.iter().find(|option| *part.json == option.label.ja) {
            return Some(&labelled.name);
        }
        let names: Vec<_> = options.iter().map(|option| option.name.as_str()).collect();
        self.one_of(part, &names, || text!("選択肢", "choice")).map(|index| names[index])
    }
}
