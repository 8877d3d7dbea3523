//! A strategy compiled for one game: a flat list of steps, each naming the next.

use serde_json::Value;

use super::{Block, Body, Call, Comparison, Condition, Operand};
use crate::catalogue::in_full;
use crate::document::Path;
use crate::games::{Game, Mind, Recorder, Thousandths, View};

/// The place of a step in its program.
type Label = u32;

/// Where every way through the program ends when nothing is doable.
const GIVE_UP: Label = 0;

/// A priority list, ready to decide.
pub struct Program<G: Game> {
    steps: Vec<Step<G>>,
    entry: Label,
    actions: u32,
    /// While compiling: how many actions stand above the point reached.
    actions_above: u32,
}

/// Something that a program may look at when it decides.
pub enum Reading<'a, G: Game> {
    /// Whether a block is doable.
    Block(&'a G::Block),
    /// Whether a quantity is from the first value to the second.
    Within(G::Quantity, Thousandths, Thousandths),
    /// A quantity's very value.
    Value(G::Quantity),
}

enum Step<G: Game> {
    GiveUp,
    Try { block: G::Block, number: u32, refused: Label },
    Within { quantity: G::Quantity, low: i32, high: i32, yes: Label, no: Label },
    Compare { left: G::Quantity, comparison: Comparison, right: G::Quantity, yes: Label, no: Label },
}

impl<G: Game> Program<G> {
    /// Compiles blocks that were checked against `G`'s catalogue.
    ///
    /// # Panics
    /// If they were not.
    pub fn compile(blocks: &[Block]) -> Self {
        let actions = count_actions(blocks);
        let mut program =
            Self { steps: vec![Step::GiveUp], entry: GIVE_UP, actions, actions_above: actions };
        program.entry = program.list(blocks, GIVE_UP);
        program
    }

    /// How many enabled action blocks it has.
    pub fn action_count(&self) -> usize {
        self.actions as usize
    }

    /// Everything that it may look at.
    pub fn readings(&self) -> impl Iterator<Item = Reading<'_, G>> {
        let of_steps = self.steps.iter().flat_map(|step| match *step {
            Step::GiveUp => [None, None],
            Step::Try { ref block, .. } => [Some(Reading::Block(block)), None],
            Step::Within { quantity, low, high, .. } => {
                [Some(Reading::Within(quantity, Thousandths(low), Thousandths(high))), None]
            }
            Step::Compare { left, right, .. } => {
                [left, right].map(|quantity| Some(Reading::Value(quantity)))
            }
        });
        of_steps.flatten()
    }

    /// The action of the highest doable block, or else the game's fallback.
    #[inline]
    pub fn decide(
        &self,
        view: View<G>,
        mind: &mut Mind<G>,
        recorder: &mut impl Recorder<G>,
    ) -> G::Action {
        let mut at = self.entry;
        loop {
            at = match &self.steps[at as usize] {
                Step::GiveUp => {
                    recorder.chose(view.side, self.actions);
                    return G::fallback(view, mind);
                }
                Step::Try { block, number, refused } => match G::attempt(view, block, mind) {
                    Ok(action) => {
                        recorder.chose(view.side, *number);
                        return action;
                    }
                    Err(refusal) => {
                        recorder.refused(refusal);
                        *refused
                    }
                },
                Step::Within { quantity, low, high, yes, no } => {
                    if (*low..=*high).contains(&G::measure(view, *quantity).0) { *yes } else { *no }
                }
                Step::Compare { left, comparison, right, yes, no } => {
                    if comparison.holds(G::measure(view, *left), G::measure(view, *right)) {
                        *yes
                    } else {
                        *no
                    }
                }
            };
        }
    }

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
                    self.threshold(name, *comparison, *number, yes, no)
                }
                (Operand::Number(number), Operand::Quantity(name)) => {
                    self.threshold(name, comparison.mirrored(), *number, yes, no)
                }
                (Operand::Quantity(left), Operand::Quantity(right)) => {
                    let (left, right) = (quantity::<G>(left), quantity::<G>(right));
                    self.push(Step::Compare { left, comparison: *comparison, right, yes, no })
                }
            },
        }
    }

    /// Turns a comparison with a number into a range of whole thousandths.
    fn threshold(
        &mut self,
        name: &str,
        comparison: Comparison,
        number: f64,
        yes: Label,
        no: Label,
    ) -> Label {
        let first_at_least = Thousandths::first_where(number, |value| value >= number).0;
        let first_above = Thousandths::first_where(number, |value| value > number).0;
        let (low, high) = match comparison {
            Comparison::AtLeast | Comparison::Less => (first_at_least, i32::MAX),
            Comparison::More | Comparison::AtMost => (first_above, i32::MAX),
            Comparison::Equal | Comparison::Unequal => (first_at_least, first_above - 1),
        };
        let inside =
            matches!(comparison, Comparison::AtLeast | Comparison::More | Comparison::Equal);
        let (yes, no) = if inside { (yes, no) } else { (no, yes) };
        self.push(Step::Within { quantity: quantity::<G>(name), low, high, yes, no })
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
        let mut json = in_full(&spec.args, &self.args);
        json.insert("do".to_owned(), self.name.as_str().into());
        serde_json::from_value(Value::Object(json))
            .expect("the game gives each declared block a meaning")
    }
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

/// The paths of a strategy's enabled action blocks, in the order in which a program numbers them.
pub fn action_paths(blocks: &[Block]) -> Vec<Path> {
    fn collect(blocks: &[Block], path: &Path, paths: &mut Vec<Path>) {
        for (index, block) in blocks.iter().enumerate().filter(|(_, block)| block.is_enabled()) {
            let Body::If(branch) = &block.body else {
                paths.push(path.index(index));
                continue;
            };
            for (key, arm) in [true, false].map(|answer| branch.arm(answer)) {
                collect(arm, &path.index(index).key(key), paths);
            }
        }
    }
    let mut paths = Vec::new();
    collect(blocks, &Path::default().key("blocks"), &mut paths);
    paths
}
