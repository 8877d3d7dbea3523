//! Glicko-2 by Glickman's method, on `libm`, so that every platform gives the same bits.

use std::f64::consts::PI;

use super::{Player, Winner, rounded};

/// The deviation of a new player, and the most that anyone has.
pub(super) const MAX_DEVIATION: f64 = 350.0;
/// Keeps a run of wild upsets from feeding on itself until the numbers overflow.
pub(super) const MAX_VOLATILITY: f64 = 0.3;
const START_VOLATILITY: f64 = 0.06;
/// Across a wider gap the expected score rounds to 1, and the method divides by 0.
const WIDEST_GAP: f64 = 3000.0;
/// The rating points in one unit of the method's own scale.
const SCALE: f64 = 173.7178;
/// How fast volatility may change.
const TAU: f64 = 0.5;
/// Far below the step to which volatility is rounded.
const TOLERANCE: f64 = 1e-12;
/// The search for the volatility takes about ten steps. This only rules out an endless one.
const MOST_STEPS: usize = 1000;

/// What Glicko-2 knows of a player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glicko {
    /// The rating.
    pub rating: f64,
    /// The doubt about it, in rating points.
    pub deviation: f64,
    /// How erratic the player is.
    pub volatility: f64,
}

impl Glicko {
    /// After a rating period of `games`, each an opponent and the score against them.
    pub fn after(self, games: &[(Self, f64)]) -> Self {
        let (mut information, mut surprise) = (0.0, 0.0);
        for &(Self { rating, deviation, .. }, score) in games {
            let (weight, expected) =
                (weight(deviation), expected_against(self.rating - rating, deviation));
            information += weight * weight * expected * (1.0 - expected);
            surprise += weight * (score - expected);
        }
        let volatility = match games {
            [] => self.volatility,
            _ => self.next_volatility(1.0 / information, surprise / information),
        };
        let widened = square(self.deviation / SCALE) + square(volatility);
        let variance = 1.0 / (1.0 / widened + information);
        Self {
            rating: self.rating + SCALE * variance * surprise,
            deviation: SCALE * variance.sqrt(),
            volatility,
        }
    }

    /// The likeliest volatility, if the games alone suggest this `gain` with this `variance`.
    ///
    /// The Illinois method finds where the slope is 0, over the logarithm of its square.
    fn next_volatility(self, variance: f64, gain: f64) -> f64 {
        let known = square(self.deviation / SCALE) + variance;
        let (before, excess) = (libm::log(square(self.volatility)), square(gain) - known);
        let slope = |at: f64| {
            let added = libm::exp(at);
            added * (excess - added) / (2.0 * square(known + added)) - (at - before) / square(TAU)
        };
        // The first term of the slope is above −½, so with τ below 2 one step down brackets the root.
        let other_end = if excess > 0.0 { libm::log(excess) } else { before - TAU };
        let [mut kept, mut latest] = [before, other_end].map(|at| (at, slope(at)));
        for _ in 0..MOST_STEPS {
            if (latest.0 - kept.0).abs() <= TOLERANCE || kept.1 == 0.0 {
                break;
            }
            let at = kept.0 + (kept.0 - latest.0) * kept.1 / (latest.1 - kept.1);
            let next = (at, slope(at));
            kept = if next.1 * latest.1 <= 0.0 { latest } else { (kept.0, kept.1 / 2.0) };
            latest = next;
        }
        libm::exp(kept.0 / 2.0)
    }
}

/// The two players after their game, which is a rating period. Rounded, to keep the database readable.
pub(super) fn after(players: [&Player; 2], winner: Winner) -> [Glicko; 2] {
    let before = players.map(|player| Glicko {
        rating: player.rating,
        deviation: deviation(player),
        volatility: player.volatility.unwrap_or(START_VOLATILITY),
    });
    [(0, winner), (1, winner.reversed())].map(|(seat, result)| {
        let after = before[seat].after(&[(before[1 - seat], result.score())]);
        Glicko {
            rating: rounded(after.rating, 1e4),
            deviation: rounded(after.deviation, 1e4).min(MAX_DEVIATION),
            volatility: rounded(after.volatility, 1e8).min(MAX_VOLATILITY),
        }
    })
}

/// How uncertain the player's rating is.
pub(super) fn deviation(player: &Player) -> f64 {
    player.deviation.unwrap_or(MAX_DEVIATION)
}

/// The expected score of a player who leads by `gap` an opponent of this `deviation`.
pub(super) fn expected_against(gap: f64, deviation: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-weight(deviation) * gap.clamp(-WIDEST_GAP, WIDEST_GAP) / SCALE))
}

/// How much a game against an opponent of this `deviation` tells.
fn weight(deviation: f64) -> f64 {
    1.0 / (1.0 + 3.0 * square(deviation / SCALE / PI)).sqrt()
}

fn square(number: f64) -> f64 {
    number * number
}
