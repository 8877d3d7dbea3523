//! The numbers of a user's strategy, which tuning turns while the blocks stay.

use serde::Serialize;

use super::climb::Breeder;
use super::parts::below;
use super::rules::key_of;
use super::scale::{Scale, plain, thousandths};
use crate::base::json::{json_number, to_json};
use crate::base::{Dice, Path, Text};
use crate::files::Strategy;
use crate::language::catalogue::Catalogue;
use crate::language::{Block, Body, Condition, Operand, check_blocks};

/// The chance that a second number is turned with the first, and a third with that.
const ONE_MORE: f64 = 0.35;

/// One number that tuning changed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Change {
    /// Where it stands, such as `blocks[2].up_to`.
    pub path: String,
    /// What it was.
    pub from: f64,
    /// What it became.
    pub to: f64,
    /// Its block as it read before.
    pub before: Text,
    /// Its block as it reads now.
    pub after: Text,
}

/// Breeds other numbers for one strategy.
pub(super) struct Knobs<'a> {
    subject: &'a Strategy,
    knobs: Vec<Knob>,
}

struct Knob {
    path: Path,
    scale: Scale,
    value: f64,
    /// Its block in words.
    words: Text,
}

impl<'a> Knobs<'a> {
    pub fn of(subject: &'a Strategy) -> Self {
        Self { subject, knobs: knobs(subject.blocks(), subject.game().catalogue()) }
    }

    /// How `tuned` differs from the subject.
    pub fn changes(&self, tuned: &Strategy) -> Vec<Change> {
        let pairs = self.knobs.iter().zip(knobs(tuned.blocks(), tuned.game().catalogue()));
        let change = |(old, new): (&Knob, Knob)| Change {
            path: new.path.to_string(),
            from: old.value,
            to: new.value,
            before: old.words.clone(),
            after: new.words,
        };
        pairs.filter(|(old, new)| old.value != new.value).map(change).collect()
    }

    fn original(&self, knob: usize) -> i64 {
        thousandths(self.knobs[knob].value)
    }

    fn turned(&self, numbers: &[i64]) -> impl Iterator<Item = usize> {
        (0..numbers.len()).filter(move |&knob| numbers[knob] != self.original(knob))
    }

    /// The subject's blocks with `numbers`, and whether no two of those clash.
    fn set(&self, numbers: &[i64]) -> (Vec<Block>, bool) {
        let (mut blocks, mut next) = (self.subject.blocks().to_vec(), 0..);
        let mut turn = |_: Path, _, _| {
            let knob = next.next().filter(|&knob| numbers[knob] != self.original(knob))?;
            Some(plain(numbers[knob]))
        };
        let (catalogue, mut is_sound) = (self.subject.game().catalogue(), true);
        each_block(&mut blocks, &Path::default(), &mut |block, path| {
            turn_block(block, path, catalogue, &mut turn);
            if let Body::Do(call) = &block.body
                && let Some(spec) = catalogue.block(&call.name)
            {
                is_sound &=
                    spec.args.iter().all(|it| it.conflict(&spec.args, &call.args).is_none());
            }
        });
        (blocks, is_sound)
    }
}

fn numbers_in(blocks: &[Block], subject: &Strategy) -> Vec<i64> {
    knobs(blocks, subject.game().catalogue()).iter().map(|knob| thousandths(knob.value)).collect()
}

impl Breeder for Knobs<'_> {
    type Genome = Vec<i64>;

    fn adopt(&self, blocks: &[Block]) -> Option<Vec<i64>> {
        let (numbers, catalogue) =
            (numbers_in(blocks, self.subject), self.subject.game().catalogue());
        let is_sound =
            |numbers: &Vec<i64>| check_blocks(&to_json(&self.set(numbers).0), catalogue).is_ok();
        Some(numbers).filter(|numbers| numbers.len() == self.knobs.len() && is_sound(numbers))
    }

    fn start(&self, _dice: &mut Dice) -> Vec<i64> {
        numbers_in(self.subject.blocks(), self.subject)
    }

    fn child(&self, parent: &Vec<i64>, dice: &mut Dice) -> Option<Vec<i64>> {
        let mut numbers = parent.clone();
        loop {
            let knob = below(numbers.len(), dice);
            numbers[knob] = self.knobs.get(knob)?.scale.nudge(numbers[knob], dice);
            if !dice.chance(ONE_MORE) {
                return self.set(&numbers).1.then_some(numbers);
            }
        }
    }

    fn simpler(&self, numbers: &Vec<i64>) -> Vec<Vec<i64>> {
        let turned_back = self.turned(numbers).map(|knob| {
            let mut numbers = numbers.clone();
            numbers[knob] = self.original(knob);
            numbers
        });
        turned_back.filter(|numbers| self.set(numbers).1).collect()
    }

    fn blocks(&self, numbers: &Vec<i64>) -> Vec<Block> {
        self.set(numbers).0
    }

    fn bulk(&self, numbers: &Vec<i64>) -> f64 {
        self.turned(numbers).count() as f64
    }

    fn key(&self, numbers: &Vec<i64>) -> u64 {
        key_of(0, numbers.iter().copied())
    }
}

fn knobs(blocks: &[Block], catalogue: &Catalogue) -> Vec<Knob> {
    let mut knobs = Vec::new();
    each_block(&mut blocks.to_vec(), &Path::default().key("blocks"), &mut |block, path| {
        let words = block.in_words(catalogue);
        turn_block(block, path, catalogue, &mut |path, scale, value| {
            knobs.push(Knob { path, scale, value, words: words.clone() });
            None
        });
    });
    knobs
}

fn each_block(blocks: &mut [Block], path: &Path, visit: &mut impl FnMut(&mut Block, &Path)) {
    for (index, block) in blocks.iter_mut().enumerate().filter(|(_, block)| block.is_enabled()) {
        let path = path.index(index);
        visit(block, &path);
        block.lists_mut().for_each(|(key, list)| each_block(list, &path.key(key), visit));
    }
}

/// Is shown a number with its place and its range, and may give another for it.
pub(super) type Turn<'a> = dyn FnMut(Path, Scale, f64) -> Option<f64> + 'a;

pub(super) fn turn_block(block: &mut Block, path: &Path, catalogue: &Catalogue, turn: &mut Turn) {
    let call = match &mut block.body {
        Body::If(it) => return turn_condition(&mut it.condition, path.key("if"), catalogue, turn),
        Body::Times { times, .. } => {
            let turned = turn(path.key("times"), Scale::TIMES, (*times).into());
            return *times = turned.map_or(*times, |number| number as u16);
        }
        Body::InOrder { .. } => return,
        Body::Do(call) => call,
    };
    let params = catalogue.block(&call.name).into_iter().flat_map(|spec| &spec.args);
    // More thinking is always better and always slower, so that choice stays the user's.
    for param in params.filter(|param| param.cheap.is_none()) {
        if let Some((scale, value)) =
            Scale::of_param(param).zip(param.value_in(&call.args).as_f64())
            && let Some(number) = turn(path.key(&param.name), scale, value)
        {
            param.set_in(&mut call.args, json_number(number));
        }
    }
}

fn turn_condition(condition: &mut Condition, path: Path, catalogue: &Catalogue, turn: &mut Turn) {
    let mut parts = |key, parts: &mut [Condition]| {
        for (index, part) in parts.iter_mut().enumerate() {
            turn_condition(part, path.key(key).index(index), catalogue, turn);
        }
    };
    let (name, comparison, number, place) = match condition {
        Condition::All { all } => return parts("all", all),
        Condition::Any { any } => return parts("any", any),
        Condition::Not { not } => return turn_condition(not, path.key("not"), catalogue, turn),
        Condition::Ever { ever } => return turn_condition(ever, path.key("ever"), catalogue, turn),
        Condition::Compare(Operand::Quantity(name), comparison, Operand::Number(number)) => {
            (name, *comparison, number, 2)
        }
        Condition::Compare(Operand::Number(number), comparison, Operand::Quantity(name)) => {
            (name, comparison.mirrored(), number, 0)
        }
        Condition::Compare(..) => return,
    };
    // A question of yes or no has no number to tune.
    if let Some(quantity) = catalogue.quantity(name).filter(|it| it.max - it.min > 1.0) {
        let scale = Scale::of_threshold(quantity, comparison);
        *number = turn(path.index(place), scale, *number).unwrap_or(*number);
    }
}
