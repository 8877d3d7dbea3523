//! The flags that choose a rating system.

use sakusen::tools::ratings::{Draws, MAX_K, Method, System};

use crate::match_args::whole;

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
    #[arg(long, default_value_t = Method::default().k, value_parser = k)]
    k: u32,
}

fn k(typed: &str) -> Result<u32, String> {
    let k = whole(typed).ok().filter(|k| (1..=MAX_K).contains(k));
    k.ok_or_else(|| format!("write 1 to {MAX_K}"))
}

impl RatingArgs {
    pub fn method(&self) -> Method {
        Method { system: self.system, k: self.k, draws: self.draws }
    }
}
