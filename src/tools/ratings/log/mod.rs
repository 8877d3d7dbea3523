//! The game log: one row a game.

mod forms;
mod outcome;
mod readings;
mod remarks;
mod roll;
mod rows;
mod stand_ins;

use std::io::BufRead;

use super::cells::number_field;
use super::{Ladder, Method, Players, Rated, Winner};
use crate::base::{Problem, Problems, excerpt};
use forms::{MOVED, OUTCOME, RATINGS};
use readings::Queue;
use remarks::Remarks;
use rows::{Entry, Rows};
use stand_ins::player_field;

/// The first line of a log, with the BOM that Excel needs for Japanese.
pub const LOG_HEADER: &str = "\u{feff}player_1_name,player_1_rating_before_game,player_2_name,player_2_rating_before_game,win_player,moving_rating\r\n";

/// A log that has been rated to its end.
#[derive(Clone, Debug)]
pub struct RatedLog {
    /// Its players, in the order of their first games.
    pub ladder: Ladder,
    /// How many rows hold numbers other than the recomputed ones.
    pub disagreements: u64,
    /// The first of those rows, names that were spelled in two ways, and rows that hold no game.
    pub warnings: Vec<Problem>,
}

/// What a row says beside its players and winner.
pub(super) struct Logged<'a> {
    pub line: u32,
    /// As written, also under `fit`.
    pub ratings: [Option<f64>; 2],
    /// Empty if the log has no column for it.
    pub date: &'a str,
}

/// Rates a log as it streams by, and hands each game to `each`.
///
/// A player starts at the rating in their first row, or else as in `known`, or else at 2000. `fit`
/// reads no logged rating, since those depend on the order of the games.
pub(super) fn rate_rows(
    source: impl BufRead,
    method: Method,
    known: &Players,
    mut each: impl FnMut(&Logged, &Rated),
) -> Result<RatedLog, Problems> {
    method.check()?;
    let (mut table, form) = forms::open(source)?;
    let title = |column: usize| table.places[column].map(|place| excerpt(&table.header[place]));
    let titles = [RATINGS[0], RATINGS[1], MOVED].map(|column| title(column).unwrap_or_default());
    let (mut ladder, mut remarks) = (Ladder::new(method), Remarks::new(method, titles));
    let (mut rows, mut queue) = (Rows::new(form, known), Queue::new());
    table.each_row(|row| {
        if let Some((readings, entry)) = rows.read(row, &mut ladder, &mut remarks)? {
            queue.push(row.line, readings, entry).map_err(|it| row.blame(OUTCOME, &it))?;
        }
        while let Some((line, winner, Entry { players, numbers, date })) = queue.pop() {
            let game = ladder.play(players, winner);
            remarks.compare(line, &game, numbers);
            each(&Logged { line, ratings: [numbers[0], numbers[1]], date: &date }, &game);
        }
        Ok(())
    })?;
    queue.finish()?;
    Ok(RatedLog { ladder, disagreements: remarks.disagreements, warnings: remarks.finish() })
}

impl Ladder {
    /// The row of the log for a game that this ladder rated, with its line end.
    pub fn log_row(&self, game: &Rated) -> String {
        let [first, second] = game.players.map(|index| player_field(&self.player(index).name));
        let [one, other, moved] =
            [game.before[0], game.before[1], game.moving_rating()].map(number_field);
        format!("{first},{one},{second},{other},{},{moved}\r\n", game.winner as u8)
    }
}

impl Rated {
    /// What the winner gained, or in a draw what player 1 gained.
    pub fn moving_rating(&self) -> f64 {
        self.moved[usize::from(self.winner == Winner::Second)]
    }
}
