//! The player database, which carries ratings from one tournament to the next.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::cells::{MAX_RATING, field, name_field, name_in, number_field, number_in};
use super::glicko::{MAX_DEVIATION, MAX_VOLATILITY};
use super::report::plainly;
use super::{Ladder, START};
use crate::base::encoding::at_line;
use crate::base::names::{checked, identity, key, tidy_name};
use crate::base::table::{Column, Row, Table};
use crate::base::{Path, Problem, Problems, Severity, Text, excerpt};
use crate::text;

/// The most players in one database or log.
pub(crate) const MAX_PLAYERS: usize = 100_000;

/// So many players without a rating are named, and the rest counted.
const MOST_WARNINGS: usize = 10;

/// The least deviation, and the least volatility.
const LEAST_DOUBT: f64 = 1e-4;

/// Every row is written with a cell for each, however few it was read with.
const MOST_COLUMNS: usize = 256;

const COLUMNS: [Column; 6] = [
    Column { title: "id", aliases: &["番号"], required: false },
    Column {
        title: "display_name", aliases: &["name", "名前", "表示名", "氏名"], required: true
    },
    Column { title: "rating", aliases: &["レーティング", "レート"], required: true },
    Column { title: "deviation", aliases: &[], required: false },
    Column { title: "volatility", aliases: &[], required: false },
    Column { title: "saved_results", aliases: &[], required: false },
];

/// Somebody, or some strategy, with a rating.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "typescript", tsify(rename = "PlayerRecord"))]
pub struct Player {
    /// Stays when the name changes. Empty until the player is in a database.
    pub id: String,
    /// The name in logs and standings.
    pub name: String,
    /// The rating.
    #[serde(serialize_with = "plainly")]
    pub rating: f64,
    /// The doubt about the rating, once `glicko2` or `fit` has rated them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deviation: Option<f64>,
    /// Glicko-2's measure of how erratic they are.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub volatility: Option<f64>,
    /// Marks of the logs and tournaments whose games are in the rating.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub saved: String,
}

/// The player database. A title and columns that its owner has added are kept.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Players {
    players: Vec<Player>,
    by_name: HashMap<String, usize>,
    /// The first of those whose names differ only in their spaces.
    by_identity: HashMap<String, usize>,
    last_id: u64,
    title: Vec<String>,
    other_titles: Vec<String>,
    /// For each player.
    other_cells: Vec<Vec<String>>,
    /// The line and the name of each who had no rating in the file.
    unrated: Vec<(u32, String)>,
}

impl Player {
    /// A new player, at 2000.
    pub fn named(name: &str) -> Self {
        let (id, saved) = Default::default();
        Self { id, name: tidy_name(name), rating: START, deviation: None, volatility: None, saved }
    }

    /// Whether the rating stands for earlier games, or for somebody's judgement.
    pub(super) fn has_history(&self) -> bool {
        !self.id.is_empty() || self.rating != START || self.deviation.is_some()
    }

    /// Whether its numbers are such as a database can hold.
    pub(crate) fn is_in_range(&self) -> bool {
        let fits =
            |number: Option<f64>, most| number.is_none_or(|it| (LEAST_DOUBT..=most).contains(&it));
        self.rating.abs() <= MAX_RATING
            && fits(self.deviation, MAX_DEVIATION)
            && fits(self.volatility, MAX_VOLATILITY)
    }

    fn from_row(row: &Row) -> Result<Self, Text> {
        let positive = |most: f64| {
            move |cell| match number_in(cell)? {
                Some(number) if !(LEAST_DOUBT..=most).contains(&number) => Err(text!(
                    "{number} は使えません。0.0001〜{most} にするか、空にしてください",
                    "{number} cannot be used; write 0.0001 to {most}, or leave it empty"
                )),
                number => Ok(number),
            }
        };
        Ok(Self {
            id: row.read(0, |cell| Ok(id_in(cell)))?,
            name: row.read(1, |cell| row.name(name_in(cell)))?,
            rating: row.read(2, number_in)?.unwrap_or(START),
            deviation: row.read(3, positive(MAX_DEVIATION))?,
            volatility: row.read(4, positive(MAX_VOLATILITY))?,
            saved: row.read(5, |cell| Ok(name_in(cell).to_owned()))?,
        })
    }
}

impl Players {
    /// Reads a file. One with nothing in it is an empty database.
    pub fn read(bytes: &[u8]) -> Result<Self, Problems> {
        if bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii().is_empty() {
            return Ok(Self::default());
        }
        let mut table = Table::open(bytes, &COLUMNS)?;
        let others: Vec<_> =
            (0..table.header.len()).filter(|&place| !table.places.contains(&Some(place))).collect();
        // Our optional columns are not counted, or adding them could make the file unreadable.
        if others.len() + COLUMNS.iter().filter(|column| column.required).count() > MOST_COLUMNS {
            return Err(text!(
                "プレイヤー名簿の列は {MOST_COLUMNS} 列までです",
                "a player database can have {MOST_COLUMNS} columns at most"
            )
            .into());
        }
        let pick = |cells: &[String]| -> Vec<String> {
            others.iter().map_while(|&place| cells.get(place).cloned()).collect()
        };
        let title = table.title.iter().filter(|line| !line.starts_with("sep=")).cloned().collect();
        let mut players = Self { title, other_titles: pick(&table.header), ..Self::default() };
        let mut lines_of_ids = HashMap::new();
        table.each_row(|row| {
            let player = Player::from_row(row)?;
            if !player.id.is_empty()
                && let Some(first) = lines_of_ids.insert(player.id.clone(), row.line)
            {
                let id = excerpt(&player.id);
                return Err(text!(
                    "id「{id}」は {first} 行目でも使われています。別の id にするか、空にしてください",
                    "the id \"{id}\" is on line {first} too; give another, or leave it empty"
                ));
            }
            players.refuse_newcomer(players.by_name.get(&key(&player.name)).copied())?;
            if row.read(2, number_in)?.is_none() {
                players.unrated.push((row.line, excerpt(&player.name)));
            }
            players.push(player, pick(row.cells));
            Ok(())
        })?;
        players.give_ids();
        players.end_header_with_a_title();
        Ok(players)
    }

    /// The owner's columns are written last, and a reader takes the last title for the table's edge.
    fn end_header_with_a_title(&mut self) {
        let rows = self.other_cells.iter().chain([&self.other_titles]);
        let last_used = rows.filter_map(|cells| cells.iter().rposition(|it| !it.is_empty())).max();
        self.other_titles.truncate(last_used.map_or(0, |last| last + 1));
        if let Some(title) = self.other_titles.last_mut().filter(|title| title.is_empty()) {
            *title = "notes".to_owned();
        }
    }

    /// What reading the file had to assume: that a player without a rating is new.
    pub fn warnings(&self) -> Vec<Problem> {
        let named = self.unrated.iter().take(MOST_WARNINGS).map(|(line, name)| {
            let message = text!(
                "「{name}」のレーティングが書かれていないので、{START} とします",
                "\"{name}\" has no rating, and is taken to have {START}"
            );
            Problem { severity: Severity::Warning, ..at_line(*line, message) }
        });
        let all = self.unrated.len();
        let total = text!(
            "レーティングのないプレイヤーは、全部で {all} 人です",
            "{all} players in all have no rating"
        );
        named
            .chain((all > MOST_WARNINGS).then(|| Problem::warning(Path::default(), total)))
            .collect()
    }

    /// The text of its file, with the BOM that Excel needs for Japanese.
    pub fn to_csv(&self) -> String {
        let has_glicko = self.players.iter().any(|it| it.deviation.or(it.volatility).is_some());
        let has_saved = self.players.iter().any(|it| !it.saved.is_empty());
        let is_used = [true, true, true, has_glicko, has_glicko, has_saved];
        let line = |own: [String; 6], others: &[String]| {
            let own =
                own.into_iter().zip(is_used).filter_map(|(it, is_used)| is_used.then_some(it));
            let others = (0..self.other_titles.len())
                .map(|at| others.get(at).map_or_else(String::new, |it| field(it)));
            own.chain(others).collect::<Vec<_>>().join(",")
        };
        let header = line(COLUMNS.map(|column| column.title.to_owned()), &self.other_titles);
        let rows = self.players.iter().zip(&self.other_cells).map(|(player, others)| {
            let [rating, deviation, volatility] =
                [Some(player.rating), player.deviation, player.volatility]
                    .map(|number| number.map(number_field).unwrap_or_default());
            let [id, name, saved] =
                [&player.id, &player.name, &player.saved].map(|it| name_field(it));
            line([id, name, rating, deviation, volatility, saved], others)
        });
        let lines = self.title.iter().cloned().chain([header]).chain(rows);
        lines.fold("\u{feff}".to_owned(), |text, line| text + &line + "\r\n")
    }

    /// Everyone, in the order of the file.
    pub fn all(&self) -> &[Player] {
        &self.players
    }

    /// The player of this name.
    pub fn find(&self, name: &str) -> Option<&Player> {
        self.place_of(name).map(|index| &self.players[index])
    }

    /// A player to enter under this name: with their stored rating, or else at 2000.
    pub fn entrant(&self, name: &str) -> Player {
        let new = Player::named(name);
        self.find(name).map_or(new.clone(), |stored| Player { name: new.name, ..stored.clone() })
    }

    /// Adds a player whose name is not yet taken.
    pub fn add(&mut self, name: &str, rating: f64) -> Result<&Player, Problems> {
        let name = checked(name)?;
        self.refuse_newcomer(self.place_of(&name))?;
        let rating = in_range(rating)?;
        let index = self.push(Player { rating, ..Player::named(&name) }, Vec::new());
        self.give_ids();
        Ok(&self.players[index])
    }

    /// Gives the player with the name or id `who` another name.
    pub fn rename(&mut self, who: &str, name: &str) -> Result<&Player, Problems> {
        let (index, name) = (self.index_of(who)?, checked(name)?);
        if self.place_of(&name).is_some_and(|holder| holder != index) {
            return Err(taken(&name).into());
        }
        self.players[index].name = name;
        self.index_anew();
        Ok(&self.players[index])
    }

    /// Gives the player with the name or id `who` another rating.
    pub fn set_rating(&mut self, who: &str, rating: f64) -> Result<&Player, Problems> {
        let index = self.index_of(who)?;
        self.players[index].rating = in_range(rating)?;
        Ok(&self.players[index])
    }

    /// Takes out the player with the name or id `who`.
    pub fn remove(&mut self, who: &str) -> Result<Player, Problems> {
        let index = self.index_of(who)?;
        self.other_cells.remove(index);
        let removed = self.players.remove(index);
        self.index_anew();
        Ok(removed)
    }

    /// Stores the ladder's final ratings, adding those who are new. Doing so twice is harmless.
    pub fn record(&mut self, ladder: &Ladder) {
        // One who is new although all their games are here has been renamed or removed since.
        let is_kept =
            |(index, it): &(usize, Player)| !it.id.is_empty() || !ladder.only_repeats(*index);
        self.store(ladder.final_players().into_iter().enumerate().filter(is_kept).map(|it| it.1));
    }

    /// Stores the ratings of these players, adding those who are new.
    pub fn store(&mut self, players: impl IntoIterator<Item = Player>) {
        // Looked up first, so that two who were rated apart never become one.
        let places: Vec<_> = players.into_iter().map(|it| (self.place_of(&it.name), it)).collect();
        for (place, player) in places {
            if let Some(index) = place.or(self.by_name.get(&key(&player.name)).copied()) {
                let Player { id, name, .. } = self.players[index].clone();
                self.players[index] = Player { id, name, ..player };
            } else {
                self.push(Player { id: String::new(), ..player }, Vec::new());
            }
        }
        self.give_ids();
    }

    fn push(&mut self, player: Player, other_cells: Vec<String>) -> usize {
        self.last_id = self.last_id.max(player.id.parse::<u32>().map_or(0, u64::from));
        self.players.push(player);
        self.other_cells.push(other_cells);
        self.index(self.players.len() - 1);
        self.players.len() - 1
    }

    fn index(&mut self, place: usize) {
        let name = &self.players[place].name;
        self.by_name.insert(key(name), place);
        self.by_identity.entry(identity(name)).or_insert(place);
    }

    fn index_anew(&mut self) {
        (self.by_name, self.by_identity) = Default::default();
        (0..self.players.len()).for_each(|place| self.index(place));
    }

    fn place_of(&self, name: &str) -> Option<usize> {
        self.by_name.get(&key(name)).or_else(|| self.by_identity.get(&identity(name))).copied()
    }

    fn give_ids(&mut self) {
        for player in self.players.iter_mut().filter(|player| player.id.is_empty()) {
            self.last_id += 1;
            player.id = self.last_id.to_string();
        }
    }

    fn refuse_newcomer(&self, namesake: Option<usize>) -> Result<(), Text> {
        match namesake {
            Some(holder) => Err(taken(&self.players[holder].name)),
            None if self.players.len() >= MAX_PLAYERS => Err(too_many()),
            None => Ok(()),
        }
    }

    fn index_of(&self, who: &str) -> Result<usize, Text> {
        let by_id = || self.players.iter().position(|player| key(&player.id) == key(who));
        self.place_of(who).or_else(by_id).ok_or_else(|| {
            let who = excerpt(who);
            text!(
                "「{who}」という名前や id のプレイヤーはいません",
                "no player has the name or id \"{who}\""
            )
        })
    }
}

/// A whole number is one id however it is typed, but zeros in front are meant.
fn id_in(cell: &str) -> String {
    let digits = key(cell);
    let digits = digits.strip_suffix(".0").unwrap_or(&digits);
    if digits.bytes().all(|it| it.is_ascii_digit()) {
        digits.to_owned()
    } else {
        tidy_name(name_in(cell))
    }
}

fn in_range(rating: f64) -> Result<f64, Text> {
    (rating.abs() <= MAX_RATING).then_some(rating).ok_or_else(|| {
        text!(
            "レーティングは ±{MAX_RATING} 以内の数にしてください",
            "a rating is a number within ±{MAX_RATING}"
        )
    })
}

fn taken(name: &str) -> Text {
    let name = excerpt(name);
    text!(
        "「{name}」というプレイヤーがすでにいます。別の名前にしてください",
        "there already is a player \"{name}\"; choose another name"
    )
}

pub(super) fn too_many() -> Text {
    text!("プレイヤーは {MAX_PLAYERS} 人までです", "there can be {MAX_PLAYERS} players at most")
}
