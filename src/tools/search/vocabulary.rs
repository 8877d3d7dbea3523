//! What a game's catalogue offers a search, and its rules as that game's blocks.

use serde_json::Value;

use super::brief::Brief;
use super::rules::{Action, Question, Rule, Rules};
use super::scale::{Scale, plain, thousandths};
use crate::base::json::json_number;
use crate::base::{Problems, Side};
use crate::files::Strategy;
use crate::language::catalogue::{BlockSpec, Catalogue, Param, Values, in_full};
use crate::language::{Block, Body, Branch, Call, Condition, Operand, actions, check_blocks};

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
    /// The searcher's robot, with every default spelled out.
    robot: Values,
    /// The one action that every plan has, under the question that calls for it.
    remedy: Option<Rule>,
}

/// Whether none of its blocks thinks for long, so that a search can afford to meet it.
pub fn is_quick(strategy: &Strategy) -> bool {
    let catalogue = strategy.game().catalogue();
    let is_quick = |call: &Call| {
        let is_cheap = |param: &Param| {
            param.cheap.is_none() || param.value_in(&call.args).as_f64() <= param.cheap
        };
        let spec = catalogue.block(&call.name);
        spec.is_some_and(|spec| is_bounded(spec, catalogue) && spec.args.iter().all(is_cheap))
    };
    let actions = actions(strategy.blocks());
    strategy.models().is_empty() && actions.iter().filter_map(|(_, it)| it.call()).all(is_quick)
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
        let robot = brief.settings.robot(Side::Red, &brief.frame)?;
        let mut vocabulary = Self {
            catalogue,
            head,
            usable,
            phrases: Vec::new(),
            defaults: defaults.collect(),
            robot: robot.map(|it| in_full(it.params(), it.values())).unwrap_or_default(),
            remedy: None,
        };
        for combination in &catalogue.combinations {
            let blocks = check_blocks(&combination.blocks.as_slice().into(), catalogue)?;
            vocabulary.learn(Vec::new(), &blocks);
            if let Some(rule) = vocabulary.phrases.last().filter(|_| combination.vital) {
                let actions = rule.actions.last().cloned().into_iter().collect();
                vocabulary.remedy = Some(Rule { actions, ..rule.clone() });
            }
        }
        Ok(vocabulary)
    }

    fn learn(&mut self, questions: Vec<Question>, blocks: &[Block]) {
        let actions = self.actions(blocks);
        if !actions.is_empty() {
            self.phrases.push(Rule { questions, actions, times: None });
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
        self.mended(Action { block, args: self.defaults[block].clone(), sticks: false })
    }

    /// The same as a strategy's block.
    pub fn plain_block(&self, block: usize) -> Block {
        self.block(&self.plain_action(block))
    }

    /// `action` with each number cheap, within what the robot can do, and no larger than one that it may not exceed.
    pub fn mended(&self, mut action: Action) -> Action {
        let params = &self.catalogue.blocks[action.block].args;
        for (index, param) in params.iter().enumerate() {
            if let Some(scale) = Scale::of_param(param) {
                action.args[index] =
                    action.args[index].min(scale.max).min(self.most(&param.within));
            }
            let limit = params.iter().position(|other| Some(&other.name) == param.at_most.as_ref());
            if let Some(limit) = limit.filter(|&limit| action.args[index] > action.args[limit]) {
                action.args.swap(index, limit);
            }
        }
        action
    }

    /// The robot's number `name` in thousandths, if one is named.
    fn most(&self, name: &Option<String>) -> i64 {
        name.as_ref().and_then(|name| self.robot.get(name)?.as_f64()).map_or(i64::MAX, thousandths)
    }

    /// `rules`, which ask for no number beyond the robot.
    pub fn within_reach(&self, mut rules: Rules) -> Rules {
        for question in rules.0.iter_mut().flat_map(|rule| &mut rule.questions) {
            let most = self.most(&self.catalogue.quantities[question.quantity].within);
            question.number = question.number.min(most);
        }
        rules
    }

    /// The same with the remedy, and without what cannot matter.
    pub(crate) fn tidied(&self, rules: Rules) -> Rules {
        let mut rules = self.within_reach(rules);
        self.add_remedy(&mut rules);
        rules.tidy(|action| self.catalogue.blocks[action.block].always);
        rules
    }

    /// Sees to it that the remedy comes before any block that the robot could idle in.
    fn add_remedy(&self, rules: &mut Rules) {
        let Some(remedy) = &self.remedy else { return };
        for (at, rule) in rules.0.iter().enumerate() {
            let applies = rule.questions.iter().all(|it| remedy.questions.contains(it));
            for action in &rule.actions {
                if applies && rule.times.is_none() && action.block == remedy.actions[0].block {
                    return;
                }
                if self.catalogue.blocks[action.block].idles {
                    return rules.0.insert(at, remedy.clone());
                }
            }
        }
        rules.0.push(Rule { questions: Vec::new(), ..remedy.clone() });
    }

    /// The rules as a strategy's blocks.
    pub fn blocks(&self, rules: &Rules) -> Vec<Block> {
        let head = self.head.iter().map(|&it| self.plain_block(it));
        head.chain(rules.0.iter().flat_map(|rule| self.of_rule(rule))).collect()
    }

    /// One rule as blocks.
    pub fn of_rule(&self, Rule { questions, actions, times }: &Rule) -> Vec<Block> {
        let mut then: Vec<_> = actions.iter().map(|action| self.block(action)).collect();
        if let Some(times) = *times {
            then = vec![Body::Times { times, then }.into()];
        }
        let condition = match &questions[..] {
            [] => return then,
            [only] => self.condition(only),
            several => {
                Condition::All { all: several.iter().map(|it| self.condition(it)).collect() }
            }
        };
        vec![Body::If(Branch { condition, then, otherwise: None }).into()]
    }

    pub fn condition(&self, question: &Question) -> Condition {
        let name = Operand::Quantity(self.catalogue.quantities[question.quantity].name.clone());
        let now =
            Condition::Compare(name, question.comparison, Operand::Number(plain(question.number)));
        if question.ever { Condition::Ever { ever: now.into() } } else { now }
    }

    pub fn block(&self, action: &Action) -> Block {
        let (spec, mut args) = (&self.catalogue.blocks[action.block], Values::new());
        let genes = action.args.iter().zip(&self.defaults[action.block]);
        for (param, (&gene, _)) in spec.args.iter().zip(genes).filter(|(_, (a, b))| a != b) {
            let value = match param.options().get(gene as usize) {
                Some(option) => option.name.as_str().into(),
                None => json_number(plain(gene)),
            };
            param.set_in(&mut args, value);
        }
        Block {
            stick: action.sticks.then_some(true),
            ..Body::Do(Call::new(&spec.name, args)).into()
        }
    }

    /// The rules that decide as `blocks` do, less what the robot cannot do. None if they say what
    /// rules cannot, such as a comparison of two quantities or an `in_order`.
    pub fn rules(&self, blocks: &[Block]) -> Option<Rules> {
        let mut rules = Vec::new();
        self.flatten(blocks, &[], &mut rules)?;
        Some(self.tidied(Rules(rules)))
    }

    fn flatten(&self, blocks: &[Block], asked: &[Question], rules: &mut Vec<Rule>) -> Option<()> {
        for block in blocks.iter().filter(|block| block.is_enabled()) {
            let rule = |blocks, times| Rule {
                questions: asked.to_vec(),
                actions: self.actions(blocks),
                times,
            };
            let branch = match &block.body {
                Body::If(branch) => branch,
                Body::Do(_) => {
                    rules.push(rule(std::slice::from_ref(block), None));
                    continue;
                }
                Body::Times { times, then } if then.iter().all(|it| it.call().is_some()) => {
                    rules.push(rule(then, Some(*times)));
                    continue;
                }
                Body::Times { .. } | Body::InOrder { .. } => return None,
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
            let (call, sticks) = (block.call()?, block.sticks());
            let specs = &self.catalogue.blocks;
            let block = *self.usable.iter().find(|&&block| specs[block].name == call.name)?;
            let args =
                specs[block].args.iter().map(|param| gene(param, &param.value_in(&call.args)));
            Some(self.mended(Action { block, args: args.collect(), sticks }))
        };
        blocks.iter().filter(|block| block.is_enabled()).filter_map(action).collect()
    }

    /// The cases in which `condition` gives `answer`, each as questions that all hold.
    fn cases(&self, condition: &Condition, answer: bool) -> Option<Vec<Vec<Question>>> {
        let (name, comparison, number) = match condition {
            Condition::Not { not } => return self.cases(not, !answer),
            Condition::Ever { ever } => {
                let cases = self.cases(ever, true).filter(|_| answer)?;
                let [only] = cases.concat()[..] else { return None };
                return Some(vec![vec![Question { ever: true, ..only }]]);
            }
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
        Some(vec![vec![Question {
            quantity,
            comparison,
            number: thousandths(*number),
            ever: false,
        }]])
    }
}

/// An argument's value as an action holds it. Flags and sets keep their defaults, and a model
/// gives way to the first option.
fn gene(param: &Param, value: &Value) -> i64 {
    let option = || param.options().iter().position(|option| *value == option.name).unwrap_or(0);
    value.as_f64().map_or_else(|| option() as i64, thousandths)
}
