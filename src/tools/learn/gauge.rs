//! How strong a player is: its games against the three standard opponents.

use serde::Serialize;

use crate::base::Problems;
use crate::files::{Settings, Strategy, library};
use crate::text;
use crate::tools::evaluation::{Candidate, Chunk, Counts, Evaluation, Rate, Seeds};

/// The standard opponents, each a built-in strategy in its game's folder.
pub const OPPONENTS: [&str; 3] = ["random", "alpha-beta", "mcts"];

/// How many games are played against each, unless more are asked for.
pub const USUAL_GAMES: u64 = 10;

/// `player` against each standard opponent, in `games` games that it starts every other one of.
///
/// The rules are always the standard ones, so that any two results can be compared.
///
/// ```
/// let player = sakusen::files::library::strategy("tic-tac-toe/perfect")?;
/// let evaluation = sakusen::tools::learn::gauge::evaluation(player, 2)?;
/// let results = evaluation.results(&evaluation.schedule().play_all());
/// assert_eq!(results.candidates[0].opponents[1].counts.draws, 2);
/// # Ok::<(), sakusen::base::Problems>(())
/// ```
pub fn evaluation(player: Strategy, games: u64) -> Result<Evaluation, Problems> {
    let game = player.game();
    let opponents =
        OPPONENTS.iter().map(|name| library::strategy(&format!("{}/{name}", game.name())));
    let opponents = opponents.collect::<Result<_, _>>().map_err(|_| {
        let game = &game.catalogue().name;
        text!(
            "これは{game}の作戦です。アルファベータや MCTS と対局できるのは盤ゲームだけなので、explore で測ってください",
            "this is a strategy for {game}, and only board games have alpha-beta and MCTS; measure it with explore",
            game
        )
    })?;
    let candidate = Candidate::new(player, Settings::default());
    Evaluation::against_all(vec![candidate], opponents, Seeds::new(0, games)?)
}

/// The same games, played a round at a time for as long as there is time for them.
pub struct Gauge {
    evaluation: Evaluation,
    counts: [Counts; OPPONENTS.len()],
}

/// How a player has done against one opponent.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Showing {
    /// Its wins, draws and losses.
    #[serde(flatten)]
    pub counts: Counts,
    /// Its win rate.
    #[serde(flatten)]
    pub rate: Rate,
}

impl Gauge {
    /// Before the first game of `player`.
    pub fn new(player: Strategy) -> Result<Self, Problems> {
        Ok(Self { evaluation: evaluation(player, Seeds::MOST)?, counts: Default::default() })
    }

    /// Plays two more against one of [`OPPONENTS`], starting one. Gives how many that makes.
    pub fn play_round(&mut self, opponent: usize) -> u64 {
        let counts = &mut self.counts[opponent];
        if let Ok(seeds) = Seeds::new(counts.matches(), counts.matches() + 2) {
            let chunk = Chunk { fixture: opponent, seeds };
            let played = self.evaluation.schedule().play(chunk, || false);
            played.points.into_iter().for_each(|points| counts.count(points));
        }
        counts.matches()
    }

    /// In the order of [`OPPONENTS`].
    pub fn showings(&self) -> [Showing; OPPONENTS.len()] {
        self.counts.map(|counts| Showing { counts, rate: counts.rate() })
    }
}
