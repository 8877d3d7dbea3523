//! Two entrants: the gap between them, and the sequential test that says when to stop.

use serde::{Deserialize, Serialize};

use super::method::expected;
use super::{POINTS_PER_LOG_ODDS, Z};
use crate::base::Problems;
use crate::text;

/// An outcome that has not happened counts as this many, so that any mean can be fitted.
const UNSEEN: f64 = 1e-3;
const WIDEST_HYPOTHESIS: f64 = 1000.0;

/// One entrant's results against another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    /// The samples that scored 0, ¼, ½, ¾ and 1.
    counts: [u64; 5],
    paired: bool,
    /// What one sample counts for.
    weight: f64,
}

/// How much stronger one entrant is than the other.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct EloGap {
    /// In rating points.
    pub elo: f64,
    /// Half the width of its 95% interval.
    pub error: f64,
    /// The likelihood that it is stronger at all, from 0 to 1.
    pub superiority: f64,
}

/// A sequential test of "the gap is `elo0`" (H0) against "the gap is `elo1`" (H1).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Sprt {
    /// The gap under H0.
    pub elo0: f64,
    /// The larger gap under H1.
    pub elo1: f64,
    /// The chance of accepting H1 when H0 is true.
    pub alpha: f64,
    /// The chance of accepting H0 when H1 is true.
    pub beta: f64,
}

/// What a sequential test can end with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Hypothesis {
    /// The gap is `elo0` or less.
    H0,
    /// The gap is `elo1` or more.
    H1,
}

/// Where a sequential test stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SprtStatus {
    /// The log-likelihood ratio of H1 to H0.
    pub llr: f64,
    /// The ratios at which H0 and H1 are accepted.
    pub bounds: [f64; 2],
    /// Nothing while the test goes on.
    #[cfg_attr(feature = "typescript", tsify(type = "Hypothesis | null"))]
    pub accepted: Option<Hypothesis>,
    /// The gap so far.
    pub gap: EloGap,
}

impl Score {
    /// Single games.
    pub fn games([losses, draws, wins]: [u64; 3]) -> Self {
        Self { counts: [losses, 0, draws, 0, wins], paired: false, weight: 1.0 }
    }

    /// Pairs of games with the colours swapped, by their points, worst first.
    pub fn pairs(counts: [u64; 5]) -> Self {
        Self { counts, paired: true, weight: 1.0 }
    }

    /// The same shares of results, but as only so many `samples`.
    pub fn worth(self, samples: u64) -> Self {
        Self { weight: samples as f64 / self.counts.iter().sum::<u64>().max(1) as f64, ..self }
    }

    /// The gap. Results that never varied get half a win and half a loss more, so it is finite.
    pub fn elo(self) -> EloGap {
        let mut outcomes = self.outcomes();
        if outcomes.iter().filter(|(_, count)| *count > 0.0).count() < 2 {
            outcomes.extend([(0.0, 0.5), (1.0, 0.5)]);
        }
        let samples = total(&outcomes, |_| 1.0);
        let mean = total(&outcomes, |score| score) / samples;
        let error = total(&outcomes, |score| (score - mean) * (score - mean)).sqrt() / samples;
        let edge = 0.1 / samples;
        let elo =
            |mean: f64| -POINTS_PER_LOG_ODDS * libm::log(1.0 / mean.clamp(edge, 1.0 - edge) - 1.0);
        EloGap {
            elo: elo(mean) + 0.0,
            error: (elo(mean + Z * error) - elo(mean - Z * error)) / 2.0,
            superiority: libm::erfc((0.5 - mean) / error / std::f64::consts::SQRT_2) / 2.0,
        }
    }

    /// Each score that a sample can have, and how many had it.
    fn outcomes(self) -> Vec<(f64, f64)> {
        let quarters = (0..5).step_by(if self.paired { 1 } else { 2 });
        quarters
            .map(|quarter| (quarter as f64 / 4.0, self.counts[quarter] as f64 * self.weight))
            .collect()
    }

    /// The log likelihood of the likeliest distribution with this `mean`, less a constant.
    ///
    /// That distribution divides each frequency by 1 + λ(score − mean), for the one λ that works.
    fn log_likelihood(self, mean: f64) -> f64 {
        let mut outcomes = self.outcomes();
        outcomes.iter_mut().for_each(|(_, count)| *count = count.max(UNSEEN));
        let (mut low, mut high) = (-1.0 / (1.0 - mean), 1.0 / mean);
        for _ in 0..50 {
            let middle = (low + high) / 2.0;
            let excess = total(&outcomes, |score| (score - mean) / (1.0 + middle * (score - mean)));
            *(if excess > 0.0 { &mut low } else { &mut high }) = middle;
        }
        let multiplier = (low + high) / 2.0;
        -total(&outcomes, |score| libm::log((1.0 + multiplier * (score - mean)).max(1e-16)))
    }
}

impl Default for Sprt {
    fn default() -> Self {
        Self { elo0: 0.0, elo1: 10.0, alpha: 0.05, beta: 0.05 }
    }
}

impl Sprt {
    /// Refuses a test that could never end, or would end at once.
    pub fn check(&self) -> Result<(), Problems> {
        let Self { elo0, elo1, alpha, beta } = *self;
        if !(-WIDEST_HYPOTHESIS <= elo0 && elo0 < elo1 && elo1 <= WIDEST_HYPOTHESIS) {
            return Err(text!(
                "elo0（{elo0}）は elo1（{elo1}）より小さく、どちらも ±{WIDEST_HYPOTHESIS} 以内にしてください",
                "elo0 ({elo0}) must be less than elo1 ({elo1}), and both within ±{WIDEST_HYPOTHESIS}"
            )
            .into());
        }
        if ![alpha, beta].iter().all(|&chance| 0.0 < chance && chance < 0.5) {
            return Err(text!(
                "alpha（{alpha}）と beta（{beta}）は 0 より大きく 0.5 より小さい数にしてください",
                "alpha ({alpha}) and beta ({beta}) must be more than 0 and less than 0.5"
            )
            .into());
        }
        Ok(())
    }

    /// What `score` says, by the generalised test on the logistic scale.
    pub fn status(&self, score: Score) -> SprtStatus {
        let [h0, h1] = [self.elo0, self.elo1].map(|gap| score.log_likelihood(expected(gap)));
        let llr = if score.counts == [0; 5] { 0.0 } else { h1 - h0 };
        let bounds =
            [self.beta / (1.0 - self.alpha), (1.0 - self.beta) / self.alpha].map(libm::log);
        let accepted = (llr <= bounds[0])
            .then_some(Hypothesis::H0)
            .or((llr >= bounds[1]).then_some(Hypothesis::H1));
        SprtStatus { llr, bounds, accepted, gap: score.elo() }
    }
}

/// The sum of `value` over all samples.
fn total(outcomes: &[(f64, f64)], value: impl Fn(f64) -> f64) -> f64 {
    outcomes.iter().map(|&(score, count)| count * value(score)).sum()
}
