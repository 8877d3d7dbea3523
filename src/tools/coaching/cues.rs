//! Each action of a plan as a line of its card: all that must be so, and what to do then.

use std::ops::Range;

use crate::base::Text;
use crate::games::robocon::{Hold, cue};
use crate::language::catalogue::Catalogue;
use crate::language::{Block, Body, Condition, Facts, Operand};
use crate::text;

/// An action with what stands around it.
#[derive(Clone, Default)]
pub(super) struct Context<'a> {
    /// Each `if` with the answer that leads here.
    asked: Vec<(&'a Condition, bool)>,
    /// What the `times` and `in_order` around it add.
    remarks: Vec<Text>,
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
                _ => inner.remarks.push(text!(
                    "一度できなくなったら、もうやらない",
                    "never again once it cannot be done"
                )),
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

    /// Its signs and its action, for a robot with this `hold` in some `seconds` of a match of `length`.
    pub fn line(
        &self,
        catalogue: &Catalogue,
        hold: Hold,
        seconds: &Range<f64>,
        length: f64,
    ) -> (Vec<Text>, Text) {
        let Some((block, call)) = self.action.and_then(|it| Some((it, it.call()?))) else {
            return Default::default();
        };
        let holds_throughout = |condition: &Condition, answer: bool| {
            turning_time(condition, length).is_some()
                && [seconds.start + 0.01, seconds.end - 0.01].into_iter().all(|now| {
                    let measure = |name: &str| if name == "elapsed" { now } else { length - now };
                    condition.holds(Facts { measure: &measure, has_held: &|_| false }) == answer
                })
        };
        let open =
            self.asked.iter().filter(|(condition, answer)| !holds_throughout(condition, *answer));
        let (own_signs, action) = cue(call, hold);
        let mut signs: Vec<_> =
            open.map(|(it, answer)| it.as_sign(*answer, catalogue)).chain(own_signs).collect();
        signs.dedup();
        let stick =
            block.sticks().then(|| text!("終わるまで続ける", "keep at it until it is done"));
        let remarks = Text::join(
            &self.remarks.iter().cloned().chain(stick).collect::<Vec<_>>(),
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
