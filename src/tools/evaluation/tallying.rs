//! Cuts a schedule into chunks that suit the speed of its matches, the lowest seeds first.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Chunk, PlayedChunk, Schedule, Seeds, Tally};
use crate::base::Problems;
use crate::tools::work::{Progress, Runner, Work};

/// Enough seeds to make the compiling of a chunk negligible.
const LONGEST_CHUNK: u64 = 512;

/// How many matches may be played ahead of the lowest unfinished seed. Each holds a byte till then.
const MOST_AHEAD: u64 = 1 << 20;

/// The same in seeds, for a schedule of few fixtures.
const MOST_SEEDS_AHEAD: u64 = 1 << 15;

/// A schedule in progress.
pub struct Tallying {
    schedule: Arc<Schedule>,
    /// What nobody has taken, by its first seed and its fixture.
    waiting: BTreeMap<(u64, usize), Seeds>,
    /// By fixture, how many seeds a player is likely to have time for.
    paces: Vec<u64>,
    /// How many seeds beyond the lowest unfinished one a chunk may start.
    lead: u64,
    tally: Tally,
}

impl Tallying {
    /// All of `schedule`, not yet begun.
    pub fn new(schedule: &Arc<Schedule>) -> Self {
        let (seeds, fixtures) = (schedule.seeds, schedule.fixtures.len());
        let lead = (MOST_AHEAD / fixtures.max(1) as u64).clamp(128, MOST_SEEDS_AHEAD);
        Self {
            waiting: (0..fixtures).map(|fixture| ((seeds.start(), fixture), seeds)).collect(),
            paces: vec![LONGEST_CHUNK.min(lead); fixtures],
            lead,
            schedule: Arc::clone(schedule),
            tally: Tally::new(schedule),
        }
    }

    /// What has been handed in so far.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// What has been handed in.
    pub fn into_tally(self) -> Tally {
        self.tally
    }

    fn put_back(&mut self, fixture: usize, seeds: Option<Seeds>) {
        self.waiting.extend(seeds.map(|seeds| ((seeds.start(), fixture), seeds)));
    }
}

impl Work for Tallying {
    type Job = Chunk;
    type Done = PlayedChunk;

    fn runner(&self) -> Result<Runner<Self>, Problems> {
        let schedule = Arc::clone(&self.schedule);
        Ok(Box::new(move |chunk, slice| Ok(schedule.play(chunk, slice.is_over))))
    }

    fn take(&mut self) -> Option<Chunk> {
        let limit = self.tally.first_open + self.lead;
        let next = self.waiting.first_entry().filter(|next| next.key().0 <= limit)?;
        let ((_, fixture), seeds) = next.remove_entry();
        let (seeds, rest) = seeds.split(self.paces[fixture].min(self.lead));
        self.put_back(fixture, rest);
        Some(Chunk { fixture, seeds })
    }

    fn hand_in(&mut self, played: PlayedChunk) -> Result<(), Problems> {
        let (Chunk { fixture, seeds }, count) = (played.chunk, played.points.len() as u64);
        let (_, rest) = seeds.split(count);
        let pace = &mut self.paces[fixture];
        *pace = if rest.is_some() { count } else { (*pace).max(count + count.div_ceil(2)) };
        *pace = LONGEST_CHUNK.min(*pace);
        self.put_back(fixture, rest);
        self.tally.add(&self.schedule, &played);
        Ok(())
    }

    fn progress(&self) -> Progress {
        let (done, planned) = (self.tally.matches(), self.schedule.matches());
        Progress { done, planned, finished: done == planned }
    }
}
