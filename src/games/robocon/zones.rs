//! The twelve common zones, and the bottles in them.

use std::fmt;
use std::ops::{BitAnd, BitOr, Not};

use serde::{Deserialize, Serialize};

use crate::base::Side;

pub(crate) const ZONES: usize = 12;

/// How many zones a colour needs for half bloom.
pub(crate) const HALF_BLOOM_ZONES: u8 = 5;

/// A common zone. It is written as its number, 1 to 12 from the start side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Zone(u8);

/// Some zones. As an iterator, it gives them from the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ZoneSet(u16);

/// The bottles in all zones.
#[derive(Clone, Debug, Default)]
pub struct Zones {
    /// Each colour's counts, four bits a zone: a team has only 15 bottles.
    bottles: [u64; 2],
    /// Where each colour has a bottle.
    held: [ZoneSet; 2],
    /// Where no more bottles fit.
    full: ZoneSet,
    placed: [u8; 2],
    /// The size of `held`.
    held_count: [u8; 2],
}

impl Zone {
    pub(crate) const FIRST: Self = Self(1);
    pub(crate) const LAST: Self = Self(ZONES as u8);

    pub fn numbered(number: u8) -> Option<Self> {
        (1..=Self::LAST.0).contains(&number).then_some(Self(number))
    }

    pub fn all() -> ZoneSet {
        ZoneSet::ALL
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// From 0.
    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    pub fn above(self) -> Option<Self> {
        Self::numbered(self.0 + 1)
    }
}

impl TryFrom<u8> for Zone {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::numbered(number).ok_or("no such zone")
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl ZoneSet {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << ZONES) - 1);

    pub fn only(zone: Zone) -> Self {
        Self(1 << zone.index())
    }

    /// `from`, `to`, and the zones between them.
    pub fn range(from: Zone, to: Zone) -> Self {
        Self(((1 << to.0) - 1) & !((1 << from.index()) - 1))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, zone: Zone) -> bool {
        !(self & Self::only(zone)).is_empty()
    }

    pub fn lowest(self) -> Option<Zone> {
        (!self.is_empty()).then(|| Zone(self.0.trailing_zeros() as u8 + 1))
    }

    pub fn highest(self) -> Option<Zone> {
        (!self.is_empty()).then(|| Zone((u16::BITS - self.0.leading_zeros()) as u8))
    }
}

impl Iterator for ZoneSet {
    type Item = Zone;

    fn next(&mut self) -> Option<Zone> {
        let lowest = self.lowest()?;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

impl BitAnd for ZoneSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for ZoneSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for ZoneSet {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0 & Self::ALL.0)
    }
}

impl Zones {
    pub fn bottles(&self, side: Side, zone: Zone) -> u8 {
        (self.bottles[side] >> (4 * zone.index()) & 0xf) as u8
    }

    /// The counts of `side` in all zones, in the low 48 bits.
    pub fn packed(&self, side: Side) -> u64 {
        self.bottles[side]
    }

    /// How many bottles of `side` are in all zones together.
    pub fn placed(&self, side: Side) -> u8 {
        self.placed[side]
    }

    pub fn held_by(&self, side: Side) -> ZoneSet {
        self.held[side]
    }

    /// How many zones hold the colour of `side`.
    pub(crate) fn count_held_by(&self, side: Side) -> u8 {
        self.held_count[side]
    }

    pub fn empty(&self) -> ZoneSet {
        !(self.held[Side::Red] | self.held[Side::Blue])
    }

    pub(crate) fn with_space(&self) -> ZoneSet {
        !self.full
    }

    /// The zones in which `side` has fewer than `count` bottles.
    #[inline]
    pub(crate) fn with_fewer(&self, side: Side, count: u8) -> ZoneSet {
        if count == 1 {
            return !self.held[side];
        }
        let enough = self.held[side].filter(|&zone| self.bottles(side, zone) >= count);
        !enough.fold(ZoneSet::NONE, |set, zone| set | ZoneSet::only(zone))
    }

    /// The zones with no empty zone below them.
    pub(crate) fn without_gap_below(&self) -> ZoneSet {
        // Adding one carries through the filled zones from the first, and into the lowest empty one.
        let filled = (self.held[Side::Red] | self.held[Side::Blue]).0;
        ZoneSet(filled ^ (filled + 1)) & ZoneSet::ALL
    }

    /// Adds a bottle to a zone that takes `zone_room` in all.
    #[inline]
    pub fn add(&mut self, side: Side, zone: Zone, zone_room: u8) {
        self.held_count[side] += u8::from(self.bottles(side, zone) == 0);
        self.bottles[side] += 1 << (4 * zone.index());
        self.placed[side] += 1;
        self.held[side] = self.held[side] | ZoneSet::only(zone);
        if self.bottles(side, zone) + self.bottles(side.foe(), zone) >= zone_room {
            self.full = self.full | ZoneSet::only(zone);
        }
    }

    /// Takes out one of the bottles that `side` has in `zone`.
    #[inline]
    pub fn take(&mut self, side: Side, zone: Zone) {
        self.bottles[side] -= 1 << (4 * zone.index());
        self.placed[side] -= 1;
        self.full = self.full & !ZoneSet::only(zone);
        if self.bottles(side, zone) == 0 {
            self.held_count[side] -= 1;
            self.held[side] = self.held[side] & !ZoneSet::only(zone);
        }
    }
}
