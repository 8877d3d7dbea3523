//! Turns checked blocks into steps.

use serde::Deserialize;
use serde::de::value::MapDeserializer;
use serde_json::Value;

use super::{Bookkeeping, GIVE_UP, Gauge, Label, Program, Range, Remembered, Step};
use crate::language::{Block, Body, Call, Comparison, Condition, Memories, Operand, Remembering};
use crate::play::{Game, Thousandths};

struct Compiler<'a, G: Game> {
    steps: Vec<Step<G>>,
    /// How many actions stand above the point reached.
    actions_above: u32,
    memories: Memories<'a>,
    /// The marks of the `times` around the point reached.
    counters: Vec<(usize, u16)>,
    gauges: Vec<Gauge>,
    remembered: Vec<Option<Remembered>>,
}

impl<G: Game> Program<G> {
    /// Compiles blocks that were checked against `G`'s catalogue.
    ///
    /// # Panics
    /// If they were not.
    pub fn compile(blocks: &[Block]) -> Self {
        let (actions, memories) = (count_actions(blocks), Memories::of(blocks));
        let mut compiler = Compiler {
            steps: Vec::new(),
            actions_above: actions,
            gauges: vec![Gauge::default(); memories.0.len()],
            memories,
            counters: Vec::new(),
            remembered: Vec::new(),
        };
        let (entry, watch) = (compiler.list(blocks, GIVE_UP), compiler.watch());
        let Compiler { steps, gauges, remembered, .. } = compiler;
        let is_needed = !gauges.is_empty() || !remembered.is_empty();
        let books = Bookkeeping { gauges, watch, remembered };
        Self { steps: steps.into(), entry, actions, books: is_needed.then(|| books.into()) }
    }
}

impl<G: Game> Compiler<'_, G> {
    /// Compiles from the last block up, so that every step's successors already have labels.
    fn list(&mut self, blocks: &[Block], after: Label) -> Label {
        let enabled = blocks.iter().rev().filter(|block| block.is_enabled());
        enabled.fold(after, |next, block| self.block(block, next))
    }

    fn block(&mut self, block: &Block, next: Label) -> Label {
        match &block.body {
            Body::Do(call) => {
                self.actions_above -= 1;
                let number = self.actions_above;
                let step =
                    self.push(Step::Try { block: call.meaning::<G>(), number, refused: next });
                if block.sticks() || !self.counters.is_empty() {
                    let (sticks, counters) = (block.sticks(), self.counters.clone());
                    if self.remembered.is_empty() {
                        self.remembered.resize_with(number as usize + 1, || None);
                    }
                    self.remembered[number as usize] = Some(Remembered { step, sticks, counters });
                }
                step
            }
            Body::If(branch) => {
                let no = self.list(branch.otherwise(), next);
                let yes = self.list(&branch.then, next);
                self.condition(&branch.condition, yes, no)
            }
            Body::Times { times, then } => {
                let mark = self.memories.of_block(block);
                self.counters.push((mark, *times));
                let inside = self.list(then, next);
                self.counters.pop();
                self.gauges[mark].floor = times - 1;
                self.recall(mark, *times, [inside, next])
            }
            Body::InOrder { in_order } => {
                let mark = self.memories.of_block(block);
                let steps: Vec<_> = in_order.iter().filter(|step| step.is_enabled()).collect();
                steps.iter().enumerate().rev().fold(next, |later, (behind, step)| {
                    let value = behind as u16 + 1;
                    let move_on = self.push(Step::Mark { mark: mark as u16, value, next: later });
                    let current = self.block(step, move_on);
                    self.recall(mark, value, [current, later])
                })
            }
        }
    }

    /// The steps that mark each `ever` whose part holds now.
    fn watch(&mut self) -> Label {
        (0..self.memories.0.len()).rev().fold(GIVE_UP, |next, mark| {
            let Remembering::Ever(Condition::Ever { ever }) = self.memories.0[mark] else {
                return next;
            };
            let held = self.push(Step::Mark { mark: mark as u16, value: 1, next });
            let ask = self.condition(ever, held, next);
            self.recall(mark, 1, [ask, next])
        })
    }

    fn recall(&mut self, mark: usize, at_least: u16, next: [Label; 2]) -> Label {
        let gauge = &mut self.gauges[mark];
        gauge.span = gauge.span.max(at_least - gauge.floor);
        self.push(Step::Recall { mark: mark as u16, at_least, next })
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
            Condition::Ever { .. } => self.recall(self.memories.of_ever(condition), 1, [no, yes]),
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

fn quantity<G: Game>(name: &str) -> G::Quantity {
    G::quantity(name).expect("the game measures each declared quantity")
}

fn count_actions(blocks: &[Block]) -> u32 {
    let count = |block: &Block| match block.body {
        Body::Do(_) => 1,
        _ => block.lists().map(|(_, list)| count_actions(list)).sum(),
    };
    blocks.iter().filter(|block| block.is_enabled()).map(count).sum()
}
