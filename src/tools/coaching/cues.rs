//! Each action of a plan as a line of its card: all that must be so, and what to do then.

use std::ops::Range;

use crate::base::Text;
use crate::games::robocon::{Hold, any_sign, cue};
use crate::language::catalogue::Catalogue;
use crate::language::{Block, Body, Condition, Facts, Operand};
use crate::text;

/// An action with what stands around it.
#[derive(Clone, Default)]
pub(super) struct Context<'a> {
    /// Each `if` with the answer that leads here.
    asked: Vec<(&'a Condition, bool)>,
    /// What the `times` around it add.
    remarks: Vec<Text>,
    /// The steps of the innermost `in_order` around it, and which of them it is in.
    pub step: Option<(&'a [Block], usize)>,
    pub action: Option<&'a Block>,
}

/// The context of each enabled action, in the order of their numbers.
pub(super) fn contexts<'a>(blocks: &'a [Block], outer: &Context<'a>) -> Vec<Context<'a>> {
    let mut all = Vec::new();
    for block in blocks.iter().filter(|block| block.is_enabled()) {
        all.extend(block.call().map(|_| Context { action: Some(block), ..outer.clone() }));
        for (key, list) in block.lists() {
            let mut inner = outer.clone();
            match &block.body {
                Body::If(branch) => inner.ask(&branch.condition, key == "then"),
                Body::Times { times: 1, .. } => {
                    inner.remarks.push(text!("試合で 1 回だけ", "once a match"))
                }
                Body::Times { times, .. } => inner
                    .remarks
                    .push(text!("試合で {times} 回まで", "{times} times a match at most")),
                _ => {
                    for (at, step) in list.iter().enumerate() {
                        inner.step = Some((list, at));
                        all.extend(contexts(std::slice::from_ref(step), &inner));
                    }
                    continue;
                }
            }
            all.extend(contexts(list, &inner));
        }
    }
    all
}

impl<'a> Context<'a> {
    fn ask(&mut self, condition: &'a Condition, answer: bool) {
        match (condition, answer) {
            (Condition::Not { not }, _) => self.ask(not, !answer),
            (Condition::All { all: parts }, true) | (Condition::Any { any: parts }, false) => {
                parts.iter().for_each(|part| self.ask(part, answer));
            }
            _ => self.asked.push((condition, answer)),
        }
    }

    /// The seconds since the start at which its questions about the time turn, in a match of `length`.
    pub fn turning_times(&self, length: f64) -> impl Iterator<Item = f64> {
        self.asked.iter().filter_map(move |(condition, _)| turning_time(condition, length))
    }

    /// Whether its questions about the time rule it out all through `phase`.
    pub fn is_ruled_out(&self, phase: &Phase) -> bool {
        self.asked.iter().any(|(condition, answer)| phase.always_gives(condition, !answer))
    }

    /// Whether it stops applying once it has been done enough.
    pub fn runs_out(&self) -> bool {
        self.step.is_some() || !self.remarks.is_empty()
    }

    /// Its signs and its action in `phase`, for a robot with this `hold`.
    pub fn line(&self, catalogue: &Catalogue, hold: Hold, phase: &Phase) -> (Vec<Text>, Text) {
        let Some((block, call)) = self.action.and_then(|it| Some((it, it.call()?))) else {
            return Default::default();
        };
        let open = self.asked.iter().filter(|(it, answer)| !phase.always_gives(it, *answer));
        let ((own_signs, action), mut signs) = (cue(call, hold), Vec::new());
        for sign in open.map(|(it, yes)| it.as_sign(*yes, catalogue, any_sign)).chain(own_signs) {
            if !signs.contains(&sign) {
                signs.push(sign);
            }
        }
        let ending =
            self.step.map(|_| text!("できなくなったら終わり", "over once it cannot be done"));
        let stick =
            block.sticks().then(|| text!("終わるまで続ける", "keep at it until it is done"));
        let remarks = Text::join(
            &self.remarks.iter().cloned().chain(stick).chain(ending).collect::<Vec<_>>(),
            &text!("、", "; "),
        );
        let action = if remarks.en.is_empty() {
            action
        } else {
            text!("{action}（{remarks}）", "{action} ({remarks})", action, remarks)
        };
        (signs, action)
    }
}

/// Some seconds of a match of some length.
pub(super) struct Phase {
    pub seconds: Range<f64>,
    pub length: f64,
}

impl Phase {
    /// Whether `condition` is about the time, and has this `answer` all through it.
    fn always_gives(&self, condition: &Condition, answer: bool) -> bool {
        let Self { seconds, length } = self;
        turning_time(condition, *length).is_some()
            && [seconds.start + 0.01, seconds.end - 0.01].into_iter().all(|now| {
                let measure = |name: &str| if name == "elapsed" { now } else { length - now };
                condition.holds(Facts { measure: &measure, has_held: &|_| false }) == answer
            })
    }
}

fn turning_time(condition: &Condition, length: f64) -> Option<f64> {
    match condition {
        Condition::Compare(Operand::Quantity(name), _, Operand::Number(number)) => {
            match name.as_str() {
                "elapsed" => Some(*number),
                "remaining" => Some(length - number),
                _ => None,
            }
        }
        _ => None,
    }
}
