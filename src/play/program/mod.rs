//! A strategy compiled for one game: a flat list of steps, each naming the next.

mod compile;
mod notes;

use std::sync::Arc;

pub use notes::Notes;
use notes::{Bookkeeping, Gauge, Remembered};

use super::{Game, Mind, Recorder, Thousandths, View};

/// The place of a step in its program.
type Label = u32;

/// Where every way through the program ends when nothing is doable: past every step.
const GIVE_UP: Label = Label::MAX;

/// A priority list, ready to decide.
pub struct Program<G: Game> {
    steps: Arc<[Step<G>]>,
    entry: Label,
    actions: u32,
    /// None if it remembers nothing.
    books: Option<Arc<Bookkeeping>>,
}

impl<G: Game> Clone for Program<G> {
    fn clone(&self) -> Self {
        Self { steps: Arc::clone(&self.steps), books: self.books.clone(), ..*self }
    }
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
    /// Goes to `next[1]` if the mark has come so far.
    Recall {
        mark: u16,
        at_least: u16,
        next: [Label; 2],
    },
    Mark {
        mark: u16,
        value: u16,
        next: Label,
    },
}

/// Thousandths from `low` to `low + span`, in the form that one comparison tests.
#[derive(Clone, Copy)]
struct Range {
    low: i32,
    span: u32,
}

impl<G: Game> Program<G> {
    /// How many enabled action blocks it has.
    pub(crate) fn action_count(&self) -> usize {
        self.actions as usize
    }

    /// Every use that its conditions make of a quantity.
    pub(crate) fn quantity_uses(&self) -> impl Iterator<Item = QuantityUse<G>> {
        let of_steps = self.steps.iter().flat_map(|step| match *step {
            Step::Try { .. } | Step::Recall { .. } | Step::Mark { .. } => [None, None],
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

    /// The action that it sticks with, that of the highest doable block, or else the game's fallback.
    #[inline(never)]
    pub fn decide(
        &self,
        view: View<G>,
        mind: &mut Mind<G>,
        recorder: &mut impl Recorder<G>,
    ) -> G::Action {
        let mut notes = std::mem::take(&mut mind.notes);
        let kept = self.look_back(view, &mut notes, || (), |block| G::keep_to(view, block));
        self.watch(view, &mut notes);
        let chosen = kept.or_else(|| {
            self.find_map(view, &mut notes.marks, |block, number| {
                let attempt = G::attempt(view, block, mind);
                Some((number, attempt.map_err(|refusal| recorder.refused(refusal)).ok()?))
            })
        });
        let (number, action) = chosen.unwrap_or_else(|| (self.actions, G::fallback(view, mind)));
        self.note_choice(number, &mut notes);
        recorder.chose(view.side, number);
        recorder.noted(&notes);
        mind.notes = notes;
        action
    }

    /// Offers each action block that the conditions and `marks` lead to, with its number, until
    /// `take` takes one.
    #[inline(always)]
    pub fn find_map<T>(
        &self,
        view: View<G>,
        marks: &mut [u16],
        take: impl FnMut(&G::Block, u32) -> Option<T>,
    ) -> Option<T> {
        self.follow(self.entry, view, marks, take)
    }

    #[inline(always)]
    fn follow<T>(
        &self,
        mut at: Label,
        view: View<G>,
        marks: &mut [u16],
        mut take: impl FnMut(&G::Block, u32) -> Option<T>,
    ) -> Option<T> {
        let steps = &*self.steps;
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
                Step::Recall { mark, at_least, next } => {
                    next[usize::from(marks[usize::from(*mark)] >= *at_least)]
                }
                Step::Mark { mark, value, next } => {
                    marks[usize::from(*mark)] = *value;
                    *next
                }
            };
        }
        None
    }
}

/// Kept out of line: it is rare, and would double the size of the decision loop.
#[cold]
#[inline(never)]
fn difference<G: Game>(value: i32, view: View<G>, other: G::Quantity) -> i32 {
    value.saturating_sub(G::measure(view, other).0)
}
