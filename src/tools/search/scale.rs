//! The numbers that a search may give an argument or a threshold.

use crate::base::Dice;
use crate::language::Comparison;
use crate::language::catalogue::{Kind, Param, Quantity};

/// The unit of a search's numbers is a thousandth, so that they can be compared exactly.
pub(super) const ONE: i64 = 1000;

/// A range of up to so many steps is a count; a longer one is explored by its order of magnitude.
const SHORT: i64 = 20;

/// A range of round numbers, in thousandths.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scale {
    pub min: i64,
    pub max: i64,
    step: i64,
}

pub(super) fn thousandths(number: f64) -> i64 {
    (number * ONE as f64).round() as i64
}

pub(super) fn plain(thousandths: i64) -> f64 {
    thousandths as f64 / ONE as f64
}

impl Scale {
    /// The counts of a `times`.
    pub const TIMES: Self = Self { min: ONE, max: 12 * ONE, step: ONE };

    /// The values of a numeric argument, as far as they are cheap to play with.
    pub(crate) fn of_param(param: &Param) -> Option<Self> {
        let (min, max, step) = match param.kind {
            Kind::Integer { min, max, .. } => (min, max, ONE),
            Kind::Number { min, max, .. } => (min, max, ONE / 10),
            _ => return None,
        };
        Some(Self { min: thousandths(min), max: thousandths(param.cheap.unwrap_or(max)), step })
    }

    /// The thresholds at which a comparison with `quantity` can go either way.
    pub(crate) fn of_threshold(quantity: &Quantity, comparison: Comparison) -> Self {
        let [min, max] = [quantity.min, quantity.max].map(thousandths);
        let (min, max) = match comparison {
            Comparison::AtLeast | Comparison::Less => (max.min(min + ONE), max),
            Comparison::More | Comparison::AtMost => (min, min.max(max - ONE)),
            Comparison::Equal | Comparison::Unequal => (min, max),
        };
        Self { min, max, step: ONE }
    }

    pub(crate) fn is_short(self) -> bool {
        self.max - self.min <= SHORT * self.step
    }

    /// Any of its numbers.
    pub fn draw(self, dice: &mut Dice) -> i64 {
        if self.is_short() {
            let steps = (self.max - self.min) / self.step;
            return self.min + self.step * i64::from(dice.below(steps as u32 + 1));
        }
        let end =
            if self.min < -SHORT * self.step && dice.chance(0.5) { self.min } else { self.max };
        let steps = libm::pow((end.abs() / self.step) as f64, dice.fraction().sqrt());
        (end.signum() * self.step * steps as i64).clamp(self.min, self.max)
    }

    /// Mostly a number near `value`.
    pub fn nudge(self, value: i64, dice: &mut Dice) -> i64 {
        if dice.chance(0.25) {
            return self.draw(dice);
        }
        let value = value.clamp(self.min, self.max);
        let reach =
            if self.is_short() { 2.0 } else { 3.0 + 0.4 * (value.abs() / self.step) as f64 };
        let distance = self.step * (1 + (reach * dice.fraction() * dice.fraction()) as i64);
        let is_up = value == self.min || (value < self.max && dice.chance(0.5));
        (if is_up { value + distance } else { value - distance }).clamp(self.min, self.max)
    }
}
