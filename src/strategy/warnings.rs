//! What is allowed in a strategy, but hardly meant.

use std::collections::BTreeSet;

use super::{Block, Body, Call, Comparison, Condition, Operand, Strategy};
use crate::catalogue::{Catalogue, in_full};
use crate::document::{Path, Problem, Problems, to_json};
use crate::play::{Bans, Settings};
use crate::{Side, Text, text};

impl Strategy {
    /// Blocks that can never run, and needed ones that are missing, when it plays red under `settings`.
    pub fn warnings(&self, settings: &Settings) -> Result<Vec<Problem>, Problems> {
        self.check_models()?;
        let bans = settings.bans([self, self])?;
        let catalogue = self.game().catalogue();
        let mut survey =
            Survey { catalogue, bans, tried: Vec::new(), used: BTreeSet::new(), found: Vec::new() };
        let path = Path::default().key("blocks");
        survey.list(self.blocks(), &path);
        let missing =
            catalogue.blocks.iter().filter(|spec| !survey.used.contains(spec.name.as_str()));
        let missed =
            missing.filter_map(|spec| Some(Problem::warning(path.clone(), spec.missed.clone()?)));
        Ok(missed.chain(survey.found).collect())
    }
}

struct Survey<'a> {
    catalogue: &'a Catalogue,
    bans: Bans,
    /// The calls, in full, that a decision has always tried by the time it gets here.
    tried: Vec<(&'a str, String)>,
    used: BTreeSet<&'a str>,
    found: Vec<Problem>,
}

impl<'a> Survey<'a> {
    /// Surveys a list, and says whether one of its blocks always runs.
    fn list(&mut self, blocks: &'a [Block], path: &Path) -> bool {
        let tried_outside = self.tried.len();
        let mut closed = false;
        for (index, block) in blocks.iter().enumerate().filter(|(_, block)| block.is_enabled()) {
            let path = path.index(index);
            if closed {
                self.warn(&path, text!(
                    "このブロックには届きません。上のブロックがいつでも実行できるからです。順番を入れ替えてください",
                    "this block is unreachable, because one above it is always doable; move it up"
                ));
                continue;
            }
            closed = match &block.body {
                Body::Do(call) => self.call(call, &path),
                Body::If(branch) => {
                    let answer = fixed_answer(&branch.condition, self.catalogue);
                    if let Some(answer) = answer {
                        self.warn(&path, fixed_condition(answer));
                    } else if branch.then.is_empty() && branch.otherwise().is_empty() {
                        self.warn(
                            &path,
                            text!(
                                "「もし」の中が空です。ブロックを入れてください",
                                "this if is empty; put a block in it"
                            ),
                        );
                    }
                    let [yes, no] = [true, false].map(|arm| {
                        let (key, blocks) = branch.arm(arm);
                        self.list(blocks, &path.key(key)) || answer == Some(!arm)
                    });
                    yes && no
                }
            };
        }
        self.tried.truncate(tried_outside);
        closed
    }

    fn call(&mut self, call: &'a Call, path: &Path) -> bool {
        let Some(spec) = self.catalogue.block(&call.name) else { return false };
        self.used.insert(&call.name);
        let full = (call.name.as_str(), to_json(&in_full(&spec.args, &call.args)).to_string());
        if let Some(reason) = (self.bans)(Side::Red, call) {
            self.warn(
                path,
                text!(
                    "このブロックは実行されません: {reason}",
                    "this block is never doable: {reason}",
                    reason
                ),
            );
        } else if self.tried.contains(&full) {
            self.warn(path, text!(
                "このブロックには届きません。同じブロックが上にあり、いつもそちらが先に選ばれます",
                "this block is unreachable, because the same block above it is always chosen first"
            ));
        } else {
            self.tried.push(full);
        }
        spec.always
    }

    fn warn(&mut self, path: &Path, message: Text) {
        self.found.push(Problem::warning(path.clone(), message));
    }
}

fn fixed_condition(answer: bool) -> Text {
    if answer {
        text!(
            "この条件はいつでも成り立ちます。数を確かめてください",
            "this condition always holds; check its numbers"
        )
    } else {
        text!(
            "この条件は決して成り立ちません。数を確かめてください",
            "this condition never holds; check its numbers"
        )
    }
}

/// The answer that `condition` always has, if the ranges of its quantities settle it.
fn fixed_answer(condition: &Condition, catalogue: &Catalogue) -> Option<bool> {
    let settled_by = |parts: &[Condition], decisive: bool| {
        let answers: Vec<_> = parts.iter().map(|part| fixed_answer(part, catalogue)).collect();
        if answers.contains(&Some(decisive)) {
            Some(decisive)
        } else {
            (!answers.contains(&None)).then_some(!decisive)
        }
    };
    let range = |operand: &Operand| match operand {
        Operand::Number(number) => Some((*number, *number)),
        Operand::Quantity(name) => {
            catalogue.quantity(name).map(|quantity| (quantity.min, quantity.max))
        }
    };
    match condition {
        Condition::All { all } => settled_by(all, false),
        Condition::Any { any } => settled_by(any, true),
        Condition::Not { not } => fixed_answer(not, catalogue).map(|answer| !answer),
        Condition::Compare(left, comparison, right) => {
            let (left, right) = (range(left)?, range(right)?);
            let (least, most) = (left.0 - right.1, left.1 - right.0);
            let answer = comparison.holds(least, 0.0);
            let equality = matches!(comparison, Comparison::Equal | Comparison::Unequal);
            let turns_between = equality && least < 0.0 && 0.0 < most;
            (answer == comparison.holds(most, 0.0) && !turns_between).then_some(answer)
        }
    }
}
