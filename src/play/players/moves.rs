//! Moves, and sets of them.

use std::ops::{BitAnd, Sub};

use crate::base::Dice;

/// A move's number in its game, from 0.
pub type Move = u8;

/// No game has more different moves.
pub const MOST_MOVES: usize = 9;

/// A set of moves, one bit each. It iterates from the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moves(pub u16);

impl Moves {
    /// No move.
    pub const NONE: Self = Self(0);

    /// Just `choice`.
    pub fn only(choice: Move) -> Self {
        Self(1 << choice)
    }

    /// Whether it has no move.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many moves it has.
    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether it has `choice`, which may be any number.
    pub fn contains(self, choice: Move) -> bool {
        choice < 16 && self.0 >> choice & 1 == 1
    }

    /// Those that pass `test`.
    pub fn those(self, mut test: impl FnMut(Move) -> bool) -> Self {
        self.into_iter().filter(|&choice| test(choice)).collect()
    }

    /// Those with the highest `merit`.
    pub fn best_by<T: Ord>(self, merit: impl Fn(Move) -> T) -> Self {
        let highest = self.into_iter().map(&merit).max();
        self.those(|choice| Some(merit(choice)) == highest)
    }

    /// One of them, each as likely as any other.
    pub fn pick(self, dice: &mut Dice) -> Option<Move> {
        self.into_iter().nth(dice.below(self.len()) as usize)
    }
}

impl IntoIterator for Moves {
    type Item = Move;
    type IntoIter = MovesIter;

    fn into_iter(self) -> MovesIter {
        MovesIter(self.0)
    }
}

/// The moves of a set, from the lowest.
pub struct MovesIter(u16);

impl Iterator for MovesIter {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let lowest = (self.0 != 0).then(|| self.0.trailing_zeros() as Move);
        self.0 &= self.0.wrapping_sub(1);
        lowest
    }
}

impl FromIterator<Move> for Moves {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        Self(moves.into_iter().fold(0, |set, choice| set | 1 << choice))
    }
}

impl BitAnd for Moves {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Moves {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
