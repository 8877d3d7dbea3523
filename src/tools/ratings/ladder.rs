//! The running ratings of some players.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};

use super::fit::{Fitted, Meeting, fit};
use super::history::{MOST_SHOWN, Samples};
use super::method::expected;
use super::standings::{linked, rank, why_apart};
use super::{
    Draws, Method, POINTS_PER_LOG_ODDS, Pair, Player, RankedBy, RatedPlayer, RatingReport, System,
    Winner, Z, glicko, rounded,
};
use crate::base::{Path, Problem};
use crate::tools::evaluation::Counts;

/// Players whose games are rated one by one. Under `fit`, the running ratings are Elo's.
#[derive(Clone, Debug)]
pub struct Ladder {
    method: Method,
    players: Vec<Player>,
    careers: Vec<Career>,
    meetings: Meetings,
    /// Those of the meetings that the starting ratings hold already.
    repeats: Meetings,
    ranked_by: RankedBy,
    games: u64,
    samples: Samples,
}

/// By the lower index and the higher: draws, the former's wins and the latter's.
type Meetings = HashMap<[u32; 2], [u32; 3]>;

#[derive(Clone, Debug)]
struct Career {
    start: f64,
    counts: Counts,
    repeats: u64,
    /// The variance that the luck of these games has left in an Elo rating.
    luck: f64,
}

/// One game, and what it did to the ratings.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Rated {
    /// Player 1 and player 2, in the order of entering.
    pub players: [usize; 2],
    /// Their ratings before it.
    pub before: [f64; 2],
    /// What each gained.
    pub moved: [f64; 2],
    /// Player 1's expected score.
    pub expected: f64,
    /// Who won.
    pub winner: Winner,
    /// Set if their stored ratings hold this game already.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub repeated: bool,
}

impl Ladder {
    /// A ladder with nobody on it.
    pub fn new(method: Method) -> Self {
        let (players, careers, meetings, repeats, ranked_by, samples) = Default::default();
        Self { method, players, careers, meetings, repeats, ranked_by, games: 0, samples }
    }

    /// The same with its standings in another order.
    pub fn ranked_by(self, ranked_by: RankedBy) -> Self {
        Self { ranked_by, ..self }
    }

    /// How it rates.
    pub fn method(&self) -> Method {
        self.method
    }

    /// How many games it has rated.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// How many of those were [repeats](Ladder::repeat).
    pub fn repeated(&self) -> u64 {
        self.careers.iter().map(|career| career.repeats).sum::<u64>() / 2
    }

    /// Adds a player, and gives the index by which the other methods know them.
    pub fn enter(&mut self, player: Player) -> usize {
        let counts = Counts::default();
        self.careers.push(Career { start: player.rating, counts, repeats: 0, luck: 0.0 });
        self.players.push(player);
        self.players.len() - 1
    }

    /// A player as they are now.
    pub fn player(&self, index: usize) -> &Player {
        &self.players[index]
    }

    /// A player's running rating.
    pub fn rating(&self, index: usize) -> f64 {
        self.players[index].rating
    }

    pub(super) fn start(&self, index: usize) -> f64 {
        self.careers[index].start
    }

    /// Everyone by their name and their first rating alone.
    pub(super) fn starts(&self) -> Vec<Player> {
        let players = self.players.iter().zip(&self.careers);
        players
            .map(|(it, career)| Player { rating: career.start, ..Player::named(&it.name) })
            .collect()
    }

    /// Whether a player has games, and all were repeats.
    pub(super) fn only_repeats(&self, index: usize) -> bool {
        let Career { counts, repeats, .. } = self.careers[index];
        repeats > 0 && repeats == counts.matches()
    }

    /// Rates a game between two different players.
    pub fn play(&mut self, players: [usize; 2], winner: Winner) -> Rated {
        self.samples.offer(self.games, &self.players);
        self.count(players, winner);
        let before = players.map(|index| self.rating(index));
        let gap = before[0] - before[1];
        let expected = if self.method.system == System::Glicko2 {
            let expected =
                glicko::expected_against(gap, glicko::deviation(self.player(players[1])));
            self.move_by_glicko(players, winner);
            expected
        } else {
            let expected = expected(gap);
            self.move_points(players, gap, expected, winner);
            expected
        };
        let moved = [0, 1].map(|seat| rounded(self.rating(players[seat]) - before[seat], 1e4));
        Rated { players, before, moved, expected, winner, repeated: false }
    }

    /// Counts a game that the starting ratings hold already: it is won or lost, but moves nothing.
    pub fn repeat(&mut self, players: [usize; 2], winner: Winner) -> Rated {
        self.samples.offer(self.games, &self.players);
        self.count(players, winner);
        meet(&mut self.repeats, players, winner);
        players.iter().for_each(|&index| self.careers[index].repeats += 1);
        let before = players.map(|index| self.rating(index));
        let expected = expected(before[0] - before[1]);
        Rated { players, before, moved: [0.0; 2], expected, winner, repeated: true }
    }

    /// Everyone, by pool and then best first. Equals go by rating, and then by name.
    pub fn standings(&self) -> Vec<RatedPlayer> {
        let pools = self.ranked_pools();
        let players = self.players.iter().zip(&self.careers).zip(self.estimates()).enumerate();
        let mut standings: Vec<_> = players
            .map(|(index, ((player, career), (rating, margin)))| RatedPlayer {
                index,
                rank: 0,
                pool: pools[index],
                name: player.name.clone(),
                rating,
                start: career.start,
                interval: [rating - margin, rating + margin].map(|end| rounded(end, 10.0)),
                games: career.counts.matches(),
                wins: career.counts.wins,
                draws: career.counts.draws,
                losses: career.counts.losses,
                points: career.counts.wins as f64 + career.counts.draws as f64 / 2.0,
                rate: career.counts.rate(),
            })
            .collect();
        rank(&mut standings, self.ranked_by);
        standings
    }

    /// Why the standings have more than one pool, if they do.
    pub fn warnings(&self) -> Vec<Problem> {
        let mut names = BTreeMap::new();
        for (player, pool) in self.players.iter().zip(self.ranked_pools()) {
            names.entry(pool).or_insert(player.name.as_str());
        }
        let why = why_apart(&names.into_values().collect::<Vec<_>>());
        why.map(|why| Problem::warning(Path::default(), why)).into_iter().collect()
    }

    /// Everyone as a database stores them, in the order of entering.
    pub fn final_players(&self) -> Vec<Player> {
        let mut players = self.players.clone();
        if self.method.system == System::Fit {
            for ((player, career), fitted) in
                players.iter_mut().zip(&self.careers).zip(self.fitted())
            {
                player.rating = career.rating_after(fitted);
                if career.counts.matches() > career.repeats {
                    let deviation = fitted.deviation.clamp(0.1, glicko::MAX_DEVIATION);
                    player.deviation = Some(rounded(deviation, 1e4));
                }
            }
        }
        players
    }

    /// The standings, the cross-table and the history.
    pub fn report(&self) -> RatingReport {
        let shown = self.meetings.iter().filter(|_| self.players.len() <= MOST_SHOWN);
        let mut pairs: Vec<_> = shown
            .map(|(players, counts)| {
                let [draws, wins, losses] = counts.map(u64::from);
                let counts = Counts { wins, draws, losses };
                Pair { players: players.map(|it| it as usize), counts, rate: counts.rate().rate }
            })
            .collect();
        pairs.sort_unstable_by_key(|pair| pair.players);
        RatingReport {
            method: self.method,
            games: self.games,
            repeated: self.repeated(),
            ranked_by: self.ranked_by,
            warnings: self.warnings(),
            players: self.standings(),
            pairs,
            history: self.samples.history(self.games, &self.players),
        }
    }

    fn count(&mut self, [first, second]: [usize; 2], winner: Winner) {
        self.games += 1;
        let points = (2.0 * winner.score()) as u8;
        self.careers[first].counts.count(points);
        self.careers[second].counts.count(2 - points);
        meet(&mut self.meetings, [first, second], winner);
    }

    fn move_points(&mut self, players: [usize; 2], gap: f64, expected: f64, winner: Winner) {
        if self.method.ignores(winner) {
            return;
        }
        let points = self.method.points(gap, winner);
        // A rating that luck has raised expects more, so each game takes this share of it back.
        let pull = f64::from(self.method.k) * expected * (1.0 - expected) / POINTS_PER_LOG_ODDS;
        for (index, gain) in players.into_iter().zip([points, -points]) {
            self.players[index].rating = rounded(self.players[index].rating + gain, 1e4);
            let luck = &mut self.careers[index].luck;
            *luck = *luck * (1.0 - pull) * (1.0 - pull) + gain * gain;
        }
    }

    fn move_by_glicko(&mut self, players: [usize; 2], winner: Winner) {
        if self.method.ignores(winner) {
            return;
        }
        let after = glicko::after(players.map(|index| self.player(index)), winner);
        for (index, after) in players.into_iter().zip(after) {
            let player = &mut self.players[index];
            player.rating = after.rating;
            (player.deviation, player.volatility) = (Some(after.deviation), Some(after.volatility));
        }
    }

    /// Each player's rating, and half the width of its interval.
    fn estimates(&self) -> Vec<(f64, f64)> {
        let deviation = |player, career: &Career| match self.method.system {
            System::Glicko2 => glicko::deviation(player),
            _ => career.luck.sqrt(),
        };
        if self.method.system == System::Fit {
            let fitted = self.careers.iter().zip(self.fitted());
            return fitted.map(|(career, it)| (career.rating_after(it), it.margin)).collect();
        }
        let players = self.players.iter().zip(&self.careers);
        players.map(|(player, career)| (player.rating, Z * deviation(player, career))).collect()
    }

    /// The players' indices in the order of their names, and each one's place in that order.
    fn by_name(&self) -> (Vec<usize>, Vec<usize>) {
        let mut by_name: Vec<_> = (0..self.players.len()).collect();
        by_name.sort_by_key(|&index| &self.players[index].name);
        let mut places = vec![0; by_name.len()];
        by_name.iter().zip(0..).for_each(|(&index, place)| places[index] = place);
        (by_name, places)
    }

    /// A number for each of `places`, which those share whom games link.
    fn pools(&self, places: &[usize]) -> Vec<usize> {
        let counts_draws = self.method.draws == Draws::Count;
        let met = self.meetings.iter().filter(|(_, counts)| counts_draws || counts[1..] != [0, 0]);
        linked(places.len(), met.map(|(pair, _)| pair.map(|index| places[index as usize])))
    }

    /// A number for each player, which those share who are ranked together.
    fn ranked_pools(&self) -> Vec<usize> {
        if self.method.system != System::Fit
            || self.ranked_by == RankedBy::Points
            || self.games == 0
        {
            return vec![0; self.players.len()];
        }
        let (_, places) = self.by_name();
        let pools = self.pools(&places);
        places.iter().map(|&place| pools[place]).collect()
    }

    /// Sums in the order of the names, so that the order of the games changes not even a bit.
    fn fitted(&self) -> Vec<Fitted> {
        let (by_name, places) = self.by_name();
        let meeting = |(players, counts): (&[u32; 2], &[u32; 3])| {
            let [a, b] = players.map(|index| places[index as usize] as u32);
            let repeats = self.repeats.get(players).unwrap_or(&[0; 3]);
            let [draws, wins, losses] = [0, 1, 2].map(|at| f64::from(counts[at] - repeats[at]));
            let draws = if self.method.draws == Draws::Ignore { 0.0 } else { draws };
            let score = draws / 2.0 + if a < b { wins } else { losses };
            Meeting { players: [a.min(b), a.max(b)], games: draws + wins + losses, score }
        };
        let mut meetings: Vec<_> = self.meetings.iter().map(meeting).collect();
        meetings.sort_unstable_by_key(|meeting| meeting.players);

        let start =
            |&index: &usize| Player { rating: self.start(index), ..self.player(index).clone() };
        let starts: Vec<_> = by_name.iter().map(start).collect();
        let fitted = fit(&starts, &self.pools(&places), &meetings);
        places.iter().map(|&place| fitted[place]).collect()
    }
}

impl Career {
    fn rating_after(&self, fitted: Fitted) -> f64 {
        rounded(self.start + rounded(fitted.gain, 10.0), 1e4)
    }
}

fn meet(meetings: &mut Meetings, [first, second]: [usize; 2], winner: Winner) {
    let seen = if first < second { winner } else { winner.reversed() };
    let pair = [first.min(second) as u32, first.max(second) as u32];
    let count = &mut meetings.entry(pair).or_default()[seen as usize];
    *count = count.saturating_add(1);
}
