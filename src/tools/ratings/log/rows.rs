//! From a row of a log to a game.

use super::forms::{Form, MOVED, NAMES, OUTCOME, RATINGS, SCORES, Telling};
use super::outcome::{by_scores, is_draw, is_unplayed};
use super::readings::Readings;
use super::remarks::Remarks;
use super::roll::Roll;
use super::stand_ins::is_ditto;
use crate::base::names::identity;
use crate::base::table::Row;
use crate::base::{Text, excerpt};
use crate::text;
use crate::tools::ratings::cells::number_in;
use crate::tools::ratings::{Ladder, Players, System, Winner};

/// What a row says of its game, but for who won.
pub(super) struct Entry {
    pub players: [usize; 2],
    /// The two ratings before it, and the points moved.
    pub numbers: [Option<f64>; 3],
    pub date: String,
}

/// Reads the rows of one log in order.
pub(super) struct Rows<'a> {
    form: Form,
    roll: Roll<'a>,
    /// The two names and the outcome of the latest row, with any ditto marks replaced.
    cells: [String; 3],
}

impl<'a> Rows<'a> {
    pub fn new(form: Form, known: &'a Players) -> Self {
        Self { form, roll: Roll::new(known), cells: Default::default() }
    }

    /// The game of `row`, if one was played. New players enter `ladder`.
    pub fn read(
        &mut self,
        row: &Row,
        ladder: &mut Ladder,
        remarks: &mut Remarks,
    ) -> Result<Option<(Readings, Entry)>, Text> {
        self.refuse_hidden_games(row)?;
        self.take_cells(row)?;
        let number = |column| row.read(column, number_in);
        let numbers = [number(RATINGS[0])?, number(RATINGS[1])?, number(MOVED)?];
        // A row with all its numbers is a game, whatever its players are called.
        if numbers.contains(&None)
            && let Some(why) = self.why_no_game(row)
        {
            remarks.skipped(row.line, why);
            return Ok(None);
        }
        let mut player = |seat: usize| {
            let rating = numbers[seat].filter(|_| ladder.method().system != System::Fit);
            (self.roll.player(row, &self.cells[seat], rating, ladder, remarks))
                .map_err(|message| row.blame(NAMES[seat], &message))
        };
        let players = [player(0)?, player(1)?];
        if players[0] == players[1] {
            let name = excerpt(&ladder.player(players[0]).name);
            return Err(text!(
                "「{name}」が自分と対戦しています。片方の名前を直してください",
                "\"{name}\" plays against themselves; mend one of the names"
            ));
        }
        let identities = players.map(|index| self.roll.identity(index));
        let readings = self.readings(row, &self.cells[2], identities)?;
        let dates = self.form.dates.iter().filter_map(|&place| row.cells.get(place));
        let date = dates.map(|cell| excerpt(cell)).collect::<Vec<_>>().join(" ");
        Ok(Some((readings, Entry { players, numbers, date })))
    }

    /// Two stray quotation marks can make sound CSV, with the games between them as one remark.
    fn refuse_hidden_games(&self, row: &Row) -> Result<(), Text> {
        let is_game = |inner: &Row| {
            let names = NAMES.map(|column| identity(inner.cell(column)));
            let outcome = inner.cell(OUTCOME);
            !names.contains(&String::new())
                && (is_ditto(outcome)
                    || self.readings(inner, outcome, [&names[0], &names[1]]).is_ok())
        };
        if !row.hides_row(is_game) {
            return Ok(());
        }
        Err(text!(
            "引用符（\"）がこの行で閉じていないので、続く試合が値の一部になっています。引用符を閉じるか、消してください",
            "a quotation mark (\") is not closed on this line, which hides the games after it; close it or take it out"
        ))
    }

    fn take_cells(&mut self, row: &Row) -> Result<(), Text> {
        for (cell, column) in self.cells.iter_mut().zip([NAMES[0], NAMES[1], OUTCOME]) {
            row.read(column, |typed| match is_ditto(typed) {
                true if cell.is_empty() => Err(text!(
                    "「{typed}」とありますが、上の行に何も書かれていません",
                    "\"{typed}\" repeats the row above, which has nothing here"
                )),
                true => Ok(()),
                false => {
                    typed.clone_into(cell);
                    Ok(())
                }
            })?;
        }
        Ok(())
    }

    fn why_no_game(&self, row: &Row) -> Option<Text> {
        let [first, second, outcome] = &self.cells;
        if let Some(cell) = [first, second].into_iter().find(|cell| self.roll.is_nobody(cell)) {
            let cell = excerpt(cell);
            return Some(text!("「{cell}」はプレイヤーではない", "\"{cell}\" is not a player"));
        }
        let is_unscored = self.form.telling == Telling::Scores
            && SCORES.iter().all(|&column| number_in(row.cell(column)) == Ok(None));
        let is_called_off = ![first, second].contains(&outcome) && is_unplayed(outcome);
        (is_unscored || is_called_off).then(|| text!("結果がない", "there is no result"))
    }

    /// What `row` may say about who won. It has at least one reading.
    fn readings(&self, row: &Row, outcome: &str, players: [&str; 2]) -> Result<Readings, Text> {
        let score = |cell| {
            let empty = || text!("得点が書かれていません", "the score is missing");
            let quoted = excerpt(cell);
            let unusable = |_| {
                text!(
                    "「{quoted}」は得点として読めません。3 のように数で書いてください",
                    "\"{quoted}\" is not a score; write a number like 3"
                )
            };
            number_in(cell).map_err(unusable)?.ok_or_else(empty)
        };
        let winner = match self.form.telling {
            Telling::Scores => {
                by_scores([row.read(SCORES[0], score)?, row.read(SCORES[1], score)?])
            }
            Telling::Order if players.iter().any(|name| is_draw(name)) => {
                return Err(text!(
                    "引き分けは、2 人の名前を書き、「結果」の列を足して「引き分け」と書いてください",
                    "for a draw, write both names, and draw in a column titled result"
                ));
            }
            Telling::Order if is_draw(outcome) => Winner::Draw,
            Telling::Order => Winner::First,
            _ => {
                return Some(self.form.readings(outcome, players))
                    .filter(|readings| !readings.is_empty())
                    .ok_or_else(|| row.blame(OUTCOME, &self.form.unreadable(outcome)));
            }
        };
        Ok(Readings::all(Some(winner)))
    }
}
