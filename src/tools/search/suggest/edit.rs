//! One edit of a strategy's blocks, as a person would make it, and its words.

use crate::base::{Path, Step, Text};
use crate::language::catalogue::Catalogue;
use crate::language::{Block, Body, Branch, Condition};
use crate::text;

/// Takes a block out, puts some in, or both.
#[derive(Clone, Debug)]
pub(super) struct Edit {
    pub kind: EditKind,
    /// The block that goes.
    pub take: Option<Path>,
    /// Where the first of `blocks` comes to stand, once that has gone.
    pub put: Path,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EditKind {
    Add,
    Move,
    Remove,
    /// The block stays, with another number, choice or condition.
    Change,
    /// The block goes inside a new one.
    Wrap,
}

/// The list in which `path` ends, and its place there.
fn list_at<'a>(blocks: &'a mut Vec<Block>, path: &Path) -> (&'a mut Vec<Block>, usize) {
    let (mut list, mut place) = (blocks, 0);
    for step in &path.0[1..] {
        match step {
            Step::Index(index) => place = *index,
            Step::Key(key) => {
                let inner = list[place].lists_mut().find(|(own, _)| own == key);
                list = inner.expect("a path among these blocks").1;
            }
        }
    }
    (list, place)
}

/// Every place in `blocks` at which one more could stand.
pub(super) fn gaps(blocks: &[Block], list: &Path) -> Vec<Path> {
    let inside = blocks.iter().enumerate().filter(|(_, block)| block.is_enabled());
    let inside = inside.flat_map(|(index, block)| {
        block.lists().flat_map(move |(key, inner)| gaps(inner, &list.index(index).key(key)))
    });
    (0..=blocks.len()).map(|index| list.index(index)).chain(inside).collect()
}

impl Edit {
    pub fn add(put: Path, blocks: Vec<Block>) -> Self {
        Self { kind: EditKind::Add, take: None, put, blocks }
    }

    /// `blocks` in place of the block at `path`.
    pub fn replace(kind: EditKind, path: &Path, blocks: Vec<Block>) -> Self {
        Self { kind, take: Some(path.clone()), put: path.clone(), blocks }
    }

    /// The same without the `if`, where it adds an `if` around one block.
    pub fn unconditional(&self) -> Option<Self> {
        let [Block { body: Body::If(branch), .. }] = &self.blocks[..] else { return None };
        (self.kind == EditKind::Add && branch.then.len() == 1)
            .then(|| Self::add(self.put.clone(), branch.then.clone()))
    }

    /// The same under `condition` alone, where it adds one action, with or without an `if`.
    pub fn under(&self, condition: &Condition) -> Option<Self> {
        let Self { put, blocks: then, .. } = self.unconditional().unwrap_or_else(|| self.clone());
        let is_action = matches!(&then[..], [only] if only.call().is_some());
        let branch = Branch { condition: condition.clone(), then, otherwise: None };
        (self.kind == EditKind::Add && is_action)
            .then(|| Self::add(put, vec![Body::If(branch).into()]))
    }

    /// What it makes of `original`.
    pub fn apply(&self, original: &[Block]) -> Vec<Block> {
        let (mut blocks, _) = self.taken_from(original);
        let (list, place) = list_at(&mut blocks, &self.put);
        list.splice(place..place, self.blocks.iter().cloned());
        blocks
    }

    fn taken_from(&self, original: &[Block]) -> (Vec<Block>, Option<Block>) {
        let mut blocks = original.to_vec();
        let taken = self.take.as_ref().map(|path| {
            let (list, place) = list_at(&mut blocks, path);
            list.remove(place)
        });
        (blocks, taken)
    }

    /// Where the blocks that it puts in then stand.
    pub fn added(&self) -> Vec<Path> {
        let Some((Step::Index(first), list)) = self.put.0.split_last() else { return Vec::new() };
        (*first..).take(self.blocks.len()).map(|index| Path(list.to_vec()).index(index)).collect()
    }

    /// The same for edits that a person would take for one idea: those about the same action.
    pub fn theme(&self, original: &[Block]) -> String {
        fn first_action(block: &Block) -> Option<&str> {
            let inner = || block.lists().flat_map(|(_, list)| list).find_map(first_action);
            block.call().map(|call| call.name.as_str()).or_else(inner)
        }
        let taken = self.taken_from(original).1;
        let action = self.blocks.iter().chain(&taken).find_map(first_action).unwrap_or_default();
        let places = matches!(self.kind, EditKind::Add | EditKind::Move);
        format!("{} {action}", if places { "put" } else { "change" })
    }

    /// What to do, as a sentence without its full stop.
    pub fn in_words(&self, original: &[Block], catalogue: &Catalogue) -> Text {
        let (mut rest, taken) = self.taken_from(original);
        let head =
            |block: Option<&Block>| block.map(|it| it.in_words(catalogue)).unwrap_or_default();
        let (old, new) = (whole(taken.as_slice(), catalogue), whole(&self.blocks, catalogue));
        let is_nested = self.put.0.len() > 2;
        let (list, place) = list_at(&mut rest, &self.put);
        let neighbour =
            |index: usize| whole(list.get(index..=index).unwrap_or_default(), catalogue);
        let spot = match (place, list.len()) {
            (_, 0) if is_nested => text!("空のブロックの中", "inside the empty block"),
            (0, _) if !is_nested => text!("いちばん上", "at the top"),
            _ if place < list.len() => {
                let below = neighbour(place);
                text!("「{below}」の上", "above “{below}”", below)
            }
            _ if !is_nested => text!("いちばん下", "at the bottom"),
            _ => {
                let above = neighbour(place - 1);
                text!("「{above}」の下", "below “{above}”", above)
            }
        };
        match self.kind {
            EditKind::Add => text!("「{new}」を{spot}に入れる", "Add “{new}” {spot}", new, spot),
            EditKind::Move => text!("「{old}」を{spot}に移す", "Put “{old}” {spot}", old, spot),
            EditKind::Remove => text!("「{old}」を外す", "Take out “{old}”", old),
            EditKind::Change => {
                let (old, new) = (head(taken.as_ref()), head(self.blocks.first()));
                text!("「{old}」を「{new}」に変える", "Change “{old}” to “{new}”", old, new)
            }
            EditKind::Wrap => {
                let new = head(self.blocks.first());
                text!("「{old}」を「{new}」の中に入れる", "Put “{old}” inside “{new}”", old, new)
            }
        }
    }
}

/// Blocks on one line, with what is inside them.
fn whole(blocks: &[Block], catalogue: &Catalogue) -> Text {
    let line = |block: &Block| {
        let head = block.in_words(catalogue);
        let inside = whole(block.lists().next().map_or(&[], |(_, list)| list), catalogue);
        if inside.en.is_empty() {
            head
        } else {
            text!("{head}、{inside}", "{head}: {inside}", head, inside)
        }
    };
    Text::join(&blocks.iter().map(line).collect::<Vec<_>>(), &text!("、", "; "))
}
