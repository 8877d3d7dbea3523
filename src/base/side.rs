//! Red and blue.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::Text;
use crate::text;

/// One of the two players. A pair `[red, blue]` can be indexed by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// The first of a pair, who moves first in a turn game.
    Red,
    /// The second of a pair.
    Blue,
}

impl Side {
    /// Red, then blue.
    pub const BOTH: [Self; 2] = [Self::Red, Self::Blue];

    /// The other side.
    pub fn foe(self) -> Self {
        match self {
            Self::Red => Self::Blue,
            Self::Blue => Self::Red,
        }
    }

    /// Its name for people.
    pub fn label(self) -> Text {
        match self {
            Self::Red => text!("赤", "Red"),
            Self::Blue => text!("青", "Blue"),
        }
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}
