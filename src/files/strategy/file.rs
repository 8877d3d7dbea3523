//! The shape of a strategy's file, and its check.

use serde::Serialize;
use serde_json::Value;

use crate::base::json::{Checker, Part};
use crate::files::{Format, GameId, HEADER_KEYS, Header, RobotRef};
use crate::language::{Block, check_list};

/// The contents of a strategy file. Anyone can make one; [`super::Strategy`] is one that was checked.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct StrategyFile {
    /// Its format, name and notes.
    #[serde(flatten)]
    pub header: Header,
    /// The game that it plays.
    pub game: GameId,
    /// The robot that it was made for, used unless another is chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub robot: Option<RobotRef>,
    /// Its blocks, the highest priority first.
    #[cfg_attr(feature = "typescript", tsify(type = "BlockJson[]"))]
    pub blocks: Vec<Block>,
    /// Positions and loose blocks, which only the editor reads.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "Json"))]
    pub editor: Option<Value>,
}

/// Checks a whole strategy file.
pub(super) fn strategy(checker: &mut Checker, file: &Part) -> Option<StrategyFile> {
    checker.admit(file, Format::Strategy)?;
    let members =
        checker.object(file, &[&HEADER_KEYS[..], &["robot", "blocks", "editor"]].concat())?;
    let header = checker.header(&members, Format::Strategy);
    let game = checker.required(file, &members, "game").and_then(|part| checker.game(part))?;
    let robot = members.get("robot").and_then(|part| checker.robot(part, game));
    let editor = members.get("editor").map(|part| part.json.clone());
    let list = checker.required(file, &members, "blocks")?;
    let blocks = check_list(checker, list, game.catalogue())?;
    Some(StrategyFile { header, game, robot, blocks, editor })
}
