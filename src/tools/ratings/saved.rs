//! What a database remembers of the games that its ratings hold, so that none is counted twice.
//!
//! A player's `saved_results` are marks with spaces between them. Those of a log begin with `L`,
//! and those of a tournament with `T`.

use std::fmt::Display;

use super::{Ladder, Method, Player, Winner};

/// A player's older marks are forgotten, since a spreadsheet's cell holds 32,767 characters.
const MOST_MARKS: usize = 400;

/// A hash that is the same on every platform. Databases hold them, so it must never change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Fingerprint(pub u64);

impl Fingerprint {
    /// With `number` added, by the mixing step of SplitMix64.
    pub fn then(self, number: u64) -> Self {
        let bits = (self.0 ^ number).wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(bits ^ (bits >> 31))
    }

    /// With `words` added.
    pub(crate) fn then_words(self, words: &str) -> Self {
        words.bytes().map(u64::from).fold(self.then(words.len() as u64), Self::then)
    }

    /// Its first `digits` in hex.
    pub fn hex(self, digits: usize) -> String {
        format!("{:0digits$x}", self.0 >> (64 - 4 * digits))
    }
}

impl Player {
    /// The three parts of each mark of this `kind`.
    pub(crate) fn marks(&self, kind: char) -> impl Iterator<Item = (usize, &str, &str)> {
        self.saved.split_whitespace().filter_map(move |mark| {
            let mut parts = mark.strip_prefix(kind)?.split('-');
            Some((parts.next()?.parse().ok()?, parts.next()?, parts.next()?))
        })
    }

    /// Notes that so many `games` of `source` are in the rating.
    pub(crate) fn mark(&mut self, kind: char, games: usize, source: &str, detail: impl Display) {
        if games == 0 || self.marks(kind).any(|it| it.1 == source && it.0 >= games) {
            return;
        }
        let new = format!("{kind}{games}-{source}-{detail}");
        let is_other = |mark: &&str| mark.split('-').nth(1) != Some(source);
        let marks: Vec<_> = self.saved.split_whitespace().filter(is_other).chain([&*new]).collect();
        self.saved = marks[marks.len().saturating_sub(MOST_MARKS)..].join(" ");
    }
}

/// How many of `games` lead from the ratings of `starts` just to the `stored` ones.
///
/// That is the only trace which games leave in a database without marks, such as one kept by hand.
pub(crate) fn games_leading_to(
    method: Method,
    starts: impl Iterator<Item = Player>,
    stored: &[Player],
    games: impl Iterator<Item = ([usize; 2], Winner)>,
) -> usize {
    let mut ladder = Ladder::new(method);
    starts.for_each(|player| _ = ladder.enter(player));
    let (mut is_off, mut off) = (vec![false; stored.len()], 0);
    let (mut has_moved, mut found) = (false, 0);
    for ((players, winner), number) in games.zip(1..) {
        if players.iter().any(|&it| stored[it].id.is_empty() || !stored[it].saved.is_empty()) {
            break;
        }
        ladder.play(players, winner);
        for index in players {
            has_moved |= ladder.start(index) != stored[index].rating;
            off -= usize::from(is_off[index]);
            is_off[index] = ladder.rating(index) != stored[index].rating;
            off += usize::from(is_off[index]);
        }
        if has_moved && off == 0 {
            found = number;
        }
    }
    found
}
