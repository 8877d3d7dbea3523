//! What a game's catalogue offers a tree, and a tree as that game's blocks.

use serde_json::Value;

use super::brief::Brief;
use super::scale::{Scale, plain, thousandths};
use super::tree::{Action, Node, Question, Tree};
use crate::base::json::json_number;
use crate::base::{Problems, Side};
use crate::files::Strategy;
use crate::language::catalogue::{BlockSpec, Catalogue, Param, Values};
use crate::language::{Block, Body, Branch, Call, Condition, Operand, check_blocks};

/// All that a search knows of a game.
pub(super) struct Vocabulary {
    pub catalogue: &'static Catalogue,
    /// The blocks that every strategy needs, which head every tree.
    pub head: Vec<usize>,
    /// The other blocks that the searcher's robot can do, and that are quick and need no model.
    pub usable: Vec<usize>,
    /// The catalogue's combinations, cut into runs of actions, each with its condition if it has one.
    pub phrases: Vec<(Vec<Question>, Vec<Action>)>,
    /// By block, the arguments that it has when none is spelled out.
    defaults: Vec<Vec<i64>>,
}

/// Whether none of its blocks thinks for long, so that a search can afford to meet it.
pub fn is_quick(strategy: &Strategy) -> bool {
    fn all_quick(blocks: &[Block], catalogue: &Catalogue) -> bool {
        blocks.iter().filter(|block| block.is_enabled()).all(|block| match &block.body {
            Body::If(it) => all_quick(&it.then, catalogue) && all_quick(it.otherwise(), catalogue),
            Body::Do(call) => catalogue.block(&call.name).is_some_and(|spec| {
                let is_cheap = |param: &Param| {
                    param.cheap.is_none() || param.value_in(&call.args).as_f64() <= param.cheap
                };
                is_bounded(spec, catalogue) && spec.args.iter().all(is_cheap)
            }),
        })
    }
    strategy.models().is_empty() && all_quick(strategy.blocks(), strategy.game().catalogue())
}

/// On a shelf of blocks that think, only those with a cheap setting have a known cost.
fn is_bounded(spec: &BlockSpec, catalogue: &Catalogue) -> bool {
    let has_bound = |spec: &BlockSpec| spec.args.iter().any(|param| param.cheap.is_some());
    has_bound(spec) || !catalogue.blocks.iter().any(|it| it.shelf == spec.shelf && has_bound(it))
}

impl Vocabulary {
    pub fn of(brief: &Brief) -> Result<Self, Problems> {
        let catalogue = brief.frame.game().catalogue();
        let setup = brief.settings.setup([&brief.frame; 2])?;
        let is_usable = |spec: &BlockSpec| {
            let call = Call::new(&spec.name, Values::new());
            !spec.needs_model()
                && is_bounded(spec, catalogue)
                && setup.never_doable(Side::Red, &call).is_none()
        };
        let specs = &catalogue.blocks;
        let usable = (0..specs.len()).filter(|&block| is_usable(&specs[block]));
        let (head, usable) = usable.partition(|&block| specs[block].missed.is_some());
        let defaults = specs.iter().map(|spec| {
            spec.args.iter().map(|param| gene(param, &param.default_value())).collect()
        });
        let mut vocabulary =
            Self { catalogue, head, usable, phrases: Vec::new(), defaults: defaults.collect() };
        for combination in &catalogue.combinations {
            let blocks = check_blocks(&combination.blocks.as_slice().into(), catalogue)?;
            vocabulary.learn(Vec::new(), &blocks);
        }
        Ok(vocabulary)
    }

    fn learn(&mut self, questions: Vec<Question>, blocks: &[Block]) {
        let actions = self.actions(blocks);
        if !actions.is_empty() {
            self.phrases.push((questions, actions));
        }
        for block in blocks {
            if let Body::If(branch) = &block.body {
                self.learn(self.questions(&branch.condition).unwrap_or_default(), &branch.then);
            }
        }
    }

    /// The block with its default arguments, or with cheap ones where those are not.
    pub fn plain_action(&self, block: usize) -> Action {
        self.mended(Action { block, args: self.defaults[block].clone() })
    }

    /// `action` with each number cheap, and no larger than one that it may not exceed.
    pub fn mended(&self, mut action: Action) -> Action {
        let params = &self.catalogue.blocks[action.block].args;
        for (index, param) in params.iter().enumerate() {
            if let Some(scale) = Scale::of_param(param) {
                action.args[index] = action.args[index].min(scale.max);
            }
            let limit = params.iter().position(|other| Some(&other.name) == param.at_most.as_ref());
            if let Some(limit) = limit.filter(|&limit| action.args[index] > action.args[limit]) {
                action.args.swap(index, limit);
            }
        }
        action
    }

    /// The tree as a strategy's blocks.
    pub fn blocks(&self, tree: &Tree) -> Vec<Block> {
        let head = self.head.iter().map(|&block| self.block(&self.plain_action(block)));
        let fallback = tree.fallback.iter().map(|action| self.block(action));
        head.chain(self.branch(&tree.root)).chain(fallback).collect()
    }

    fn branch(&self, node: &Node) -> Vec<Block> {
        let fork = match node {
            Node::Leaf(actions) => return actions.iter().map(|it| self.block(it)).collect(),
            Node::Fork(fork) => fork,
        };
        let compare = |question: &Question| {
            let name = Operand::Quantity(self.catalogue.quantities[question.quantity].name.clone());
            Condition::Compare(name, question.comparison, Operand::Number(plain(question.number)))
        };
        let condition = match &fork.questions[..] {
            [only] => compare(only),
            several => Condition::All { all: several.iter().map(compare).collect() },
        };
        let otherwise = (!fork.no.is_empty()).then(|| self.branch(&fork.no));
        vec![Body::If(Branch { condition, then: self.branch(&fork.yes), otherwise }).into()]
    }

    fn block(&self, action: &Action) -> Block {
        let (spec, mut args) = (&self.catalogue.blocks[action.block], Values::new());
        let genes = action.args.iter().zip(&self.defaults[action.block]);
        for (param, (&gene, _)) in spec.args.iter().zip(genes).filter(|(_, (a, b))| a != b) {
            let value = match param.options().get(gene as usize) {
                Some(option) => option.name.as_str().into(),
                None => json_number(plain(gene)),
            };
            param.set_in(&mut args, value);
        }
        Body::Do(Call::new(&spec.name, args)).into()
    }

    /// The tree that `blocks` are, less what the robot cannot do; none if they have another shape.
    pub fn tree(&self, blocks: &[Block]) -> Option<Tree> {
        let is_head = |block: &&Block| {
            let is_named =
                |name| self.head.iter().any(|&it| self.catalogue.blocks[it].name == name);
            matches!(&block.body, Body::Do(call) if is_named(call.name.as_str()))
        };
        let blocks = &blocks[blocks.iter().take_while(is_head).count()..];
        let forks = blocks.first().is_some_and(|block| matches!(block.body, Body::If(_)));
        let (root, fallback) = blocks.split_at(forks.into());
        let Node::Leaf(fallback) = self.node(fallback)? else { return None };
        Some(Tree { root: self.node(root)?, fallback })
    }

    fn node(&self, blocks: &[Block]) -> Option<Node> {
        if let [Block { body: Body::If(branch), .. }] = blocks {
            let (yes, no) = (self.node(&branch.then)?, self.node(branch.otherwise())?);
            return Some(Node::fork(self.questions(&branch.condition)?, yes, no));
        }
        let is_list = blocks.iter().all(|block| matches!(block.body, Body::Do(_)));
        is_list.then(|| Node::Leaf(self.actions(blocks)))
    }

    /// The usable actions that stand directly in `blocks`.
    fn actions(&self, blocks: &[Block]) -> Vec<Action> {
        let action = |block: &Block| {
            let Body::Do(call) = &block.body else { return None };
            let specs = &self.catalogue.blocks;
            let block = *self.usable.iter().find(|&&block| specs[block].name == call.name)?;
            let args =
                specs[block].args.iter().map(|param| gene(param, &param.value_in(&call.args)));
            Some(self.mended(Action { block, args: args.collect() }))
        };
        blocks.iter().filter(|block| block.is_enabled()).filter_map(action).collect()
    }

    fn questions(&self, condition: &Condition) -> Option<Vec<Question>> {
        let question = |condition: &Condition| match condition {
            Condition::Compare(Operand::Quantity(name), comparison, Operand::Number(number)) => {
                let quantity = self.catalogue.quantities.iter().position(|it| it.name == *name)?;
                Some(Question { quantity, comparison: *comparison, number: thousandths(*number) })
            }
            _ => None,
        };
        match condition {
            Condition::All { all } if all.len() == 2 => all.iter().map(question).collect(),
            _ => Some(vec![question(condition)?]),
        }
    }
}

/// An argument's value as an action holds it. Flags and sets keep their defaults, and a model
/// gives way to the first option.
fn gene(param: &Param, value: &Value) -> i64 {
    let option = || param.options().iter().position(|option| *value == option.name).unwrap_or(0);
    value.as_f64().map_or_else(|| option() as i64, thousandths)
}
