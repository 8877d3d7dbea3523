//! A `2` may be player 2 or the player called 2. A log is taken in the one reading that fits every row.

use std::collections::VecDeque;

use crate::base::encoding::at_line;
use crate::base::{Problem, Text};
use crate::text;
use crate::tools::ratings::Winner;

/// So many games wait for a row that tells two readings apart. It bounds the memory.
const MOST_WAITING: usize = 100_000;

/// Who won a game by each reading that fits its row.
#[derive(Clone, Copy)]
pub(super) struct Readings {
    /// 1 and 2 are the players' columns, and 0 is a draw.
    pub by_seat: Option<Winner>,
    /// 1, 0.5 and 0 are what player 1 scored.
    pub by_points: Option<Winner>,
    /// The cell is the winner's name.
    pub by_name: Option<Winner>,
}

/// Holds games back until all the readings that are left agree on who won them.
pub(super) struct Queue<Game> {
    /// For each reading, the first line that it does not fit.
    misfits: [Option<u32>; 3],
    waiting: VecDeque<(u32, Readings, Game)>,
}

impl Readings {
    /// Of a cell that means the same however numbers are read.
    pub fn all(winner: Option<Winner>) -> Self {
        Self { by_seat: winner, by_points: winner, by_name: winner }
    }

    pub fn is_empty(self) -> bool {
        self.each() == [None; 3]
    }

    fn each(self) -> [Option<Winner>; 3] {
        [self.by_seat, self.by_points, self.by_name]
    }
}

impl<Game> Queue<Game> {
    pub fn new() -> Self {
        Self { misfits: [None; 3], waiting: VecDeque::new() }
    }

    /// Takes a game that has some reading, unless earlier rows have ruled out each.
    pub fn push(&mut self, line: u32, readings: Readings, game: Game) -> Result<(), Text> {
        let fits = readings.each().map(|winner| winner.is_some());
        let misfits = || (0..3).filter(|&at| fits[at]).map(|at| self.misfits[at]);
        if let Some(Some(earlier)) = misfits().min() {
            return Err(text!(
                "勝者の書き方が {earlier} 行目と違います。どの行も、勝った側の名前か、1・2・0 のどちらかにそろえてください",
                "this gives the winner in another way than line {earlier}; write the winner's name in every row, or 1, 2 or 0 in every row"
            ));
        } else if self.waiting.len() == MOST_WAITING {
            return Err(ambiguous());
        }
        for (misfit, _) in self.misfits.iter_mut().zip(fits).filter(|(_, fits)| !fits) {
            misfit.get_or_insert(line);
        }
        self.waiting.push_back((line, readings, game));
        Ok(())
    }

    /// The next game with its line, once its winner is certain.
    pub fn pop(&mut self) -> Option<(u32, Winner, Game)> {
        let readings = self.waiting.front()?.1.each();
        let mut left = (0..3).filter(|&at| self.misfits[at].is_none()).map(|at| readings[at]);
        let winner = left.next()?.filter(|&first| left.all(|other| other == Some(first)))?;
        self.waiting.pop_front().map(|(line, _, game)| (line, winner, game))
    }

    /// Refuses a log that has ended with a game still in doubt.
    pub fn finish(self) -> Result<(), Problem> {
        self.waiting.front().map_or(Ok(()), |&(line, ..)| Err(at_line(line, ambiguous())))
    }
}

fn ambiguous() -> Text {
    text!(
        "勝者が 2 通りに読めます。勝者の列の見出しを、名前なら「勝者名」に、1・2・0（引き分け）なら「win_player」にしてください。1 が勝ちで 0 が負けなら、1-0、0-1 と書いてください",
        "the winner can be read in two ways; title the column winner_name if it holds names, or win_player if it holds 1, 2 and 0 for a draw; if 1 is a win and 0 a loss, write 1-0 and 0-1"
    )
}
