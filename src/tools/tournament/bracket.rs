//! How one cup went.

use serde::Serialize;

use crate::tools::evaluation::Counts;

/// A cup's groups and its knockout.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Bracket {
    /// Each group's table, the best first.
    pub groups: Vec<Vec<GroupPlace>>,
    /// From the first round to the final. The winner of tie `i` goes on to tie `i / 2`.
    pub rounds: Vec<Vec<Tie>>,
    /// The entrant who won the final.
    pub champion: usize,
}

/// A row of a group's table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct GroupPlace {
    /// The entrant.
    pub player: usize,
    /// Its games in the group.
    pub counts: Counts,
    /// The total of its scores in them.
    pub score: i64,
    /// Whether it reached the knockout.
    pub advances: bool,
}

/// Two who meet in a knockout.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Tie {
    /// The entrants. The second is missing if the first has a bye.
    #[cfg_attr(feature = "typescript", tsify(type = "[number | null, number | null]"))]
    pub players: [Option<usize>; 2],
    /// The numbers of its games.
    pub games: Vec<usize>,
    /// How many of them each won.
    pub wins: [u32; 2],
    /// The entrant who went on.
    pub winner: usize,
    /// Whether it stayed level, so that the better record in the league went on.
    pub by_league: bool,
}
