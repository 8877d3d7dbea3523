//! The Bradley–Terry strengths that explain all games best, by Newton's method.
//!
//! Everyone is also given one draw against an average player. That keeps the unbeaten finite and
//! ties together groups that never met. Each linear system is solved by conjugate gradients, so the
//! work grows with the pairs that met, not with the square of the players.

use super::{POINTS_PER_LOG_ODDS, Z};

/// With more players, an interval takes the opponents' ratings as known.
const MOST_WITH_EXACT_INTERVALS: usize = 400;
const MOST_NEWTON_STEPS: usize = 200;
const MOST_GRADIENT_STEPS: usize = 400;
/// In log odds. A longer step could overshoot where the likelihood is flat.
const LONGEST_STEP: f64 = 2.0;
const SETTLED: f64 = 1e-7;

/// All the games of two players.
pub(super) struct Meeting {
    pub players: [u32; 2],
    pub games: f64,
    /// Of `players[0]`.
    pub score: f64,
}

/// Each player's rating above the mean of all, and half the width of its 95% interval.
pub(super) fn fit(players: usize, meetings: &[Meeting]) -> Vec<(f64, f64)> {
    let mut strengths = vec![0.0; players];
    for _ in 0..MOST_NEWTON_STEPS {
        let (slope, curvature) = Curvature::at(&strengths, meetings);
        let step = curvature.solve(slope);
        let longest = step.iter().fold(0.0, |longest: f64, part| longest.max(part.abs()));
        add(&mut strengths, (LONGEST_STEP / longest).min(1.0), &step);
        if longest < SETTLED {
            break;
        }
    }
    let (_, curvature) = Curvature::at(&strengths, meetings);
    let mean = strengths.iter().sum::<f64>() / players as f64;
    let rating = |(player, strength)| {
        let margin = Z * curvature.variance(player).sqrt();
        ((strength - mean) * POINTS_PER_LOG_ODDS, margin * POINTS_PER_LOG_ODDS)
    };
    strengths.iter().copied().enumerate().map(rating).collect()
}

/// The negated second derivatives of the log likelihood.
struct Curvature<'a> {
    meetings: &'a [Meeting],
    of_meeting: Vec<f64>,
    of_player: Vec<f64>,
}

impl<'a> Curvature<'a> {
    /// The first derivatives and the second.
    fn at(strengths: &[f64], meetings: &'a [Meeting]) -> (Vec<f64>, Self) {
        let chance = |lead: f64| 1.0 / (1.0 + libm::exp(-lead));
        let (mut slope, mut of_player): (Vec<_>, Vec<_>) =
            strengths.iter().map(|&it| chance(it)).map(|p| (0.5 - p, p * (1.0 - p))).unzip();
        let of_meeting = meetings.iter().map(|meeting| {
            let [a, b] = meeting.players.map(|player| player as usize);
            let p = chance(strengths[a] - strengths[b]);
            let (surplus, weight) =
                (meeting.score - meeting.games * p, meeting.games * p * (1.0 - p));
            slope[a] += surplus;
            slope[b] -= surplus;
            of_player[a] += weight;
            of_player[b] += weight;
            weight
        });
        let of_meeting = of_meeting.collect();
        // Far out on a long chain of wins the curvature rounds to 0.
        of_player.iter_mut().for_each(|weight| *weight += 1e-9);
        (slope, Self { meetings, of_meeting, of_player })
    }

    /// The variance of one strength less the mean of all.
    fn variance(&self, player: usize) -> f64 {
        let players = self.of_player.len();
        if players > MOST_WITH_EXACT_INTERVALS {
            return 1.0 / self.of_player[player];
        }
        let mut contrast = vec![-1.0 / players as f64; players];
        contrast[player] += 1.0;
        dot(&self.solve(contrast.clone()), &contrast)
    }

    fn times(&self, vector: &[f64]) -> Vec<f64> {
        let mut product: Vec<_> = vector.iter().zip(&self.of_player).map(|(a, b)| a * b).collect();
        for (meeting, weight) in self.meetings.iter().zip(&self.of_meeting) {
            let [a, b] = meeting.players.map(|player| player as usize);
            product[a] -= weight * vector[b];
            product[b] -= weight * vector[a];
        }
        product
    }

    /// The vector that this matrix turns into `rest`.
    fn solve(&self, mut rest: Vec<f64>) -> Vec<f64> {
        let scaled = |rest: &[f64]| -> Vec<f64> {
            rest.iter().zip(&self.of_player).map(|(a, b)| a / b).collect()
        };
        let mut solution = vec![0.0; rest.len()];
        let mut direction = scaled(&rest);
        let mut size = dot(&rest, &direction);
        let small = size * 1e-12;
        for _ in 0..MOST_GRADIENT_STEPS {
            if size <= small {
                break;
            }
            let turned = self.times(&direction);
            let length = size / dot(&direction, &turned);
            add(&mut solution, length, &direction);
            add(&mut rest, -length, &turned);
            let mut next = scaled(&rest);
            let next_size = dot(&rest, &next);
            add(&mut next, next_size / size, &direction);
            (direction, size) = (next, next_size);
        }
        solution
    }
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

fn add(sum: &mut [f64], factor: f64, more: &[f64]) {
    sum.iter_mut().zip(more).for_each(|(sum, more)| *sum += factor * more);
}
