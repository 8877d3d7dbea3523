//! A decision tree in the compact form that a search breeds.

use std::mem::{swap, take};

use crate::base::scramble;
use crate::language::Comparison;

/// A block of the catalogue, with each argument in thousandths or as the index of its option.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Action {
    pub block: usize,
    pub args: Vec<i64>,
}

/// A quantity of the catalogue, compared with a number in thousandths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Question {
    pub quantity: usize,
    pub comparison: Comparison,
    pub number: i64,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Node {
    Leaf(Vec<Action>),
    Fork(Box<Fork>),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Fork {
    /// One or two, which must all hold.
    pub questions: Vec<Question>,
    pub yes: Node,
    pub no: Node,
}

/// The questions, and the actions for when nothing in the leaf is doable.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Tree {
    pub root: Node,
    pub fallback: Vec<Action>,
}

impl Default for Node {
    fn default() -> Self {
        Self::Leaf(Vec::new())
    }
}

impl Node {
    pub fn fork(questions: Vec<Question>, yes: Self, no: Self) -> Self {
        Self::Fork(Box::new(Fork { questions, yes, no }))
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Leaf(actions) if actions.is_empty())
    }

    /// Itself and all below it, each before its branches.
    pub fn nodes(&self) -> Vec<&Self> {
        let (mut nodes, mut ahead) = (Vec::new(), vec![self]);
        while let Some(node) = ahead.pop() {
            nodes.push(node);
            if let Self::Fork(fork) = node {
                ahead.extend([&fork.no, &fork.yes]);
            }
        }
        nodes
    }

    pub fn forks(&self) -> impl Iterator<Item = (usize, &Fork)> {
        self.nodes().into_iter().enumerate().filter_map(|(index, node)| match node {
            Self::Fork(fork) => Some((index, &**fork)),
            Self::Leaf(_) => None,
        })
    }

    /// The node at `index` of [`Node::nodes`].
    pub fn at(&mut self, index: usize) -> &mut Self {
        match (index, self) {
            (1.., Self::Fork(fork)) => match (index - 1).checked_sub(fork.yes.count()) {
                Some(beyond) => fork.no.at(beyond),
                None => fork.yes.at(index - 1),
            },
            (_, node) => node,
        }
    }

    pub fn count(&self) -> usize {
        match self {
            Self::Leaf(_) => 1,
            Self::Fork(fork) => 1 + fork.yes.count() + fork.no.count(),
        }
    }

    pub fn depth(&self) -> usize {
        match self {
            Self::Leaf(_) => 0,
            Self::Fork(fork) => 1 + fork.yes.depth().max(fork.no.depth()),
        }
    }

    pub fn leaves(&mut self) -> Vec<&mut Vec<Action>> {
        let (mut leaves, mut ahead) = (Vec::new(), vec![self]);
        while let Some(node) = ahead.pop() {
            match node {
                Self::Leaf(actions) => leaves.push(actions),
                Self::Fork(fork) => ahead.extend([&mut fork.no, &mut fork.yes]),
            }
        }
        leaves
    }

    /// Merges branches that are alike, and asks each question in one way.
    fn tidy(&mut self) {
        let Self::Fork(fork) = self else { return };
        fork.yes.tidy();
        fork.no.tidy();
        fork.questions.dedup();
        if fork.yes == fork.no {
            *self = take(&mut fork.yes);
        } else if let [question] = &mut fork.questions[..]
            && !fork.no.is_empty()
            && (fork.yes.is_empty() || (fork.yes.depth() > fork.no.depth()))
        {
            question.comparison = question.comparison.opposite();
            swap(&mut fork.yes, &mut fork.no);
        }
    }
}

impl Tree {
    /// The leaves, and then the fallback.
    pub fn lists(&mut self) -> Vec<&mut Vec<Action>> {
        let mut lists = self.root.leaves();
        lists.push(&mut self.fallback);
        lists
    }

    pub fn actions(&self) -> impl Iterator<Item = &Action> {
        let in_leaves = self.root.nodes().into_iter().flat_map(|node| match node {
            Node::Leaf(actions) => &actions[..],
            Node::Fork(_) => &[],
        });
        in_leaves.chain(&self.fallback)
    }

    /// How many actions and `if`s it has.
    pub fn size(&self) -> usize {
        self.actions().count() + self.root.count() / 2
    }

    /// Takes out what cannot matter in any match, so that equal trees mostly look equal.
    pub fn tidy(&mut self, is_always_doable: impl Fn(&Action) -> bool) {
        for list in self.lists() {
            let mut kept: Vec<Action> = Vec::with_capacity(list.len());
            for action in take(list) {
                if !kept.contains(&action) && !kept.last().is_some_and(&is_always_doable) {
                    kept.push(action);
                }
            }
            *list = kept;
        }
        let mut leaves = self.root.leaves();
        while let Some(last) = leaves[0].last().cloned()
            && leaves.iter().all(|leaf| leaf.last() == Some(&last))
        {
            for leaf in &mut leaves {
                leaf.pop();
            }
            self.fallback.retain(|action| *action != last && !is_always_doable(&last));
            self.fallback.insert(0, last);
        }
        for leaf in leaves {
            let repeated =
                (1..=self.fallback.len()).rfind(|&n| leaf.ends_with(&self.fallback[..n]));
            leaf.truncate(leaf.len() - repeated.unwrap_or(0));
        }
        self.root.tidy();
        if let Node::Leaf(actions) = &self.root
            && !actions.is_empty()
        {
            self.tidy(is_always_doable);
        }
    }

    /// A hash that is the same on every platform.
    pub fn key(&self) -> u64 {
        let of_list = |key: u64, actions: &[Action]| {
            let numbers = actions
                .iter()
                .flat_map(|it| [it.block as i64].into_iter().chain(it.args.iter().copied()));
            key_of(key ^ actions.len() as u64, numbers)
        };
        self.root.nodes().into_iter().fold(of_list(0, &self.fallback), |key, node| match node {
            Node::Leaf(actions) => of_list(key, actions),
            Node::Fork(fork) => {
                let numbers = |it: &Question| [it.quantity as i64, it.comparison as i64, it.number];
                key_of(!key, fork.questions.iter().flat_map(numbers))
            }
        })
    }

    /// Every tree that has one branch, question or action less.
    pub fn cuts(&self) -> Vec<Self> {
        let mut cuts = Vec::new();
        for (index, fork) in self.root.forks() {
            let mut rests = vec![fork.no.clone(), fork.yes.clone()];
            if let [first, second] = fork.questions[..] {
                let only = |question| Node::fork(vec![question], fork.yes.clone(), fork.no.clone());
                rests.extend([first, second].map(only));
            }
            cuts.extend(rests.into_iter().map(|rest| self.with(|cut| *cut.root.at(index) = rest)));
        }
        for (list, place) in self.places() {
            cuts.push(self.with(|cut| drop(cut.lists()[list].remove(place))));
        }
        cuts
    }

    /// Each action's list, as in [`Tree::lists`], and its place there.
    pub fn places(&self) -> Vec<(usize, usize)> {
        let leaves = self.root.nodes().into_iter().filter_map(|node| match node {
            Node::Leaf(actions) => Some(actions.len()),
            Node::Fork(_) => None,
        });
        let lengths = leaves.chain([self.fallback.len()]).enumerate();
        lengths.flat_map(|(list, length)| (0..length).map(move |place| (list, place))).collect()
    }

    /// A copy that `change` has been made to.
    pub fn with(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut copy = self.clone();
        change(&mut copy);
        copy
    }
}

/// `key` with `numbers` mixed in.
pub(super) fn key_of(key: u64, numbers: impl Iterator<Item = i64>) -> u64 {
    numbers.fold(scramble(key), |key, number| scramble(key ^ number as u64))
}
