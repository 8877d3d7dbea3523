//! `bench`: the signature of a fixed set of matches.

use std::time::Instant;

use sakusen::text;
use sakusen::tools::bench::{Bench, bench};

use crate::console::Console;
use crate::failure::Failure;

pub fn run(console: &Console) -> Result<(), Failure> {
    let started = Instant::now();
    let result = bench();
    let (Bench { signature, matches, model }, seconds) = (&result, started.elapsed().as_secs_f64());
    console.remark(
        &console.words(&text!(
            "{matches} 試合、{seconds:.2} 秒",
            "{matches} matches in {seconds:.2} s"
        )),
    );
    if console.json {
        return console.print_json(&result);
    }
    console.print([console.words(&text!(
        "シグネチャ {signature}（モデル {model}）",
        "signature {signature} (model {model})"
    ))])
}
