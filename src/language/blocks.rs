//! Blocks and conditions.

use serde::{Serialize, Serializer};

use super::catalogue::Values;
use super::models::Supplied;
use crate::base::Path;
use crate::base::json::json_number;

/// One entry of a priority list.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "typescript", tsify(rename = "BlockJson"))]
pub struct Block {
    /// What it does.
    #[serde(flatten)]
    #[cfg_attr(feature = "typescript", tsify(type = "Body"))]
    pub body: Body,
    /// Whether it is switched off, if the file says.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub disabled: Option<bool>,
    /// Its author's comment.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comment: Option<String>,
}

/// An action or a branch.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Body {
    /// An action.
    Do(Call),
    /// A branch.
    If(Branch),
}

/// An action with its arguments.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Call {
    /// The action's name in the catalogue.
    #[serde(rename = "do")]
    pub name: String,
    /// The arguments that are spelled out.
    #[serde(flatten)]
    #[cfg_attr(feature = "typescript", tsify(type = "{ [argument: string]: Json | undefined }"))]
    pub args: Values,
    /// The model that an argument names, once it is supplied.
    #[serde(skip)]
    pub model: Supplied,
}

/// An `if`, which stands for the blocks of the branch that its condition picks.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Branch {
    /// What it asks.
    #[serde(rename = "if")]
    pub condition: Condition,
    /// The blocks for yes.
    #[cfg_attr(feature = "typescript", tsify(type = "BlockJson[]"))]
    pub then: Vec<Block>,
    /// The blocks for no.
    #[serde(rename = "else", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "BlockJson[]"))]
    pub otherwise: Option<Vec<Block>>,
}

/// A question about the match.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
#[allow(missing_docs, reason = "each field is its variant's key in a file")]
pub enum Condition {
    /// Two values, compared.
    Compare(Operand, Comparison, Operand),
    /// Every part holds; true if there is none.
    All { all: Vec<Condition> },
    /// Some part holds; false if there is none.
    Any { any: Vec<Condition> },
    /// The part does not hold.
    Not { not: Box<Condition> },
}

/// One side of a comparison.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Operand {
    /// A quantity's name in the catalogue.
    Quantity(String),
    /// A number.
    #[serde(serialize_with = "plain_number")]
    Number(f64),
}

/// How two values are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "each is its sign")]
pub enum Comparison {
    #[serde(rename = ">=")]
    AtLeast,
    #[serde(rename = "<")]
    Less,
    #[serde(rename = ">")]
    More,
    #[serde(rename = "<=")]
    AtMost,
    #[serde(rename = "==")]
    Equal,
    #[serde(rename = "!=")]
    Unequal,
}

fn plain_number<S: Serializer>(number: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    json_number(*number).serialize(serializer)
}

impl Block {
    /// Whether it takes part in decisions.
    pub fn is_enabled(&self) -> bool {
        self.disabled != Some(true)
    }
}

impl Call {
    /// The action `name` with `args`.
    pub fn new(name: impl Into<String>, args: Values) -> Self {
        Self { name: name.into(), args, model: Supplied::default() }
    }
}

impl From<Body> for Block {
    fn from(body: Body) -> Self {
        Self { body, disabled: None, comment: None }
    }
}

impl Branch {
    /// The blocks for no; none if there is no `else`.
    pub fn otherwise(&self) -> &[Block] {
        self.otherwise.as_deref().unwrap_or_default()
    }

    /// The key and the blocks of the branch for `answer`.
    pub fn arm(&self, answer: bool) -> (&'static str, &[Block]) {
        if answer { ("then", &self.then) } else { ("else", self.otherwise()) }
    }
}

impl Condition {
    /// The answer, where `measure` gives each quantity's value by its name.
    pub fn holds(&self, measure: &dyn Fn(&str) -> f64) -> bool {
        let value = |operand: &Operand| match operand {
            Operand::Quantity(name) => measure(name),
            Operand::Number(number) => *number,
        };
        match self {
            Self::Compare(left, comparison, right) => comparison.holds(value(left), value(right)),
            Self::All { all } => all.iter().all(|part| part.holds(measure)),
            Self::Any { any } => any.iter().any(|part| part.holds(measure)),
            Self::Not { not } => !not.holds(measure),
        }
    }
}

impl Comparison {
    /// Every comparison.
    pub const ALL: [Self; 6] =
        [Self::AtLeast, Self::Less, Self::More, Self::AtMost, Self::Equal, Self::Unequal];

    /// Whether `left` stands in this relation to `right`.
    pub fn holds<T: PartialOrd>(self, left: T, right: T) -> bool {
        match self {
            Self::AtLeast => left >= right,
            Self::Less => left < right,
            Self::More => left > right,
            Self::AtMost => left <= right,
            Self::Equal => left == right,
            Self::Unequal => left != right,
        }
    }

    /// The comparison that holds exactly when this one does not.
    pub fn opposite(self) -> Self {
        match self {
            Self::AtLeast => Self::Less,
            Self::Less => Self::AtLeast,
            Self::More => Self::AtMost,
            Self::AtMost => Self::More,
            Self::Equal => Self::Unequal,
            Self::Unequal => Self::Equal,
        }
    }

    /// The comparison that means the same with its values swapped.
    pub fn mirrored(self) -> Self {
        match self {
            Self::AtLeast => Self::AtMost,
            Self::Less => Self::More,
            Self::More => Self::Less,
            Self::AtMost => Self::AtLeast,
            Self::Equal | Self::Unequal => self,
        }
    }

    /// Its sign for people.
    pub fn sign(self) -> char {
        match self {
            Self::AtLeast => '≥',
            Self::Less => '<',
            Self::More => '>',
            Self::AtMost => '≤',
            Self::Equal => '=',
            Self::Unequal => '≠',
        }
    }
}

/// The paths of a strategy's enabled action blocks, in the order in which a program numbers them.
pub fn action_paths(blocks: &[Block]) -> Vec<Path> {
    fn collect(blocks: &[Block], path: &Path, paths: &mut Vec<Path>) {
        for (index, block) in blocks.iter().enumerate().filter(|(_, block)| block.is_enabled()) {
            let Body::If(branch) = &block.body else {
                paths.push(path.index(index));
                continue;
            };
            for (key, arm) in [true, false].map(|answer| branch.arm(answer)) {
                collect(arm, &path.index(index).key(key), paths);
            }
        }
    }
    let mut paths = Vec::new();
    collect(blocks, &Path::default().key("blocks"), &mut paths);
    paths
}
