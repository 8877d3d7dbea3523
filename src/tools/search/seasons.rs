//! How a coevolution shares out its budget. A season is some generations and then a fresh search.

use super::{SearchKind, SearchRequest, default_matches};

/// The usual budget is so many times that of the first season.
pub(super) const USUAL_LENGTH: u64 = 5;

/// A first season of n² times this has n generations.
const MATCHES_FOR_LENGTH: u64 = 10_000;

/// The first season's matches, in hundredths.
const BREEDING: u64 = 60;
const MEETING: u64 = 15;
const FRESH_SEARCH: u64 = 25;

/// A later season has one part in so many of the first one's generations. By then only a fresh
/// search finds a gap in the mix, and a few generations close it.
const LATER_PART: u64 = 4;

pub(super) struct Seasons {
    /// The matches of a generation's breeding, of one meeting, and of a fresh search.
    pub breeding: u64,
    pub meeting: u64,
    pub fresh_search: u64,
    /// The most that are bred.
    pub generations: u64,
    /// The generations of the first season, and of each later one.
    lengths: [u64; 2],
}

impl Seasons {
    pub fn of(request: &SearchRequest) -> Self {
        let usual = default_matches(SearchKind::Coevolve, request.game) / USUAL_LENGTH;
        let (matches, first) = match (request.generations, request.matches.min(usual)) {
            (0, matches) => (matches, (matches / MATCHES_FOR_LENGTH).isqrt().max(1)),
            (generations, _) => (request.matches, generations),
        };
        let [breeding, meeting, fresh_search] =
            [BREEDING, MEETING, FRESH_SEARCH].map(|hundredths| matches * hundredths / 100);
        let (breeding, meeting, later) =
            (breeding / first, meeting / first, first.div_ceil(LATER_PART));
        // A later season begins with a meeting for the tree of the last fresh search.
        let each_later = meeting + later * (breeding + meeting) + fresh_search;
        let generations = first + later * ((request.matches - matches) / each_later.max(1));
        Self { breeding, meeting, fresh_search, generations, lengths: [first, later] }
    }

    /// Whether one ends once so many generations have been `bred`.
    pub fn end_after(&self, bred: u64) -> bool {
        let [first, later] = self.lengths;
        bred.checked_sub(first).is_some_and(|since| since.is_multiple_of(later))
    }
}
