//! What a program remembers from decision to decision, for `times`, `ever`, `in_order` and `stick`.

use serde::{Deserialize, Serialize};

use super::{GIVE_UP, Label, Program, Step};
use crate::play::{Game, View};

/// What a strategy remembers after a decision.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Notes {
    /// The marks of its [`Memories`](crate::language::Memories); none before its first decision.
    pub marks: Vec<u16>,
    /// The number of the action that it chose, if that sticks or is counted.
    pub latest: Option<u32>,
    /// Whether it only kept to that action.
    pub is_kept: bool,
}

/// What a program needs to keep its notes.
pub(super) struct Bookkeeping {
    /// By mark.
    pub gauges: Vec<Gauge>,
    /// The first of the steps that look after every `ever`.
    pub watch: Label,
    /// By the number of the action.
    pub remembered: Vec<Option<Remembered>>,
}

/// The values of a mark that a decision can tell apart: from `floor` to `floor + span`.
#[derive(Clone, Copy, Default)]
pub(super) struct Gauge {
    pub floor: u16,
    pub span: u16,
}

/// An action that sticks or is counted.
pub(super) struct Remembered {
    pub step: Label,
    pub sticks: bool,
    /// The marks of the `times` around it, with their numbers.
    pub counters: Vec<(usize, u16)>,
}

impl Notes {
    /// Makes them as they are before a match.
    pub fn clear(&mut self) {
        self.marks.clear();
        (self.latest, self.is_kept) = (None, false);
    }
}

impl<G: Game> Program<G> {
    /// Whether it keeps any notes.
    #[inline(always)]
    pub(crate) fn remembers(&self) -> bool {
        self.books.is_some()
    }

    /// The first part of a decision. Gives the latest action's number and what `keep_to` makes of
    /// it, if it sticks and goes on. Otherwise that action is counted, if it was carried out, and
    /// `ran_out` hears of each `times` that this uses up.
    #[inline(always)]
    pub(crate) fn look_back<T>(
        &self,
        view: View<G>,
        notes: &mut Notes,
        mut ran_out: impl FnMut(),
        keep_to: impl FnOnce(&G::Block) -> Option<T>,
    ) -> Option<(u32, T)> {
        let marks = self.books.as_ref()?.gauges.len();
        if notes.marks.len() != marks {
            notes.marks.resize(marks, 0);
        }
        notes.is_kept = false;
        let number = notes.latest.take()?;
        let latest = self.remembered(number)?;
        let Step::Try { block, .. } = &self.steps[latest.step as usize] else { return None };
        let kept = latest.sticks.then(|| keep_to(block)).flatten();
        notes.is_kept = kept.is_some();
        if !notes.is_kept {
            let times = G::times_carried_out(view, block);
            for &(mark, most) in &latest.counters {
                notes.marks[mark] += times;
                if notes.marks[mark] >= most {
                    ran_out();
                }
            }
        }
        Some((number, kept?))
    }

    /// How often the latest action can be carried out before the strategy must look again; none if
    /// it neither sticks nor is counted.
    #[inline]
    pub(crate) fn times_left(&self, notes: &Notes) -> Option<u16> {
        let latest = self.remembered(notes.latest?)?;
        let left = |&(mark, most): &(usize, u16)| most.saturating_sub(notes.marks[mark]);
        if latest.sticks { Some(1) } else { latest.counters.iter().map(left).min() }
    }

    /// How many states of its marks its decisions can tell apart.
    pub(crate) fn states(&self) -> u64 {
        self.gauges().iter().fold(1, |states, it| states.saturating_mul(u64::from(it.span) + 1))
    }

    /// Which of those `marks` are in.
    #[inline]
    pub(crate) fn state(&self, marks: &[u16]) -> u64 {
        self.gauges().iter().zip(marks).fold(0, |state: u64, (Gauge { floor, span }, mark)| {
            let digit = mark.saturating_sub(*floor).into();
            state.wrapping_mul(u64::from(*span) + 1).wrapping_add(digit)
        })
    }

    #[inline]
    fn gauges(&self) -> &[Gauge] {
        self.books.as_ref().map_or(&[], |books| &books.gauges)
    }

    /// The second part: marks each `ever` that holds now.
    #[inline]
    pub(crate) fn watch(&self, view: View<G>, notes: &mut Notes) {
        if let Some(books) = self.books.as_ref().filter(|books| books.watch != GIVE_UP) {
            self.watch_from(books.watch, view, notes);
        }
    }

    #[inline(never)]
    fn watch_from(&self, watch: Label, view: View<G>, notes: &mut Notes) {
        self.follow(watch, view, &mut notes.marks, |_, _| None::<()>);
    }

    /// The last part: notes that the action `number` was chosen.
    #[inline]
    pub(crate) fn note_choice(&self, number: u32, notes: &mut Notes) {
        notes.latest = self.remembered(number).map(|_| number);
    }

    /// Keeps its notes through a decision that a person makes.
    pub(crate) fn look_on(&self, view: View<G>, notes: &mut Notes) {
        self.look_back(view, notes, || (), |_| None::<()>);
        self.watch(view, notes);
    }

    /// The marks of another program, as notes for this one, which is that with blocks in front.
    pub(crate) fn inherit(&self, from: &Self, notes: &Notes) -> Notes {
        let [own, theirs] = [self, from].map(|it| it.gauges().len());
        let marks = std::iter::repeat_n(0, own - theirs).chain(notes.marks.iter().copied());
        Notes { marks: marks.collect(), ..Notes::default() }
    }

    #[inline]
    fn remembered(&self, number: u32) -> Option<&Remembered> {
        self.books.as_ref()?.remembered.get(number as usize)?.as_ref()
    }
}
