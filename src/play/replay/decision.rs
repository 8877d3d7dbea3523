//! Why a side did what it did.

use serde::Serialize;

use super::Replay;
use crate::base::{Millis, Path, Text};
use crate::language::catalogue::Catalogue;
use crate::language::{Block, Body, Branch, Condition, Facts, Memories, actions};
use crate::text;

/// One decision, explained.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Decision {
    /// When it was made.
    pub ms: Millis,
    /// What the side then did.
    pub action: Text,
    /// The blocks around the chosen one, and that one.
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
    /// It stands around the block that was run.
    Entered,
    /// It was passed over.
    Passed,
}

impl Replay {
    /// Explains decision number `index` by reading the blocks as it did.
    pub(super) fn decision(&self, index: usize) -> Decision {
        let decided = &self.story().decisions[index];
        let (blocks, since) = self.blocks_at(decided.side, decided.ms);
        let mut earlier = self.story().decisions[..index].iter();
        let previous = earlier.rposition(|it| it.side == decided.side && it.ms >= since);
        let (notes, memories) = (self.record.notes(index), Memories::of(blocks));
        let has_held = |ever: &Condition| mark(&notes.marks, memories.of_ever(ever)) > 0;
        let mut reading = Reading {
            catalogue: self.film.catalogue(),
            facts: Facts { measure: &|name| self.film.measure(index, name), has_held: &has_held },
            memories: &memories,
            marks: &notes.marks,
            marks_before: previous.map(|it| self.record.notes(it).marks).unwrap_or_default(),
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
        } else if let Some(number) = notes.latest.filter(|_| notes.is_kept) {
            reading.kept(actions(blocks).into_iter().nth(number as usize));
        } else if !reading.list(blocks, &Path::default().key("blocks")) {
            reading.decision.chain.push(text!("実行できるブロックがない", "no block is doable"));
        }
        reading.decision.chain.reverse();
        reading.decision
    }
}

struct Reading<'a, 'r> {
    catalogue: &'a Catalogue,
    facts: Facts<'a>,
    memories: &'a Memories<'a>,
    /// The marks after the decision, and before it.
    marks: &'a [u16],
    marks_before: Vec<u16>,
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

    fn kept(&mut self, action: Option<(Path, &Block)>) {
        let Some((path, block)) = action else { return };
        let action = &self.decision.action;
        let note = text!("やりきる途中: {action}", "sticking with it: {action}", action);
        self.decision.blocks.push(BlockNote { path, state: BlockState::Chosen, note });
        self.decision.chain.push(block.in_words(self.catalogue));
    }

    fn block(&mut self, block: &Block, path: Path) -> bool {
        let own_note = self.decision.blocks.len();
        let blank =
            BlockNote { path: path.clone(), state: BlockState::Passed, note: Text::default() };
        self.decision.blocks.push(blank);
        let mut words = block.in_words(self.catalogue);
        let (is_taken, note) = match &block.body {
            Body::Do(_) => match self.refusals.next() {
                Some(reason) => (false, reason.clone()),
                None => (true, self.decision.action.clone()),
            },
            Body::If(branch) => self.branch(branch, &path, &mut words),
            Body::Times { times, then } => {
                let done = mark(self.marks, self.memories.of_block(block));
                let note = text!("{times} 回のうち {done} 回", "{done} of {times} done");
                words = text!("{words}（{note}）", "{words} ({note})", words, note);
                (done < *times && self.list(then, &path.key("then")), note)
            }
            Body::InOrder { in_order } => {
                let behind = mark(&self.marks_before, self.memories.of_block(block));
                let steps =
                    (1..).zip(in_order.iter().enumerate().filter(|(_, it)| it.is_enabled()));
                let current = steps.skip(behind.into()).find(|(_, (index, step))| {
                    self.block(step, path.key("in_order").index(*index))
                });
                let note = match current {
                    Some((number, _)) => text!("いま {number} 番目", "now at step {number}"),
                    None => text!("すべて終わった", "all steps are done"),
                };
                words = text!("{words}（{note}）", "{words} ({note})", words, note);
                (current.is_some(), note)
            }
        };
        let own = &mut self.decision.blocks[own_note];
        own.note = note;
        if is_taken {
            own.state =
                if block.call().is_some() { BlockState::Chosen } else { BlockState::Entered };
            self.decision.chain.push(words);
        }
        is_taken
    }

    fn branch(&mut self, branch: &Branch, path: &Path, words: &mut Text) -> (bool, Text) {
        let answer = branch.condition.holds(self.facts);
        let question = branch.condition.with_values(self.catalogue, self.facts);
        let note = if answer {
            text!("{question} → 当てはまる", "{question} → yes", question)
        } else {
            let condition = branch.condition.in_words(self.catalogue);
            *words = text!("もし {condition} でなければ", "if not {condition}", condition);
            text!("{question} → 当てはまらない", "{question} → no", question)
        };
        let (key, arm) = branch.arm(answer);
        (self.list(arm, &path.key(key)), note)
    }
}

fn mark(marks: &[u16], number: usize) -> u16 {
    marks.get(number).copied().unwrap_or(0)
}
