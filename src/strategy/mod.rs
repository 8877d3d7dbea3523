//! The strategy language: a priority list of blocks. It knows no game.

mod check;
mod file;
mod models;
mod outline;
mod program;
mod sameness;
mod tree;
mod warnings;
mod words;

pub use check::{MAX_BLOCKS, MAX_CONDITIONS, MAX_LEVELS, check_action};
pub use file::{Block, Body, Branch, Call, Comparison, Condition, Operand, StrategyFile};
pub use program::{Program, QuantityUse, action_paths};
use serde::Serialize;
use serde_json::Value;
pub use tree::{Node, Tree};

use crate::Text;
use crate::catalogue::Catalogue;
use crate::document::{Checker, Part, Problems, Source, to_json};
use crate::games::GameId;

/// A strategy that has passed every check.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Strategy(StrategyFile);

impl Strategy {
    /// Reads a strategy file.
    pub fn parse(bytes: &[u8]) -> Result<Self, Problems> {
        Source::new(bytes)?.read(Self::check)
    }

    /// Checks the JSON of a strategy file.
    pub fn check(json: &Value) -> Result<Self, Problems> {
        Checker::run(|checker| check::strategy(checker, &Part::root(json))).map(Self)
    }

    /// Its contents.
    pub fn file(&self) -> &StrategyFile {
        &self.0
    }

    /// The game that it plays.
    pub fn game(&self) -> GameId {
        self.0.game
    }

    /// Its blocks, the highest priority first.
    pub fn blocks(&self) -> &[Block] {
        &self.0.blocks
    }

    /// Its name for people.
    pub fn title(&self) -> Text {
        self.0.header.title()
    }

    /// The same strategy under another name.
    pub fn named(mut self, name: Text) -> Self {
        self.0.header.name = Some(name.into());
        self
    }
}

impl TryFrom<StrategyFile> for Strategy {
    type Error = Problems;

    fn try_from(file: StrategyFile) -> Result<Self, Problems> {
        Self::check(&to_json(&file))
    }
}

/// Checks a bare list of blocks against `catalogue`, whose game need not be registered.
pub fn check_blocks(json: &Value, catalogue: &Catalogue) -> Result<Vec<Block>, Problems> {
    Checker::run(|checker| check::blocks(checker, &Part::root(json), catalogue))
}
