//! What a row may say about who won.

use super::forms::{Form, Telling};
use super::readings::Readings;
use crate::base::names::{identity, key};
use crate::base::table::bare;
use crate::base::{Text, excerpt};
use crate::text;
use crate::tools::ratings::Winner;
use crate::tools::ratings::cells::{name_in, number_in};

const DRAW: [&str; 9] =
    ["draw", "drawn", "tie", "引き分け", "引分", "引分け", "ひきわけ", "分け", "あいこ"];
const DRAW_SIGNS: [&str; 5] = ["△", "▲", "分", "ドロー", "d"];
const WON: [&str; 9] = ["勝ち", "勝", "勝利", "○", "◯", "〇", "win", "won", "w"];
const LOST: [&str; 10] = ["負け", "負", "敗", "敗北", "●", "×", "loss", "lost", "lose", "l"];
const UNPLAYED: [&str; 7] = ["*", "中止", "延期", "未実施", "cancelled", "canceled", "postponed"];
/// What may follow the winner: `桜の勝ち`, `red wins`.
const VERBS: [&str; 8] = ["の勝ち", "の勝利", "勝ち", "勝利", "勝", "wins", "win", "won"];
/// What may follow a side: `赤チーム`, `home_team`.
const NOUNS: [&str; 8] = ["name", "名", "team", "チーム", "側", "番", "ゾーン", "コーナー"];

const SEATS: [Winner; 2] = [Winner::First, Winner::Second];

/// Whether `cell` says that the game was drawn.
pub(super) fn is_draw(cell: &str) -> bool {
    DRAW.contains(&&*identity(cell))
}

/// Whether `cell` says that the game did not take place.
pub(super) fn is_unplayed(cell: &str) -> bool {
    !cell.starts_with(|it: char| it.is_ascii_digit()) && UNPLAYED.contains(&&*identity(cell))
}

/// The winner of a game that ended with these scores.
pub(super) fn by_scores([first, second]: [f64; 2]) -> Winner {
    if first == second { Winner::Draw } else { SEATS[usize::from(first < second)] }
}

impl Form {
    /// Who won by each reading of `cell`, between players whose names have these identities.
    pub(super) fn readings(&self, cell: &str, players: [&str; 2]) -> Readings {
        if self.telling == Telling::Score {
            return Readings::all(self.by_score(cell));
        } else if let Ok(Some(number)) = number_in(cell) {
            return self.of_number(number, cell, players);
        }
        let word = identity(name_in(cell));
        let is_named = |word: &str| seat(players.map(|player| player == word));
        let named = is_named(&word).or_else(|| is_named(without(&word, &VERBS)));
        let seated = self.by_side(cell).or_else(|| self.by_score(cell)).or(self.by_fortune(&word));
        let is_result = self.telling == Telling::Result;
        match (named, seated) {
            (None, _) if is_draw(cell) => Readings::all(Some(Winner::Draw)),
            (_, None) => Readings::all(named),
            // Class 1-2 is a team, and its name would pass for a score.
            (Some(_), _) if !is_result => Readings { by_name: named, ..Readings::all(None) },
            _ if self.telling == Telling::WinnerName => Readings::all(None),
            _ => Readings { by_seat: seated, by_points: seated, by_name: named },
        }
    }

    fn of_number(&self, number: f64, cell: &str, players: [&str; 2]) -> Readings {
        let among = |numbers: [f64; 3], applies: bool| {
            let place = numbers.iter().position(|&it| it == number).filter(|_| applies);
            place.map(|place| [Winner::First, Winner::Second, Winner::Draw][place])
        };
        let by_seat = among([1.0, 2.0, 0.0], self.is_numbered || number == 0.0)
            .filter(|_| self.telling != Telling::WinnerName);
        let by_points = among([1.0, 0.0, 0.5], self.telling == Telling::Result && self.is_in_order);
        // A spreadsheet turns 007 into 7, and 7 into 7.0.
        let has_number = |name: &str| {
            name.starts_with(|it: char| !it.is_alphabetic()) && number_in(name) == Ok(Some(number))
        };
        let by_name = (seat(players.map(has_number)))
            .or_else(|| seat(players.map(|player| has_number(player) && player == identity(cell))))
            .or((number == 0.0).then_some(Winner::Draw))
            .filter(|&it| self.telling != Telling::WinPlayer || by_seat.is_none_or(|by| by == it));
        Readings { by_seat, by_points, by_name }
    }

    /// `先手` under the header `先手,後手`, and `赤の勝ち` under `赤チーム,青チーム`.
    fn by_side(&self, cell: &str) -> Option<Winner> {
        let word = bare(cell);
        let side = stem(without(&word, &VERBS));
        seat(self.sides.each_ref().map(|title| stem(title) == side))
    }

    /// `3-1`, `3対1`, `1/2-1/2`.
    fn by_score(&self, cell: &str) -> Option<Winner> {
        let points = |part: &str| match part.trim() {
            "1/2" | "½" => Some(0.5),
            part => part.parse::<f64>().ok().filter(|it| it.is_finite() && *it >= 0.0),
        };
        let score = key(cell);
        let (first, second) = score.split_once(['-', 'ー', '―', ':', '対'])?;
        let winner = by_scores([points(first)?, points(second)?]);
        (self.is_in_order || winner == Winner::Draw).then_some(winner)
    }

    /// How player 1 fared: `勝ち`, `●`, `L`.
    fn by_fortune(&self, word: &str) -> Option<Winner> {
        match word {
            _ if self.telling != Telling::Result => None,
            "1/2" | "½" => Some(Winner::Draw),
            _ if DRAW_SIGNS.contains(&word) => Some(Winner::Draw),
            _ => seat([WON.contains(&word), LOST.contains(&word)]).filter(|_| self.is_in_order),
        }
    }

    /// The message for a cell that has no reading.
    pub(super) fn unreadable(&self, cell: &str) -> Text {
        let advice = match self.telling {
            Telling::Score if self.is_in_order => {
                text!("3-1 のように書いてください", "write a score like 3-1")
            }
            Telling::Score => text!(
                "見出しを「勝者」にして、勝った側の名前を書いてください",
                "title the column winner, and write the winner's name"
            ),
            telling if telling == Telling::WinnerName || !self.is_numbered => text!(
                "勝った側の名前か、「引き分け」と書いてください",
                "write the winner's name, or draw"
            ),
            _ => text!(
                "勝った側の名前か 1 か 2、引き分けなら 0 と書いてください",
                "write the winner's name or 1 or 2, or 0 for a draw"
            ),
        };
        let cell = excerpt(cell);
        text!(
            "「{cell}」では勝者が分かりません。{advice}",
            "\"{cell}\" does not say who won; {advice}",
            advice
        )
    }
}

/// The seat that fits, if just one does.
fn seat([first, second]: [bool; 2]) -> Option<Winner> {
    (first != second).then_some(SEATS[usize::from(second)])
}

fn without<'a>(word: &'a str, endings: &[&str]) -> &'a str {
    endings.iter().find_map(|ending| word.strip_suffix(ending)).unwrap_or(word)
}

fn stem(side: &str) -> &str {
    NOUNS.iter().fold(side, |side, noun| {
        side.strip_suffix(noun).filter(|it| !it.is_empty()).unwrap_or(side)
    })
}
