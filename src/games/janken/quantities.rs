//! What a condition can read.

use super::{Hand, Janken, Verdict};
use crate::play::{Thousandths, View};

/// A number that a condition can read.
#[derive(Clone, Copy, Debug)]
pub struct Quantity {
    reading: Reading,
    /// Whether it is read for the opponent.
    foes: bool,
}

#[derive(Clone, Copy, Debug)]
enum Reading {
    Round,
    Remaining,
    Lead,
    LastResult,
    Streak,
    Ties,
    TieStreak,
    Wins,
    LastHand,
    Repeats,
    Percent(Hand),
}

impl Quantity {
    pub(super) fn named(name: &str) -> Option<Self> {
        let (owner, key) = name.split_once('.').unwrap_or(("", name));
        let reading = match key {
            "round" => Reading::Round,
            "remaining" => Reading::Remaining,
            "lead" => Reading::Lead,
            "last_result" => Reading::LastResult,
            "streak" => Reading::Streak,
            "ties" => Reading::Ties,
            "tie_streak" => Reading::TieStreak,
            "wins" => Reading::Wins,
            "last_hand" => Reading::LastHand,
            "repeats" => Reading::Repeats,
            "rock_percent" => Reading::Percent(Hand::Rock),
            "scissors_percent" => Reading::Percent(Hand::Scissors),
            "paper_percent" => Reading::Percent(Hand::Paper),
            _ => return None,
        };
        Some(Self { reading, foes: owner == "foe" })
    }

    pub(super) fn measure(self, View { setup, state, side }: View<Janken>) -> Thousandths {
        let side = if self.foes { side.foe() } else { side };
        let (played, run) = (i32::from(state.played), i32::from(state.run));
        let result = match state.verdict(side) {
            Some(Verdict::Win) => 1,
            Some(Verdict::Loss) => -1,
            Some(Verdict::Tie) | None => 0,
        };
        Thousandths::whole(match self.reading {
            Reading::Round => played + 1,
            Reading::Remaining => i32::from(setup.throws) - played,
            Reading::Lead => i32::from(state.wins[side]) - i32::from(state.wins[side.foe()]),
            Reading::LastResult => result,
            Reading::Streak => result * run,
            Reading::Ties => state.ties().into(),
            Reading::TieStreak => (1 - result.abs()) * run,
            Reading::Wins => state.wins[side].into(),
            Reading::LastHand => match state.last.map(|hands| hands[side]) {
                None => 0,
                Some(Hand::Rock) => 1,
                Some(Hand::Scissors) => 2,
                Some(Hand::Paper) => 3,
            },
            Reading::Repeats => state.repeats[side].into(),
            Reading::Percent(hand) => {
                let count = i32::from(state.thrown[side][hand as usize]);
                return Thousandths(count * 100_000 / played.max(1));
            }
        })
    }
}
