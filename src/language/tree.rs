//! Any strategy as a decision tree: yes/no questions, with actions as leaves.

use serde::Serialize;

use super::catalogue::{Catalogue, Kind, Quantity};
use super::{Block, Body, Branch, Comparison, Condition, Operand};
use crate::base::Text;
use crate::text;

/// A strategy's enabled blocks. The three lists, read in order, are still its priority list.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "typescript", tsify(rename = "DecisionTree"))]
pub struct Tree {
    /// What is tried before any question; everything, if there is no question.
    #[cfg_attr(feature = "typescript", tsify(type = "TreeNode[]"))]
    pub first: Vec<Node>,
    /// From the first question to the last.
    #[cfg_attr(feature = "typescript", tsify(type = "TreeNode[]"))]
    pub branches: Vec<Node>,
    /// What is left for when nothing above is doable.
    #[cfg_attr(feature = "typescript", tsify(type = "TreeNode[]"))]
    pub fallback: Vec<Node>,
}

/// One entry of a [`Tree`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "typescript", tsify(rename = "TreeNode"))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Node {
    /// A leaf.
    Action {
        /// Its sentence.
        words: Text,
        /// The shelf that its block lies on.
        shelf: String,
    },
    /// Blocks that stand as in one of the catalogue's combinations, or in a `times` or an `in_order`.
    Combination {
        /// The combination's name.
        name: Text,
        /// Whether some number differs from the catalogue's.
        adjusted: bool,
        /// The blocks, with their own numbers.
        #[cfg_attr(feature = "typescript", tsify(type = "TreeNode[]"))]
        nodes: Vec<Node>,
    },
    /// A branch. An answer with nothing doable goes on to whatever follows the question.
    Question {
        /// The question, with its question mark.
        words: Text,
        /// What is tried on yes.
        #[cfg_attr(feature = "typescript", tsify(type = "TreeNode[]"))]
        yes: Vec<Node>,
        /// What is tried on no.
        #[cfg_attr(feature = "typescript", tsify(type = "TreeNode[]"))]
        no: Vec<Node>,
    },
}

impl Tree {
    /// `blocks`, which are all enabled and spell out every default, as yes/no branches.
    pub(crate) fn of(blocks: &[Block], catalogue: &Catalogue) -> Self {
        let mut first = Reader::new(catalogue).nodes(blocks);
        let asks = |node: &Node| matches!(node, Node::Question { .. });
        let fallback =
            first.split_off(first.iter().rposition(asks).map_or(first.len(), |at| at + 1));
        let branches = first.split_off(first.iter().position(asks).unwrap_or(first.len()));
        Tree { first, branches, fallback }
    }
}

/// Reads blocks that are all enabled.
struct Reader<'a> {
    catalogue: &'a Catalogue,
    /// The combinations to look for, the longest first.
    combinations: Vec<(&'a Text, Vec<Block>)>,
}

impl<'a> Reader<'a> {
    fn new(catalogue: &'a Catalogue) -> Self {
        let checked = catalogue.combinations.iter().filter_map(|combination| {
            let blocks = super::check_blocks(&combination.blocks.clone().into(), catalogue).ok()?;
            (!blocks.is_empty()).then_some((&combination.name, blocks))
        });
        let mut combinations: Vec<_> = checked.collect();
        combinations.sort_by_key(|(_, blocks)| std::cmp::Reverse(blocks.len()));
        Self { catalogue, combinations }
    }

    fn nodes(&self, mut blocks: &[Block]) -> Vec<Node> {
        let mut nodes = Vec::new();
        while let Some(block) = blocks.first() {
            let found = self.pair(blocks).or_else(|| self.combination(blocks));
            let (node, used) = found.unwrap_or_else(|| (self.single(block), 1));
            nodes.push(node);
            blocks = &blocks[used..];
        }
        nodes
    }

    fn single(&self, block: &Block) -> Node {
        match &block.body {
            Body::If(branch) => self.question(&branch.condition, &branch.then, branch.otherwise()),
            Body::Times { then: inside, .. } | Body::InOrder { in_order: inside } => {
                // Steps are not alternatives, so no two of them are read as one.
                let nodes = match block.body {
                    Body::InOrder { .. } => inside.iter().map(|step| self.single(step)).collect(),
                    _ => self.nodes(inside),
                };
                Node::Combination { name: block.in_words(self.catalogue), adjusted: false, nodes }
            }
            Body::Do(call) => Node::Action {
                words: block.in_words(self.catalogue),
                shelf: self.catalogue.block(&call.name).map_or("", |spec| &spec.shelf).to_owned(),
            },
        }
    }

    /// The one question that two opposite `if`s at the head of `blocks` ask.
    fn pair(&self, blocks: &[Block]) -> Option<(Node, usize)> {
        let (one, other) = (lone_if(blocks.first()?)?, lone_if(blocks.get(1)?)?);
        self.are_opposites(&one.condition, &other.condition)
            .then(|| (self.question(&one.condition, &one.then, &other.then), 2))
    }

    /// The combination at the head of `blocks`, and how many of them it takes.
    fn combination(&self, blocks: &[Block]) -> Option<(Node, usize)> {
        self.combinations.iter().find_map(|(name, pattern)| {
            let (used, mut adjusted) = (pattern.len(), false);
            let splits_a_pair = self.is_pair_at(blocks, used - 1);
            if splits_a_pair || !self.are_alike(blocks.get(..used)?, pattern, &mut adjusted) {
                return None;
            }
            let plain = Reader { catalogue: self.catalogue, combinations: Vec::new() };
            let nodes = plain.nodes(&blocks[..used]);
            Some((Node::Combination { name: (*name).clone(), adjusted, nodes }, used))
        })
    }

    fn is_pair_at(&self, blocks: &[Block], at: usize) -> bool {
        let condition = |at: usize| Some(&lone_if(blocks.get(at)?)?.condition);
        condition(at).zip(condition(at + 1)).is_some_and(|(a, b)| self.are_opposites(a, b))
    }

    /// Whether the two differ in nothing but numbers; `adjusted` is set if they do in those.
    fn are_alike(&self, blocks: &[Block], pattern: &[Block], adjusted: &mut bool) -> bool {
        let mut alike = |(own, model): (&Block, &Block)| match (&own.body, &model.body) {
            _ if own.sticks() != model.sticks() => false,
            (Body::Do(own), Body::Do(model)) if own.name == model.name => {
                let params = self.catalogue.block(&own.name).map_or(&[][..], |spec| &spec.args);
                params.iter().all(|param| {
                    let same = param.value_in(&own.args) == param.value_in(&model.args);
                    *adjusted |= !same;
                    same || matches!(param.kind, Kind::Integer { .. } | Kind::Number { .. })
                })
            }
            (Body::If(own), Body::If(model)) => {
                self.ask_alike(&own.condition, &model.condition, adjusted)
                    && self.are_alike(&own.then, &model.then, adjusted)
                    && self.are_alike(own.otherwise(), model.otherwise(), adjusted)
            }
            (Body::Times { times, then: own }, Body::Times { times: wanted, then: model }) => {
                times == wanted && self.are_alike(own, model, adjusted)
            }
            (Body::InOrder { in_order: own }, Body::InOrder { in_order: model }) => {
                self.are_alike(own, model, adjusted)
            }
            _ => false,
        };
        blocks.len() == pattern.len() && blocks.iter().zip(pattern).all(&mut alike)
    }

    fn ask_alike(&self, own: &Condition, model: &Condition, adjusted: &mut bool) -> bool {
        if let Some((wanted, answer)) = self.flag(model) {
            return self.flag(own).is_some_and(|own| own.0.name == wanted.name && own.1 == answer);
        }
        *adjusted |= own != model;
        match (threshold(own), threshold(model)) {
            // Another number after `=` names another case, where after `≥` it moves a limit.
            (Some((name, comparison, _)), Some((wanted, sign, _)))
                if !matches!(sign, Comparison::Equal | Comparison::Unequal) =>
            {
                name == wanted && comparison == sign
            }
            _ => own == model,
        }
    }

    fn are_opposites(&self, one: &Condition, other: &Condition) -> bool {
        if let (Some(one), Some(other)) = (self.flag(one), self.flag(other)) {
            return one.0.name == other.0.name && one.1 != other.1;
        }
        match (one, other) {
            (Condition::Not { not }, plain) | (plain, Condition::Not { not }) => **not == *plain,
            (Condition::Compare(left, comparison, right), _) => {
                *other == Condition::Compare(left.clone(), comparison.opposite(), right.clone())
                    || *other
                        == Condition::Compare(
                            right.clone(),
                            comparison.opposite().mirrored(),
                            left.clone(),
                        )
            }
            _ => false,
        }
    }

    /// A negative question is hard to answer, so it is turned round and its answers are swapped.
    fn question(&self, condition: &Condition, yes: &[Block], no: &[Block]) -> Node {
        if let Condition::Not { not } = condition {
            return self.question(not, no, yes);
        }
        let flag = self.flag(condition);
        let (yes, no) = if flag.is_some_and(|(_, answer)| !answer) { (no, yes) } else { (yes, no) };
        let asked = match flag {
            Some((quantity, _)) => quantity.question.as_ref().unwrap_or(&quantity.label).clone(),
            None => self.phrase(condition),
        };
        let words = text!("{asked}？", "{asked}?", asked);
        Node::Question { words, yes: self.nodes(yes), no: self.nodes(no) }
    }

    /// `condition` in words, with yes/no quantities by their names alone.
    fn phrase(&self, condition: &Condition) -> Text {
        condition.with_comparisons(self.catalogue, &|comparison| {
            let (quantity, answer) = self.flag(comparison)?;
            let label = &quantity.label;
            Some(if answer {
                label.clone()
            } else {
                text!("（{label}）ではない", "not ({label})", label)
            })
        })
    }

    /// The yes/no quantity that `condition` asks after, and the answer on which it holds.
    fn flag(&self, condition: &Condition) -> Option<(&'a Quantity, bool)> {
        let quantity = self.catalogue.quantity(threshold(condition)?.0)?;
        let [on_no, on_yes] = [0.0, 1.0].map(|value| condition.holds_at(value));
        ((quantity.min, quantity.max) == (0.0, 1.0) && on_no != on_yes)
            .then_some((quantity, on_yes))
    }
}

/// The block as an `if` that has no `else`.
fn lone_if(block: &Block) -> Option<&Branch> {
    match &block.body {
        Body::If(branch) if branch.otherwise().is_empty() => Some(branch),
        _ => None,
    }
}

/// `condition` as a quantity compared with a number.
fn threshold(condition: &Condition) -> Option<(&str, Comparison, f64)> {
    match condition {
        Condition::Compare(Operand::Quantity(name), comparison, Operand::Number(number)) => {
            Some((name, *comparison, *number))
        }
        Condition::Compare(Operand::Number(number), comparison, Operand::Quantity(name)) => {
            Some((name, comparison.mirrored(), *number))
        }
        _ => None,
    }
}
