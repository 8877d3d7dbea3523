//! What is allowed in a strategy, but hardly meant.

use std::collections::BTreeSet;

use super::Strategy;
use crate::base::json::to_json;
use crate::base::{Millis, Path, Problem, Problems, Side, Text};
use crate::files::{RobotRef, Settings};
use crate::language::catalogue::{Catalogue, in_full};
use crate::language::{Block, Body, Call, Comparison, Condition, Operand};
use crate::play::Outlook;
use crate::text;

/// About what an evaluation against the standard opponents plays.
const USUAL_MATCHES: u32 = 1000;

/// With this much thought in each, that takes hours.
const LONG_THOUGHT: Millis = Millis(10_000);

impl Strategy {
    /// Blocks that can never run or would think for hours, needed ones that are missing, and names
    /// that are too long, when it plays red under `settings`.
    pub fn warnings(&self, settings: &Settings) -> Result<Vec<Problem>, Problems> {
        self.check_models()?;
        let (catalogue, root) = (self.game().catalogue(), Path::default());
        let mut survey = Survey {
            catalogue,
            outlook: settings.outlook([self, self])?,
            tried: Vec::new(),
            thought: Millis::ZERO,
            used: BTreeSet::new(),
            found: self.file().header.warning(&root).into_iter().collect(),
        };
        if let Some(RobotRef::Given(robot)) = &self.file().robot {
            survey.found.extend(robot.header().warning(&root.key("robot")));
        }
        let path = root.key("blocks");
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
    outlook: Outlook,
    /// The calls, in full, that a decision has always tried by the time it gets here.
    tried: Vec<(&'a str, String)>,
    /// The most that the blocks on the way here think in a match, since the last warning of that.
    thought: Millis,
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
            closed = self.block(block, &path);
        }
        self.tried.truncate(tried_outside);
        closed
    }

    fn block(&mut self, block: &'a Block, path: &Path) -> bool {
        match &block.body {
            Body::Do(call) => self.call(call, path),
            Body::Times { times, then } => {
                self.warn_if_empty(then, path);
                if *times == 1 {
                    self.warn_if_cut_short(then, &path.key("then"));
                }
                self.list(then, &path.key("then"));
                false
            }
            Body::InOrder { in_order } => {
                self.warn_if_empty(in_order, path);
                self.steps(in_order, &path.key("in_order"))
            }
            Body::If(branch) => {
                let answer = fixed_answer(&branch.condition, self.catalogue);
                if let Some(answer) = answer {
                    self.warn(path, fixed_condition(answer));
                } else if branch.then.is_empty() && branch.otherwise().is_empty() {
                    self.warn(
                        path,
                        text!(
                            "「もし」の中が空です。ブロックを入れてください",
                            "this if is empty; put a block in it"
                        ),
                    );
                }
                let (before, mut after) = (self.thought, Millis::ZERO);
                let [yes, no] = [true, false].map(|arm| {
                    let (key, blocks) = branch.arm(arm);
                    self.thought = before;
                    let closed = self.list(blocks, &path.key(key)) || answer == Some(!arm);
                    after = if closed { after } else { after.max(self.thought) };
                    closed
                });
                self.thought = after;
                yes && no
            }
        }
    }

    /// The same for the steps of an `in_order`, of which none hides another until it never ends.
    fn steps(&mut self, steps: &'a [Block], path: &Path) -> bool {
        let mut is_endless = false;
        for (index, step) in steps.iter().enumerate().filter(|(_, step)| step.is_enabled()) {
            if is_endless {
                self.warn(&path.index(index), text!(
                    "この順番には進みません。前のブロックがいつでも実行できるからです。そのブロックを「回まで」に入れてください",
                    "this step is never reached, because one before it is always doable; put that one inside a times"
                ));
                continue;
            }
            let tried_outside = self.tried.len();
            is_endless = self.block(step, &path.index(index));
            self.tried.truncate(tried_outside);
        }
        is_endless
    }

    fn warn_if_empty(&mut self, inside: &[Block], path: &Path) {
        if inside.is_empty() {
            self.warn(
                path,
                text!("中が空です。ブロックを入れてください", "this is empty; put a block in it"),
            );
        }
    }

    /// "Refill once" reads as a whole load.
    fn warn_if_cut_short(&mut self, done_once: &[Block], path: &Path) {
        for (index, block) in done_once.iter().enumerate() {
            let count = block.call().and_then(|call| {
                let spec = self.catalogue.block(&call.name)?;
                let param = spec.args.iter().find(|it| Some(&it.name) == spec.repeats.as_ref())?;
                param.value_in(&call.args).as_f64()
            });
            if block.is_enabled() && !block.sticks() && count > Some(1.0) {
                self.warn(&path.index(index), text!(
                    "1 本取るごとに 1 回と数えるので、1 本しか取りません。その本数まで取るなら「やりきる」にしてください",
                    "each pick counts as one time, so this takes one bottle; make it stick to take them all"
                ));
            }
        }
    }

    fn call(&mut self, call: &'a Call, path: &Path) -> bool {
        let Some(spec) = self.catalogue.block(&call.name) else { return false };
        self.used.insert(&call.name);
        let full = (call.name.as_str(), to_json(&in_full(&spec.args, &call.args)).to_string());
        match (self.outlook)(Side::Red, call) {
            Err(reason) => self.warn(
                path,
                text!(
                    "このブロックは実行されません: {reason}",
                    "this block is never doable: {reason}",
                    reason
                ),
            ),
            Ok(_) if self.tried.contains(&full) => self.warn(path, text!(
                "このブロックには届きません。同じブロックが上にあり、いつもそちらが先に選ばれます",
                "this block is unreachable, because the same block above it is always chosen first"
            )),
            Ok(time) => {
                self.tried.push(full);
                self.think(time, path);
            }
        }
        spec.always
    }

    fn think(&mut self, time: Millis, path: &Path) {
        self.thought = self.thought + time;
        if self.thought >= LONG_THOUGHT {
            let seconds = std::mem::take(&mut self.thought).0 / 1000;
            let hours = (seconds * USUAL_MATCHES).div_ceil(3600);
            self.warn(path, text!(
                "考える量が多すぎます。1 コアで、1 試合に最大およそ {seconds} 秒、{USUAL_MATCHES} 試合の評価には {hours} 時間ほどかかります。読む深さや回数、時間を減らしてください",
                "this thinks for long: on one core, up to about {seconds} s a match, and {hours} hours for an evaluation of {USUAL_MATCHES} matches; lower its depth, count or time"
            ));
        }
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
        Condition::Ever { ever } => fixed_answer(ever, catalogue),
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
