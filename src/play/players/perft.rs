//! Counts of moves and positions, by which the rules of a game are checked.

use super::TurnGame;

/// The sequences of exactly `depth` moves from `position`. A win ends a sequence.
pub fn sequences<G: TurnGame>(position: &G, depth: u32) -> u64 {
    match depth {
        0 => 1,
        _ if position.is_lost() => 0,
        1 => position.legal().len().into(),
        _ => {
            let moves = position.legal().into_iter();
            moves.map(|choice| sequences(&position.after(choice), depth - 1)).sum()
        }
    }
}

/// The different positions one move after any of `positions`.
pub fn successors<G: TurnGame>(positions: &[G]) -> Vec<G> {
    let unfinished = positions.iter().filter(|position| !position.is_lost());
    let mut next: Vec<G> = unfinished
        .flat_map(|position| position.legal().into_iter().map(|choice| position.after(choice)))
        .collect();
    next.sort_unstable_by_key(G::key);
    next.dedup_by_key(|position| position.key());
    next
}
