//! The whole numbers that a schedule's matches add up to, in whatever order they come.

use std::collections::VecDeque;

use super::details::Details;
use super::schedule::Term;
use super::statistics::WIN;
use super::{Counts, PlayedChunk, Schedule, Sums};

/// What has been played of a schedule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// By fixture, over every match that has come in.
    pub(crate) counts: Vec<Counts>,
    pub(super) details: Vec<Details>,
    /// By series, over the seeds before `first_open`.
    pub(crate) sums: Vec<Sums>,
    /// The first seed of which some match is still missing.
    pub(crate) first_open: u64,
    /// The seeds from there on, each forgotten as soon as it has been summed.
    open: VecDeque<OpenSeed>,
    matches: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct OpenSeed {
    /// By fixture.
    points: Vec<u8>,
    missing: usize,
}

impl Tally {
    pub(crate) fn new(schedule: &Schedule) -> Self {
        let fixtures = schedule.fixtures.len();
        Self {
            counts: vec![Counts::default(); fixtures],
            details: vec![Details::default(); fixtures],
            sums: schedule.series.iter().map(|terms| Sums::new(terms.len())).collect(),
            first_open: schedule.seeds.start(),
            open: VecDeque::new(),
            matches: 0,
        }
    }

    /// How many matches have come in.
    pub fn matches(&self) -> u64 {
        self.matches
    }

    pub(crate) fn add(&mut self, schedule: &Schedule, played: &PlayedChunk) {
        let (fixture, fixtures) = (played.chunk.fixture, self.counts.len());
        let from = (played.chunk.seeds.start() - self.first_open) as usize;
        let to = from + played.points.len();
        if self.open.len() < to {
            self.open.resize(to, OpenSeed { points: vec![0; fixtures], missing: fixtures });
        }
        for (seed, &points) in self.open.range_mut(from..to).zip(&played.points) {
            seed.points[fixture] = points;
            seed.missing -= 1;
            self.counts[fixture].count(points);
        }
        self.details[fixture].add(&played.details);
        self.matches += played.points.len() as u64;

        while let Some(OpenSeed { points, missing: 0 }) = self.open.front() {
            let value = |term: &Term| match *term {
                Term::Subject(fixture) => u64::from(points[fixture]),
                Term::Opponent(fixture) => u64::from(WIN - points[fixture]),
            };
            for (sums, terms) in self.sums.iter_mut().zip(&schedule.series) {
                sums.add(terms.iter().map(value).sum());
            }
            self.open.pop_front();
            self.first_open += 1;
        }
    }
}
