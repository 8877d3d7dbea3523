//! The seeds that a set of matches is played on.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::base::encoding::half_width;
use crate::base::{Seed, Text};
use crate::text;

/// At least one seed, from `start` up to but not including `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(try_from = "Unchecked")]
pub struct Seeds {
    start: u64,
    end: u64,
}

#[derive(Deserialize)]
struct Unchecked {
    start: u64,
    end: u64,
}

impl Seeds {
    /// The most seeds in one range, which keeps sums of squares within 64 bits.
    pub const MOST: u64 = 1_000_000_000;

    /// The seeds `start..end`.
    pub fn new(start: u64, end: u64) -> Result<Self, Text> {
        let (last, most) = (Seed::MAX, Self::MOST);
        if start >= end {
            Err(text!(
                "{start}..{end} にはシードが 1 つもありません。終わりの数は含まれないので、始めより大きくしてください",
                "{start}..{end} holds no seed; the end is left out, so make it larger than the start"
            ))
        } else if end - 1 > last.get() {
            Err(text!("シードは {last} までです", "no seed is larger than {last}"))
        } else if end - start > most {
            Err(text!("シードは一度に {most} 個までです", "use at most {most} seeds at a time"))
        } else {
            Ok(Self { start, end })
        }
    }

    /// The first seed.
    pub fn start(self) -> u64 {
        self.start
    }

    /// The number after the last seed.
    pub fn end(self) -> u64 {
        self.end
    }

    /// How many there are.
    pub fn count(self) -> u64 {
        self.end - self.start
    }

    /// Each of them, in order.
    pub fn iter(self) -> impl Iterator<Item = Seed> {
        (self.start..self.end).filter_map(|seed| Seed::try_from(seed).ok())
    }

    /// The first `count` of them (at least one), and the rest if there are any.
    pub fn split(self, count: u64) -> (Self, Option<Self>) {
        let middle = self.start + count.clamp(1, self.count());
        (
            Self { end: middle, ..self },
            (middle < self.end).then_some(Self { start: middle, ..self }),
        )
    }
}

impl TryFrom<Unchecked> for Seeds {
    type Error = String;

    fn try_from(Unchecked { start, end }: Unchecked) -> Result<Self, String> {
        Self::new(start, end).map_err(|message| message.en)
    }
}

impl FromStr for Seeds {
    type Err = Text;

    /// Reads `N`, which is `0..N`, or `A..B`, in either width.
    fn from_str(typed: &str) -> Result<Self, Text> {
        let typed: String = typed.chars().map(half_width).collect();
        let (start, end) = typed.split_once("..").unwrap_or(("0", &typed));
        match [start, end].map(|number| number.trim().parse()) {
            [Ok(start), Ok(end)] => Self::new(start, end),
            _ => Err(text!(
                "100 のような個数か、100..200 のような範囲を書いてください",
                "write a count such as 100, or a range such as 100..200"
            )),
        }
    }
}

impl fmt::Display for Seeds {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}..{}", self.start, self.end)
    }
}
