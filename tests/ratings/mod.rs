//! The rating systems, the sequential test, and the files of games and players.

mod carrying;
mod command;
mod fit;
mod logs;
mod players;
mod sprt;
mod systems;

use sakusen::tools::ratings::{Ladder, Method, Player, System, Winner};

/// SplitMix64, so that a simulation owes nothing to the code under test.
struct Chance(u64);

impl Chance {
    fn unit(&mut self) -> f64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((bits ^ (bits >> 31)) >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// A game whose first player is truly stronger by `gap`.
    fn game(&mut self, gap: f64) -> Winner {
        let wins = self.unit() < 1.0 / (1.0 + libm::pow(10.0, -gap / 400.0));
        if wins { Winner::First } else { Winner::Second }
    }
}

fn method(system: System) -> Method {
    Method { system, ..Method::default() }
}

/// A ladder of players named by their indices.
fn ladder(method: Method, ratings: &[f64]) -> Ladder {
    let mut ladder = Ladder::new(method);
    for (index, &rating) in ratings.iter().enumerate() {
        ladder.enter(Player { rating, ..Player::named(&index.to_string()) });
    }
    ladder
}

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected} ± {tolerance}");
}
