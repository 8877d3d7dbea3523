//! How often a Connect Four player worsens a win or a draw, in Pascal Pons's test positions.
//!
//! `cargo bench --bench mistakes -- FOLDER [MODEL [POSITIONS]]`. The solver judges each move that
//! is chosen, once: its verdicts are kept in Cargo's folder for the next run.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use sakusen::base::Dice;
use sakusen::games::connect_four::Position;
use sakusen::games::connect_four::solver::{self, BadMove, Solver};
use sakusen::play::players::{Budget, Mcts, TurnGame};
use sakusen::tools::learn::Model;

/// Each set, how many of its positions count, and AlphaZero.jl's percentage of mistakes.
const SETS: [(&str, usize, f64); 3] =
    [("L2_R2", usize::MAX, 2.8), ("L1_R2", usize::MAX, 2.1), ("L1_R3", 200, 7.6)];
const SHIPPED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/models/connect-four-n-tuple.model");

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1).filter(|argument| argument != "--bench");
    let Some(folder) = arguments.next().map(PathBuf::from) else {
        eprintln!("give the folder that holds Test_L2_R2, Test_L1_R2 and Test_L1_R3");
        return Ok(());
    };
    let model = Model::parse(&fs::read(arguments.next().as_deref().unwrap_or(SHIPPED))?)?;
    let positions = arguments.next().map_or(Ok(5000), |typed| typed.parse())?;
    let mut judge = Judge::open(Path::new(env!("CARGO_TARGET_TMPDIR")).join("mistakes.json"));

    println!("Set    Positions  Mistakes         AlphaZero.jl");
    for (set, most, theirs) in SETS {
        let text = fs::read_to_string(folder.join(format!("Test_{set}")))?;
        let (mut count, mut mistakes) = (0, 0.0);
        for (moves, score) in text.lines().filter_map(|line| line.split_once(' ')).take(most) {
            let columns = moves.bytes().map(|digit| digit - b'1');
            let position = columns.fold(Position::default(), |before, column| before.after(column));
            let (dice, budget) = (&mut Dice::new(0, 0), &mut Budget::default());
            let best = model.opinion(&position, positions, &mut Mcts::default(), dice, budget).best;
            let result = score.trim().parse::<i8>()?.signum();
            // A match picks among equal moves by its seed, so each counts for its share.
            let bad = best.those(|column| !judge.keeps(moves, column, result));
            mistakes += f64::from(bad.len()) / f64::from(best.len());
            count += 1;
        }
        judge.save()?;
        let ours = 100.0 * mistakes / f64::from(count);
        println!("{set} {count:>10} {mistakes:>9.1} {ours:>5.1}% {theirs:>13}%");
    }
    Ok(())
}

/// The solver, and whether each move that it has judged keeps its position's result.
struct Judge {
    solver: Solver,
    kept: BTreeMap<String, bool>,
    path: PathBuf,
}

impl Judge {
    fn open(path: PathBuf) -> Self {
        let kept = fs::read(&path).ok().and_then(|json| serde_json::from_slice(&json).ok());
        Self { solver: Solver::new(128 << 20), kept: kept.unwrap_or_default(), path }
    }

    /// Whether `column` keeps the `result` (1, 0 or -1) of the position after `moves`.
    fn keeps(&mut self, moves: &str, column: u8, result: i8) -> bool {
        let line = format!("{moves}{}", column + 1);
        let columns: Vec<_> = line.bytes().map(|digit| digit - b'1').collect();
        let solve = || match solver::Position::from_columns(columns) {
            Ok(child) => !self.solver.reaches(child, 1 - result),
            Err((_, fault)) => fault == BadMove::Wins,
        };
        result < 0 || *self.kept.entry(line).or_insert_with(solve)
    }

    fn save(&self) -> Result<(), Box<dyn Error>> {
        Ok(fs::write(&self.path, serde_json::to_vec(&self.kept)?)?)
    }
}
