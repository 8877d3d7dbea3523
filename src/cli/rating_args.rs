//! The flags that choose a rating system.

use sakusen::arena::ratings::{Draws, MAX_K, Method, System};

#[derive(clap::Args)]
#[command(next_help_heading = "Ratings")]
pub struct RatingArgs {
    /// How results become ratings
    #[arg(long, ignore_case = true, default_value = "elo")]
    system: System,
    /// What a draw does
    #[arg(long, ignore_case = true, default_value = "count")]
    draws: Draws,
    /// The most that one game moves under elo and stepped
    #[arg(long, default_value_t = Method::default().k, value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_K)))]
    k: u32,
}

impl RatingArgs {
    pub fn method(&self) -> Method {
        Method { system: self.system, k: self.k, draws: self.draws }
    }
}
