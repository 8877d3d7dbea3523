//! Ways of telling which predictors are doing best, and of joining their forecasts.

use super::predictors::Guess;
use super::{Shares, chances, payoffs};

/// What is left of a predictor's record after a round: a long memory, and a short one.
const MEMORIES: [f32; 2] = [0.998, 0.93];
/// Each miss is imagined to have happened this often, so that a short record proves little.
const IMAGINED: f32 = 1.0;

/// How far the opponent's hand has been from one predictor's guess: by none, one or two steps.
///
/// A predictor that is steadily one step off is as useful as one that is right. That is how second
/// guesses are made: the opponent expects the guess, or expects that to be expected.
#[derive(Clone, Default)]
pub struct Misses {
    /// For each memory, of unclear and of clear guesses.
    by_clarity: [[Shares; 2]; 2],
    /// After each kind of miss.
    by_last: [Shares; 3],
    last: usize,
}

impl Misses {
    pub fn learn(&mut self, guess: Guess, foe: u8) {
        let miss = usize::from(foe + 3 - guess.hand) % 3;
        let note = |counts: &mut Shares, memory: f32| {
            *counts = counts.map(|count| count * memory);
            counts[miss] += 1.0;
        };
        for (counts, memory) in self.by_clarity.iter_mut().zip(MEMORIES) {
            note(&mut counts[usize::from(guess.clear)], memory);
        }
        note(&mut self.by_last[self.last], MEMORIES[0]);
        self.last = miss;
    }

    /// The chances of the opponent's next hand, by each way of keeping the record.
    pub fn forecasts(&self, guess: Guess) -> [Shares; 3] {
        let [long, short] = self.by_clarity.map(|counts| counts[usize::from(guess.clear)]);
        [long, short, self.by_last[self.last]].map(|[none, one, two]| {
            let by_hand = match guess.hand {
                0 => [none, one, two],
                1 => [two, none, one],
                _ => [one, two, none],
            };
            chances(by_hand, IMAGINED)
        })
    }
}

/// One way of joining forecasts, with a weight for each.
pub struct Judge {
    method: Method,
    weights: Vec<f32>,
    /// The joined forecast.
    pub verdict: Shares,
}

/// How a judge's weights move.
#[derive(Clone, Copy)]
pub enum Method {
    /// Bayes's rule, with this chance each round that the opponent changes its ways.
    Likelihood(f32),
    /// Follows the forecast whose answers have won most, with this memory.
    Winnings(f32),
    /// Logistic regression at this rate, which can add up several weak signs.
    Regression(f32),
}

impl Judge {
    pub fn new(method: Method) -> Self {
        Self { method, weights: Vec::new(), verdict: [1.0 / 3.0; 3] }
    }

    pub fn weigh(&mut self, forecasts: &[Shares]) {
        let first = if matches!(self.method, Method::Likelihood(_)) { 1.0 } else { 0.0 };
        self.weights.resize(forecasts.len(), first);
        let weighted = self.weights.iter().zip(forecasts);
        let sum = || {
            weighted.clone().fold([0.0; 3], |sum: Shares, (weight, forecast)| {
                [0, 1, 2].map(|hand| sum[hand] + weight * forecast[hand])
            })
        };
        self.verdict = match self.method {
            Method::Likelihood(_) => chances(sum(), 0.0),
            Method::Winnings(_) => {
                let best = weighted.reduce(|best, next| if next.0 > best.0 { next } else { best });
                best.map_or(self.verdict, |(_, forecast)| *forecast)
            }
            Method::Regression(_) => {
                let sum = sum();
                let top = sum[0].max(sum[1]).max(sum[2]);
                chances(sum.map(|logit| libm::expf(logit - top)), 0.0)
            }
        };
    }

    /// `answers` are the best answers to `forecasts`, and `foe` is what the opponent threw.
    pub fn learn(&mut self, forecasts: &[Shares], answers: &[u8], foe: u8) {
        let mut thrown = [0.0; 3];
        thrown[usize::from(foe)] = 1.0;
        match self.method {
            Method::Likelihood(change) => {
                // Dividing by the verdict keeps the weights' mean at 1.
                let scale = (1.0 - change) / self.verdict[usize::from(foe)];
                for (weight, forecast) in self.weights.iter_mut().zip(forecasts) {
                    *weight = *weight * forecast[usize::from(foe)] * scale + change;
                }
            }
            Method::Winnings(memory) => {
                let won = payoffs(thrown);
                for (weight, &answer) in self.weights.iter_mut().zip(answers) {
                    *weight = *weight * memory + won[usize::from(answer)];
                }
            }
            Method::Regression(rate) => {
                let error = [0, 1, 2].map(|hand| rate * (thrown[hand] - self.verdict[hand]));
                for (weight, [rock, paper, scissors]) in self.weights.iter_mut().zip(forecasts) {
                    *weight += error[0] * rock + error[1] * paper + error[2] * scissors;
                }
            }
        }
    }
}
