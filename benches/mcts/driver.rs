//! Our side of `compare.py`: `driver playouts|mcts COUNT` prints how many it does in a CPU second.
//!
//! It takes in only the files that it times, so that it builds in seconds.

#![allow(dead_code, unused_imports)]

#[path = "../../src/luck.rs"]
mod luck;
#[path = "../../src/millis.rs"]
mod millis;
#[path = "../../src/players/mod.rs"]
mod players;
#[path = "../../src/games/connect_four/position.rs"]
mod position;
#[path = "../../src/games/side.rs"]
mod side;
#[path = "../../src/text.rs"]
mod text;

use std::hint::black_box;

use luck::Dice;
use millis::Millis;
use players::{Budget, Mcts, Playouts, TurnGame};
use position::Position;
use side::Side;
use text::Text;

/// The size of each search, on both sides of the comparison.
const SIMULATIONS: u32 = 10_000;

fn main() {
    let args: Vec<String> = std::env::args().collect();
    let count: u32 = args[2].parse().expect("a count");
    let (start, mut dice, mut search) = (Position::default(), Dice::new(0, 0), Mcts::default());
    let (started, mut done) = (cpu_time::ProcessTime::now(), 0);
    while done < count {
        if args[1] == "playouts" {
            black_box(black_box(start).played_out(&mut dice));
            done += 1;
        } else {
            search.search(&start, SIMULATIONS, &mut Playouts, &mut dice, &mut Budget::default());
            done += search.visits().iter().sum::<u32>();
        }
    }
    println!("{}", f64::from(done) / started.elapsed().as_secs_f64());
}
