//! When a search must stop: by nodes in a simulated match, by its caller's watch in a real one.

use super::{Allocation, Allowance, Basis, Clock, Move, Opinion, Thought};
use crate::base::Millis;

/// A simulated clock runs 1 ms for this many positions looked at.
pub(crate) const NODES_PER_MS: u64 = 100;

/// A real watch is read this often: about every 50 µs.
const NODES_PER_LOOK: u64 = 1024;

/// Where the time for a move comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    /// There is no limit on time.
    #[default]
    Endless,
    /// It is given outright.
    Fixed(Allowance),
    /// An [`Allocation`] takes it from this clock.
    Clock(Clock),
}

/// What bounds one decision. The default bounds nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// The time.
    pub pace: Pace,
    /// What is left unused of a clock, for the move to reach whoever keeps it.
    pub margin: Millis,
    /// The deepest iteration of alpha-beta. MCTS makes 1,000 simulations for each ply of it.
    pub depth: Option<u32>,
    /// The most positions to look at.
    pub nodes: Option<u64>,
}

/// A real stopwatch, and whoever holds it.
pub trait Watch: Send {
    /// The time since the move was asked for.
    fn elapsed(&self) -> Millis;

    /// Whether the move is wanted at once.
    fn is_stopped(&self) -> bool {
        false
    }

    /// Hears how a search is getting on.
    fn report(&mut self, _progress: Interim) {}
}

/// A search's answer so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interim {
    /// How far it has come.
    pub basis: Basis,
    /// One of its best moves.
    pub best: Move,
    /// What it thinks of that move.
    pub thought: Option<Thought>,
    /// The positions looked at in this decision.
    pub nodes: u64,
    /// The time that this decision has taken.
    pub elapsed: Millis,
}

/// What one decision may still spend. All of its searches draw on it in turn.
#[derive(Default)]
pub struct Budget {
    limits: Limits,
    watch: Option<Box<dyn Watch>>,
    nodes: u64,
    /// The current search's time, if it has been given one.
    allowance: Option<Allowance>,
    /// Whether the current search is to save time where thinking on would change nothing.
    thrifty: bool,
    /// Until so many nodes, there is no need to ask whether to stop.
    next_look: u64,
}

impl Budget {
    /// A budget whose time is counted in nodes.
    pub fn simulated(limits: Limits) -> Self {
        Self { limits, ..Self::default() }
    }

    /// A budget whose time is read from `watch`.
    pub fn watched(limits: Limits, watch: Box<dyn Watch>) -> Self {
        Self { limits, watch: Some(watch), ..Self::default() }
    }

    /// What bounds it.
    pub fn limits(&self) -> &Limits {
        &self.limits
    }

    /// The positions looked at so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The time taken so far.
    pub fn elapsed(&self) -> Millis {
        match &self.watch {
            Some(watch) => watch.elapsed(),
            None => Millis((self.nodes / NODES_PER_MS) as u32),
        }
    }

    /// Readies it for a search that goes on for as long as `allocation` allows.
    pub(crate) fn begin_paced(&mut self, allocation: Allocation, moves_left: u32) {
        let allowance = self.share(allocation, moves_left);
        self.begin(allowance, allowance != Allowance::ENDLESS);
    }

    /// Readies it for a search of a set size. In a simulated match that may lose on time.
    pub(crate) fn begin_sized(&mut self, allocation: Allocation, moves_left: u32) {
        match self.limits.pace {
            Pace::Clock(clock) if self.watch.is_none() => {
                self.begin(Allowance::exactly(clock.available() + Millis(1)), false);
            }
            _ => self.begin_cautious(allocation, moves_left),
        }
    }

    /// Readies it for a search of a set size that gives up rather than endanger the clock.
    pub(crate) fn begin_cautious(&mut self, allocation: Allocation, moves_left: u32) {
        let hard = match self.limits.pace {
            Pace::Fixed(_) if self.watch.is_none() => Millis::NEVER,
            _ => self.share(allocation, moves_left).hard,
        };
        self.begin(Allowance::exactly(hard), false);
    }

    /// Counts `nodes` more, and says whether the search may go on.
    #[inline]
    pub fn spend(&mut self, nodes: u64) -> bool {
        self.nodes += nodes;
        self.nodes < self.next_look || self.look()
    }

    /// How many more nodes the search can have, as far as that is known beforehand.
    pub(crate) fn nodes_left(&self) -> u64 {
        let by_time = match (&self.watch, self.allowance) {
            (None, Some(allowance)) => u64::from(allowance.hard.0) * NODES_PER_MS,
            _ => u64::MAX,
        };
        by_time.min(self.limits.nodes.unwrap_or(u64::MAX)).saturating_sub(self.nodes)
    }

    /// Whether the search has had the time that was meant for it.
    pub(crate) fn is_past_target(&self) -> bool {
        self.allowance.is_some_and(|allowance| self.elapsed() >= allowance.target)
    }

    /// Whether the search should stop once its choice is forced.
    pub(crate) fn is_thrifty(&self) -> bool {
        self.thrifty
    }

    /// Tells whoever holds the watch of an answer so far.
    pub fn report(&mut self, opinion: &Opinion) {
        if let (Some(watch), Some(best)) = (&mut self.watch, opinion.best.into_iter().next()) {
            let (thought, elapsed) = (opinion.thoughts[usize::from(best)], watch.elapsed());
            watch.report(Interim {
                basis: opinion.basis,
                best,
                thought,
                nodes: self.nodes,
                elapsed,
            });
        }
    }

    fn share(&self, allocation: Allocation, moves_left: u32) -> Allowance {
        match self.limits.pace {
            Pace::Endless => Allowance::ENDLESS,
            Pace::Fixed(allowance) => allowance,
            Pace::Clock(clock) => allocation
                .allowance(clock, moves_left)
                .within(clock.available() - self.limits.margin),
        }
    }

    fn begin(&mut self, allowance: Allowance, thrifty: bool) {
        (self.allowance, self.thrifty, self.next_look) = (Some(allowance), thrifty, 0);
    }

    #[cold]
    fn look(&mut self) -> bool {
        let hard = self.allowance.map_or(Millis::NEVER, |allowance| allowance.hard);
        let stride = match &self.watch {
            Some(watch) if watch.is_stopped() || watch.elapsed() >= hard => 0,
            Some(_) => self.nodes_left().min(NODES_PER_LOOK),
            None => self.nodes_left(),
        };
        self.next_look = self.nodes + stride;
        stride > 0
    }
}
