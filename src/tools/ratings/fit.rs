//! The Bradley–Terry strengths that explain all games best, by Newton's method.
//!
//! A player with a history is held to their rating as firmly as that is known. A new one is given
//! one draw against a player at 2000, which keeps the unbeaten finite. Each linear system is solved
//! by conjugate gradients, so the work grows with the pairs that met, not with the square of the
//! players.

use super::{POINTS_PER_LOG_ODDS, Player, Z};

/// With more players, an interval takes the opponents' ratings as known.
const MOST_WITH_EXACT_INTERVALS: usize = 400;
const MOST_NEWTON_STEPS: usize = 200;
const MOST_GRADIENT_STEPS: usize = 400;
/// In log odds. A longer step could overshoot where the likelihood is flat.
const LONGEST_STEP: f64 = 2.0;
const SETTLED: f64 = 1e-7;
/// The deviation of a rating that states none. At this one, a game moves it as Elo's K = 32 does.
const USUAL_DEVIATION: f64 = 75.0;
/// No rating is taken for surer than this, so that the linear systems stay well scaled.
const LEAST_DEVIATION: f64 = 1.0;

/// All the games of two players.
pub(super) struct Meeting {
    pub players: [u32; 2],
    pub games: f64,
    /// Of `players[0]`.
    pub score: f64,
}

/// What the games say of one player, in rating points.
#[derive(Clone, Copy)]
pub(super) struct Fitted {
    /// What they add to the starting rating.
    pub gain: f64,
    /// Half the width of the 95% interval.
    pub margin: f64,
    /// The doubt that is left if the opponents' ratings are right, for the next fit to start from.
    pub deviation: f64,
}

/// Fits `players` as they started. Those with the same number in `pools` are linked by games.
///
/// Nothing says how strong a pool of new players is as a whole, so it keeps its mean.
pub(super) fn fit(players: &[Player], pools: &[usize], meetings: &[Meeting]) -> Vec<Fitted> {
    let mut gains = vec![0.0; players.len()];
    for _ in 0..MOST_NEWTON_STEPS {
        let (slope, curvature) = Curvature::at(players, &gains, meetings);
        let step = curvature.solve(slope);
        let longest = step.iter().fold(0.0, |longest: f64, part| longest.max(part.abs()));
        add(&mut gains, (LONGEST_STEP / longest).min(1.0), &step);
        if longest < SETTLED {
            break;
        }
    }
    let (_, curvature) = Curvature::at(players, &gains, meetings);
    let mut totals = vec![(0.0, 0.0, true); players.len()];
    for ((player, gain), &pool) in players.iter().zip(&gains).zip(pools) {
        let (sum, size, is_new) = totals[pool];
        totals[pool] = (sum + gain, size + 1.0, is_new && !player.has_history());
    }
    let fitted = |player: usize| {
        let (sum, size, is_new) = totals[pools[player]];
        let share = if is_new && size > 1.0 { 1.0 / size } else { 0.0 };
        let alone = 1.0 / curvature.of_player[player];
        let variance = if players.len() > MOST_WITH_EXACT_INTERVALS {
            alone
        } else {
            let weight = |&pool: &usize| if pool == pools[player] { -share } else { 0.0 };
            let mut contrast: Vec<_> = pools.iter().map(weight).collect();
            contrast[player] += 1.0;
            dot(&curvature.solve(contrast.clone()), &contrast)
        };
        Fitted {
            gain: (gains[player] - share * sum) * POINTS_PER_LOG_ODDS,
            margin: Z * variance.sqrt() * POINTS_PER_LOG_ODDS,
            deviation: alone.sqrt() * POINTS_PER_LOG_ODDS,
        }
    };
    (0..players.len()).map(fitted).collect()
}

/// The negated second derivatives of the log likelihood.
struct Curvature<'a> {
    meetings: &'a [Meeting],
    of_meeting: Vec<f64>,
    of_player: Vec<f64>,
}

impl<'a> Curvature<'a> {
    /// The first derivatives and the second.
    fn at(players: &[Player], gains: &[f64], meetings: &'a [Meeting]) -> (Vec<f64>, Self) {
        let chance = |lead: f64| 1.0 / (1.0 + libm::exp(-lead));
        let history = |(player, &gain): (&Player, &f64)| {
            if !player.has_history() {
                return (0.5 - chance(gain), chance(gain) * (1.0 - chance(gain)));
            }
            let deviation = player.deviation.unwrap_or(USUAL_DEVIATION).max(LEAST_DEVIATION);
            let firmness = POINTS_PER_LOG_ODDS * POINTS_PER_LOG_ODDS / (deviation * deviation);
            (-gain * firmness, firmness)
        };
        let (mut slope, mut of_player): (Vec<_>, Vec<_>) =
            players.iter().zip(gains).map(history).unzip();
        let of_meeting = meetings.iter().map(|meeting| {
            let [a, b] = meeting.players.map(|player| player as usize);
            let lead = (players[a].rating - players[b].rating) / POINTS_PER_LOG_ODDS;
            let p = chance(lead + gains[a] - gains[b]);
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
