//! Rates a log on top of a database: from its ratings, and without the games that they hold.

use std::io::BufRead;

use super::log::rate_rows;
use super::overlap::{Overlap, Trail};
use super::saved::{Fingerprint, games_leading_to};
use super::{Ladder, Method, Player, Players, Rated, RatedLog, Winner};
use crate::base::names::identity;
use crate::base::{Path, Problem, Problems, Text, excerpt};
use crate::text;

/// So many of a log's players carry its mark, so that it outlasts the removal of some.
const KEEPERS: usize = 4;

/// What to do with games that look like ones in the database.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeats {
    /// They are those games, and move no rating.
    Skip,
    /// They are new games that ended the same way.
    Count,
}

struct Game {
    line: u32,
    players: [u32; 2],
    winner: Winner,
    date: Fingerprint,
    ratings: [Option<f64>; 2],
}

/// Rates a log, and hands each game to `each` with its line. If nobody is `known`, it streams by.
///
/// A player starts as in `known`, or else at the rating in their first row, or else at 2000. `fit`
/// reads no logged rating, since those depend on the order of the games.
pub fn rate_log(
    source: impl BufRead,
    method: Method,
    known: &Players,
    mut each: impl FnMut(u32, &Rated),
) -> Result<RatedLog, Problems> {
    if !known.all().is_empty() {
        return rate_log_for(source, method, known, Repeats::Skip, each);
    }
    let mut log = rate_rows(source, method, known, |row, game| each(row.line, game))?;
    log.warnings.extend(log.ladder.warnings());
    Ok(log)
}

/// The same, for a ladder that `database` can [record](Players::record) and then know again.
pub fn rate_log_for(
    source: impl BufRead,
    method: Method,
    database: &Players,
    repeats: Repeats,
    mut each: impl FnMut(u32, &Rated),
) -> Result<RatedLog, Problems> {
    let mut games = Vec::new();
    let mut log = rate_rows(source, method, database, |row, game| {
        let (players, winner) = (game.players.map(|it| it as u32), game.winner);
        let date = Fingerprint::default().then_words(row.date);
        games.push(Game { line: row.line, players, winner, date, ratings: row.ratings });
    })?;
    let logged = log.ladder.starts();
    let stored_or_logged = |it: &Player| match database.entrant(&it.name) {
        new if new.id.is_empty() => it.clone(),
        stored => stored,
    };
    let mut starts: Vec<_> = logged.iter().map(stored_or_logged).collect();
    let names: Vec<_> = starts.iter().map(Player::name_print).collect();
    let mut trail = Trail::new();
    for game in &games {
        trail.add(game.players().map(|it| names[it]), game.winner, game.date, game.ratings);
    }

    let mut overlap = Overlap { new: 0..games.len(), is_edited: false };
    if repeats == Repeats::Skip {
        overlap = trail.overlap(database.all());
        if overlap.new.len() == games.len() && outdated(&logged, &starts).is_some() {
            let results = games.iter().map(|game| (game.players(), game.winner));
            overlap.new.start = games_leading_to(method, logged.iter().cloned(), &starts, results);
        }
    }
    let remark = remark(&overlap, games.len()).or_else(|| outdated(&logged, &starts));
    log.warnings.extend(remark.map(|it| Problem::warning(Path::default(), it)));

    let newcomers = games[overlap.new.clone()].iter().flat_map(Game::players);
    let stored = (0..starts.len()).filter(|&index| !starts[index].id.is_empty());
    let keepers: Vec<_> = stored.chain(newcomers).take(KEEPERS).collect();
    keepers.into_iter().for_each(|index| trail.mark(&mut starts[index]));
    log.ladder = Ladder::new(method);
    starts.into_iter().for_each(|player| _ = log.ladder.enter(player));
    for (number, game) in games.iter().enumerate() {
        let rate = if overlap.new.contains(&number) { Ladder::play } else { Ladder::repeat };
        each(game.line, &rate(&mut log.ladder, game.players(), game.winner));
    }
    log.warnings.extend(log.ladder.warnings());
    Ok(log)
}

impl Game {
    fn players(&self) -> [usize; 2] {
        self.players.map(|index| index as usize)
    }
}

impl Player {
    /// The same for every spelling of the name.
    pub(crate) fn name_print(&self) -> Fingerprint {
        Fingerprint::default().then_words(&identity(&self.name))
    }
}

fn remark(Overlap { new, is_edited }: &Overlap, all: usize) -> Option<Text> {
    let old = all - new.len();
    (old > 0).then(|| match is_edited {
        false => text!(
            "{all} 試合のうち {old} 試合は名簿に記録済みなので、レーティングには数えません",
            "{old} of the {all} games are in the stored ratings already, and are not counted again"
        ),
        true => text!(
            "{all} 試合のうち最初の {old} 試合は、名簿に記録済みの記録とほとんど同じなので数えません。記録したあとの修正は、レーティングに反映されません",
            "the first {old} of the {all} games are almost the same as a log that was saved, and are not counted again; corrections made since then do not reach the ratings"
        ),
    })
}

fn outdated(logged: &[Player], starts: &[Player]) -> Option<Text> {
    let (logged, stored) =
        logged.iter().zip(starts).find(|(a, b)| (a.rating - b.rating).abs() > 1.0)?;
    let (name, logged, stored) = (excerpt(&stored.name), logged.rating, stored.rating);
    Some(text!(
        "名簿にいるプレイヤーは、記録に書かれた値ではなく名簿のレーティングから始めます（「{name}」は {logged} ではなく {stored}）",
        "players start at their stored ratings, not at those in the log (\"{name}\" at {stored}, not {logged})"
    ))
}
