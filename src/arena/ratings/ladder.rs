//! The running ratings of some players.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::fit::{Meeting, fit};
use super::history::{MOST_SHOWN, Samples};
use super::method::expected;
use super::{
    Draws, Method, POINTS_PER_LOG_ODDS, Pair, Player, RatedPlayer, Report, System, Winner, Z,
    glicko, rounded,
};
use crate::arena::Counts;

/// Players whose games are rated one by one. Under `fit`, the running ratings are Elo's.
#[derive(Clone, Debug)]
pub struct Ladder {
    method: Method,
    players: Vec<Player>,
    careers: Vec<Career>,
    /// By the lower index and the higher: draws, the former's wins and the latter's.
    meetings: HashMap<[u32; 2], [u32; 3]>,
    games: u64,
    samples: Samples,
}

#[derive(Clone, Debug)]
struct Career {
    start: f64,
    counts: Counts,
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
}

impl Ladder {
    /// A ladder with nobody on it.
    pub fn new(method: Method) -> Self {
        let (players, careers, meetings, samples) = Default::default();
        Self { method, players, careers, meetings, games: 0, samples }
    }

    /// How it rates.
    pub fn method(&self) -> Method {
        self.method
    }

    /// How many games it has rated.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// Adds a player, and gives the index by which the other methods know them.
    pub fn enter(&mut self, player: Player) -> usize {
        self.careers.push(Career { start: player.rating, counts: Counts::default(), luck: 0.0 });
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
        Rated { players, before, moved, expected, winner }
    }

    /// Everyone, best first. Equal ratings go by name.
    pub fn standings(&self) -> Vec<RatedPlayer> {
        let players = self.players.iter().zip(&self.careers).zip(self.estimates()).enumerate();
        let mut standings: Vec<_> = players
            .map(|(index, ((player, career), (rating, margin)))| RatedPlayer {
                index,
                name: player.name.clone(),
                rating,
                start: career.start,
                interval: [rating - margin, rating + margin].map(|end| rounded(end, 10.0)),
                games: career.counts.matches(),
                wins: career.counts.wins,
                draws: career.counts.draws,
                losses: career.counts.losses,
                rate: career.counts.rate(),
            })
            .collect();
        standings.sort_by(|a, b| b.rating.total_cmp(&a.rating).then_with(|| a.name.cmp(&b.name)));
        standings
    }

    /// Everyone as a database stores them, in the order of entering.
    pub fn final_players(&self) -> Vec<Player> {
        let players = self.players.iter().zip(self.estimates());
        players.map(|(player, (rating, _))| Player { rating, ..player.clone() }).collect()
    }

    /// The standings, the cross-table and the history.
    pub fn report(&self) -> Report {
        let shown = self.meetings.iter().filter(|_| self.players.len() <= MOST_SHOWN);
        let mut pairs: Vec<_> = shown
            .map(|(players, counts)| {
                let [draws, wins, losses] = counts.map(u64::from);
                let counts = Counts { wins, draws, losses };
                Pair { players: players.map(|it| it as usize), counts, rate: counts.rate().rate }
            })
            .collect();
        pairs.sort_unstable_by_key(|pair| pair.players);
        let history = self.samples.history(self.games, &self.players);
        Report { method: self.method, games: self.games, players: self.standings(), pairs, history }
    }

    fn count(&mut self, [first, second]: [usize; 2], winner: Winner) {
        self.games += 1;
        let points = (2.0 * winner.score()) as u8;
        self.careers[first].counts.count(points);
        self.careers[second].counts.count(2 - points);
        let seen = if first < second { winner } else { winner.reversed() };
        let pair = [first.min(second) as u32, first.max(second) as u32];
        let count = &mut self.meetings.entry(pair).or_default()[seen as usize];
        *count = count.saturating_add(1);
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
            return self.fitted();
        }
        let players = self.players.iter().zip(&self.careers);
        players.map(|(player, career)| (player.rating, Z * deviation(player, career))).collect()
    }

    /// Sums in the order of the names, so that the order of the games changes not even a bit.
    fn fitted(&self) -> Vec<(f64, f64)> {
        let mut by_name: Vec<_> = (0..self.players.len()).collect();
        by_name.sort_by_key(|&index| &self.players[index].name);
        let mut places = vec![0; by_name.len()];
        by_name.iter().zip(0..).for_each(|(&index, place)| places[index] = place);

        let meeting = |(players, counts): (&[u32; 2], &[u32; 3])| {
            let [a, b]: [u32; 2] = players.map(|index| places[index as usize]);
            let [draws, wins, losses] = counts.map(f64::from);
            let draws = if self.method.draws == Draws::Ignore { 0.0 } else { draws };
            let score = draws / 2.0 + if a < b { wins } else { losses };
            Meeting { players: [a.min(b), a.max(b)], games: draws + wins + losses, score }
        };
        let mut meetings: Vec<_> = self.meetings.iter().map(meeting).collect();
        meetings.sort_unstable_by_key(|meeting| meeting.players);

        let total: f64 = by_name.iter().map(|&index| self.careers[index].start).sum();
        let fitted = fit(places.len(), &meetings);
        let estimate = |&place: &u32| {
            let (lead, margin) = fitted[place as usize];
            (rounded(total / places.len() as f64 + lead, 10.0), margin)
        };
        places.iter().map(estimate).collect()
    }
}
