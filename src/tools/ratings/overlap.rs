//! Finds the games of a log that an earlier copy of it has brought to a database.

use std::collections::HashSet;
use std::ops::Range;

use super::saved::Fingerprint;
use super::{Player, Winner};

const KIND: char = 'L';
/// A mark has a short hash for each of so many parts of its log, to know it after a correction.
const MOST_PARTS: usize = 16;
const PART_DIGITS: usize = 3;
const WHOLE_DIGITS: usize = 12;
/// Fewer equal games than this are too likely a coincidence, unless they are a whole saved log
/// at the start of this one.
const TELLING: usize = 3;
/// Any odd number.
const BASE: u64 = 0x9e37_79b9_7f4a_7c15;

/// A log's games, as running hashes from which that of any stretch follows at once.
pub(crate) struct Trail {
    /// Of who met when, and who won.
    results: Vec<u64>,
    /// Of that and the logged ratings, which tell this week's equal result from last week's.
    rows: Vec<u64>,
}

/// The games of a log that are not in a database yet.
pub(super) struct Overlap {
    pub new: Range<usize>,
    /// Whether those before them have been edited since they were saved.
    pub is_edited: bool,
}

impl Trail {
    pub fn new() -> Self {
        Self { results: vec![0], rows: vec![0] }
    }

    /// Adds a game between the players of these `names`.
    pub fn add(
        &mut self,
        names: [Fingerprint; 2],
        winner: Winner,
        date: Fingerprint,
        ratings: [Option<f64>; 2],
    ) {
        let result = date.then(names[0].0).then(names[1].0).then(winner as u64);
        let bits = ratings.map(|rating| rating.map_or(u64::MAX, |it| it.round() as i64 as u64));
        let row = result.then(bits[0]).then(bits[1]);
        for (sums, game) in [(&mut self.results, result), (&mut self.rows, row)] {
            sums.push(sums[sums.len() - 1].wrapping_mul(BASE).wrapping_add(game.0));
        }
    }

    /// Notes with `player` that all of its games have been saved.
    pub fn mark(&self, player: &mut Player) {
        let games = self.games();
        let parts: String = parts(games).filter_map(|part| self.part(part)).collect();
        player.mark(KIND, games, &self.whole(0..games), parts);
    }

    /// What is left of it without the saved logs that it begins or ends with.
    pub(super) fn overlap(&self, players: &[Player]) -> Overlap {
        let mut marks: Vec<_> = players.iter().flat_map(|player| player.marks(KIND)).collect();
        marks.retain(|mark| mark.0 > 0);
        marks.sort_unstable_by(|a, b| b.cmp(a));
        marks.dedup();
        let mut new = 0..self.games();
        let exact = marks.iter().position(|it| it.0 <= new.end && self.whole(0..it.0) == it.1);
        // The latest copy may have been edited where an earlier and shorter one has not.
        let longer = &marks[..exact.unwrap_or(marks.len())];
        let edited = longer.iter().find_map(|&(games, _, parts)| self.edited(games, parts));
        let exact = exact.map_or(0, |at| marks.remove(at).0);
        new.start = exact.max(edited.unwrap_or(0));
        let is_edited = new.start > exact;
        loop {
            let found = marks.iter().enumerate().find_map(|(at, &(games, whole, _))| {
                let is_it = |it: Range<usize>| self.whole(it.clone()) == whole && self.tells(it);
                let left = new.len().checked_sub(games)?;
                if is_it(new.start..new.start + games) {
                    Some((at, new.start + games..new.end))
                } else {
                    is_it(new.start + left..new.end).then_some((at, new.start..new.start + left))
                }
            });
            let Some((at, rest)) = found else { return Overlap { new, is_edited } };
            marks.remove(at);
            new = rest;
        }
    }

    /// Where a saved log of so many `games` ends in this one, if a row or two were changed, one was
    /// added or taken out, or its end was cut off.
    fn edited(&self, games: usize, saved: &str) -> Option<usize> {
        let count = games.min(MOST_PARTS);
        if games < TELLING || games > u32::MAX as usize / 2 || saved.len() != count * PART_DIGITS {
            return None;
        }
        let fitting = |shift: isize| -> Vec<bool> {
            let fits = |(part, saved): (Range<usize>, &[u8])| {
                let moved = part.start.checked_add_signed(shift)?;
                Some(self.part(moved..moved + part.len())?.as_bytes() == saved)
            };
            let pairs = parts(games).zip(saved.as_bytes().chunks(PART_DIGITS));
            pairs.map(|pair| fits(pair) == Some(true)).collect()
        };
        let in_place = fitting(0);
        let lead = in_place.iter().take_while(|&&fits| fits).count();
        match parts(games).nth(lead) {
            // Only the logged ratings differ, as they do when a few results come again.
            None => return (games >= MOST_PARTS).then_some(games),
            Some(next) if next.end > self.games() => {
                return self.tells(0..next.start).then_some(self.games());
            }
            Some(_) => {}
        }
        let kept = |shift| (lead + fitting(shift)[lead..].iter().filter(|&&it| it).count(), shift);
        let (kept, shift) = [-1, 1, 0].map(kept).into_iter().max_by_key(|it| it.0)?;
        let end = games.saturating_add_signed(shift).min(self.games());
        (count - kept <= (count / 8).max(1) && self.tells(0..end)).then_some(end)
    }

    /// Whether these games vary enough for their like not to come again by chance.
    fn tells(&self, games: Range<usize>) -> bool {
        let mut seen = HashSet::new();
        let mut kinds = games.filter(|&game| seen.insert(hash(&self.results, game..game + 1)));
        kinds.nth(TELLING - 1).is_some()
    }

    fn games(&self) -> usize {
        self.rows.len() - 1
    }

    fn whole(&self, games: Range<usize>) -> String {
        hash(&self.rows, games).hex(WHOLE_DIGITS)
    }

    fn part(&self, games: Range<usize>) -> Option<String> {
        (games.end <= self.games()).then(|| hash(&self.results, games).hex(PART_DIGITS))
    }
}

/// Even stretches, and then the last game alone, which shows where an edited log's old end is.
fn parts(games: usize) -> impl Iterator<Item = Range<usize>> {
    let count = games.min(MOST_PARTS) as u64;
    let edge = move |part| match part == count {
        true => games,
        false => ((games as u64 - 1) * part / (count - 1).max(1)) as usize,
    };
    (0..count).map(move |part| edge(part)..edge(part + 1))
}

fn hash(sums: &[u64], games: Range<usize>) -> Fingerprint {
    let before = sums[games.start].wrapping_mul(BASE.wrapping_pow(games.len() as u32));
    Fingerprint::default().then(sums[games.end].wrapping_sub(before))
}
