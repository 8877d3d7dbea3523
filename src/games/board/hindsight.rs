//! A finished board game: what its positions were worth, and its moves in a player's words.

use serde_json::json;

use super::{Board, BoardGame, Rules, State, tactics};
use crate::base::{Side, Text};
use crate::play::players::{Budget, Move, Thought};
use crate::play::{Deed, Solved, Trace};
use crate::text;

/// The solver's nodes for a whole game, and for each position once one has been beyond it.
const NODES: u64 = 1_000_000;
const GLANCE: u64 = 10_000;

/// Solves from the last position back, since what the later ones prove serves the earlier.
pub fn solve<B: Board>(rules: &Rules, positions: &[&State<B>]) -> Vec<Option<Solved>> {
    let (mut solver, mut left) = (B::Solver::default(), NODES);
    let solve = |state: &&State<B>| {
        let (position, mut budget) = (&state.position, Budget::default());
        let opinion = position.solve(&mut solver, left.max(GLANCE), &mut budget);
        left = left.saturating_sub(budget.nodes());
        let opinion = opinion.filter(|_| rules.move_limit >= B::LONGEST)?;
        let best = opinion.best.best_by(B::centrality).into_iter().next()?;
        let winner = match opinion.thoughts[usize::from(best)]? {
            Thought::Wins(_) => Some(position.mover()),
            Thought::Loses(_) => Some(position.mover().foe()),
            _ => None,
        };
        let cell = position.cell_of(best);
        let play = match B::FALLS {
            true => json!({ "do": "play", "column": cell.letter().to_string() }),
            false => json!({ "do": "play", "cell": cell.to_string() }),
        };
        let line =
            json!([{ "times": 1, "then": [play] }, { "do": "perfect" }, { "do": "alpha_beta" }]);
        Some(Solved { winner, line })
    };
    let mut solved: Vec<_> = positions.iter().rev().map(solve).collect();
    solved.reverse();
    solved
}

pub fn deeds<B: Board>(trace: &Trace<BoardGame<B>>, side: Side) -> Vec<Deed> {
    let own = trace.steps.iter().filter(|step| step.side == side);
    let deeds = own.map(|step| {
        let position = &step.state.position;
        let (to_do, done) = match step.state.accepted(&step.action) {
            Ok(choice) => words(position, choice),
            Err(_) => {
                (text!("打つ", "move"), text!("時間内に打ちそこね", "failed to move in time"))
            }
        };
        let until = step.ms + super::state::MOVE_LASTS;
        Deed { ms: step.ms, until, kind: 0, to_do, done, matters: true, places: Vec::new() }
    });
    deeds.collect()
}

fn words<B: Board>(position: &B, choice: Move) -> (Text, Text) {
    let (cell, length) = (position.cell_of(choice), B::IN_A_ROW);
    let after = position.after(choice);
    let blocking = tactics::blocking(position);
    if after.is_lost() {
        (
            text!("{cell} に打って勝つ", "win with {cell}"),
            text!("{cell} で {length} つ並べ", "made {length} in a row with {cell}"),
        )
    } else if !position.winning().is_empty() {
        (
            text!("{cell} に打つ", "play {cell}"),
            text!("勝ちを見逃して {cell} に打ち", "missed the win and played {cell}"),
        )
    } else if blocking.contains(choice) {
        (
            text!("{cell} でリーチを止める", "block at {cell}"),
            text!("{cell} でリーチを止め", "blocked at {cell}"),
        )
    } else if !blocking.is_empty() {
        (
            text!("{cell} に打つ", "play {cell}"),
            text!("リーチを止めずに {cell} に打ち", "left the threat open and played {cell}"),
        )
    } else if tactics::forking(position).contains(choice) {
        (
            text!("{cell} でダブルリーチを作る", "make a double threat with {cell}"),
            text!("{cell} でダブルリーチを作り", "made a double threat with {cell}"),
        )
    } else {
        (text!("{cell} に打つ", "play {cell}"), text!("{cell} に打ち", "played {cell}"))
    }
}
