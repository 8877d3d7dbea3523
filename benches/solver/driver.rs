//! Times one of the two Rust solvers for `compare.py`, which builds this file outside the workspace.
//!
//! Answers each line of moves with the score and the CPU seconds that it took.

#[allow(unused)]
#[path = "../../src/games/connect_four/solver/mod.rs"]
mod solver;

use cpu_time::ThreadTime;

fn main() {
    let ours = std::env::args().nth(1).is_some_and(|name| name == "sakusen");
    let lines = std::io::stdin().lines().map(Result::unwrap);
    if ours {
        // As in `sakusen solve --no-book`. Emptying and growing the table are timed too.
        let mut solver = solver::Solver::new(128 << 20).without_book();
        for moves in lines {
            let columns = moves.bytes().map(|digit| digit - b'1');
            let position = solver::Position::from_columns(columns).unwrap();
            let start = ThreadTime::now();
            solver.reset();
            let score = solver.score(position);
            println!("{score} {}", start.elapsed().as_secs_f64());
        }
    } else {
        let mut solver = connect_four_ai::Solver::empty();
        for moves in lines {
            let position = connect_four_ai::Position::from_moves(&moves).unwrap();
            solver.reset();
            let start = ThreadTime::now();
            let score = solver.solve(&position);
            println!("{score} {}", start.elapsed().as_secs_f64());
        }
    }
}
