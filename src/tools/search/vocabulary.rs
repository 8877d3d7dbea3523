//! What a game's catalogue offers a search, and its rules as that game's blocks.

use serde_json::Value;

use super::brief::Brief;
use super::rules::{Action, Question, Rule, Rules};
use super::scale::{Scale, plain, thousandths};
use crate::base::json::json_number;
use crate::base::{Problems, Side};
use crate::files::Strategy;
use crate::language::catalogue::{BlockSpec, Catalogue, Param, Values};
use crate::language::{Block, Body, Branch, Call, Condition, Operand, check_blocks};

/// A strategy that comes to more rules than this is too involved to start from.
const MOST_RULES: usize = 100;

/// All that a search knows of a game.
pub(super) struct Vocabulary {
    pub catalogue: &'static Catalogue,
    /// The blocks that every strategy needs, which head every tree.
    pub head: Vec<usize>,
    /// The other blocks that the searcher's robot can do, and that are quick and need no model.
    pub usable: Vec<usize>,
    /// The catalogue's combinations, cut into runs of actions, each with its condition if it has one.
    pub phrases: Vec<Rule>,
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
        let setup = brief.settings.own_setup(brief.frame.game(), Side::Red, &brief.frame)?;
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
            self.phrases.push(Rule { questions, actions });
        }
        for block in blocks {
            if let Body::If(branch) = &block.body {
                let cases = self.cases(&branch.condition, true).filter(|cases| cases.len() == 1);
                self.learn(cases.unwrap_or_default().concat(), &branch.then);
            }
        }
    }

    /// The block with its default arguments, or with cheap ones where those are not.
    pub(crate) fn plain_action(&self, block: usize) -> Action {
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

    /// `rules` without what cannot matter.
    pub(crate) fn tidied(&self, mut rules: Rules) -> Rules {
        rules.tidy(|action| self.catalogue.blocks[action.block].always);
        rules
    }

    /// The rules as a strategy's blocks.
    pub fn blocks(&self, rules: &Rules) -> Vec<Block> {
        let compare = |question: &Question| {
            let name = Operand::Quantity(self.catalogue.quantities[question.quantity].name.clone());
            Condition::Compare(name, question.comparison, Operand::Number(plain(question.number)))
        };
        let mut blocks: Vec<_> =
            self.head.iter().map(|&it| self.block(&self.plain_action(it))).collect();
        for Rule { questions, actions } in &rules.0 {
            let then = actions.iter().map(|action| self.block(action));
            let condition = match &questions[..] {
                [] => {
                    blocks.extend(then);
                    continue;
                }
                [only] => compare(only),
                several => Condition::All { all: several.iter().map(compare).collect() },
            };
            blocks
                .push(Body::If(Branch { condition, then: then.collect(), otherwise: None }).into());
        }
        blocks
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

    /// The rules that decide as `blocks` do, less what the robot cannot do. None if they compare two
    /// quantities.
    pub fn rules(&self, blocks: &[Block]) -> Option<Rules> {
        let mut rules = Vec::new();
        self.flatten(blocks, &[], &mut rules)?;
        Some(self.tidied(Rules(rules)))
    }

    fn flatten(&self, blocks: &[Block], asked: &[Question], rules: &mut Vec<Rule>) -> Option<()> {
        for block in blocks.iter().filter(|block| block.is_enabled()) {
            let Body::If(branch) = &block.body else {
                let actions = self.actions(std::slice::from_ref(block));
                rules.push(Rule { questions: asked.to_vec(), actions });
                continue;
            };
            for answer in [true, false].into_iter().filter(|&it| !branch.arm(it).1.is_empty()) {
                for case in self.cases(&branch.condition, answer)? {
                    self.flatten(branch.arm(answer).1, &[asked, &case].concat(), rules)?;
                }
            }
        }
        (rules.len() <= MOST_RULES).then_some(())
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

    /// The cases in which `condition` gives `answer`, each as questions that all hold.
    fn cases(&self, condition: &Condition, answer: bool) -> Option<Vec<Vec<Question>>> {
        let (name, comparison, number) = match condition {
            Condition::Not { not } => return self.cases(not, !answer),
            Condition::All { all: parts } | Condition::Any { any: parts } => {
                let needs_all = matches!(condition, Condition::All { .. }) == answer;
                let none = if needs_all { vec![Vec::new()] } else { Vec::new() };
                return parts.iter().try_fold(none, |before: Vec<Vec<Question>>, part| {
                    let own = self.cases(part, answer)?;
                    let with = |case: &Vec<Question>| {
                        own.iter().map(|it| [&case[..], it].concat()).collect::<Vec<_>>()
                    };
                    let cases = if needs_all {
                        before.iter().flat_map(with).collect()
                    } else {
                        [before, own].concat()
                    };
                    Some(cases).filter(|cases: &Vec<_>| cases.len() <= MOST_RULES)
                });
            }
            Condition::Compare(Operand::Quantity(name), it, Operand::Number(number)) => {
                (name, *it, number)
            }
            Condition::Compare(Operand::Number(number), it, Operand::Quantity(name)) => {
                (name, it.mirrored(), number)
            }
            Condition::Compare(..) => return None,
        };
        let quantity = self.catalogue.quantities.iter().position(|it| it.name == *name)?;
        let comparison = if answer { comparison } else { comparison.opposite() };
        Some(vec![vec![Question { quantity, comparison, number: thousandths(*number) }]])
    }
}

/// An argument's value as an action holds it. Flags and sets keep their defaults, and a model
/// gives way to the first option.
fn gene(param: &Param, value: &Value) -> i64 {
    let option = || param.options().iter().position(|option| *value == option.name).unwrap_or(0);
    value.as_f64().map_or_else(|| option() as i64, thousandths)
}
