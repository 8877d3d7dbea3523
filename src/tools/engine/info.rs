//! A search's progress as an `info` line.

use crate::play::players::{Basis, Interim, Thought};

/// The score of a win whose length is not known.
const SURE: i32 = 30_000;

/// The line for `progress`, whose best move is written `best`. A mate is counted in plies.
pub fn line(progress: &Interim, best: &str) -> String {
    let Interim { basis, thought, nodes, elapsed, .. } = *progress;
    let depth = match basis {
        Basis::Depth(depth) => format!(" depth {depth}"),
        _ => String::new(),
    };
    let score = match thought {
        Some(Thought::Wins(Some(moves))) => format!(" score mate {}", 2 * i32::from(moves) - 1),
        Some(Thought::Loses(Some(moves))) => format!(" score mate {}", -2 * i32::from(moves)),
        Some(Thought::Wins(None)) => format!(" score cp {SURE}"),
        Some(Thought::Loses(None)) => format!(" score cp {}", -SURE),
        Some(Thought::Draws) => " score cp 0".to_owned(),
        Some(Thought::Score(score)) => format!(" score cp {score}"),
        Some(Thought::Chance(percent)) => format!(" score cp {}", (i32::from(percent) - 50) * 20),
        _ => String::new(),
    };
    let (time, speed) = (elapsed.0, nodes.saturating_mul(1000) / u64::from(elapsed.0.max(1)));
    format!("info{depth}{score} nodes {nodes} time {time} nps {speed} pv {best}")
}
