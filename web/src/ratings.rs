//! Game logs and the player database, which the app keeps as the text of its file.

use sakusen::base::Text;
use sakusen::tools::ratings::{self, Ladder, Player, Players, Rated, Repeats, Working};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::boundary::{Fallible, from_js, to_js};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
/** A player database as the text of its file, the players in it, and what reading it had to assume. */
export type PlayerDatabase = { csv: string; players: PlayerRecord[]; warnings: Problem[] };

export type PlayerChange =
    | { add: { name: string; rating: number } }
    | { rename: { name: string; to: string } }
    | { rate: { name: string; rating: number } }
    | { remove: string }
    | { store: PlayerRecord[] };

/** Up to `most` of the games that all of `players` took part in, or of those with these `numbers`. */
export type GameQuery = { players: number[]; numbers?: number[]; from: number; most: number };

/** A game of a tournament has a `fixture` and a `score`, and one of a log a `line`. */
export type GameRow = {
    number: number;
    rated: Rated;
    working: Working;
    line?: number;
    fixture?: TournamentFixture;
    score?: [number, number];
};

export type GamePage = { total: number; rows: GameRow[] };

/** The final ratings as the database stores them, and the summary's file in either language. */
export type Finals = { players: PlayerRecord[]; summary: Text };

/** A database after storing some games, of which `repeated` were in it already. */
export type Stored = { database: PlayerDatabase; added: number; repeated: number };

export type RatedLog = { report: RatingReport; warnings: Problem[]; finals: Finals; page: GamePage };";

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Change {
    Add { name: String, rating: f64 },
    Rename { name: String, to: String },
    Rate { name: String, rating: f64 },
    Remove(String),
    Store(Vec<Player>),
}

#[derive(Deserialize)]
struct Query {
    players: Vec<usize>,
    numbers: Option<Vec<usize>>,
    from: usize,
    most: usize,
}

#[derive(Serialize)]
struct Row {
    number: usize,
    rated: Rated,
    working: Working,
    #[serde(flatten)]
    details: Value,
}

/// One page of a list of games, filled as they go by.
#[derive(Serialize)]
pub struct Page {
    total: usize,
    rows: Vec<Row>,
    #[serde(skip)]
    query: Query,
    #[serde(skip)]
    method: ratings::Method,
}

impl Page {
    pub fn new(query: &JsValue, method: ratings::Method) -> Fallible<Self> {
        Ok(Self { total: 0, rows: Vec::new(), query: from_js(query)?, method })
    }

    pub fn offer(&mut self, number: usize, rated: Rated, details: impl FnOnce() -> Value) {
        let Query { players, numbers, from, most } = &self.query;
        if players.iter().all(|player| rated.players.contains(player))
            && numbers.as_ref().is_none_or(|numbers| numbers.contains(&number))
        {
            if self.total >= *from && self.rows.len() < *most {
                let working = self.method.working(&rated);
                self.rows.push(Row { number, rated, working, details: details() });
            }
            self.total += 1;
        }
    }
}

/// What the app saves of a ladder.
pub fn finals(ladder: &Ladder) -> Value {
    let sheet = ratings::summary(&ladder.standings());
    json!({ "players": ladder.final_players(), "summary": Text::from_fn(|lang| sheet.to_csv(lang)) })
}

/// Rates a log, and lists some of its games. Call it in a worker.
///
/// With `again`, games that look like ones in the database are counted all the same.
#[wasm_bindgen(js_name = rateLog, unchecked_return_type = "RatedLog")]
pub fn rate_log(
    log: &[u8],
    #[wasm_bindgen(unchecked_param_type = "RatingMethod")] method: &JsValue,
    database: &str,
    #[wasm_bindgen(unchecked_param_type = "GameQuery")] query: &JsValue,
    again: Option<bool>,
) -> Fallible<JsValue> {
    let (method, known) = (from_js(method)?, Players::read(database.as_bytes())?);
    let (mut page, mut number) = (Page::new(query, method)?, 0);
    let each = |line, game: &Rated| {
        page.offer(number, *game, || json!({ "line": line }));
        number += 1;
    };
    let rated = match again {
        Some(true) => ratings::rate_log_for(log, method, &known, Repeats::Count, each),
        _ => ratings::rate_log(log, method, &known, each),
    }?;
    let (report, finals) = (rated.ladder.report(), finals(&rated.ladder));
    Ok(to_js(
        &json!({ "report": report, "warnings": rated.warnings, "finals": finals, "page": page }),
    ))
}

/// Adds to a database those games of a log that it lacks, or with `again` all of them.
#[wasm_bindgen(js_name = storeLog, unchecked_return_type = "Stored")]
pub fn store_log(
    log: &[u8],
    #[wasm_bindgen(unchecked_param_type = "RatingMethod")] method: &JsValue,
    database: &str,
    again: bool,
) -> Fallible<JsValue> {
    let mut players = Players::read(database.as_bytes())?;
    let repeats = if again { Repeats::Count } else { Repeats::Skip };
    let ladder = ratings::rate_log_for(log, from_js(method)?, &players, repeats, |_, _| {})?.ladder;
    players.record(&ladder);
    Ok(stored(&players, ladder.games() - ladder.repeated(), ladder.games()))
}

/// A database to which so many of some `games` have been `added`.
pub fn stored(players: &Players, added: u64, games: u64) -> JsValue {
    to_js(&json!({ "database": shown(players), "added": added, "repeated": games - added }))
}

/// Reads a player database from the bytes of its file.
#[wasm_bindgen(js_name = readPlayers, unchecked_return_type = "PlayerDatabase")]
pub fn read_players(bytes: &[u8]) -> Fallible<JsValue> {
    Ok(to_js(&shown(&Players::read(bytes)?)))
}

/// The database after one change.
#[wasm_bindgen(js_name = changePlayers, unchecked_return_type = "PlayerDatabase")]
pub fn change_players(
    database: &str,
    #[wasm_bindgen(unchecked_param_type = "PlayerChange")] change: &JsValue,
) -> Fallible<JsValue> {
    let mut players = Players::read(database.as_bytes())?;
    match from_js(change)? {
        Change::Add { name, rating } => players.add(&name, rating).map(drop)?,
        Change::Rename { name, to } => players.rename(&name, &to).map(drop)?,
        Change::Rate { name, rating } => players.set_rating(&name, rating).map(drop)?,
        Change::Remove(name) => players.remove(&name).map(drop)?,
        Change::Store(rated) => players.store(rated),
    }
    Ok(to_js(&shown(&players)))
}

/// Players to enter under these names: with their stored ratings, or else new.
#[wasm_bindgen(js_name = entrantsOf, unchecked_return_type = "PlayerRecord[]")]
pub fn entrants_of(database: &str, names: Vec<String>) -> Fallible<JsValue> {
    let players = Players::read(database.as_bytes())?;
    Ok(to_js(&names.iter().map(|name| players.entrant(name)).collect::<Vec<_>>()))
}

fn shown(players: &Players) -> Value {
    json!({ "csv": players.to_csv(), "players": players.all(), "warnings": players.warnings() })
}
