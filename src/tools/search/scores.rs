//! A found strategy's matches on a range of seeds, and what they show.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::brief::Brief;
use super::opposition::Opposition;
use super::request::MOST_REPORT_SEEDS;
use crate::base::{Problems, Text};
use crate::files::Strategy;
use crate::tools::evaluation::{Counts, Difference, Rate, Seeds, Sums, sampling_variance};

/// One strategy against all of a brief's opponents, on each of some seeds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Trial {
    pub brief: Arc<Brief>,
    pub strategy: Strategy,
    pub seeds: Seeds,
}

/// What came of a trial, in whole numbers.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Scores {
    /// The opponents' weights together.
    weight: u32,
    /// The points of each seed, each match's times its opponent's weight.
    by_seed: Vec<u32>,
    /// The losses, draws and wins against each opponent.
    by_opponent: Vec<[u64; 3]>,
}

/// How a strategy did on seeds, and against any rivals, that the search never met.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Measured {
    /// Its mean win rate.
    pub mean: f64,
    /// The mean's error, from the per-seed means.
    pub standard_error: f64,
    /// The mean's 95% interval.
    pub interval: [f64; 2],
    /// Its lowest win rate against one opponent.
    pub minimum: f64,
    /// That opponent; of several, the first.
    pub minimum_opponent: Text,
    /// How it did against each opponent.
    pub opponents: Vec<Versus>,
}

/// How a strategy did against one opponent.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Versus {
    /// The opponent's name.
    pub name: Text,
    /// The wins, draws and losses.
    #[serde(flatten)]
    pub counts: Counts,
    /// The win rate.
    #[serde(flatten)]
    pub rate: Rate,
}

impl Trial {
    pub fn is_sound(&self) -> bool {
        self.brief.is_sound()
            && self.brief.suits([&self.strategy])
            && self.seeds.count() <= MOST_REPORT_SEEDS
    }

    pub fn matches(&self) -> u64 {
        self.seeds.count() * self.brief.opponents.len() as u64
    }

    pub fn run(&self) -> Result<Scores, Problems> {
        self.strategy.check_models()?;
        let mut opposition = Opposition::new(&self.brief, self.matches())?;
        let mut entrant = opposition.enter(self.strategy.blocks());
        let (mut by_seed, mut by_opponent) = (vec![0; self.seeds.count() as usize], Vec::new());
        for (opponent, weight) in self.brief.weights.iter().enumerate() {
            let mut counts = [0; 3];
            for (seed, sum) in self.seeds.iter().zip(&mut by_seed) {
                let bout =
                    opposition.play(&mut entrant, opponent, seed).expect("room for every match");
                counts[usize::from(bout.points)] += 1;
                *sum += weight * u32::from(bout.points);
            }
            by_opponent.push(counts);
        }
        Ok(Scores { weight: self.brief.weights.iter().sum(), by_seed, by_opponent })
    }
}

impl Scores {
    /// Whether a trial of a sound `brief` on `seeds` can give them.
    pub fn fit(&self, brief: &Brief, seeds: Seeds) -> bool {
        let total = |counts: &[u64; 3]| counts.iter().copied().fold(0, u64::saturating_add);
        self.weight == brief.weights.iter().sum::<u32>()
            && self.by_seed.len() as u64 == seeds.count()
            && self.by_seed.iter().all(|&points| points <= 2 * self.weight)
            && self.by_opponent.len() == brief.opponents.len()
            && self.by_opponent.iter().all(|counts| total(counts) == seeds.count())
    }

    pub fn mean(&self) -> Rate {
        let mut sums = Sums::new(self.weight as usize);
        self.by_seed.iter().for_each(|&points| sums.add(points.into()));
        sums.rate()
    }

    /// The win rate against each opponent.
    pub fn rates(&self) -> Vec<f64> {
        self.counts().map(|counts| counts.rate().rate).collect()
    }

    /// Its mean less that of `other`, seed by seed.
    fn less(&self, other: &Self) -> Difference {
        let mut sums = Sums::new(2 * self.weight as usize);
        for (own, theirs) in self.by_seed.iter().zip(&other.by_seed) {
            sums.add((own + 2 * self.weight - theirs).into());
        }
        sums.difference()
    }

    /// Its mean, whose error covers the draw of the opponents too if they are a `sample`.
    pub fn rate(&self, sample: bool) -> Rate {
        let variance = if sample { sampling_variance(self.rates().into_iter()) } else { 0.0 };
        self.mean().widened(variance)
    }

    /// The same for its mean less that of `other`.
    pub(crate) fn gain_over(&self, other: &Self, sample: bool) -> Difference {
        let gains = self.rates().into_iter().zip(other.rates()).map(|(own, theirs)| own - theirs);
        self.less(other).widened(if sample { sampling_variance(gains) } else { 0.0 })
    }

    /// Those of several trials against the same opponents on the same seeds, as one.
    pub fn together<'a>(all: impl IntoIterator<Item = &'a Self>) -> Self {
        let sum = all.into_iter().cloned().reduce(|mut sum, more| {
            sum.weight += more.weight;
            sum.by_seed.iter_mut().zip(more.by_seed).for_each(|(sum, more)| *sum += more);
            let counts =
                sum.by_opponent.iter_mut().flatten().zip(more.by_opponent.into_iter().flatten());
            counts.for_each(|(sum, more)| *sum += more);
            sum
        });
        sum.expect("there is a trial")
    }

    pub fn measured(&self, brief: &Brief) -> Measured {
        let row = |(counts, opponent): (Counts, &Strategy)| Versus {
            name: opponent.title(),
            counts,
            rate: counts.rate(),
        };
        let opponents: Vec<_> = self.counts().zip(&*brief.opponents).map(row).collect();
        let worst = opponents.iter().min_by(|a, b| a.rate.rate.total_cmp(&b.rate.rate));
        let (minimum, minimum_opponent) =
            worst.map(|row| (row.rate.rate, row.name.clone())).unwrap_or_default();
        let Rate { rate: mean, standard_error, interval } = self.rate(brief.is_sample());
        Measured { mean, standard_error, interval, minimum, minimum_opponent, opponents }
    }

    fn counts(&self) -> impl Iterator<Item = Counts> {
        self.by_opponent.iter().map(|&[losses, draws, wins]| Counts { wins, draws, losses })
    }
}

impl Measured {
    /// The mean with its error and its interval.
    pub fn rate(&self) -> Rate {
        Rate { rate: self.mean, standard_error: self.standard_error, interval: self.interval }
    }
}
