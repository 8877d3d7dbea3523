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
    /// Whether the robot keeps to this action, once chosen, until it is done; if the file says.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stick: Option<bool>,
    /// Whether it is switched off, if the file says.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub disabled: Option<bool>,
    /// Its author's comment.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comment: Option<String>,
}

/// An action, or what stands for other blocks.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Body {
    /// An action.
    Do(Call),
    /// A branch.
    If(Branch),
    /// Stands for its blocks until so many actions chosen among them have been carried out.
    Times {
        /// How many.
        times: u16,
        /// The blocks.
        #[cfg_attr(feature = "typescript", tsify(type = "BlockJson[]"))]
        then: Vec<Block>,
    },
    /// Stands for its current step, and moves on for good when that is not doable.
    InOrder {
        /// The steps.
        #[cfg_attr(feature = "typescript", tsify(type = "BlockJson[]"))]
        in_order: Vec<Block>,
    },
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
    /// The part has held at some decision of this side.
    Ever { ever: Box<Condition> },
}

/// What the conditions of one decision go by.
#[derive(Clone, Copy)]
pub(crate) struct Facts<'a> {
    /// Each quantity's value, by its name.
    pub measure: &'a dyn Fn(&str) -> f64,
    /// The answer of each `ever`.
    pub has_held: &'a dyn Fn(&Condition) -> bool,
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

    /// Whether the robot keeps to it.
    pub fn sticks(&self) -> bool {
        self.stick == Some(true)
    }

    /// The lists of blocks inside it, each with its key.
    pub fn lists(&self) -> impl Iterator<Item = (&'static str, &[Block])> {
        let lists = match &self.body {
            Body::Do(_) => [None, None],
            Body::If(it) => [Some(it.arm(true)), it.otherwise.as_ref().map(|_| it.arm(false))],
            Body::Times { then, .. } => [Some(("then", &then[..])), None],
            Body::InOrder { in_order } => [Some(("in_order", &in_order[..])), None],
        };
        lists.into_iter().flatten()
    }

    /// The same, to be changed.
    pub fn lists_mut(&mut self) -> impl Iterator<Item = (&'static str, &mut Vec<Block>)> {
        let lists = match &mut self.body {
            Body::Do(_) => [None, None],
            Body::If(Branch { then, otherwise, .. }) => {
                [Some(("then", then)), otherwise.as_mut().map(|no| ("else", no))]
            }
            Body::Times { then, .. } => [Some(("then", then)), None],
            Body::InOrder { in_order } => [Some(("in_order", in_order)), None],
        };
        lists.into_iter().flatten()
    }

    /// Its action, if it is one.
    pub fn call(&self) -> Option<&Call> {
        if let Body::Do(call) = &self.body { Some(call) } else { None }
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
        Self { body, stick: None, disabled: None, comment: None }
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
    /// The answer.
    pub(crate) fn holds(&self, facts: Facts) -> bool {
        let value = |operand: &Operand| match operand {
            Operand::Quantity(name) => (facts.measure)(name),
            Operand::Number(number) => *number,
        };
        match self {
            Self::Compare(left, comparison, right) => comparison.holds(value(left), value(right)),
            Self::All { all } => all.iter().all(|part| part.holds(facts)),
            Self::Any { any } => any.iter().any(|part| part.holds(facts)),
            Self::Not { not } => !not.holds(facts),
            Self::Ever { .. } => (facts.has_held)(self),
        }
    }

    /// A comparison's answer where its quantity has `value`.
    pub(crate) fn holds_at(&self, value: f64) -> bool {
        self.holds(Facts { measure: &|_| value, has_held: &|_| false })
    }

    /// The conditions that it is made of.
    pub(crate) fn parts(&self) -> &[Self] {
        match self {
            Self::Compare(..) => &[],
            Self::All { all: parts } | Self::Any { any: parts } => parts,
            Self::Not { not: part } | Self::Ever { ever: part } => std::slice::from_ref(part),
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

/// A strategy's enabled blocks in the order of its file, each with its path.
pub fn enabled(blocks: &[Block]) -> Vec<(Path, &Block)> {
    fn collect<'a>(blocks: &'a [Block], path: &Path, all: &mut Vec<(Path, &'a Block)>) {
        for (index, block) in blocks.iter().enumerate().filter(|(_, block)| block.is_enabled()) {
            all.push((path.index(index), block));
            for (key, list) in block.lists() {
                collect(list, &path.index(index).key(key), all);
            }
        }
    }
    let mut all = Vec::new();
    collect(blocks, &Path::default().key("blocks"), &mut all);
    all
}

/// Those of them that are actions, in the order in which a program numbers them.
pub fn actions(blocks: &[Block]) -> Vec<(Path, &Block)> {
    enabled(blocks).into_iter().filter(|(_, block)| block.call().is_some()).collect()
}

/// How many blocks there are, with those inside others.
pub fn size(blocks: &[Block]) -> usize {
    blocks.iter().map(|block| 1 + block.lists().map(|(_, list)| size(list)).sum::<usize>()).sum()
}
