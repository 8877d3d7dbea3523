//! Which of a tournament's games are in its entrants' stored ratings.
//!
//! A seed plays the same games every time. An entrant's mark says that it took part in the first so
//! many games of one tournament, and on what terms. A game is a repeat if both of its players took
//! part in one tournament on the terms that they have now.

use serde_json::Value;

use super::{Entrant, EntrantKind, Format, Played, TournamentPlan};
use crate::base::json::to_json;
use crate::tools::ratings::{Fingerprint, Player};

const KIND: char = 'T';
const DIGITS: usize = 10;

/// How a tournament is known in its entrants' marks.
pub(super) struct Terms {
    name: String,
    /// For each entrant, all that its games depend on but the opponent.
    own: Vec<String>,
    /// For each entrant, the earlier tournaments on those terms, and their stored games.
    earlier: Vec<Vec<(String, usize)>>,
}

impl Terms {
    /// No seed fixes what an engine does, so with one the games that were `played` are terms too.
    pub fn new(plan: &TournamentPlan, played: &[Played]) -> Self {
        let mut format = to_json(&plan.format);
        // More rounds begin with the same games, and so does a test of other hypotheses.
        (format["rounds"], format["test"]) = (Value::Null, Value::Null);
        // Models differ only under the open rule's other reading, and the same games must be known again.
        let model = if plan.settings.reading(plan.game) == 0 { 1 } else { plan.settings.model() };
        let settings = plan.settings.clone().as_of(None);
        let shared = to_json(&(model, format, plan.seed, plan.entrants.len()));
        let mut shared = print(&shared);
        if plan.entrants.iter().any(|it| !matches!(it.kind, EntrantKind::Strength(_))) {
            shared = shared.then(print(&to_json(&(plan.game, settings))).0);
        }
        let ways: Vec<_> = plan.entrants.iter().map(|it| it.kind.way_of_playing()).collect();
        if matches!(plan.format, Format::Close { .. } | Format::Cup { .. }) {
            // Here everyone's results decide who meets whom.
            shared = ways.iter().fold(shared, |all, way| all.then(way.0));
        }
        for game in played.iter().filter(|game| game.outside.is_some()) {
            shared = shared.then(game.course.unwrap_or(0).into()).then(game.winner as u64);
        }
        let own: Vec<_> =
            ways.iter().zip(0..).map(|(way, at)| shared.then(at).then(way.0)).collect();
        let add = |all: Fingerprint, (it, own): (&Entrant, &Fingerprint)| {
            all.then(it.player.name_print().0).then(own.0)
        };
        let name = plan.entrants.iter().zip(&own).fold(shared, add).hex(DIGITS);
        let own: Vec<_> = own.iter().map(|own| own.hex(DIGITS)).collect();
        let earlier = |(entrant, own): (&Entrant, &String)| {
            let marks = entrant.player.marks(KIND).filter(|mark| mark.2 == own);
            marks.map(|(games, name, _)| (name.to_owned(), games)).collect()
        };
        Self { name, earlier: plan.entrants.iter().zip(&own).map(earlier).collect(), own }
    }

    /// Whether the game of this `number` is in the ratings that its `players` started with.
    pub(crate) fn is_repeat(&self, number: usize, players: [usize; 2]) -> bool {
        let [one, other] = players.map(|it| self.earlier[it].iter().filter(|it| number < it.1));
        one.into_iter().any(|(name, _)| other.clone().any(|it| it.0 == *name))
    }

    /// Notes with the entrant at `index` that the first so many `games` are stored.
    pub fn mark(&self, index: usize, player: &mut Player, games: usize) {
        player.mark(KIND, games, &self.name, &self.own[index]);
    }
}

impl EntrantKind {
    /// The same for two that differ only in names, notes and layout.
    pub(super) fn way_of_playing(&self) -> Fingerprint {
        print(&match self {
            Self::Strategy(it) => to_json(&(&it.file().robot, it.blocks())),
            Self::Strength(strength) => to_json(strength),
            Self::Engine(_) => Value::Null,
        })
    }
}

/// Leaves out what is only for people, and the order of an object's members.
fn print(json: &Value) -> Fingerprint {
    let start = Fingerprint::default();
    match json {
        Value::Array(items) => items.iter().fold(start, |all, item| all.then(print(item).0)),
        Value::Object(members) => {
            let matters = |it: &(&String, _)| !["name", "notes", "comment"].contains(&&**it.0);
            let each = members.iter().filter(matters).map(|(key, it)| print(it).then_words(key).0);
            start.then(each.fold(0, u64::wrapping_add))
        }
        plain => start.then_words(&plain.to_string()),
    }
}
