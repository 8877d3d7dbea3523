//! Which decisions cost most.

use std::collections::BTreeSet;

use super::jobs::{Claimed, Job, Plan};
use super::{Chance, Mistake, Reviewing};
use crate::base::Millis;
use crate::language::check_blocks;
use crate::play::{Deed, Takeover};

/// So many decisions get a closer look, and so many are told.
const SUSPECTS: usize = 5;
const MOST_TOLD: usize = 3;

/// A smaller cost is within the noise of the playouts.
const LEAST_COST: f64 = 0.1;

/// A fall must last for so many moments.
const LASTING: usize = 3;

/// A better line must win this much more often than the plan as it stands.
const LEAST_LEAD: f64 = 0.2;

/// Two deeds in the same words are the same if they end this close together.
const SAME_TIME: u32 = 2500;

impl Reviewing {
    /// How much the decision at moment `at` cost, if another would have done better.
    fn cost(&self, chances: &[Chance], at: usize) -> Option<f64> {
        let (before, after) = (chances[at], chances[at + 1]);
        let is_last = at + 2 == chances.len();
        if !self.moments[at].1 || before.exact != after.exact && !is_last {
            return None;
        }
        let fall = before.best - after.best;
        if before.exact || self.replay.is_by_hand(self.side, before.ms) {
            return Some(fall);
        }
        // A dip that soon passes is the search's failing, since the better plan could have come later.
        let fall = chances[at + 1..]
            .iter()
            .take(LASTING)
            .map(|it| before.best - it.best)
            .fold(fall, f64::min);
        // The plan's own chances change only by luck, so that much of the fall is nobody's fault.
        let luck = (before.as_played - after.as_played).max(0.0);
        (before.best - before.as_played >= LEAST_LEAD).then_some(fall - luck)
    }

    /// The jobs that measure each dip in the best chances again, by switching plans only after it.
    pub(super) fn dips(&self) -> Vec<Job> {
        let has_clock = self.request.red.game().catalogue().has_robots();
        let dip = |at: usize| {
            let ahead = self.measured[at + 1..].iter().take(LASTING);
            let peak = ahead.rev().max_by(|a, b| a.best.total_cmp(&b.best))?;
            let later = Plan::Later(self.moments[peak.at].0, peak.plan.clone().into());
            (peak.best - self.measured[at].best >= LEAST_LEAD && peak.plan != Plan::Own)
                .then(|| Job::Measure(at, vec![later]))
        };
        (0..self.measured.len()).filter(|_| has_clock).filter_map(dip).collect()
    }

    /// The jobs that look closer at the decisions which seem to have cost most.
    pub(super) fn suspects(&self) -> Vec<Job> {
        let chances = self.chances();
        let costs = (0..self.measured.len()).filter_map(|at| Some((at, self.cost(&chances, at)?)));
        let mut costs: Vec<_> = costs.filter(|it| it.1 >= LEAST_COST / 2.0).collect();
        costs.sort_by(|a, b| b.1.total_cmp(&a.1).then(b.0.cmp(&a.0)));
        let claim = |(at, _): (usize, f64)| match self.solved.get(at) {
            Some(Some(solved)) => Job::Claim(at, Plan::Given(solved.line.clone())),
            _ => Job::Claim(at, self.measured[at].plan.clone()),
        };
        costs.into_iter().take(SUSPECTS).map(claim).collect()
    }

    /// Counts a suspect among the mistakes, if it still costs much and its better line differs.
    pub(super) fn weigh(&mut self, claimed: Claimed) {
        let (at, side) = (claimed.at, self.side);
        let Some(measured) = self.measured.get_mut(at) else { return };
        if measured.plan == Plan::Own && claimed.blocks.is_none() {
            measured.as_played = claimed.rate;
        }
        measured.best = claimed.rate.max(measured.as_played);
        let chances = self.chances();
        let (before, after, played) = (chances[at], chances[at + 1], self.forks.as_played(at).own);
        let is_same = |(a, b): &(&Deed, &Deed)| {
            a.to_do == b.to_do && a.until.0.abs_diff(b.until.0) < SAME_TIME
        };
        let shared = played.iter().zip(&claimed.deeds).take_while(is_same).count();
        let ms: Millis = played.get(shared).map_or(before.ms, |deed| deed.ms);
        let differs = played.is_empty() || shared < played.len() && ms < after.ms;
        let Some(cost) = self.cost(&chances, at).filter(|&it| differs && it >= LEAST_COST) else {
            return;
        };

        let rate = if before.exact { before.best } else { claimed.rate };
        let text = self.explain(ms, &claimed, shared, [Chance { best: rate, ..before }, after]);
        let catalogue = self.request.red.game().catalogue();
        let plan = claimed.blocks.and_then(|it| check_blocks(&it, catalogue).ok());
        let line =
            Takeover::switch(self.request.takeover.as_ref(), side, before.ms, plan, claimed.luck);
        let path = self.replay.chosen(side, ms).map(|path| path.to_string());
        let line = self.request.transcript.is_none().then_some(line);
        self.mistakes.push(Mistake { ms, path, cost, text, rate, line });
        self.mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost).then(b.ms.cmp(&a.ms)));
        // One long deed, such as a wait, is told once.
        let (deeds, mut told) = (self.forks.as_played(0).own, BTreeSet::new());
        let deed = |ms| deeds.iter().find(|deed| deed.until > ms).map_or(ms, |deed| deed.ms);
        self.mistakes.retain(|it| told.insert(deed(it.ms)));
        self.mistakes.truncate(MOST_TOLD);
    }
}
