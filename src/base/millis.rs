//! Time, in whole milliseconds.

use std::fmt;
use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

/// A moment of a match, or a length of time.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Millis(pub u32);

impl Millis {
    /// The start of a match.
    pub const ZERO: Self = Self(0);
    /// Later than anything in a match.
    pub(crate) const NEVER: Self = Self(u32::MAX);

    /// `seconds`, rounded half up.
    pub fn from_seconds(seconds: f64) -> Self {
        // A decimal half such as 0.5005 s can lie just below the half in binary.
        const BINARY_SLACK: f64 = 1e-7;
        Self((seconds * 1000.0 + (0.5 + BINARY_SLACK)) as u32)
    }

    /// The same time in seconds.
    pub fn seconds(self) -> f64 {
        f64::from(self.0) / 1000.0
    }
}

impl Add for Millis {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Millis {
    type Output = Self;

    /// Stops at zero.
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl fmt::Display for Millis {
    /// Seconds with three decimals.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&format!("{}.{:03}", self.0 / 1000, self.0 % 1000))
    }
}
