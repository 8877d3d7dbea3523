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
    pub marks: usize,
    /// The first of the steps that look after every `ever`.
    pub watch: Label,
    /// By their numbers.
    pub remembered: Vec<Remembered>,
}

/// An action that sticks or is counted.
pub(super) struct Remembered {
    pub number: u32,
    pub step: Label,
    pub sticks: bool,
    /// The marks of the `times` around it.
    pub counters: Vec<usize>,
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
    /// it, if it sticks and goes on. Otherwise that action is counted, if it was carried out.
    #[inline]
    pub(crate) fn look_back<T>(
        &self,
        view: View<G>,
        notes: &mut Notes,
        keep_to: impl FnOnce(&G::Block) -> Option<T>,
    ) -> Option<(u32, T)> {
        notes.marks.resize(self.books.as_ref()?.marks, 0);
        notes.is_kept = false;
        let latest = self.remembered(notes.latest.take()?)?;
        let Step::Try { block, .. } = &self.steps[latest.step as usize] else { return None };
        let kept = latest.sticks.then(|| keep_to(block)).flatten();
        notes.is_kept = kept.is_some();
        if !notes.is_kept && G::was_carried_out(view, block) {
            latest.counters.iter().for_each(|&mark| notes.marks[mark] += 1);
        }
        Some((latest.number, kept?))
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
        notes.latest = self.remembered(number).map(|it| it.number);
    }

    /// Keeps its notes through a decision that a person makes.
    pub(crate) fn look_on(&self, view: View<G>, notes: &mut Notes) {
        self.look_back(view, notes, |_| None::<()>);
        self.watch(view, notes);
    }

    /// The marks of another program, as notes for this one, which is that with blocks in front.
    pub(crate) fn inherit(&self, from: &Self, notes: &Notes) -> Notes {
        let [own, theirs] = [self, from].map(|it| it.books.as_ref().map_or(0, |books| books.marks));
        let marks = std::iter::repeat_n(0, own - theirs).chain(notes.marks.iter().copied());
        Notes { marks: marks.collect(), ..Notes::default() }
    }

    #[inline]
    fn remembered(&self, number: u32) -> Option<&Remembered> {
        let all = &self.books.as_ref()?.remembered;
        Some(&all[all.binary_search_by_key(&number, |it| it.number).ok()?])
    }
}
