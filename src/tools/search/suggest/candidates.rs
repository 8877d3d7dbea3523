//! The single edits that are worth a try.

use std::collections::BTreeSet;

use super::edit::{Edit, EditKind, gaps};
use crate::base::{Dice, Path};
use crate::language::catalogue::Kind;
use crate::language::{Block, Body, Branch, Condition, enabled};
use crate::tools::search::knobs::turn_block;
use crate::tools::search::mutation::Trees;
use crate::tools::search::parts::{any, below};
use crate::tools::search::rules::{Rule, Rules};
use crate::tools::search::scale::{plain, thousandths};

/// A strategy has few edits of some kinds, so many draws bring nothing new.
const DRAWS_AN_EDIT: usize = 3;

type Draw = fn(&Editor, &mut Dice) -> Option<Edit>;

/// Each way with how often it is tried.
const WAYS: [(u32, Draw); 9] = [
    (16, |it, dice| it.add_action(dice)),
    (26, |it, dice| it.add_known_rule(dice)),
    (16, |it, dice| it.add_new_rule(dice)),
    (10, |it, dice| it.move_block(dice)),
    (3, |it, dice| it.remove(dice)),
    (13, |it, dice| it.change_number(dice)),
    (5, |it, dice| it.change_choice(dice)),
    (7, |it, dice| it.restrict(dice)),
    (4, |it, dice| it.remember(dice)),
];

struct Editor<'a> {
    trees: &'a Trees,
    blocks: &'a [Block],
    /// The same as far as rules can say it, to borrow questions and actions from.
    rules: Rules,
    all: Vec<(Path, &'a Block)>,
}

pub(super) struct Candidates {
    pub edits: Vec<Edit>,
    /// Conditions to put the best of them under.
    pub guards: Vec<Condition>,
}

/// Up to `count` different edits of `blocks`, and so many `guards`.
pub(super) fn candidates(
    trees: &Trees,
    blocks: &[Block],
    [count, guards]: [usize; 2],
    seed: u64,
) -> Candidates {
    let (vocabulary, mut dice) = (&trees.vocabulary, Dice::new(seed, 0));
    let rules = vocabulary.rules(blocks).unwrap_or_default();
    let editor = Editor { trees, blocks, rules, all: enabled(blocks) };
    let needed = vocabulary.head.iter().map(|&it| vocabulary.plain_block(it));
    let needed = needed.map(|block| Edit::add(root().index(0), vec![block]));
    // The plainest edits gain most often, so none of them is left to chance.
    let plainest = (0..=blocks.len()).rev().flat_map(|gap| {
        let alone = vocabulary.usable.iter().map(|&it| vocabulary.plain_block(it));
        alone.map(move |block| Edit::add(root().index(gap), vec![block]))
    });
    let drawn = (0..DRAWS_AN_EDIT * count).filter_map(|_| {
        let mut lot = dice.below(WAYS.iter().map(|(weight, _)| weight).sum());
        let way = WAYS
            .iter()
            .find(|(weight, _)| lot.checked_sub(*weight).map(|rest| lot = rest).is_none());
        way?.1(&editor, &mut dice)
    });
    let mut seen = BTreeSet::new();
    let is_new =
        |edit: &Edit| seen.insert(serde_json::to_vec(&(&edit.take, &edit.put, &edit.blocks)).ok());
    let edits =
        needed.chain(plainest.take(count / 4)).chain(drawn).filter(is_new).take(count).collect();
    // What good plans ask is likelier to matter than a question at random.
    let known: Vec<_> = trees.donors.iter().flat_map(Rules::questions).collect();
    let guard = |_| match any(&known, &mut dice).filter(|_| dice.chance(0.6)) {
        Some(question) => vocabulary.condition(question),
        None => vocabulary.condition(&trees.question(&editor.rules, &mut dice)),
    };
    Candidates { edits, guards: (0..guards).map(guard).collect() }
}

pub(super) fn root() -> Path {
    Path::default().key("blocks")
}

impl Editor<'_> {
    /// Mostly a place in the outer list, and never above a block that every strategy begins with.
    fn gap(&self, blocks: &[Block], dice: &mut Dice) -> Path {
        if dice.chance(0.2)
            && let Some(gap) = any(gaps(blocks, &root()).split_off(blocks.len() + 1), dice)
        {
            return gap;
        }
        let catalogue = self.trees.vocabulary.catalogue;
        let is_head = |block: &&Block| {
            block
                .call()
                .and_then(|call| catalogue.block(&call.name))
                .is_some_and(|it| it.missed.is_some())
        };
        let heads = blocks.iter().take_while(is_head).count();
        root().index(heads + below(blocks.len() + 1 - heads, dice))
    }

    fn add(&self, rule: &Rule, dice: &mut Dice) -> Option<Edit> {
        let rules = self.trees.vocabulary.within_reach(Rules(vec![rule.clone()]));
        let blocks = self.trees.vocabulary.of_rule(&rules.0[0]);
        // Only a strategy that has next to nothing is given several blocks at once.
        (blocks.len() == 1 || self.all.len() < 2)
            .then(|| Edit::add(self.gap(self.blocks, dice), blocks))
    }

    fn add_action(&self, dice: &mut Dice) -> Option<Edit> {
        self.add(&Rule { actions: self.trees.actions(&self.rules, dice), ..Rule::default() }, dice)
    }

    fn add_known_rule(&self, dice: &mut Dice) -> Option<Edit> {
        let known = match any(&self.trees.donors, dice) {
            Some(donor) if dice.chance(0.85) => &donor.0,
            _ => &self.trees.vocabulary.phrases,
        };
        self.add(
            any(known, dice).filter(|it| it.actions.len() <= 2 && it.questions.len() <= 2)?,
            dice,
        )
    }

    fn add_new_rule(&self, dice: &mut Dice) -> Option<Edit> {
        let questions = vec![self.trees.question(&self.rules, dice)];
        self.add(
            &Rule { questions, actions: vec![self.trees.action(&self.rules, dice)], times: None },
            dice,
        )
    }

    fn remove(&self, dice: &mut Dice) -> Option<Edit> {
        Some(Edit::replace(EditKind::Remove, &any(&self.all, dice)?.0, Vec::new()))
    }

    fn move_block(&self, dice: &mut Dice) -> Option<Edit> {
        let (path, block) = any(&self.all, dice)?;
        let out = Edit::replace(EditKind::Move, path, Vec::new());
        let put = Some(self.gap(&out.apply(self.blocks), dice)).filter(|put| put != path)?;
        Some(Edit { put, blocks: vec![(*block).clone()], ..out })
    }

    /// What `change` makes of some block, if that is another and its numbers do not clash.
    fn change(
        &self,
        dice: &mut Dice,
        change: impl FnOnce(&mut Block, &mut Dice) -> Option<()>,
    ) -> Option<Edit> {
        let (path, old) = any(&self.all, dice)?;
        let mut new = (*old).clone();
        change(&mut new, dice)?;
        let clashes = new.call().is_some_and(|call| {
            let params =
                self.trees.vocabulary.catalogue.block(&call.name).map_or(&[][..], |it| &it.args);
            params.iter().any(|param| param.conflict(params, &call.args).is_some())
        });
        (new != **old && !clashes).then(|| Edit::replace(EditKind::Change, path, vec![new]))
    }

    fn change_number(&self, dice: &mut Dice) -> Option<Edit> {
        let catalogue = self.trees.vocabulary.catalogue;
        self.change(dice, |block, dice| {
            let mut count = 0;
            turn_block(block, &root(), catalogue, &mut |_, _, _| {
                count += 1;
                None
            });
            let (chosen, mut numbers) = (any(0..count, dice)?, 0..);
            turn_block(block, &root(), catalogue, &mut |_, scale, value| {
                (numbers.next() == Some(chosen))
                    .then(|| plain(scale.nudge(thousandths(value), dice)))
            });
            Some(())
        })
    }

    fn change_choice(&self, dice: &mut Dice) -> Option<Edit> {
        self.change(dice, |block, dice| {
            let Body::Do(call) = &mut block.body else { return None };
            let params = &self.trees.vocabulary.catalogue.block(&call.name)?.args;
            let param =
                any(params.iter().filter(|it| matches!(it.kind, Kind::Choice { .. })), dice)?;
            let others = param.options().iter().filter(|it| param.value_in(&call.args) != it.name);
            let other = any(others, dice)?;
            param.set_in(&mut call.args, other.name.as_str().into());
            Some(())
        })
    }

    fn wrap(
        &self,
        dice: &mut Dice,
        around: impl FnOnce(Vec<Block>, &mut Dice) -> Body,
    ) -> Option<Edit> {
        let (path, block) = any(&self.all, dice)?;
        Some(Edit::replace(EditKind::Wrap, path, vec![around(vec![(*block).clone()], dice).into()]))
    }

    fn restrict(&self, dice: &mut Dice) -> Option<Edit> {
        self.wrap(dice, |then, dice| {
            let condition =
                self.trees.vocabulary.condition(&self.trees.question(&self.rules, dice));
            Body::If(Branch { condition, then, otherwise: None })
        })
    }

    fn remember(&self, dice: &mut Dice) -> Option<Edit> {
        if dice.chance(0.5) {
            return self.wrap(dice, |then, dice| Body::Times {
                times: *dice.pick(&[1, 1, 2, 3, 5]),
                then,
            });
        }
        self.change(dice, |block, _| {
            match &mut block.body {
                Body::Do(_) if self.trees.vocabulary.catalogue.has_robots() => {
                    block.stick = Some(true)
                }
                Body::If(branch) => {
                    branch.condition = Condition::Ever { ever: branch.condition.clone().into() }
                }
                _ => return None,
            }
            Some(())
        })
    }
}
