//! One cup in progress: league groups, and then a knockout.

use std::cmp::{Ordering, Reverse};
use std::ops::Range;

use super::draw::Fixtures;
use super::matching::{all_against_all, shuffle};
use super::{Bracket, GroupPlace, Played, Stage, Tie};
use crate::base::{Dice, Side};
use crate::tools::evaluation::Counts;

/// A level tie is played at most this often, since two who never lose would go on for ever.
const MOST_ATTEMPTS: usize = 3;

/// A cup whose champion is not yet known.
pub struct Cup {
    round: u32,
    groups: Vec<Vec<GroupPlace>>,
    advance: usize,
    /// The numbers of the league's games.
    league: Range<usize>,
    /// Those who reached the knockout, the best record in the league first.
    seeding: Vec<usize>,
    rounds: Vec<Vec<Tie>>,
}

impl Cup {
    /// Deals `players`, who are in an order by lot, into groups, and adds their games.
    pub fn begin(
        round: u32,
        players: &[usize],
        groups: usize,
        advance: usize,
        fixtures: &mut Fixtures,
    ) -> Self {
        let first = fixtures.all.len();
        let place =
            |player| GroupPlace { player, counts: Counts::default(), score: 0, advances: false };
        let deal = |group| {
            let members: Vec<_> = players.iter().copied().skip(group).step_by(groups).collect();
            for pair in all_against_all(&members) {
                fixtures.add(round, Stage::League, pair);
            }
            members.into_iter().map(place).collect()
        };
        let groups = (0..groups).map(deal).collect();
        let league = first..fixtures.all.len();
        Self { round, groups, advance, league, seeding: Vec::new(), rounds: Vec::new() }
    }

    /// With all of its games so far `played`, adds the next. It adds none once it is over.
    pub fn go_on(
        &mut self,
        played: &[Played],
        legs: usize,
        fixtures: &mut Fixtures,
        dice: &mut Dice,
    ) {
        if self.rounds.is_empty() {
            self.rank_groups(played, fixtures);
            self.seed(dice);
            self.rounds.push(self.first_round());
        }
        loop {
            let (before, ties) = (fixtures.all.len(), self.rounds.last_mut().expect("a round"));
            for tie in ties.iter_mut() {
                let Some(mut pair) = settle(tie, played, legs, fixtures) else { continue };
                shuffle(&mut pair, dice);
                for _ in 0..legs {
                    tie.games.push(fixtures.add(self.round, Stage::Knockout, pair));
                    pair.reverse();
                }
            }
            if ties.len() == 1 || fixtures.all.len() > before {
                return;
            }
            let winners: Vec<_> = ties.iter().map(|tie| tie.winner).collect();
            let next = winners.chunks(2).map(|pair| self.tie(pair[0], Some(pair[1]))).collect();
            self.rounds.push(next);
        }
    }

    /// How it went, once it is over.
    pub(crate) fn into_bracket(self) -> Bracket {
        let champion = self.rounds[self.rounds.len() - 1][0].winner;
        Bracket { groups: self.groups, rounds: self.rounds, champion }
    }

    /// By points, then by total score, then by the lot that the groups were dealt in.
    fn rank_groups(&mut self, played: &[Played], fixtures: &Fixtures) {
        let mut records = vec![(Counts::default(), 0); self.groups.iter().map(Vec::len).sum()];
        for number in self.league.clone() {
            for side in Side::BOTH {
                let (counts, score) = &mut records[fixtures.all[number].players[side]];
                counts.count(played[number].points(side));
                *score += i64::from(played[number].score[side]);
            }
        }
        for group in &mut self.groups {
            group.iter_mut().for_each(|it| (it.counts, it.score) = records[it.player]);
            group.sort_by_key(|place| Reverse((points(place), place.score)));
            group[..self.advance].iter_mut().for_each(|place| place.advances = true);
        }
    }

    /// By place in the group, then by points and score for each game, since sizes differ, then by lot.
    fn seed(&mut self, dice: &mut Dice) {
        for rank in 0..self.advance {
            let mut places: Vec<_> = self.groups.iter().map(|group| &group[rank]).collect();
            let record = |place: &GroupPlace, other: &GroupPlace| {
                [points(place), place.score].map(|total| total * other.counts.matches() as i64)
            };
            shuffle(&mut places, dice);
            places.sort_by(|a, b| record(b, a).cmp(&record(a, b)));
            self.seeding.extend(places.iter().map(|place| place.player));
        }
    }

    /// The best meet the worst or have the byes, and cannot meet each other early.
    fn first_round(&self) -> Vec<Tie> {
        let mut slots = vec![0];
        while slots.len() < self.seeding.len() {
            let last = 2 * slots.len() - 1;
            slots = slots.into_iter().flat_map(|slot| [slot, last - slot]).collect();
        }
        let pair = |slots: &[usize]| (self.seeding[slots[0]], self.seeding.get(slots[1]).copied());
        let mut pairs: Vec<_> = slots.chunks(2).map(pair).collect();
        self.part_group_mates(&mut pairs);
        pairs.into_iter().map(|(first, second)| self.tie(first, second)).collect()
    }

    /// Two who have just met in a group exchange opponents with another tie, where that helps.
    fn part_group_mates(&self, pairs: &mut [(usize, Option<usize>)]) {
        let group =
            |player| self.groups.iter().position(|it| it.iter().any(|it| it.player == player));
        let are_strangers =
            |first, second: Option<_>| second.is_some_and(|it| group(it) != group(first));
        for at in 0..pairs.len() {
            let (first, second) = pairs[at];
            if second.is_none() || are_strangers(first, second) {
                continue;
            }
            let fits = |it: &&mut (_, _)| are_strangers(first, it.1) && are_strangers(it.0, second);
            if let Some(other) = pairs.iter_mut().find(fits) {
                pairs[at].1 = std::mem::replace(&mut other.1, second);
            }
        }
    }

    /// A tie that, until its games say otherwise, goes to the better record in the league.
    fn tie(&self, first: usize, second: Option<usize>) -> Tie {
        let players = [Some(first), second];
        let better = self.seeding.iter().copied().find(|&player| players.contains(&Some(player)));
        let winner = better.unwrap_or(first);
        Tie { players, games: Vec::new(), wins: [0; 2], winner, by_league: false }
    }
}

fn points(place: &GroupPlace) -> i64 {
    (2 * place.counts.wins + place.counts.draws) as i64
}

/// Brings `tie` up to date with its games, and gives its players if they must play on.
fn settle(
    tie: &mut Tie,
    played: &[Played],
    legs: usize,
    fixtures: &Fixtures,
) -> Option<[usize; 2]> {
    let pair = [tie.players[0]?, tie.players[1]?];
    let winner = |&number: &usize| {
        let side = Side::BOTH.into_iter().find(|&side| played[number].points(side) == 2)?;
        Some(fixtures.all[number].players[side])
    };
    tie.wins =
        pair.map(|it| tie.games.iter().filter(|game| winner(game) == Some(it)).count() as u32);
    match tie.wins[0].cmp(&tie.wins[1]) {
        Ordering::Greater => tie.winner = pair[0],
        Ordering::Less => tie.winner = pair[1],
        Ordering::Equal if tie.games.len() < MOST_ATTEMPTS * legs => return Some(pair),
        Ordering::Equal => tie.by_league = true,
    }
    None
}
