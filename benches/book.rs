//! How many nodes red needs, from an empty table, to prove a win once the opening book has ended.
//!
//! `cargo bench --bench book` meets every reply to every book move, and walks on through every
//! reply wherever a proof was long.

use std::collections::HashSet;

use sakusen::games::connect_four::solver::{
    BOOK, Book, PLAY_NODES, PLAY_TABLE_BYTES, Position, Solver,
};

/// The walk goes on past a position that takes so many nodes.
const LONG: u64 = 10_000;

fn main() {
    let line = |line: &str| Position::from_columns(line.bytes().map(|digit| digit - b'1')).unwrap();
    let mut after_reds_move: Vec<_> = BOOK.lines().map(line).collect();
    let (mut solver, mut seen) = (Solver::new(PLAY_TABLE_BYTES), HashSet::new());
    println!("Red's moves since the book  Positions  Most nodes (the block has {PLAY_NODES})");
    for moves in 1.. {
        let replies =
            after_reds_move.iter().flat_map(|it| (0..7).flat_map(|column| it.after(column)));
        let is_new = |it: &Position| Book::built_in().column(*it).is_none() && seen.insert(*it);
        let positions: Vec<_> = replies.filter(is_new).collect();
        if positions.is_empty() {
            break;
        }
        let mut most = 0;
        after_reds_move.clear();
        for &position in &positions {
            solver.reset();
            assert!(solver.reaches(position, 1), "red no longer wins {position:?}");
            most = most.max(solver.nodes());
            if solver.nodes() >= LONG {
                let best = solver.advise(position, PLAY_NODES, |_| false).best;
                after_reds_move.extend(best.into_iter().flat_map(|column| position.after(column)));
            }
        }
        println!("{moves:>26} {:>10} {most:>11}", positions.len());
    }
}
