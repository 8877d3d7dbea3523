//! What a game must do to be searched.

use super::{Move, Moves};
use crate::base::{Dice, Side};

/// How a game ends for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// It loses.
    Loss = -1,
    /// Nobody wins.
    Draw = 0,
    /// It wins.
    Win = 1,
}

impl Verdict {
    /// The same end for the other side.
    pub fn reversed(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

/// A position of a game in which two sides move in turn, see everything, and win by their own move.
///
/// The default is the start. The provided methods say what a faster version must equal.
pub trait TurnGame: Copy + Default + Send + Sync + 'static {
    /// Every move, the likeliest to be good first.
    const ORDER: &[Move];
    /// After this many moves without a win, the game is drawn. At most 64.
    const LONGEST: u32;

    /// How many moves have been made.
    fn ply(&self) -> u32;

    /// A number that no other position has.
    fn key(&self) -> u64;

    /// Whether the last move won the game.
    fn is_lost(&self) -> bool;

    /// The moves that can be made, unless the game is lost.
    fn legal(&self) -> Moves;

    /// The position after a legal move.
    fn after(&self, choice: Move) -> Self;

    /// The side to move.
    fn mover(&self) -> Side {
        Side::BOTH[self.ply() as usize % 2]
    }

    /// How the game has ended for the side to move, if it has.
    #[inline]
    fn verdict(&self) -> Option<Verdict> {
        if self.is_lost() {
            Some(Verdict::Loss)
        } else {
            (self.ply() == Self::LONGEST).then_some(Verdict::Draw)
        }
    }

    /// The moves that win at once.
    fn winning(&self) -> Moves {
        self.legal().those(|choice| self.after(choice).is_lost())
    }

    /// The moves that hand the opponent no win, in a position with no winning move.
    fn safe(&self) -> Moves {
        self.legal().those(|choice| self.after(choice).winning().is_empty())
    }

    /// Plays uniformly random moves to the end of an unfinished game, and gives the last position.
    fn played_out(&self, dice: &mut Dice) -> Self {
        let mut position = *self;
        while let Some(choice) = position.legal().pick(dice) {
            position = position.after(choice);
            if position.is_lost() {
                break;
            }
        }
        position
    }
}
