//! A match at one moment. It is a few counts, so that a replay can keep one for every round.

use super::{Hand, Verdict};
use crate::base::{Millis, Side};
use crate::play::Outcome;

/// How long a round lasts on the replay's time line. Round `n` is thrown after `n` of these.
pub(crate) const ROUND_MS: u32 = 1000;

/// The match so far. The hands of the round at hand are not in it until both are thrown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct State {
    /// The round at hand or just thrown, from 1. Zero while the players get ready.
    pub(super) round: u16,
    /// Whether the players have got ready.
    pub(super) ready: bool,
    /// How many rounds have been thrown.
    pub(super) played: u16,
    pub(super) last: Option<[Hand; 2]>,
    /// How often each side has thrown each hand.
    pub(super) thrown: [[u16; 3]; 2],
    pub(super) wins: [u16; 2],
    /// How often each side has won with each hand.
    pub(super) wins_with: [[u16; 3]; 2],
    /// How many rounds in a row have ended as the last one did.
    pub(super) run: u16,
    /// For how many rounds in a row each side has thrown its last hand.
    pub(super) repeats: [u16; 2],
    /// The side that was last ahead.
    pub(super) leader: Option<Side>,
}

impl State {
    /// Adds a round of red's and blue's hands.
    pub(super) fn throw(&mut self, hands: [Hand; 2]) {
        let verdict_before = self.verdict(Side::Red);
        let before = self.last.replace(hands);
        self.run = if self.verdict(Side::Red) == verdict_before { self.run + 1 } else { 1 };
        self.played += 1;
        for side in Side::BOTH {
            let repeated = before.is_some_and(|before| before[side] == hands[side]);
            self.repeats[side] = if repeated { self.repeats[side] + 1 } else { 1 };
            self.thrown[side][hands[side] as usize] += 1;
            let won = u16::from(self.verdict(side) == Some(Verdict::Win));
            self.wins[side] += won;
            self.wins_with[side][hands[side] as usize] += won;
        }
        self.leader = self.ahead().or(self.leader);
    }

    /// How the last round went for `side`.
    pub(super) fn verdict(&self, side: Side) -> Option<Verdict> {
        self.last.map(|hands| hands[side].against(hands[side.foe()]))
    }

    pub(super) fn ties(&self) -> u16 {
        self.played - self.wins[Side::Red] - self.wins[Side::Blue]
    }

    pub(super) fn now(&self) -> Millis {
        Millis(u32::from(self.round) * ROUND_MS)
    }

    pub(super) fn outcome(&self) -> Outcome {
        let (winner, score) = (self.ahead(), self.wins.map(i32::from));
        let decided_by = if winner.is_some() { "score" } else { "draw" };
        Outcome { winner, decided_by, end_ms: self.now(), score }
    }

    fn ahead(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.wins[side] > self.wins[side.foe()])
    }
}
