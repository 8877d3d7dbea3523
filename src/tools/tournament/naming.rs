//! The names under which strategies enter, which are how a database knows them.

use std::collections::HashMap;

use super::EntrantKind;
use crate::base::names::{identity, tidy_name};
use crate::base::{Lang, Text};
use crate::text;
use crate::tools::ratings::{Player, Players};

/// What is left of the 200 characters of a stored name is for what tells namesakes apart.
const LONGEST_SHARED_NAME: usize = 120;
const LONGEST_ORIGIN: usize = 60;

/// One who wants to enter.
pub struct Applicant {
    /// Its own name, which others may have too.
    pub name: Text,
    /// Where it comes from, such as its file. May be empty.
    pub origin: String,
    /// How it plays.
    pub kind: EntrantKind,
}

impl Applicant {
    /// The name with `origin` after it, as namesakes have it.
    pub fn name_from(name: &Text, origin: &str) -> Text {
        text!("{name}（{origin}）", "{name} ({origin})", name)
    }

    /// Its own name, then that with its origin, then that with a hash of its blocks too.
    fn names(&self) -> [Text; 3] {
        let cut = self.origin.char_indices().nth_back(LONGEST_ORIGIN - 1).map_or(0, |it| it.0);
        let origin = &self.origin[cut..];
        let short =
            Text::from_fn(|it| self.name.get(it).chars().take(LONGEST_SHARED_NAME).collect());
        let hashed = format!("{origin} #{}", self.kind.way_of_playing().hex(4));
        let placed = match origin {
            "" => self.name.clone(),
            _ => Self::name_from(&short, origin),
        };
        [self.name.clone(), placed, Self::name_from(&short, hashed.trim_start())]
    }
}

/// A player for each of `applicants`, whatever their order, with any rating that is `known`.
///
/// Each has the shortest of its names that no other has, unless it is known by a longer one.
pub fn enrol(applicants: &[Applicant], known: &Players, lang: Lang) -> Vec<Player> {
    let names: Vec<_> = applicants.iter().map(Applicant::names).collect();
    let mut holders = HashMap::<_, Vec<_>>::new();
    for (index, names) in names.iter().enumerate() {
        for name in names.iter().flat_map(|name| [&name.ja, &name.en]) {
            holders.entry(identity(name)).or_default().push(index);
        }
    }
    let mut times = HashMap::<_, u32>::new();
    let player = |(index, names): (usize, &[Text; 3])| {
        let is_own = |name: &str| holders[&identity(name)].iter().all(|&it| it == index);
        // A strategy with a name in each language is one player, whichever language enters it.
        let spellings = names.iter().rev().flat_map(|it| [it.get(lang), &it.ja, &it.en]);
        let stored = spellings.filter(|it| is_own(it)).find(|it| known.find(it).is_some());
        let new = names.iter().find(|it| is_own(&it.ja) && is_own(&it.en));
        let name = stored.unwrap_or(new.unwrap_or(&names[2]).get(lang));
        // Those that even their blocks do not tell apart play alike, so their order does no harm.
        match *times.entry(identity(name)).and_modify(|it| *it += 1).or_insert(1) {
            1 => known.entrant(name),
            time => known.entrant(&format!("{} ({time})", tidy_name(name))),
        }
    };
    names.iter().enumerate().map(player).collect()
}
