//! What a game must do to be seen.

use super::Game;
use super::scene::{LegendEntry, Look, Scene};
use crate::base::{Millis, Side};

/// How a game looks, on the app's canvas and in a GIF alike.
pub trait Drawn: Game {
    /// The match at the reel's moment. Every scene of one match has the same frame.
    fn scene(reel: &Reel<Self>, look: Look) -> Scene;

    /// The marks in its scenes that need explaining.
    fn legend(_look: Look) -> Vec<LegendEntry> {
        Vec::new()
    }
}

/// A played match, stopped at one moment. The rest of it is there so that things can be seen to move.
pub struct Reel<'a, G: Game> {
    /// The rule options and the robots.
    pub setup: &'a G::Setup,
    /// The state after each frame of the whole match.
    pub states: &'a [G::State],
    /// Every event of the whole match, in order.
    pub events: &'a [(Millis, Side, G::Event)],
    /// The latest frame at or before `ms`.
    pub frame: usize,
    /// The moment.
    pub ms: Millis,
}

impl<G: Game> Reel<'_, G> {
    /// The state at this moment.
    pub fn state(&self) -> &G::State {
        &self.states[self.frame]
    }

    /// Whether the match is over at this moment.
    pub(crate) fn is_at_end(&self) -> bool {
        self.frame + 1 == self.states.len()
    }

    /// The events of `side` from `since` to this moment, both included, the latest first.
    pub(crate) fn events_since(
        &self,
        since: Millis,
        side: Side,
    ) -> impl Iterator<Item = (Millis, &G::Event)> {
        let past = &self.events[..self.events.partition_point(|(ms, ..)| *ms <= self.ms)];
        let recent = past.iter().rev().take_while(move |(ms, ..)| *ms >= since);
        recent.filter(move |(_, whose, _)| *whose == side).map(|(ms, _, event)| (*ms, event))
    }
}
