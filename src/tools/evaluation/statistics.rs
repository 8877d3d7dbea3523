//! Win rates, their errors and their differences, from whole numbers.
//!
//! A win is 2 points, a draw 1 and a loss 0. Matches of one seed share their luck, so the unit of
//! sampling is the seed: all the points of one seed make one sample.

use serde::Serialize;

/// The points of a win.
pub(super) const WIN: u8 = 2;

/// The normal distribution leaves 2.5% beyond this many standard deviations.
const Z: f64 = 1.959_963_984_540_054;

/// Chance alone points the same way on all of this many seeds less than 5% of the time.
const SEEDS_THAT_AGREE: u64 = 6;

/// Wins, draws and losses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "each is a number of matches")]
pub struct Counts {
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
}

/// The sums of samples that each run from 0 to `most` points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sums {
    most: u64,
    samples: u64,
    points: u64,
    squares: u64,
}

/// A win rate, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Rate {
    /// The share of wins, a draw counting half.
    pub rate: f64,
    /// The sample standard deviation over the root of the seeds; 0 for a single seed.
    pub standard_error: f64,
    /// A 95% Wilson interval, which is never a single point.
    pub interval: [f64; 2],
}

/// How one win rate differs from another that was measured on the same seeds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Difference {
    /// The one less the other, from −1 to 1.
    pub change: f64,
    /// The error of the per-seed differences.
    pub standard_error: f64,
    /// A 95% interval, by Student's t.
    pub interval: [f64; 2],
    /// On which side of 0 the interval lies.
    pub verdict: Verdict,
}

/// What a difference shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// It is a gain that luck hardly explains.
    Better,
    /// It is a loss that luck hardly explains.
    Worse,
    /// Luck could explain it.
    TooClose,
}

impl Counts {
    /// How many matches there were.
    pub fn matches(self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// The win rate, where each match had a seed of its own.
    pub fn rate(self) -> Rate {
        let (points, squares) = (2 * self.wins + self.draws, 4 * self.wins + self.draws);
        Sums { most: WIN.into(), samples: self.matches(), points, squares }.rate()
    }

    /// The same matches as the opponent saw them.
    pub fn reversed(self) -> Self {
        Self { wins: self.losses, losses: self.wins, ..self }
    }

    pub(crate) fn count(&mut self, points: u8) {
        match points {
            0 => self.losses += 1,
            WIN => self.wins += 1,
            _ => self.draws += 1,
        }
    }
}

impl std::iter::Sum for Counts {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |sum, more| Self {
            wins: sum.wins + more.wins,
            draws: sum.draws + more.draws,
            losses: sum.losses + more.losses,
        })
    }
}

impl Sums {
    /// No samples yet, of seeds that each have this many `matches`.
    pub fn new(matches: usize) -> Self {
        Self { most: u64::from(WIN) * matches as u64, samples: 0, points: 0, squares: 0 }
    }

    /// Adds the points of one seed.
    pub fn add(&mut self, points: u64) {
        self.samples += 1;
        self.points += points;
        self.squares += points * points;
    }

    /// Whether there is no match in it.
    pub fn is_empty(self) -> bool {
        self.samples == 0 || self.most == 0
    }

    /// The share of the points that could be won.
    pub fn rate(self) -> Rate {
        if self.is_empty() {
            return Rate { rate: 0.0, standard_error: 0.0, interval: [0.0, 1.0] };
        }
        let rate = self.points as f64 / (self.most * self.samples) as f64;
        let (standard_error, seeds) = (self.standard_error(), self.samples as f64);
        // Draws and several opponents vary less than one coin a seed would, so they are worth more
        // tosses (Korn and Graubard). Where nothing varied, only the seeds themselves count.
        let tosses = if standard_error == 0.0 {
            seeds
        } else {
            let spread = standard_error * student(self.samples - 1) / Z;
            seeds.max(rate * (1.0 - rate) / (spread * spread))
        };
        Rate { rate, standard_error, interval: wilson(rate, tosses) }
    }

    /// The difference of two candidates, where each sample holds the points that the one won and
    /// those that the other gave away.
    pub fn difference(self) -> Difference {
        let even = (self.most / 2 * self.samples) as f64;
        let change = if self.is_empty() { 0.0 } else { (self.points as f64 - even) / even };
        let standard_error = 2.0 * self.standard_error();
        let interval = if standard_error > 0.0 {
            let margin = standard_error * student(self.samples - 1);
            [(change - margin).max(-1.0), (change + margin).min(1.0)]
        } else if self.samples >= SEEDS_THAT_AGREE {
            [change, change]
        } else {
            [-1.0, 1.0]
        };
        Difference::new(change, standard_error, interval)
    }

    fn standard_error(self) -> f64 {
        if self.is_empty() || self.samples == 1 {
            return 0.0;
        }
        // In whole numbers, so that samples which are all equal give exactly 0.
        let [samples, points, squares] = [self.samples, self.points, self.squares].map(u128::from);
        let (scatter, seeds) = ((samples * squares - points * points) as f64, self.samples as f64);
        (scatter / (seeds - 1.0)).sqrt() / seeds / self.most as f64
    }
}

impl Rate {
    /// The same rate, whose error also has a source of luck with this `variance`.
    pub(crate) fn widened(self, variance: f64) -> Self {
        let (rate, squared) = (self.rate, self.standard_error * self.standard_error + variance);
        let spread = rate * (1.0 - rate);
        if variance <= 0.0 {
            return self;
        }
        let margin = Z * squared.sqrt();
        let [low, high] = if spread > squared {
            wilson(rate, spread / squared)
        } else {
            [rate - margin, rate + margin]
        };
        let interval = [low.clamp(0.0, self.interval[0]), high.clamp(self.interval[1], 1.0)];
        Self { rate, standard_error: squared.sqrt(), interval }
    }
}

/// The variance of the mean of `values`, as a sample of many like them.
pub(crate) fn sampling_variance(values: impl Iterator<Item = f64>) -> f64 {
    let values: Vec<_> = values.collect();
    let (count, sum) = (values.len() as f64, values.iter().sum::<f64>());
    let scatter: f64 = values.iter().map(|it| (it - sum / count) * (it - sum / count)).sum();
    if count < 2.0 { 0.0 } else { scatter / (count - 1.0) / count }
}

impl Difference {
    fn new(change: f64, standard_error: f64, interval: [f64; 2]) -> Self {
        let verdict = match interval {
            [low, _] if low > 0.0 => Verdict::Better,
            [_, high] if high < 0.0 => Verdict::Worse,
            _ => Verdict::TooClose,
        };
        Self { change, standard_error, interval, verdict }
    }

    /// The same difference, whose error also has a source of luck with this `variance`.
    pub(crate) fn widened(self, variance: f64) -> Self {
        if variance <= 0.0 {
            return self;
        }
        let own = (self.change - self.interval[0]).max(self.interval[1] - self.change);
        let margin = (own * own + Z * Z * variance).sqrt();
        let interval = [(self.change - margin).max(-1.0), (self.change + margin).min(1.0)];
        Self::new(
            self.change,
            (self.standard_error * self.standard_error + variance).sqrt(),
            interval,
        )
    }

    /// The difference of two candidates, from each one's points by opponent and then by seed. It
    /// counts the opponents that both met, on the seeds that both have played against all of those.
    pub fn between(one: &[Option<Vec<u8>>], other: &[Option<Vec<u8>>]) -> Option<Self> {
        let pairs = one.iter().zip(other);
        let shared: Vec<_> = pairs.filter_map(|(a, b)| a.as_ref().zip(b.as_ref())).collect();
        let mut sums = Sums::new(2 * shared.len());
        for seed in 0..shared.iter().map(|(a, b)| a.len().min(b.len())).min()? {
            let points = shared.iter().map(|(a, b)| a[seed].min(WIN) + WIN.saturating_sub(b[seed]));
            sums.add(points.map(u64::from).sum());
        }
        (!sums.is_empty()).then(|| sums.difference())
    }
}

fn wilson(rate: f64, tosses: f64) -> [f64; 2] {
    let pull = Z * Z / tosses;
    let margin = (pull * rate * (1.0 - rate) + pull * pull / 4.0).sqrt();
    let [low, high] = [-margin, margin].map(|side| (rate + pull / 2.0 + side) / (1.0 + pull));
    [if rate == 0.0 { 0.0 } else { low }, if rate == 1.0 { 1.0 } else { high }]
}

/// What Student's t distribution leaves 2.5% beyond.
fn student(freedom: u64) -> f64 {
    const FEW: [f64; 5] = [12.7062, 4.3027, 3.1824, 2.7764, 2.5706];
    // The Cornish–Fisher series in 1 / freedom (Abramowitz and Stegun 26.7.5).
    const SERIES: [f64; 5] = [Z, 2.372_271, 2.822_499, 2.555_850, 1.589_534];
    if freedom <= FEW.len() as u64 {
        return FEW[freedom as usize - 1];
    }
    SERIES.iter().rev().fold(0.0, |rest, term| term + rest / freedom as f64)
}
