//! A strategy compiled for one game: a flat list of steps, each naming the next.

use std::sync::Arc;

use serde::Deserialize;
use serde::de::value::MapDeserializer;
use serde_json::Value;

use super::{Game, Mind, Recorder, Thousandths, View};
use crate::language::{Block, Body, Call, Comparison, Condition, Operand};

/// The place of a step in its program.
type Label = u32;

/// Where every way through the program ends when nothing is doable: past every step.
const GIVE_UP: Label = Label::MAX;

/// A priority list, ready to decide.
pub struct Program<G: Game> {
    steps: Arc<[Step<G>]>,
    entry: Label,
    actions: u32,
}

impl<G: Game> Clone for Program<G> {
    fn clone(&self) -> Self {
        Self { steps: Arc::clone(&self.steps), ..*self }
    }
}

struct Compiler<G: Game> {
    steps: Vec<Step<G>>,
    /// How many actions stand above the point reached.
    actions_above: u32,
}

/// A condition's use of a quantity.
pub struct QuantityUse<G: Game> {
    /// The quantity.
    pub quantity: G::Quantity,
    /// The least and the most, if it only asks whether the quantity lies between them.
    pub range: Option<[Thousandths; 2]>,
}

enum Step<G: Game> {
    Try {
        block: G::Block,
        number: u32,
        refused: Label,
    },
    /// Goes to `next[1]` if `quantity`, less the other one if there is one, lies in `range`.
    Ask {
        quantity: G::Quantity,
        less: Option<G::Quantity>,
        range: Range,
        next: [Label; 2],
    },
}

/// Thousandths from `low` to `low + span`, in the form that one comparison tests.
#[derive(Clone, Copy)]
struct Range {
    low: i32,
    span: u32,
}

impl<G: Game> Program<G> {
    /// Compiles blocks that were checked against `G`'s catalogue.
    ///
    /// # Panics
    /// If they were not.
    pub fn compile(blocks: &[Block]) -> Self {
        let actions = count_actions(blocks);
        let mut compiler = Compiler { steps: Vec::new(), actions_above: actions };
        let entry = compiler.list(blocks, GIVE_UP);
        Self { steps: compiler.steps.into(), entry, actions }
    }

    /// How many enabled action blocks it has.
    pub(crate) fn action_count(&self) -> usize {
        self.actions as usize
    }

    /// Every use that its conditions make of a quantity.
    pub(crate) fn quantity_uses(&self) -> impl Iterator<Item = QuantityUse<G>> {
        let of_steps = self.steps.iter().flat_map(|step| match *step {
            Step::Try { .. } => [None, None],
            Step::Ask { quantity, less: None, range: Range { low, span }, .. } => {
                let range = Some([low, low.wrapping_add_unsigned(span)].map(Thousandths));
                [Some(QuantityUse { quantity, range }), None]
            }
            Step::Ask { quantity, less: Some(other), .. } => {
                [quantity, other].map(|quantity| Some(QuantityUse { quantity, range: None }))
            }
        });
        of_steps.flatten()
    }

    /// The action of the highest doable block, or else the game's fallback.
    #[inline(never)]
    pub fn decide(
        &self,
        view: View<G>,
        mind: &mut Mind<G>,
        recorder: &mut impl Recorder<G>,
    ) -> G::Action {
        let chosen = self.find_map(view, |block, number| match G::attempt(view, block, mind) {
            Ok(action) => {
                recorder.chose(view.side, number);
                Some(action)
            }
            Err(refusal) => {
                recorder.refused(refusal);
                None
            }
        });
        chosen.unwrap_or_else(|| {
            recorder.chose(view.side, self.actions);
            G::fallback(view, mind)
        })
    }

    /// Offers each action block that the conditions lead to, with its number, until `take` takes one.
    #[inline(always)]
    pub fn find_map<T>(
        &self,
        view: View<G>,
        mut take: impl FnMut(&G::Block, u32) -> Option<T>,
    ) -> Option<T> {
        let (steps, mut at) = (&*self.steps, self.entry);
        while let Some(step) = steps.get(at as usize) {
            at = match step {
                Step::Try { block, number, refused } => match take(block, *number) {
                    Some(taken) => return Some(taken),
                    None => *refused,
                },
                Step::Ask { quantity, less, range, next } => {
                    let mut value = G::measure(view, *quantity).0;
                    if let Some(other) = less {
                        value = difference(value, view, *other);
                    }
                    next[usize::from(value.wrapping_sub(range.low) as u32 <= range.span)]
                }
            };
        }
        None
    }
}

impl<G: Game> Compiler<G> {
    /// Compiles from the last block up, so that every step's successors already have labels.
    fn list(&mut self, blocks: &[Block], after: Label) -> Label {
        blocks.iter().rev().filter(|block| block.is_enabled()).fold(after, |next, block| {
            match &block.body {
                Body::Do(call) => {
                    self.actions_above -= 1;
                    self.push(Step::Try {
                        block: call.meaning::<G>(),
                        number: self.actions_above,
                        refused: next,
                    })
                }
                Body::If(branch) => {
                    let no = self.list(branch.otherwise(), next);
                    let yes = self.list(&branch.then, next);
                    self.condition(&branch.condition, yes, no)
                }
            }
        })
    }

    fn condition(&mut self, condition: &Condition, yes: Label, no: Label) -> Label {
        match condition {
            _ if yes == no => yes,
            Condition::All { all } => {
                all.iter().rev().fold(yes, |rest, part| self.condition(part, rest, no))
            }
            Condition::Any { any } => {
                any.iter().rev().fold(no, |rest, part| self.condition(part, yes, rest))
            }
            Condition::Not { not } => self.condition(not, no, yes),
            Condition::Compare(left, comparison, right) => match (left, right) {
                (Operand::Number(left), Operand::Number(right)) => {
                    if comparison.holds(left, right) { yes } else { no }
                }
                (Operand::Quantity(name), Operand::Number(number)) => {
                    self.ask(name, None, *comparison, *number, [no, yes])
                }
                (Operand::Number(number), Operand::Quantity(name)) => {
                    self.ask(name, None, comparison.mirrored(), *number, [no, yes])
                }
                (Operand::Quantity(left), Operand::Quantity(right)) => {
                    self.ask(left, Some(right), *comparison, 0.0, [no, yes])
                }
            },
        }
    }

    /// Turns a comparison with a number into a range of whole thousandths.
    fn ask(
        &mut self,
        name: &str,
        less: Option<&str>,
        comparison: Comparison,
        number: f64,
        [no, yes]: [Label; 2],
    ) -> Label {
        let first_at_least = Thousandths::first_where(number, |value| value >= number).0;
        let first_above = Thousandths::first_where(number, |value| value > number).0;
        let (low, high) = match comparison {
            Comparison::AtLeast | Comparison::Less => (first_at_least, i32::MAX),
            Comparison::More | Comparison::AtMost => (first_above, i32::MAX),
            Comparison::Equal | Comparison::Unequal => (first_at_least, first_above - 1),
        };
        let holds_inside =
            matches!(comparison, Comparison::AtLeast | Comparison::More | Comparison::Equal);
        let next = if holds_inside { [no, yes] } else { [yes, no] };
        if low > high {
            return next[0];
        }
        let range = Range { low, span: high.abs_diff(low) };
        self.push(Step::Ask {
            quantity: quantity::<G>(name),
            less: less.map(quantity::<G>),
            range,
            next,
        })
    }

    fn push(&mut self, step: Step<G>) -> Label {
        self.steps.push(step);
        self.steps.len() as Label - 1
    }
}

impl Call {
    /// The block as its game understands it.
    ///
    /// # Panics
    /// If it was not checked against `G`'s catalogue.
    pub fn meaning<G: Game>(&self) -> G::Block {
        let spec = G::catalogue().block(&self.name).expect("a checked block");
        // Without building a JSON object, which would take longer than several matches.
        let args = spec.args.iter().map(|param| (param.name.as_str(), param.value_in(&self.args)));
        let members = [("do", Value::from(self.name.as_str()))].into_iter().chain(args);
        let mut block = G::Block::deserialize(MapDeserializer::new(members))
            .expect("the game gives each declared block a meaning");
        if let Some(card) = self.model.card() {
            G::give_model(&mut block, card);
        }
        block
    }
}

/// Kept out of line: it is rare, and would double the size of the decision loop.
#[cold]
#[inline(never)]
fn difference<G: Game>(value: i32, view: View<G>, other: G::Quantity) -> i32 {
    value.saturating_sub(G::measure(view, other).0)
}

fn quantity<G: Game>(name: &str) -> G::Quantity {
    G::quantity(name).expect("the game measures each declared quantity")
}

fn count_actions(blocks: &[Block]) -> u32 {
    let count = |block: &Block| match &block.body {
        Body::Do(_) => 1,
        Body::If(branch) => count_actions(&branch.then) + count_actions(branch.otherwise()),
    };
    blocks.iter().filter(|block| block.is_enabled()).map(count).sum()
}
