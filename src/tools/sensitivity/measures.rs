//! The robots' win rates and their differences, with every source of luck in their errors.

use super::series_index;
use crate::tools::evaluation::{Difference, Rate, Tally, sampling_variance};
use crate::tools::search::SearchLuck;

pub(super) struct Measures<'a> {
    pub tally: &'a Tally,
    pub opponents: usize,
    /// Whether the opponents stand for others like them.
    pub sampled: bool,
    pub luck: SearchLuck,
}

impl Measures<'_> {
    pub fn rate(&self, robot: usize) -> Rate {
        let variance = self.luck.rate + self.of_the_sample(self.rates(robot));
        self.tally.sums[series_index(robot, robot)].rate().widened(variance)
    }

    /// The rate of `robot` less that of an `earlier` one.
    pub fn gain(&self, robot: usize, earlier: usize) -> Difference {
        let gains = self.rates(robot).zip(self.rates(earlier)).map(|(own, theirs)| own - theirs);
        let variance = self.luck.difference + self.of_the_sample(gains);
        self.tally.sums[series_index(robot, earlier)].difference().widened(variance)
    }

    fn rates(&self, robot: usize) -> impl Iterator<Item = f64> {
        self.tally.counts[robot * self.opponents..][..self.opponents]
            .iter()
            .map(|it| it.rate().rate)
    }

    fn of_the_sample(&self, values: impl Iterator<Item = f64>) -> f64 {
        if self.sampled { sampling_variance(values) } else { 0.0 }
    }
}
