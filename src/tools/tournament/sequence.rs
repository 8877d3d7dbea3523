//! A sequential test in progress, which takes a repeat of earlier games for no new evidence.

use std::collections::HashSet;

use super::{Played, Test};
use crate::base::Side;
use crate::tools::ratings::{Score, Sprt};

/// After so many repeats in a row, more games are unlikely to bring anything new.
const MOST_REPEATS: u32 = 100;

pub(super) struct Sequence {
    pub test: Test,
    sprt: Sprt,
    courses: HashSet<[u32; 2]>,
    repeats_in_a_row: u32,
}

impl Sequence {
    pub fn new(sprt: Sprt) -> Self {
        let status = sprt.status(Score::pairs([0; 5]));
        let test = Test { pairs: [0; 5], distinct: 0, repeating: false, status };
        Self { test, sprt, courses: HashSet::new(), repeats_in_a_row: 0 }
    }

    /// Counts the games that the first entrant played as red and as blue on one seed.
    pub fn count(&mut self, red: &Played, blue: &Played) {
        let is_new = red.course.zip(blue.course).is_none_or(|it| self.courses.insert(it.into()));
        self.repeats_in_a_row = if is_new { 0 } else { self.repeats_in_a_row + 1 };
        let test = &mut self.test;
        test.pairs[usize::from(red.points(Side::Red) + blue.points(Side::Blue))] += 1;
        test.distinct += u64::from(is_new);
        test.status = self.sprt.status(Score::pairs(test.pairs).worth(test.distinct));
        test.repeating = self.repeats_in_a_row >= MOST_REPEATS && test.status.accepted.is_none();
    }

    pub fn is_over(&self) -> bool {
        self.test.repeating || self.test.status.accepted.is_some()
    }
}
