//! Checks blocks against its game's catalogue.

use crate::base::excerpt;
use serde_json::Value;

use super::catalogue::{Catalogue, keys_of};
use super::{Block, Body, Branch, Call, Comparison, Condition, Operand};
use crate::base::Problems;
use crate::base::encoding::{half_width, typed_number};
use crate::base::json::{Checker, Members, Part};
use crate::text;

/// The most actions and `if`s that a strategy may have.
pub(crate) const MAX_BLOCKS: usize = 2000;
/// The most conditions, counting each part of `all`, `any` and `not`.
const MAX_CONDITIONS: usize = 10_000;
/// How deep `if`s may be nested, and likewise the parts of one condition.
const MAX_LEVELS: usize = 32;
/// The most `times`, `in_order` and `ever` together.
const MAX_MEMORIES: usize = 200;
/// The most that a `times` counts to: the rounds of the longest match.
pub(crate) const MAX_TIMES: u16 = 10_000;

const BLOCK_KEYS: [&str; 3] = ["disabled", "comment", "stick"];

/// Checks a bare list of blocks against `catalogue`, whose game need not be registered.
pub fn check_blocks(json: &Value, catalogue: &Catalogue) -> Result<Vec<Block>, Problems> {
    Checker::run(|checker| check_list(checker, &Part::root(json), catalogue))
}

/// Checks a priority list against any catalogue.
pub(crate) fn check_list(
    checker: &mut Checker,
    list: &Part,
    catalogue: &Catalogue,
) -> Option<Vec<Block>> {
    let mut language = Language {
        catalogue,
        quantities: catalogue.quantities.iter().map(|quantity| quantity.name.as_str()).collect(),
        blocks_read: 0,
        conditions_read: 0,
        memories_read: 0,
    };
    language.blocks(checker, list, 0)
}

/// One game's language, and how much of the limits the strategy has used.
struct Language<'c> {
    catalogue: &'c Catalogue,
    quantities: Vec<&'c str>,
    blocks_read: usize,
    conditions_read: usize,
    memories_read: usize,
}

impl Language<'_> {
    fn blocks(&mut self, checker: &mut Checker, list: &Part, level: usize) -> Option<Vec<Block>> {
        checker.list(list, |checker, part| self.block(checker, part, level))
    }

    fn block(&mut self, checker: &mut Checker, part: &Part, level: usize) -> Option<Block> {
        self.blocks_read += 1;
        if self.blocks_read == MAX_BLOCKS + 1 {
            let message = text!(
                "ブロックが多すぎます。上限は 2,000 個で、これが 2,001 個目です",
                "there are too many blocks; the limit is 2,000, and this is number 2,001"
            );
            checker.report(&part.path, message);
        }
        if self.blocks_read > MAX_BLOCKS {
            return None;
        }
        let mut with_keys =
            |own: &[&'static str]| checker.object(part, &[own, &BLOCK_KEYS].concat());
        let (body, members) = if part.member("do").is_some() {
            let (call, members) = action(checker, part, self.catalogue, &BLOCK_KEYS)?;
            (Some(Body::Do(call)), members)
        } else if part.member("if").is_some() {
            let members = with_keys(&["if", "then", "else"])?;
            (self.branch(checker, part, &members, level).map(Body::If), members)
        } else if part.member("times").is_some() {
            let members = with_keys(&["times", "then"])?;
            let times = members.get("times").and_then(|count| times(checker, count));
            let then = self.remembered(checker, part, &members, "then", level);
            (times.zip(then).map(|(times, then)| Body::Times { times, then }), members)
        } else if part.member("in_order").is_some() {
            let members = with_keys(&["in_order"])?;
            let steps = self.remembered(checker, part, &members, "in_order", level);
            (steps.map(|in_order| Body::InOrder { in_order }), members)
        } else {
            return not_a_block(checker, part, self.catalogue);
        };
        let is_action = members.get("do").is_some();
        let stick = members.get("stick").and_then(|part| self.stick(checker, part, is_action));
        let disabled = members.get("disabled").and_then(|part| checker.flag(part));
        let comment = members.get("comment").and_then(|part| checker.string(part));
        Some(Block { body: body?, stick, disabled, comment })
    }

    fn stick(&self, checker: &mut Checker, part: &Part, is_action: bool) -> Option<bool> {
        let message = if !is_action {
            text!(
                "「やりきる」は動作のブロックに付けてください",
                "only an action can stick; put this on the action inside"
            )
        } else if !self.catalogue.has_robots() {
            text!(
                "このゲームの動作はすぐ終わるので、「やりきる」は使えません。外してください",
                "in this game every action is done at once, so none can stick; take this out"
            )
        } else {
            return checker.flag(part);
        };
        checker.fail(&part.path, message)
    }

    /// The list under `key` in a block that remembers.
    fn remembered(
        &mut self,
        checker: &mut Checker,
        part: &Part,
        members: &Members,
        key: &str,
        level: usize,
    ) -> Option<Vec<Block>> {
        within_levels(checker, part, level)?;
        self.count_memory(checker, part);
        checker.required(part, members, key).and_then(|list| self.blocks(checker, list, level + 1))
    }

    fn count_memory(&mut self, checker: &mut Checker, part: &Part) {
        self.memories_read += 1;
        if self.memories_read == MAX_MEMORIES + 1 {
            let message = text!(
                "「回まで」「順番に」「一度でも」が多すぎます。上限は合わせて {MAX_MEMORIES} 個です",
                "there are too many of times, in_order and ever; the limit is {MAX_MEMORIES} together"
            );
            checker.report(&part.path, message);
        }
    }

    fn branch(
        &mut self,
        checker: &mut Checker,
        part: &Part,
        members: &Members,
        level: usize,
    ) -> Option<Branch> {
        within_levels(checker, part, level)?;
        let condition = self.condition(checker, members.get("if")?, 0);
        let then = checker
            .required(part, members, "then")
            .and_then(|list| self.blocks(checker, list, level + 1));
        let otherwise = members.get("else").and_then(|list| self.blocks(checker, list, level + 1));
        Some(Branch { condition: condition?, then: then?, otherwise })
    }

    fn condition(&mut self, checker: &mut Checker, part: &Part, level: usize) -> Option<Condition> {
        self.conditions_read += 1;
        if self.conditions_read == MAX_CONDITIONS + 1 {
            let message = text!(
                "条件が多すぎます。上限は 10,000 個です",
                "there are too many conditions; the limit is 10,000"
            );
            checker.report(&part.path, message);
        }
        if self.conditions_read > MAX_CONDITIONS {
            return None;
        }
        match part.json {
            Value::Null => checker.fail(
                &part.path,
                text!("条件が空です。条件のブロックを入れてください", "the condition is empty; put a condition in"),
            ),
            Value::Array(items) if items.len() == 3 => {
                let [left, sign, right] = [0, 1, 2].map(|index| Part { json: &items[index], path: part.path.index(index) });
                let (left, sign, right) =
                    (self.operand(checker, &left), comparison(checker, &sign), self.operand(checker, &right));
                Some(Condition::Compare(left?, sign?, right?))
            }
            Value::Object(object) if object.len() == 1 => {
                within_levels(checker, part, level)?;
                let members = checker.object(part, &["all", "any", "not", "ever"])?;
                if members.get("ever").is_some() {
                    self.count_memory(checker, part);
                }
                let mut read = |checker: &mut Checker, part: &Part| self.condition(checker, part, level + 1);
                if let Some(list) = members.get("all") {
                    Some(Condition::All { all: checker.list(list, read)? })
                } else if let Some(list) = members.get("any") {
                    Some(Condition::Any { any: checker.list(list, read)? })
                } else if let Some(part) = members.get("ever") {
                    Some(Condition::Ever { ever: Box::new(read(checker, part)?) })
                } else {
                    Some(Condition::Not { not: Box::new(read(checker, members.get("not")?)?) })
                }
            }
            _ => checker.expected(
                part,
                &text!(
                    "[値, \">=\", 値]、{{\"all\": […]}}、{{\"any\": […]}}、{{\"not\": …}}、{{\"ever\": …}} のどれかの形の条件",
                    "a condition: [value, \">=\", value], {{\"all\": […]}}, {{\"any\": […]}}, {{\"not\": …}} or {{\"ever\": …}}"
                ),
            ),
        }
    }

    fn operand(&self, checker: &mut Checker, part: &Part) -> Option<Operand> {
        if part.json.is_null() {
            let message = text!(
                "比べる値が空です。値か数を入れてください",
                "a value is empty; put a quantity or a number in"
            );
            return checker.fail(&part.path, message);
        }
        if let Some(number) = part.json.as_f64().or_else(|| typed_number(part.json.as_str()?)) {
            return Some(Operand::Number(number));
        }
        if let Some(typed) = part.json.as_str().filter(|it| it.starts_with(char::is_numeric)) {
            let typed = excerpt(typed);
            let message = text!(
                "「{typed}」は数として読めません。単位を付けずに数だけを書いてください",
                "\"{typed}\" is not a number; write it without a unit"
            );
            return checker.fail(&part.path, message);
        }
        let index = checker.one_of(part, &self.quantities, || text!("値の名前", "quantity"))?;
        Some(Operand::Quantity(self.quantities[index].to_owned()))
    }
}

/// Checks one action on its own.
pub(crate) fn check_action(
    checker: &mut Checker,
    part: &Part,
    catalogue: &Catalogue,
) -> Option<Call> {
    action(checker, part, catalogue, &BLOCK_KEYS[..2]).map(|(call, _)| call)
}

fn action<'a, 'c>(
    checker: &mut Checker,
    part: &Part<'a>,
    catalogue: &'c Catalogue,
    other_keys: &[&'c str],
) -> Option<(Call, Members<'a, 'c>)> {
    let name = part.member("do").or_else(|| not_a_block(checker, part, catalogue))?;
    let names: Vec<_> = catalogue.blocks.iter().map(|spec| spec.name.as_str()).collect();
    let spec = &catalogue.blocks[checker.one_of(&name, &names, || text!("ブロック", "block"))?];
    let members =
        checker.object(part, &[&["do"][..], &keys_of(&spec.args), other_keys].concat())?;
    let args = checker.values(&part.path, &members, &spec.args);
    Some((Call::new(&spec.name, args), members))
}

fn times(checker: &mut Checker, part: &Part) -> Option<u16> {
    let number = checker.number(part)?;
    if number.fract() == 0.0 && (1.0..=MAX_TIMES.into()).contains(&number) {
        return Some(number as u16);
    }
    checker.expected(part, &text!("1〜10,000 の整数", "a whole number from 1 to 10,000"))
}

fn not_a_block<T>(checker: &mut Checker, part: &Part, catalogue: &Catalogue) -> Option<T> {
    let example = catalogue.blocks.first().map_or("", |spec| &spec.name);
    let wanted = text!(
        "{{\"do\": \"{example}\"}}、{{\"if\": …, \"then\": […]}}、{{\"times\": 1, \"then\": […]}}、{{\"in_order\": […]}} のどれかの形のブロック",
        "a block: {{\"do\": \"{example}\"}}, {{\"if\": …, \"then\": […]}}, {{\"times\": 1, \"then\": […]}} or {{\"in_order\": […]}}"
    );
    checker.expected(part, &wanted)
}

fn within_levels(checker: &mut Checker, part: &Part, level: usize) -> Option<()> {
    if level < MAX_LEVELS {
        return Some(());
    }
    let message = text!(
        "入れ子が深すぎます。入れ子は {MAX_LEVELS} 段までです",
        "this is nested too deeply; the limit is {MAX_LEVELS} levels"
    );
    checker.fail(&part.path, message)
}

fn comparison(checker: &mut Checker, part: &Part) -> Option<Comparison> {
    let sign: String =
        part.json.as_str().unwrap_or_default().trim().chars().map(half_width).collect();
    match sign.as_str() {
        ">=" | "≥" | "≧" => Some(Comparison::AtLeast),
        "<=" | "≤" | "≦" => Some(Comparison::AtMost),
        "<" => Some(Comparison::Less),
        ">" => Some(Comparison::More),
        "==" | "=" => Some(Comparison::Equal),
        "!=" | "≠" => Some(Comparison::Unequal),
        _ => checker.expected(
            part,
            &text!(">=、<、>、<=、==、!= のどれか", "one of >=, <, >, <=, == and !="),
        ),
    }
}
