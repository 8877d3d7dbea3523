//! All against all, in both colours.

use std::sync::Arc;

use serde::Serialize;

use super::schedule::{Matchup, Seated, Term};
use super::{Cell, Counts, Rate, Schedule, Seeds, Sheet, Tally};
use crate::base::{Problems, Side, Text};
use crate::files::{Settings, Strategy};
use crate::text;

/// The most strategies in one league.
pub(crate) const MAX_ENTRANTS: usize = 300;

/// Each of some strategies against each other one, as red and as blue on every seed.
pub struct League {
    names: Vec<Text>,
    schedule: Arc<Schedule>,
}

/// The results of a league.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct LeagueTable {
    /// The version of the model that played the matches.
    pub model: u32,
    /// The seeds.
    pub seeds: Seeds,
    /// How many matches have been played.
    pub matches: u64,
    /// The strategies, the best first.
    pub ranking: Vec<Place>,
    /// Each row's win rate against each column, both in the order of `ranking`.
    pub cross_table: Vec<Vec<Option<f64>>>,
}

/// One strategy's place in a league.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Place {
    /// From 1; equal rates share a rank.
    pub rank: usize,
    /// The strategy's name.
    pub name: Text,
    /// Its place among the strategies as they were given.
    pub index: usize,
    /// Its wins, draws and losses.
    #[serde(flatten)]
    pub counts: Counts,
    /// Its mean win rate, with the error of the per-seed means.
    #[serde(flatten)]
    pub rate: Rate,
    /// Its lowest win rate against one opponent.
    pub minimum: f64,
    /// That opponent.
    pub minimum_opponent: Text,
}

impl League {
    /// Sets up the matches.
    pub fn new(
        entrants: Vec<Strategy>,
        settings: &Settings,
        seeds: Seeds,
    ) -> Result<Self, Problems> {
        let size = entrants.len();
        if !(2..=MAX_ENTRANTS).contains(&size) {
            let message = text!(
                "リーグ戦の作戦は 2〜{MAX_ENTRANTS} 個にしてください（いま {size} 個）",
                "a league takes 2 to {MAX_ENTRANTS} strategies, and was given {size}"
            );
            return Err(message.into());
        }
        let game = entrants[0].game();
        let [reds, blues] = Side::BOTH.map(|side| {
            let seated = entrants.iter().map(|it| Seated::new(it.clone(), settings, game, side));
            seated.collect::<Result<Vec<_>, _>>()
        });
        let (reds, blues, mut fixtures) = (reds?, blues?, Vec::new());
        for (red, subject) in reds.iter().enumerate() {
            fixtures.extend(others(red, size).map(|blue| Matchup {
                subject: Arc::clone(subject),
                opponent: Arc::clone(&blues[blue]),
                alternates: false,
            }));
        }
        let terms = |own| {
            let both = others(own, size).map(|other| fixtures_of(own, other, size));
            both.flat_map(|[as_red, as_blue]| [Term::Subject(as_red), Term::Opponent(as_blue)])
                .collect()
        };
        let series = (0..size).map(terms).collect();
        let names = entrants.iter().map(|entrant| entrant.title()).collect();
        Ok(Self {
            names,
            schedule: Arc::new(Schedule { fixtures, series, seeds, detailed: false }),
        })
    }

    /// Its matches.
    pub fn schedule(&self) -> &Arc<Schedule> {
        &self.schedule
    }

    /// What `tally` of its schedule shows.
    pub fn table(&self, tally: &Tally) -> LeagueTable {
        let size = self.names.len();
        let counts = |own, other| -> Counts {
            let [as_red, as_blue] = fixtures_of(own, other, size).map(|it| tally.counts[it]);
            [as_red, as_blue.reversed()].into_iter().sum()
        };
        let rate = |own, other| counts(own, other).rate().rate;
        let place = |index| {
            let rates = others(index, size).map(|other| (other, rate(index, other)));
            let (worst, minimum) = rates.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
            let own = tally.sums[index].rate();
            Place {
                rank: 1 + tally.sums.iter().filter(|sums| sums.rate().rate > own.rate).count(),
                name: self.names[index].clone(),
                index,
                counts: others(index, size).map(|other| counts(index, other)).sum(),
                rate: own,
                minimum,
                minimum_opponent: self.names[worst].clone(),
            }
        };
        let mut ranking: Vec<_> = (0..size).map(place).collect();
        ranking.sort_by_key(|place| place.rank);
        let order = || ranking.iter().map(|place| place.index);
        let row = |own| order().map(|other| (own != other).then(|| rate(own, other))).collect();
        LeagueTable {
            model: self.schedule.model(),
            seeds: self.schedule.seeds,
            matches: tally.matches(),
            cross_table: order().map(row).collect(),
            ranking,
        }
    }
}

impl LeagueTable {
    /// The ranking, with the cross-table to its right.
    pub fn sheet(&self) -> Sheet {
        let titles = [text!("順位", "Rank"), text!("作戦", "Strategy")].into_iter();
        let names = self.ranking.iter().map(|place| place.name.clone());
        let mut sheet = Sheet::new(titles.chain(Sheet::rate_titles()).chain(names).collect());
        for (place, rates) in self.ranking.iter().zip(&self.cross_table) {
            let own = [Cell::Count(place.rank as u64), Cell::from(&place.name)].into_iter();
            let rates = rates.iter().map(|rate| rate.map_or(Cell::Empty, Cell::from));
            sheet.add(own.chain(Sheet::rate_cells(place.counts, place.rate)).chain(rates));
        }
        sheet
    }
}

fn others(own: usize, size: usize) -> impl Iterator<Item = usize> {
    (0..size).filter(move |&other| other != own)
}

/// The fixtures in which `own` meets `other` as red and as blue.
fn fixtures_of(own: usize, other: usize, size: usize) -> [usize; 2] {
    let fixture = |red, blue| red * (size - 1) + blue - usize::from(blue > red);
    [fixture(own, other), fixture(other, own)]
}
