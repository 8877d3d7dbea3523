//! The headers that people give a log.

use std::io::BufRead;

use crate::base::Problems;
use crate::base::table::{Column, Table, bare};

/// Where every form has its columns. Only a form with two scores has the last.
pub(super) const NAMES: [usize; 2] = [0, 1];
pub(super) const RATINGS: [usize; 2] = [2, 3];
pub(super) const MOVED: usize = 4;
pub(super) const OUTCOME: usize = 5;
pub(super) const SCORES: [usize; 2] = [OUTCOME, 6];

/// How a log says who won.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Telling {
    /// Our own column, whose 1 and 2 are seats.
    WinPlayer,
    /// A seat or a name.
    Winner,
    /// A name.
    WinnerName,
    /// A seat, a name, or how player 1 fared.
    Result,
    /// Both scores in one cell.
    Score,
    /// A column for each side's score.
    Scores,
    /// The winner's name, and then the loser's.
    Order,
}

/// What the header of a log says about its rows.
pub(super) struct Form {
    pub telling: Telling,
    /// The bare titles of the two players' columns.
    pub sides: [String; 2],
    /// Whether player 1 stands to the left, so that the first of two scores must be theirs.
    pub is_in_order: bool,
    /// Whether it is plain who is player 1.
    pub is_numbered: bool,
    /// The places of the columns that say when a game was played.
    pub dates: Vec<usize>,
}

/// One way to call the two sides. Each list is a column's title, and then its aliases.
struct Sides {
    names: [&'static [&'static str]; 2],
    scores: [&'static [&'static str]; 2],
    is_numbered: bool,
}

#[rustfmt::skip]
const NUMBERED_SCORES: [&[&str]; 2] = [
    &["player_1_score", "得点1", "score1", "スコア1", "点数1", "team1score", "scorea", "得点a", "プレイヤー1得点", "プレイヤー1の得点",
        "redscore", "赤得点", "赤の得点", "赤点数", "赤スコア", "赤チーム得点", "赤チームの得点", "先手得点"],
    &["player_2_score", "得点2", "score2", "スコア2", "点数2", "team2score", "scoreb", "得点b", "プレイヤー2得点", "プレイヤー2の得点",
        "bluescore", "青得点", "青の得点", "青点数", "青スコア", "青チーム得点", "青チームの得点", "後手得点"],
];

/// The first that a header has is taken, and the others are columns of the owner's own.
#[rustfmt::skip]
const SIDES: [Sides; 7] = [
    Sides {
        names: [
            &["player_1_name", "player1", "プレイヤー1", "プレーヤー1", "プレイヤ1", "red", "赤", "先手"],
            &["player_2_name", "player2", "プレイヤー2", "プレーヤー2", "プレイヤ2", "blue", "青", "後手"],
        ],
        scores: NUMBERED_SCORES,
        is_numbered: true,
    },
    Sides {
        names: [
            &["team_1", "チーム1", "選手1", "対戦者1", "名前1", "name1", "p1", "playera", "プレイヤーa", "teama", "チームa"],
            &["team_2", "チーム2", "選手2", "対戦者2", "名前2", "name2", "p2", "playerb", "プレイヤーb", "teamb", "チームb"],
        ],
        scores: NUMBERED_SCORES,
        is_numbered: true,
    },
    Sides {
        names: [
            &["red_team", "赤チーム", "赤チーム名", "赤側", "赤ゾーン", "赤コーナー"],
            &["blue_team", "青チーム", "青チーム名", "青側", "青ゾーン", "青コーナー"],
        ],
        scores: NUMBERED_SCORES,
        is_numbered: true,
    },
    Sides {
        names: [
            &["home_team", "home", "ホーム", "ホームチーム"],
            &["away_team", "away", "visitor", "アウェイ", "アウェー", "アウェイチーム", "ビジター"],
        ],
        scores: [
            &["home_score", "homegoals", "homepoints", "ホーム得点"],
            &["away_score", "awaygoals", "awaypoints", "visitorscore", "アウェイ得点", "アウェー得点", "ビジター得点"],
        ],
        is_numbered: false,
    },
    Sides {
        names: [&["white", "白", "白番"], &["black", "黒", "黒番"]],
        scores: [&["white_score", "白得点"], &["black_score", "黒得点"]],
        is_numbered: false,
    },
    Sides {
        names: [&["先攻"], &["後攻"]],
        scores: [&["先攻得点"], &["後攻得点"]],
        is_numbered: false,
    },
    Sides {
        names: [
            &["player", "プレイヤー", "プレーヤー", "team", "チーム", "チーム名", "name", "名前", "自分"],
            &["opponent", "相手", "対戦相手", "相手チーム"],
        ],
        scores: [&["score", "得点"], &["opponent_score", "失点", "相手得点"]],
        is_numbered: false,
    },
];

const WINNER: &[&str] = &["win_player", "winner", "勝者"];
const WINNER_NAME: &[&str] = &["winner_name", "勝者名"];
const WINNING_TEAM: &[&str] = &["winning_team", "勝利チーム", "勝ちチーム", "勝利者", "勝ち"];
const RESULT: &[&str] = &["result", "結果", "outcome", "勝敗", "試合結果", "対戦結果"];
const SCORE: &[&str] = &["score", "スコア", "得点"];
const LOSERS: [[&[&str]; 2]; 3] = [
    [&["winner", "勝者"], &["loser", "敗者"]],
    [WINNER_NAME, &["loser_name", "敗者名"]],
    [WINNING_TEAM, &["losing_team", "敗北チーム", "負けチーム", "敗戦チーム", "負け"]],
];
const NUMBERS: [&[&str]; 3] = [
    &["player_1_rating_before_game", "player1rating"],
    &["player_2_rating_before_game", "player2rating"],
    &["moving_rating"],
];
const DATES: [&str; 8] = ["date", "time", "datetime", "日付", "日時", "時刻", "試合日", "対局日"];

/// Reads up to the header of a log.
pub(super) fn open<R: BufRead>(source: R) -> Result<(Table<R>, Form), Problems> {
    let forms = forms();
    let columns: Vec<_> = forms.iter().map(|(_, _, columns)| &columns[..]).collect();
    let (table, index) = Table::open_as_any(source, &columns)?;
    let (telling, is_numbered, _) = forms[index];
    let titles: Vec<_> = table.header.iter().map(|title| bare(title)).collect();
    let title = |column: usize| table.places[column].map_or("", |place| &titles[place]);
    let is_in_order = table.places[NAMES[0]] < table.places[NAMES[1]];
    let form = Form {
        telling: if title(OUTCOME) == bare(WINNER[0]) { Telling::WinPlayer } else { telling },
        sides: NAMES.map(|column| title(column).to_owned()),
        is_in_order,
        is_numbered: is_numbered || is_in_order,
        dates: (0..titles.len()).filter(|&place| DATES.contains(&&*titles[place])).collect(),
    };
    Ok((table, form))
}

/// A stated winner goes before a result, and that before scores, which a tie-break may overrule.
fn forms() -> Vec<(Telling, bool, Vec<Column>)> {
    let column = |required, titles: &'static [&str]| Column {
        title: titles[0],
        aliases: &titles[1..],
        required,
    };
    let form = |telling, is_numbered, names: [_; 2], outcome: &[_]| {
        let names = names.map(|titles| column(true, titles));
        let numbers = NUMBERS.map(|titles| column(false, titles));
        let outcome = outcome.iter().map(|&titles| column(telling != Telling::Order, titles));
        (telling, is_numbered, names.into_iter().chain(numbers).chain(outcome).collect())
    };
    let mut forms = Vec::new();
    for (telling, titles) in [
        (Telling::Winner, WINNER),
        (Telling::WinnerName, WINNER_NAME),
        (Telling::Winner, WINNING_TEAM),
        (Telling::Result, RESULT),
    ] {
        forms.extend(SIDES.iter().map(|it| form(telling, it.is_numbered, it.names, &[titles])));
    }
    forms.extend(SIDES.iter().map(|it| form(Telling::Scores, true, it.names, &it.scores)));
    forms.extend(SIDES.iter().map(|it| form(Telling::Score, true, it.names, &[SCORE])));
    forms.extend(LOSERS.map(|names| form(Telling::Order, true, names, &[RESULT])));
    forms
}
