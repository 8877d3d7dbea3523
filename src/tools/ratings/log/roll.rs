//! Who a name in a log is.

use std::collections::HashMap;

use super::remarks::Remarks;
use super::stand_ins::{is_nobody, player_in};
use crate::base::Text;
use crate::base::names::{identity, key};
use crate::base::table::Row;
use crate::tools::ratings::players::too_many;
use crate::tools::ratings::{Ladder, MAX_PLAYERS, Players};

/// The players that a log has named so far.
pub(super) struct Roll<'a> {
    known: &'a Players,
    /// Spares folding a name anew in every row. It holds no word for a bye.
    by_spelling: HashMap<String, usize>,
    by_player: HashMap<String, usize>,
    /// By their indices in the ladder.
    identities: Vec<String>,
}

impl<'a> Roll<'a> {
    pub fn new(known: &'a Players) -> Self {
        let (by_spelling, by_player, identities) = Default::default();
        Self { known, by_spelling, by_player, identities }
    }

    pub fn identity(&self, index: usize) -> &str {
        &self.identities[index]
    }

    /// Whether `cell` says that there was no opponent.
    pub(crate) fn is_nobody(&self, cell: &str) -> bool {
        !self.by_spelling.contains_key(cell) && is_nobody(cell)
    }

    /// The index in `ladder` of the player in `cell`, who enters it at `rating` if they are new.
    pub fn player(
        &mut self,
        row: &Row,
        cell: &str,
        rating: Option<f64>,
        ladder: &mut Ladder,
        remarks: &mut Remarks,
    ) -> Result<usize, Text> {
        if let Some(&index) = self.by_spelling.get(cell) {
            return Ok(index);
        }
        let name = row.name(player_in(cell))?;
        // A database that holds two spellings as two players knows best.
        let player = self.known.find(&name).map_or_else(|| identity(&name), |it| key(&it.name));
        let index = if let Some(&index) = self.by_player.get(&player) {
            remarks.respelled(row.line, &name, &ladder.player(index).name);
            index
        } else if self.identities.len() == MAX_PLAYERS {
            return Err(too_many());
        } else {
            let mut entrant = self.known.entrant(&name);
            entrant.rating = rating.unwrap_or(entrant.rating);
            self.by_player.insert(player, self.identities.len());
            self.identities.push(identity(&name));
            ladder.enter(entrant)
        };
        if self.by_spelling.len() < 2 * MAX_PLAYERS && !is_nobody(cell) {
            self.by_spelling.insert(cell.to_owned(), index);
        }
        Ok(index)
    }
}
