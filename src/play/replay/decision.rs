//! Why a side did what it did.

use serde::Serialize;

use super::Replay;
use crate::base::{Millis, Path, Text};
use crate::language::catalogue::Catalogue;
use crate::language::{Block, Body};
use crate::text;

/// One decision, explained.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Decision {
    /// When it was made.
    pub ms: Millis,
    /// What the side then did.
    pub action: Text,
    /// The `if`s that led to the chosen block, and that block.
    pub chain: Vec<Text>,
    /// Every block that was looked at, from the top.
    pub blocks: Vec<BlockNote>,
}

/// What a decision made of one block.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct BlockNote {
    /// The block's place in its file.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub path: Path,
    /// Whether it was taken.
    pub state: BlockState,
    /// The action, the reason for passing it over, or the condition with its values.
    pub note: Text,
}

/// A block's part in a decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum BlockState {
    /// It was run.
    Chosen,
    /// It is an `if` around the block that was run.
    Entered,
    /// It was passed over.
    Passed,
}

impl Replay {
    /// Explains decision number `index` by reading the blocks as it did.
    pub(super) fn decision(&self, index: usize) -> Decision {
        let decided = &self.story().decisions[index];
        let mut reading = Reading {
            catalogue: self.film.catalogue(),
            measure: &|name| self.film.measure(index, name),
            refusals: &mut self.record.refusals(index),
            decision: Decision {
                ms: decided.ms,
                action: decided.action.clone(),
                chain: Vec::new(),
                blocks: Vec::new(),
            },
        };
        if let Some(transcript) = &self.record.transcript {
            reading.decision.chain.push(match index < transcript.opening as usize {
                true => text!("くじで決めた序盤の手", "an opening move, made by lot"),
                false => text!("棋譜に記録された手", "a recorded move"),
            });
        } else if self.record.is_by_hand(decided.side, decided.ms) {
            reading.decision.chain.push(text!("手動の指示", "an order given by hand"));
        } else if !reading.list(&self.blocks[decided.side], &Path::default().key("blocks")) {
            reading.decision.chain.push(text!("実行できるブロックがない", "no block is doable"));
        }
        reading.decision.chain.reverse();
        reading.decision
    }
}

struct Reading<'a, 'r> {
    catalogue: &'a Catalogue,
    measure: &'a dyn Fn(&str) -> f64,
    /// One for each action that was tried in vain; the action after the last was chosen.
    refusals: &'a mut dyn Iterator<Item = &'r Text>,
    decision: Decision,
}

impl Reading<'_, '_> {
    /// Reads a list, and says whether the chosen block is in it.
    fn list(&mut self, blocks: &[Block], path: &Path) -> bool {
        blocks
            .iter()
            .enumerate()
            .any(|(index, block)| block.is_enabled() && self.block(block, path.index(index)))
    }

    fn block(&mut self, block: &Block, path: Path) -> bool {
        let branch = match &block.body {
            Body::If(branch) => branch,
            Body::Do(_) => {
                let (state, note) = match self.refusals.next() {
                    Some(reason) => (BlockState::Passed, reason.clone()),
                    None => (BlockState::Chosen, self.decision.action.clone()),
                };
                self.decision.blocks.push(BlockNote { path, state, note });
                if state == BlockState::Chosen {
                    self.decision.chain.push(block.in_words(self.catalogue));
                }
                return state == BlockState::Chosen;
            }
        };
        let answer = branch.condition.holds(self.measure);
        let question = branch.condition.with_values(self.catalogue, self.measure);
        let word = if answer {
            text!("当てはまる", "yes")
        } else {
            text!("当てはまらない", "no")
        };
        let note = text!("{question} → {word}", "{question} → {word}", question, word);
        let (key, arm) = branch.arm(answer);
        let (inside, own_note) = (path.key(key), self.decision.blocks.len());
        self.decision.blocks.push(BlockNote { path, state: BlockState::Passed, note });
        if !self.list(arm, &inside) {
            return false;
        }
        self.decision.blocks[own_note].state = BlockState::Entered;
        let condition = branch.condition.in_words(self.catalogue);
        self.decision.chain.push(if answer {
            block.in_words(self.catalogue)
        } else {
            text!("もし {condition} でなければ", "if not {condition}", condition)
        });
        true
    }
}
