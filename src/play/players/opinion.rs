//! What a way of choosing made of each move.

use serde::{Deserialize, Serialize};

use super::{MOST_MOVES, Move, Moves};

/// The moves that a search or a tactic would make, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opinion {
    /// The equally good moves to choose from.
    pub best: Moves,
    /// What it thought of each move that it looked at.
    pub thoughts: [Option<Thought>; MOST_MOVES],
    /// What the thoughts rest on.
    pub basis: Basis,
}

/// What is thought of one move, for the side that would make it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Thought {
    /// It is what a tactic looks for.
    Fits,
    /// It lets the opponent win at once.
    Unsafe,
    /// It wins: with so many own moves, this one included, if that is known.
    Wins(Option<u8>),
    /// It draws against best play.
    Draws,
    /// It loses: to so many of the opponent's moves, if that is known.
    Loses(Option<u8>),
    /// An evaluator's value, where higher is better.
    Score(i32),
    /// The percentage of simulations won, a draw counting half.
    Chance(u8),
}

/// How a move was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Basis {
    /// By a rule of thumb.
    Tactic,
    /// By alpha-beta to this depth.
    Depth(u32),
    /// By so many simulations.
    Simulations(u32),
    /// By a roulette that favours the moves that won most in training.
    Roulette,
    /// By reading to the end of the game.
    Solved,
    /// In the opening book.
    Book,
    /// By lot, because no block was doable.
    Lot,
    /// By somebody else: a person or an outside engine.
    Given,
}

impl Opinion {
    /// `best`, with what `think` says of each of `seen`.
    pub fn new(
        best: Moves,
        basis: Basis,
        seen: Moves,
        think: impl Fn(Move) -> Option<Thought>,
    ) -> Self {
        let thought = |choice| seen.contains(choice).then(|| think(choice)).flatten();
        Self { best, thoughts: std::array::from_fn(|choice| thought(choice as Move)), basis }
    }
}
