//! Glicko-2, with each game as a rating period.
//!
//! `skillratings` calls the platform's `exp`, `ln` and `hypot`, whose last bit differs natively and
//! in WebAssembly. Rounding after every game wipes that out, unless a value falls within that bit
//! of the middle between two steps.

use std::f64::consts::PI;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::method::expected;
use super::{POINTS_PER_LOG_ODDS, Player, Winner, rounded};

/// The deviation of a new player, and the most that anyone has.
pub(super) const MAX_DEVIATION: f64 = 350.0;
/// Keeps a run of wild upsets from feeding on itself until the numbers overflow.
pub(super) const MAX_VOLATILITY: f64 = 0.3;
const START_VOLATILITY: f64 = 0.06;
/// Across a wider gap the expected score rounds to 1, and Glicko-2 divides by 0.
const WIDEST_GAP: f64 = 3000.0;
/// The tolerance is far below the step to which volatility is rounded.
const CONFIG: Glicko2Config = Glicko2Config { tau: 0.5, convergence_tolerance: 1e-12 };

/// The two players' rating, deviation and volatility after their game.
pub(super) fn after(players: [&Player; 2], winner: Winner) -> [Glicko2Rating; 2] {
    let gap = (players[0].rating - players[1].rating).clamp(-WIDEST_GAP, WIDEST_GAP);
    let before = [(players[0], gap), (players[1], 0.0)].map(|(player, rating)| Glicko2Rating {
        rating,
        deviation: deviation(player),
        volatility: player.volatility.unwrap_or(START_VOLATILITY),
    });
    let outcome = match winner {
        Winner::First => Outcomes::WIN,
        Winner::Draw => Outcomes::DRAW,
        Winner::Second => Outcomes::LOSS,
    };
    let after: [_; 2] = glicko2(&before[0], &before[1], &outcome, &CONFIG).into();
    [0, 1].map(|seat| Glicko2Rating {
        rating: rounded(players[seat].rating + after[seat].rating - before[seat].rating, 1e4),
        deviation: rounded(after[seat].deviation, 1e4).min(MAX_DEVIATION),
        volatility: rounded(after[seat].volatility, 1e8).min(MAX_VOLATILITY),
    })
}

/// How uncertain the player's rating is.
pub(super) fn deviation(player: &Player) -> f64 {
    player.deviation.unwrap_or(MAX_DEVIATION)
}

/// The expected score of a player who leads by `gap` an opponent of this `deviation`.
pub(super) fn expected_against(gap: f64, deviation: f64) -> f64 {
    let doubt = deviation / POINTS_PER_LOG_ODDS / PI;
    expected(gap / (1.0 + 3.0 * doubt * doubt).sqrt())
}
