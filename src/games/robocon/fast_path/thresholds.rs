//! The moments at which a strategy's conditions on the time change their answers.

use crate::base::Millis;

/// Those moments, and how far a match has come through them.
#[derive(Debug, Default)]
pub struct TimeThresholds {
    /// In order. The last is the end of the match, which no decision reaches.
    moments: Vec<Millis>,
    passed: u16,
    /// The first that has not passed.
    next: Millis,
}

impl TimeThresholds {
    /// Those of `moments`, in ms, that lie within a match of `length`.
    pub fn within(length: Millis, moments: Vec<i64>) -> Self {
        let inside = moments.into_iter().filter(|ms| (1..length.0.into()).contains(ms));
        let mut moments: Vec<_> = inside.map(|ms| Millis(ms as u32)).chain([length]).collect();
        moments.sort_unstable();
        Self { next: moments[0], moments, passed: 0 }
    }

    /// Moves on to `now`, and gives the first that is still to come.
    #[inline(always)]
    pub(crate) fn next_after(&mut self, now: Millis) -> Millis {
        while self.next <= now {
            self.passed += 1;
            self.next = self.moments[usize::from(self.passed)];
        }
        self.next
    }

    pub fn passed(&self) -> u16 {
        self.passed
    }

    pub(crate) fn rewind(&mut self) {
        self.passed = 0;
        self.next = self.moments.first().copied().unwrap_or_default();
    }
}
