//! What a strategy remembers: a number for each `times`, `in_order` and `ever`, called its mark.

use super::{Block, Body, Condition};

/// The parts of some enabled blocks that have a mark, in the order of the file. An `ever` inside
/// another comes first, so that both can turn true in one decision.
#[derive(Default)]
pub(crate) struct Memories<'a>(pub Vec<Remembering<'a>>);

/// One such part.
pub(crate) enum Remembering<'a> {
    /// A `times`, whose mark is its count, or an `in_order`, whose mark is the steps left behind.
    Block(&'a Block),
    /// An `ever`, whose mark is 1 once it holds.
    Ever(&'a Condition),
}

impl<'a> Memories<'a> {
    pub fn of(blocks: &'a [Block]) -> Self {
        let mut memories = Self::default();
        memories.add_blocks(blocks);
        memories
    }

    /// The number of the mark of `block`, which is one of those very blocks.
    pub fn of_block(&self, block: &Block) -> usize {
        self.find(|it| matches!(it, Remembering::Block(own) if std::ptr::eq(*own, block)))
    }

    /// The same for an `ever`.
    pub fn of_ever(&self, ever: &Condition) -> usize {
        self.find(|it| matches!(it, Remembering::Ever(own) if std::ptr::eq(*own, ever)))
    }

    fn find(&self, is_it: impl Fn(&Remembering) -> bool) -> usize {
        self.0.iter().position(is_it).expect("a part of these blocks")
    }

    fn add_blocks(&mut self, blocks: &'a [Block]) {
        for block in blocks.iter().filter(|block| block.is_enabled()) {
            match &block.body {
                Body::Do(_) => continue,
                Body::If(branch) => self.add_condition(&branch.condition),
                Body::Times { .. } | Body::InOrder { .. } => self.0.push(Remembering::Block(block)),
            }
            block.lists().for_each(|(_, list)| self.add_blocks(list));
        }
    }

    fn add_condition(&mut self, condition: &'a Condition) {
        condition.parts().iter().for_each(|part| self.add_condition(part));
        if let Condition::Ever { .. } = condition {
            self.0.push(Remembering::Ever(condition));
        }
    }
}
