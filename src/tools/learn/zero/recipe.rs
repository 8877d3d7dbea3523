//! The numbers that a training goes by. Changing one changes what every seed trains.

use crate::files::GameId;
use crate::games::board::{Board, BoardJob};

/// How a game is learned.
pub(super) struct Recipe {
    /// The self-play games unless told otherwise.
    pub usual_games: u64,
    /// The widths of the hidden layers.
    pub hidden: &'static [usize],
    /// Simulations a move in self-play. A move's visits are kept in a byte.
    pub simulations: u8,
    /// Up to this ply a move is drawn in proportion to its visits; later the most visited is made.
    pub warm_plies: u32,
    /// The chance of any legal move instead, so that it meets what no good player would play.
    pub straying: f64,
    /// How much of a position's target is what came of it, rather than what the search expected.
    pub hindsight: f32,
    /// The self-play games of a cycle.
    pub cycle_games: u64,
    /// The replay buffer holds the later half of all games, but no more than this.
    pub most_games: usize,
    /// The examples of one update.
    pub batch: usize,
    /// The updates that each self-play game pays for.
    pub updates_per_game: u64,
    /// Adam's step at its largest.
    pub rate: f32,
    /// After so many updates, the step has fallen to 1 / √2 of that.
    pub cooling: f32,
    /// The part of a step by which every weight shrinks.
    pub decay: f32,
    /// The openings of a match, each played from both sides.
    pub openings: usize,
    /// The most random moves in an opening.
    pub opening_plies: u32,
    /// Simulations a move in a match. They are few, so that the networks decide it.
    pub match_simulations: u32,
}

impl Recipe {
    /// The recipe for `B`, by how long its games are.
    pub fn of<B: Board>() -> &'static Self {
        if B::LONGEST <= 16 { &SHORT_GAMES } else { &LONG_GAMES }
    }
}

/// How many games AlphaZero plays of `game` unless told.
pub(crate) fn usual_games(game: GameId) -> u64 {
    struct UsualGames;

    impl BoardJob for UsualGames {
        type Output = u64;

        fn run<B: Board>(self) -> u64 {
            Recipe::of::<B>().usual_games
        }
    }

    game.on_board(UsualGames).unwrap_or(0)
}

/// Few games must cover a small game's every corner, so they stray often and are studied long.
const SHORT_GAMES: Recipe = Recipe {
    usual_games: 500,
    hidden: &[64, 64],
    simulations: 50,
    warm_plies: 4,
    straying: 0.25,
    hindsight: 0.5,
    cycle_games: 25,
    most_games: 2000,
    batch: 64,
    updates_per_game: 3,
    rate: 0.004,
    cooling: 500.0,
    decay: 0.05,
    openings: 20,
    opening_plies: 3,
    match_simulations: 8,
};

const LONG_GAMES: Recipe = Recipe {
    usual_games: 4000,
    hidden: &[128, 128, 64],
    simulations: 100,
    warm_plies: 12,
    straying: 0.04,
    hindsight: 0.8,
    cycle_games: 200,
    most_games: 8000,
    batch: 128,
    updates_per_game: 2,
    rate: 0.002,
    cooling: 2000.0,
    decay: 0.3,
    openings: 25,
    opening_plies: 4,
    match_simulations: 32,
};
