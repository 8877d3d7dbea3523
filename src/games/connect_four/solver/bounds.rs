//! Scores, and what is known of one.

use std::ops::Neg;

/// The score of winning with the stone that makes `stones` on the board; 0 beyond a full board.
pub(super) fn win_with(stones: u32) -> i32 {
    (44u32.saturating_sub(stones) / 2) as i32
}

/// What is known of a score: it is from `lower` to `upper`, both included.
///
/// A draw is 0, a win is 22 less the winner's stones when it wins, and a loss is the negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The score is at least this.
    pub lower: i8,
    /// The score is at most this.
    pub upper: i8,
}

impl Bounds {
    /// Nothing is known.
    pub(crate) const ANY: Self = Self { lower: -21, upper: 21 };

    pub(super) fn new(lower: i32, upper: i32) -> Self {
        Self { lower: lower as i8, upper: upper as i8 }
    }

    /// What a search for `target` has shown by returning `score`.
    pub(super) fn shown(score: i32, target: i32) -> Self {
        if score >= target {
            Self { lower: score as i8, ..Self::ANY }
        } else {
            Self { upper: score as i8, ..Self::ANY }
        }
    }

    /// What both say together.
    pub(super) fn and(self, other: Self) -> Self {
        Self { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) }
    }

    /// The target to test next, if the score is not known.
    ///
    /// One far from 0 asks about an early end, which a shallow search answers. So the bounds close
    /// in from outside, and the rest is halved.
    pub(super) fn next_target(self) -> i32 {
        /// Searches for targets within this of 0 all cost much the same.
        const NEAR: i32 = 6;
        let (lower, upper) = (i32::from(self.lower), i32::from(self.upper));
        let target = if upper > NEAR && upper >= -lower {
            upper * 3 / 4
        } else if lower < -NEAR {
            lower * 3 / 4 + 1
        } else {
            match (lower + upper).div_euclid(2) {
                middle @ ..=0 => middle.min(lower / 2) + 1,
                middle => middle.max(upper / 2) + 1,
            }
        };
        target.clamp(lower + 1, upper)
    }

    /// The score, if it is known.
    pub fn exact(self) -> Option<i8> {
        (self.lower == self.upper).then_some(self.lower)
    }

    /// 1 for a win, 0 for a draw and -1 for a loss, if that much is known.
    pub fn result(self) -> Option<i8> {
        (self.lower.signum() == self.upper.signum()).then_some(self.lower.signum())
    }
}

/// The same knowledge from the other side.
impl Neg for Bounds {
    type Output = Self;

    fn neg(self) -> Self {
        Self { lower: -self.upper, upper: -self.lower }
    }
}
