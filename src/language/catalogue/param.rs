//! A named value with a range and a default: a block's argument, a rule option, a robot's number.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Learner, ModelId};
use crate::base::Text;
use crate::base::json::json_number;
use crate::text;

/// Values for some parameters, nested as in a file: `seconds.die` is `{"seconds": {"die": …}}`.
pub type Values = Map<String, Value>;

/// The declaration of one value.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Param {
    /// Its key in files, with a dot if it stands in a group.
    pub name: String,
    /// Its name for people.
    pub label: Text,
    /// What it means.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub help: Option<Text>,
    /// Its unit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unit: Option<Text>,
    /// Another number that this one may not exceed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_most: Option<String>,
    /// For a block's number: the robot's number beyond which it makes no difference.
    #[serde(default, skip_serializing)]
    pub within: Option<String>,
    /// Another set that may share no member with this one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub apart_from: Option<String>,
    /// The sign that puts a member into this set in a design such as `−除草剤 +雑草`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sign: Option<char>,
    /// One step for the better, by which "what to improve first" tries a robot's number.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub improve: Option<Improvement>,
    /// For a rule's number: the values under which an evaluation is checked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub readings: Option<Vec<f64>>,
    /// For a robot's number: the function that it belongs to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub function: Option<String>,
    /// For a rule's choice: whether nobody knows yet which option holds. Its default comes first.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub open: bool,
    /// The choice without which this one has no effect.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub only_with: Option<OnlyWith>,
    /// The most that it is in the random matches of the bench, if more would make them slow.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cheap: Option<f64>,
    /// What it can be.
    #[serde(flatten)]
    #[cfg_attr(feature = "typescript", tsify(type = "Kind"))]
    pub kind: Kind,
}

/// The values that a parameter can take, and the one that it has when left out.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "snake_case")]
#[allow(missing_docs, reason = "the fields are a range or options, and a default")]
pub enum Kind {
    /// A whole number in a range.
    Integer { min: f64, max: f64, default: f64 },
    /// Any number in a range.
    Number { min: f64, max: f64, default: f64 },
    /// One of some options.
    Choice { options: Vec<Choice>, default: String },
    /// True or false.
    Flag { default: bool },
    /// Some of some options, each at most once.
    Set { options: Vec<Choice>, default: Vec<String> },
    /// The id of a model that one of some learners trained, or else one of some options.
    /// With an empty default, it must be given.
    Model {
        #[cfg_attr(feature = "typescript", tsify(type = "string[]"))]
        learners: Vec<Learner>,
        options: Vec<Choice>,
        default: String,
    },
}

/// How a robot's number gets better by one step. The step for the worse undoes it.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Improvement {
    /// It is multiplied by this.
    Times(f64),
    /// This is added to it.
    Plus(f64),
    /// It goes from its default to this option.
    To(String),
}

/// Some options of another parameter.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct OnlyWith {
    /// That parameter's name.
    pub name: String,
    /// The options' names.
    pub options: Vec<String>,
}

/// One option of a choice or a set.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Choice {
    /// Its name in files.
    pub name: String,
    /// Its name for people.
    pub label: Text,
}

impl Param {
    /// The value that it has when left out.
    pub fn default_value(&self) -> Value {
        match &self.kind {
            Kind::Integer { default, .. } | Kind::Number { default, .. } => json_number(*default),
            Kind::Choice { default, .. } | Kind::Model { default, .. } => default.as_str().into(),
            Kind::Flag { default } => (*default).into(),
            Kind::Set { default, .. } => default.as_slice().into(),
        }
    }

    /// Its value in `values`, or else its default.
    pub fn value_in(&self, values: &Values) -> Value {
        value_at(values, &self.name).cloned().unwrap_or_else(|| self.default_value())
    }

    /// Gives it `value` in `values`.
    pub fn set_in(&self, values: &mut Values, value: Value) {
        match self.name.split_once('.') {
            Some((group, key)) => values.entry(group).or_insert(Value::Null)[key] = value,
            None => drop(values.insert(self.name.clone(), value)),
        }
    }

    /// Whether it can name a model.
    pub(crate) fn takes_model(&self) -> bool {
        matches!(self.kind, Kind::Model { .. })
    }

    /// Whether it can be nothing but a model, and so has no default.
    pub fn needs_model(&self) -> bool {
        self.takes_model() && self.options().is_empty()
    }

    /// The model that it names in `values`, if it names one.
    pub(crate) fn model_in(&self, values: &Values) -> Option<ModelId> {
        self.model(value_at(values, &self.name)?)
    }

    fn model(&self, value: &Value) -> Option<ModelId> {
        value.as_str().filter(|_| self.takes_model())?.parse().ok()
    }

    /// Its options; none for a number or a flag.
    pub fn options(&self) -> &[Choice] {
        match &self.kind {
            Kind::Choice { options, .. }
            | Kind::Set { options, .. }
            | Kind::Model { options, .. } => options,
            _ => &[],
        }
    }

    /// Whether it has any effect, given the `values` of the other `params`.
    pub fn applies(&self, params: &[Param], values: &Values) -> bool {
        self.only_with.as_ref().is_none_or(|OnlyWith { name, options }| {
            let chosen =
                params.iter().find(|other| other.name == *name).map(|other| other.value_in(values));
            options.iter().any(|option| chosen.as_ref().is_some_and(|chosen| chosen == option))
        })
    }

    /// How its value clashes with that of another of `params`, if it does.
    pub(crate) fn conflict(&self, params: &[Param], values: &Values) -> Option<Text> {
        let related = self.at_most.as_ref().or(self.apart_from.as_ref())?;
        let other = params.iter().find(|other| other.name == *related)?;
        let (name, own, theirs) = (&self.name, self.value_in(values), other.value_in(values));
        if self.at_most.is_some() {
            return (own.as_f64() > theirs.as_f64()).then(|| {
                text!(
                    "始めの {own} が終わりの {theirs} より大きくなっています。入れ替えてください",
                    "{name} ({own}) is more than {related} ({theirs}); swap them"
                )
            });
        }
        let theirs = theirs.as_array()?;
        let member = own.as_array()?.iter().find(|member| theirs.contains(member))?;
        Some(text!(
            "{member} が {related} と {name} の両方にあります。どちらかにしてください",
            "{member} is in both {related} and {name}; keep it in one"
        ))
    }

    /// How `value` reads.
    pub fn words_for(&self, value: &Value) -> Text {
        if let Some(id) = self.model(value) {
            return text!("モデル {id}", "model {id}");
        }
        match value {
            Value::Bool(true) => text!("はい", "yes"),
            Value::Bool(false) => text!("いいえ", "no"),
            Value::Array(members) if members.is_empty() => text!("なし", "none"),
            Value::Array(members) => {
                let members: Vec<_> = members.iter().map(|member| self.words_for(member)).collect();
                Text::join(&members, &text!("・", ", "))
            }
            _ => match self.options().iter().find(|option| *value == option.name) {
                Some(option) => option.label.clone(),
                None => Text::same(value.to_string()),
            },
        }
    }
}

/// The value of the parameter `name`, if it is spelled out.
pub(crate) fn value_at<'a>(values: &'a Values, name: &str) -> Option<&'a Value> {
    match name.split_once('.') {
        Some((group, key)) => values.get(group)?.get(key),
        // A block has so few arguments that comparing beats hashing.
        None => values.iter().find_map(|(key, value)| (key == name).then_some(value)),
    }
}

/// `values` with every default spelled out, in the order of `params`.
pub fn in_full(params: &[Param], values: &Values) -> Values {
    let mut full = Values::new();
    for param in params {
        param.set_in(&mut full, param.value_in(values));
    }
    full
}
