//! Ways to try a model, shared with `benches/alphazero.rs`.

use std::collections::HashMap;

use sakusen::base::{Dice, Side};
use sakusen::games::board::Board;
use sakusen::games::tic_tac_toe::Position;
use sakusen::play::players::{AlphaBeta, Budget, Mcts, Moves, TurnGame};
use sakusen::tools::learn::Model;
use sakusen::tools::learn::zero::{Example, Judgement};

/// Wins, draws and losses.
pub struct Score(pub [u32; 3]);

impl Score {
    /// The share of the points, a draw counting half.
    pub fn mean(&self) -> f64 {
        let [wins, draws, losses] = self.0.map(f64::from);
        (wins + draws / 2.0) / (wins + draws + losses)
    }

    /// By how many standard errors it is over a half, if the players were equal.
    pub fn standard_errors(&self) -> f64 {
        let [wins, _, losses] = self.0.map(f64::from);
        (wins - losses) / (wins + losses).max(1.0).sqrt()
    }
}

/// The moves among which a seed would choose for `model`.
pub fn best<B: Board>(model: &Model, position: &B, simulations: u32) -> Moves {
    let (mcts, dice) = (&mut Mcts::default(), &mut Dice::new(0, 0));
    model.opinion(position, simulations, mcts, dice, &mut Budget::default()).best
}

/// Alpha-beta to the end of the game.
pub fn full_depth(search: &mut AlphaBeta, position: &Position) -> Moves {
    search.search(position, Position::LONGEST, &mut |_: &Position| 0, &mut Budget::default()).best
}

/// How `subject` does with seats alternating, when a game's first `random` moves are anybody's.
pub fn score<B: Board>(
    games: u64,
    random: u32,
    mut subject: impl FnMut(&B, &mut Dice) -> Moves,
    mut opponent: impl FnMut(&B, &mut Dice) -> Moves,
) -> Score {
    let mut results = [0; 3];
    for game in 0..games {
        let (side, mut at, dice) =
            (Side::BOTH[game as usize % 2], B::default(), &mut Dice::new(game, 0));
        while at.verdict().is_none() {
            let moves = match at.mover() == side {
                _ if at.ply() < random => at.legal(),
                true => subject(&at, dice),
                false => opponent(&at, dice),
            };
            at = at.after(moves.pick(dice).unwrap());
        }
        results[if at.is_lost() { 2 * usize::from(at.mover() == side) } else { 1 }] += 1;
    }
    Score(results)
}

/// How many games of tic-tac-toe `choose` can lose as each side: over every sequence of the
/// opponent's moves, and every one of the moves that it thinks equally good.
pub fn lost_games(mut choose: impl FnMut(&Position) -> Moves) -> [u64; 2] {
    Side::BOTH.map(|side| {
        let start = Position::default();
        let (mut lost, mut reached) = (0, HashMap::from([(start.key(), (start, 1))]));
        while !reached.is_empty() {
            for (at, ways) in std::mem::take(&mut reached).into_values() {
                if at.verdict().is_some() {
                    lost += if at.is_lost() && at.mover() == side { ways } else { 0 };
                    continue;
                }
                let moves = if at.mover() == side { choose(&at) } else { at.legal() };
                assert!(!moves.is_empty());
                for next in moves.into_iter().map(|choice| at.after(choice)) {
                    reached.entry(next.key()).or_insert((next, 0)).1 += ways;
                }
            }
        }
        lost
    })
}

/// Unfinished positions of random games, with random targets.
pub fn examples<B: Board>(count: usize, dice: &mut Dice) -> Vec<Example<B>> {
    let mut position = B::default();
    let example = |_| {
        let next = position.after(position.legal().pick(dice).unwrap());
        position = if next.verdict().is_none() { next } else { B::default() };
        let mut target =
            Judgement { value: dice.fraction() as f32 * 2.0 - 1.0, ..Judgement::default() };
        for share in [0.5, 0.25, 0.25] {
            target.priors[usize::from(position.legal().pick(dice).unwrap())] += share;
        }
        Example { position, target }
    };
    (0..count).map(example).collect()
}
