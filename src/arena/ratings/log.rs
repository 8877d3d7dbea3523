//! The game log: one row a game.

use std::collections::HashMap;
use std::io::BufRead;

use super::cells::{name_field, name_in, number_field, number_in};
use super::players::too_many;
use super::{Ladder, MAX_PLAYERS, Method, Players, Rated, System, Winner, rounded};
use crate::document::names::{checked, identity, key};
use crate::document::table::{Column, Row, Table, at_line};
use crate::document::{Path, Severity, excerpt};
use crate::{Problem, Problems, Text, text};

/// The first line of a log, with the BOM that Excel needs for Japanese.
pub const LOG_HEADER: &str = "\u{feff}player_1_name,player_1_rating_before_game,player_2_name,player_2_rating_before_game,win_player,moving_rating\r\n";

const COLUMNS: [Column; 6] = [
    Column {
        title: "player_1_name",
        aliases: &["player1", "プレイヤー1", "red", "赤", "先手"],
        required: true,
    },
    Column {
        title: "player_2_name",
        aliases: &["player2", "プレイヤー2", "blue", "青", "後手"],
        required: true,
    },
    Column { title: "player_1_rating_before_game", aliases: &["player1rating"], required: false },
    Column { title: "player_2_rating_before_game", aliases: &["player2rating"], required: false },
    Column { title: "win_player", aliases: &["winner", "勝者"], required: true },
    Column { title: "moving_rating", aliases: &[], required: false },
];
const DRAW_WORDS: [&str; 6] = ["draw", "tie", "引き分け", "引分", "分け", "あいこ"];

/// Of each kind of warning, this many are spelled out.
const MOST_WARNINGS: u64 = 10;
/// A log may have rounded its ratings to whole points.
const ROUNDING: f64 = 0.51;

/// A log that has been rated to its end.
#[derive(Clone, Debug)]
pub struct RatedLog {
    /// Its players, in the order of their first games.
    pub ladder: Ladder,
    /// How many rows hold numbers other than the recomputed ones.
    pub disagreements: u64,
    /// The first of those rows, and names that were spelled in two ways.
    pub warnings: Vec<Problem>,
}

/// Rates a log as it streams by, and hands each game to `each` with its line.
///
/// A player starts at the rating in their first row, or else as in `known`, or else at 2000. `fit`
/// reads no logged rating, since those depend on the order of the games.
pub fn rate_log(
    source: impl BufRead,
    method: Method,
    known: &Players,
    mut each: impl FnMut(u32, &Rated),
) -> Result<RatedLog, Problems> {
    method.check()?;
    let mut reading = Reading {
        log: RatedLog { ladder: Ladder::new(method), disagreements: 0, warnings: Vec::new() },
        known,
        by_spelling: HashMap::new(),
        by_key: HashMap::new(),
        respellings: 0,
        follows: vec![System::Elo, System::Stepped],
    };
    Table::open(source, &COLUMNS)?
        .each_row(|row| reading.rate(row).map(|game| each(row.line, &game)))?;
    Ok(reading.finish())
}

impl Ladder {
    /// The row of the log for a game that this ladder rated, with its line end.
    pub fn log_row(&self, game: &Rated) -> String {
        let [first, second] = game.players.map(|index| name_field(&self.player(index).name));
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

struct Reading<'a> {
    log: RatedLog,
    known: &'a Players,
    /// Spares folding a name anew in every row.
    by_spelling: HashMap<String, usize>,
    by_key: HashMap<String, usize>,
    respellings: u64,
    /// The systems that would have moved what every row says was moved.
    follows: Vec<System>,
}

impl Reading<'_> {
    fn rate(&mut self, row: &Row) -> Result<Rated, Text> {
        let method = self.log.ladder.method();
        let number = |column| {
            row.read(column, number_in).map(|it| it.filter(|_| method.system != System::Fit))
        };
        let (before, moved) = ([number(2)?, number(3)?], number(5)?);
        let mut seat =
            |seat| row.read(seat, |cell| self.player(name_in(cell), before[seat], row.line));
        let players = [seat(0)?, seat(1)?];
        if players[0] == players[1] {
            let name = excerpt(&self.log.ladder.player(players[0]).name);
            return Err(text!(
                "「{name}」が自分と対戦しています。片方の名前を直してください",
                "\"{name}\" plays against themselves; mend one of the names"
            ));
        }
        let winner = row.read(4, |cell| self.winner(cell, players))?;
        let game = self.log.ladder.play(players, winner);
        if let ([Some(first), Some(second)], Some(moved)) = (before, moved) {
            let sign = if winner == Winner::Second { -1.0 } else { 1.0 };
            self.follows.retain(|&system| {
                Method { system, ..method }.points(first - second, winner) == sign * moved
            });
        } else {
            self.follows.clear();
        }
        self.compare(row.line, &game, [before[0], before[1], moved]);
        Ok(game)
    }

    fn player(&mut self, spelling: &str, rating: Option<f64>, line: u32) -> Result<usize, Text> {
        if let Some(&index) = self.by_spelling.get(spelling) {
            return Ok(index);
        }
        let name = checked(spelling)?;
        let index = if let Some(&index) = self.by_key.get(&identity(&name)) {
            let first = &self.log.ladder.player(index).name;
            if *first != name && self.respellings < MOST_WARNINGS {
                let (name, first) = (excerpt(&name), excerpt(first));
                self.respellings += 1;
                self.warn(
                    line,
                    text!(
                        "「{name}」は「{first}」と同じプレイヤーとして数えます",
                        "\"{name}\" is counted as \"{first}\""
                    ),
                );
            }
            index
        } else if self.by_key.len() == MAX_PLAYERS {
            return Err(too_many());
        } else {
            let mut player = self.known.entrant(&name);
            player.rating = rating.unwrap_or(player.rating);
            self.by_key.insert(identity(&name), self.by_key.len());
            self.log.ladder.enter(player)
        };
        if self.by_spelling.len() < 2 * MAX_PLAYERS {
            self.by_spelling.insert(spelling.to_owned(), index);
        }
        Ok(index)
    }

    fn winner(&self, cell: &str, players: [usize; 2]) -> Result<Winner, Text> {
        let named = || self.by_key.get(&identity(name_in(cell)));
        match number_in(cell) {
            Ok(Some(0.0)) => Ok(Winner::Draw),
            Ok(Some(1.0)) => Ok(Winner::First),
            Ok(Some(2.0)) => Ok(Winner::Second),
            _ if named() == Some(&players[0]) => Ok(Winner::First),
            _ if named() == Some(&players[1]) => Ok(Winner::Second),
            _ if DRAW_WORDS.contains(&key(cell).as_str()) => Ok(Winner::Draw),
            _ => {
                let cell = excerpt(cell);
                Err(text!(
                    "「{cell}」では勝者が分かりません。1 か 2、引き分けなら 0 と書いてください",
                    "\"{cell}\" does not say who won; write 1 or 2, or 0 for a draw"
                ))
            }
        }
    }

    /// Holds the two logged ratings and the points moved against the recomputed ones.
    fn compare(&mut self, line: u32, game: &Rated, logged: [Option<f64>; 3]) {
        let computed = [game.before[0], game.before[1], game.moving_rating()];
        let differs =
            |&at: &usize| logged[at].is_some_and(|it| (it - computed[at]).abs() > ROUNDING);
        let Some(at) = (0..3).find(differs) else { return };
        self.log.disagreements += 1;
        if self.log.disagreements <= MOST_WARNINGS {
            let column = COLUMNS[[2, 3, 5][at]].title;
            let (logged, computed) = (logged[at].unwrap_or_default(), rounded(computed[at], 10.0));
            self.warn(
                line,
                text!(
                    "{column} は {logged} と記録されていますが、計算し直すと {computed} です",
                    "the log has {logged} for {column}, but it works out as {computed}"
                ),
            );
        }
    }

    fn warn(&mut self, line: u32, message: Text) {
        self.log.warnings.push(Problem { severity: Severity::Warning, ..at_line(line, message) });
    }

    fn finish(mut self) -> RatedLog {
        let (rows, system) = (self.log.disagreements, self.log.ladder.method().system);
        let mut remark =
            |message| self.log.warnings.push(Problem::warning(Path::default(), message));
        if rows > MOST_WARNINGS {
            remark(text!(
                "記録と合わない行は全部で {rows} 行です。計算し直した値を使います",
                "{rows} rows disagree in all; the recomputed ratings are used"
            ));
        }
        if rows > 0
            && !self.follows.contains(&system)
            && let Some(&other) = self.follows.first()
        {
            let (label, name) =
                (other.label(), if other == System::Elo { "elo" } else { "stepped" });
            remark(text!(
                "この記録の点の動きは{label}（{name}）と合っています",
                "the points in this log follow {label}; choose the system \"{name}\" to match them",
                label
            ));
        }
        self.log
    }
}
