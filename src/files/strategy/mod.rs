//! A whole strategy: its blocks, with the game and the robot that its file names.

mod file;
mod models;
mod outline;
mod sameness;
mod warnings;

pub(crate) use file::StrategyFile;
use serde::Serialize;
use serde_json::Value;

use super::{Format, GameId, Header, RobotRef};
use crate::base::json::{Checker, Part, Source, to_json};
use crate::base::{Problems, Text};
use crate::language::Block;
use crate::language::models::Models;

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
        Checker::run(|checker| file::strategy(checker, &Part::root(json))).map(Self)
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

    /// A strategy of `blocks` that were checked for `game`, made for a `robot` of that game.
    pub(crate) fn of_checked(game: GameId, robot: Option<RobotRef>, blocks: Vec<Block>) -> Self {
        Self(StrategyFile {
            header: Header::new(Format::Strategy),
            game,
            robot,
            blocks,
            editor: None,
        })
    }

    /// The same strategy under another name.
    pub fn named(mut self, name: Text) -> Self {
        self.0.header.name = Some(name.into());
        self
    }
}

impl TryFrom<StrategyFile> for Strategy {
    type Error = Problems;

    fn try_from(mut file: StrategyFile) -> Result<Self, Problems> {
        let mut checked = Self::check(&to_json(&file))?;
        Models::held_by(&mut file.blocks[..]).supply(&mut checked);
        Ok(checked)
    }
}
