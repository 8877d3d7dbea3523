//! The ways in which a tree is changed.

use std::mem::{swap, take};

use super::climb::Breeder;
use super::parts::{any, below};
use super::tree::{Action, Fork, Node, Tree};
use super::vocabulary::Vocabulary;
use crate::base::Dice;
use crate::language::Block;

/// Deeper trees are hard to read.
const DEEPEST: usize = 8;

/// The chance that a change comes with another, since some help only together.
const ONE_MORE: f64 = 0.25;

type Mutation = fn(&Trees, &mut Tree, &mut Dice) -> Option<()>;

/// Each way with how often it is tried. One that does not apply to a tree gives `None`.
const MUTATIONS: [(u32, Mutation); 12] = [
    (15, Trees::change_argument),
    (10, Trees::move_threshold),
    (4, Trees::replace_question),
    (6, Trees::narrow_question),
    (11, Trees::insert_actions),
    (4, Trees::replace_action),
    (7, Trees::move_action),
    (7, Trees::cut),
    (18, Trees::add_rule),
    (8, Trees::split_leaf),
    (3, Trees::reorder_questions),
    (7, Trees::graft),
];

/// Breeds trees of a game.
pub(super) struct Trees {
    pub vocabulary: Vocabulary,
    pub max_blocks: usize,
    /// Other trees, whose parts may be borrowed.
    pub donors: Vec<Tree>,
}

impl Breeder for Trees {
    type Genome = Tree;

    fn start(&self, blocks: Option<&[Block]>, dice: &mut Dice) -> Tree {
        let given = blocks.and_then(|blocks| self.finished(self.vocabulary.tree(blocks)?));
        given.unwrap_or_else(|| {
            let mut tree = Tree::default();
            for turn in 0..6 {
                let grow = if turn < 4 { Self::insert_actions } else { Self::add_rule };
                let grown = tree.with(|tree| _ = grow(self, tree, dice));
                tree = self.finished(grown).unwrap_or(tree);
            }
            tree
        })
    }

    fn child(&self, parent: &Tree, dice: &mut Dice) -> Option<Tree> {
        let mut tree = parent.clone();
        loop {
            let mut lot = dice.below(MUTATIONS.iter().map(|(weight, _)| weight).sum());
            let (_, mutate) = MUTATIONS
                .iter()
                .find(|(weight, _)| lot.checked_sub(*weight).map(|rest| lot = rest).is_none())?;
            mutate(self, &mut tree, dice)?;
            if !dice.chance(ONE_MORE) {
                return self.finished(tree);
            }
        }
    }

    fn simpler(&self, tree: &Tree) -> Vec<Tree> {
        let mut simpler = tree.cuts();
        for ((list, place), action) in tree.places().into_iter().zip(tree.actions()) {
            let plain = self.vocabulary.plain_action(action.block);
            for arg in (0..plain.args.len()).filter(|&arg| plain.args[arg] != action.args[arg]) {
                let mut reset = action.clone();
                reset.args[arg] = plain.args[arg];
                let reset = self.vocabulary.mended(reset);
                simpler.push(tree.with(|tree| tree.lists()[list][place] = reset));
            }
        }
        simpler.into_iter().filter_map(|tree| self.finished(tree)).collect()
    }

    fn blocks(&self, tree: &Tree) -> Vec<Block> {
        self.vocabulary.blocks(tree)
    }

    fn bulk(&self, tree: &Tree) -> f64 {
        let double = tree.root.forks().filter(|(_, fork)| fork.questions.len() > 1).count();
        tree.size() as f64 + double as f64 / 2.0
    }

    fn key(&self, tree: &Tree) -> u64 {
        tree.key()
    }
}

impl Trees {
    /// `tree` tidied, if it is within the limits.
    fn finished(&self, mut tree: Tree) -> Option<Tree> {
        tree.tidy(|action| self.vocabulary.catalogue.blocks[action.block].always);
        let fits = self.vocabulary.head.len() + tree.size() <= self.max_blocks;
        (fits && tree.root.depth() <= DEEPEST).then_some(tree)
    }

    fn change_argument(&self, tree: &mut Tree, dice: &mut Dice) -> Option<()> {
        let actions = tree.lists().into_iter().flatten().filter(|action| !action.args.is_empty());
        let action = any(actions, dice)?;
        *action = self.varied(action.clone(), dice);
        Some(())
    }

    fn move_threshold(&self, tree: &mut Tree, dice: &mut Dice) -> Option<()> {
        let question = any(&mut any_fork(tree, dice)?.questions, dice)?;
        question.number = self.scale(question).nudge(question.number, dice);
        Some(())
    }

    fn replace_question(&self, tree: &mut Tree, dice: &mut Dice) -> Option<()> {
        let question = self.question(tree, dice);
        *any(&mut any_fork(tree, dice)?.questions, dice)? = question;
        Some(())
    }

    fn narrow_question(&self, tree: &mut Tree, dice: &mut Dice) -> Option<()> {
        let (question, is_flipped) = (self.question(tree, dice), dice.chance(0.25));
        let fork = any_fork(tree, dice).filter(|fork| fork.questions.len() == 1)?;
        if is_flipped && !fork.no.is_empty() {
            fork.questions[0].comparison = fork.questions[0].comparison.opposite();
            swap(&mut fork.yes, &mut fork.no);
        }
        fork.questions.push(question);
        Some(())
    }

    fn insert_actions(&self, tree: &mut Tree, dice: &mut Dice) -> Option<()> {
        let actions = self.actions(tree, dice);
        insert(tree, actions, dice)
    }

    fn replace_action(&self, tree: &mut Tree, dice: &mut Dice) -> Option<()> {
        let action = self.action(tree, dice);
        *any(tree.lists().into_iter().flatten(), dice)? = action;
        Some(())
    }

    fn move_action(&self, tree: &mut Tree, dice: &mut Dice) -> Option<()> {
        let (list, place) = any(tree.places(), dice)?;
        let list = tree.lists().swap_remove(list);
        let action = list.remove(place);
        if dice.chance(0.4) {
            return insert(tree, vec![action], dice);
        }
        list.insert(below(list.len() + 1, dice), action);
        Some(())
    }

    fn cut(&self, tree: &mut Tree, dice: &mut Dice) -> Option<()> {
        if dice.chance(0.6) {
            let (list, place) = any(tree.places(), dice)?;
            tree.lists()[list].remove(place);
            return Some(());
        }
        let (index, _) = any(tree.root.forks(), dice)?;
        let node = tree.root.at(index);
        let Node::Fork(fork) = node else { return None };
        match below(2 * fork.questions.len(), dice) {
            0 => *node = take(&mut fork.no),
            1 => *node = take(&mut fork.yes),
            lot => drop(fork.questions.remove(lot - 2)),
        }
        Some(())
    }

    /// Puts a new question, with a leaf of its own, above some node.
    fn add_rule(&self, tree: &mut Tree, dice: &mut Dice) -> Option<()> {
        let asking = self.vocabulary.phrases.iter().filter(|(questions, _)| !questions.is_empty());
        let (mut questions, actions) = match any(asking, dice) {
            Some(phrase) if dice.chance(0.15) => phrase.clone(),
            _ => (vec![self.question(tree, dice)], self.actions(tree, dice)),
        };
        if questions.len() == 1 && dice.chance(0.15) {
            questions.push(self.question(tree, dice));
        }
        // The new actions need not come before all of the fallback.
        let above = if dice.chance(0.3) { below(tree.fallback.len() + 1, dice) } else { 0 };
        let leaf = Node::Leaf([&tree.fallback[..above.min(3)], &actions].concat());
        let node = any_node(tree, dice);
        *node = Node::fork(questions, leaf, take(node));
        Some(())
    }

    /// Lets a question choose between a leaf and a changed copy of it.
    fn split_leaf(&self, tree: &mut Tree, dice: &mut Dice) -> Option<()> {
        if tree.root.is_empty() || dice.chance(0.25) {
            let lowered: Vec<_> =
                tree.fallback.drain(..below(tree.fallback.len() + 1, dice)).collect();
            tree.root.leaves().into_iter().for_each(|leaf| leaf.extend_from_slice(&lowered));
        }
        let question = self.question(tree, dice);
        let nodes = tree.root.nodes().into_iter().enumerate();
        let (index, leaf) =
            any(nodes.filter(|(_, node)| node.depth() == 0 && !node.is_empty()), dice)?;
        let Node::Leaf(mut copy) = leaf.clone() else { return None };
        let place = below(copy.len(), dice);
        match dice.below(4) {
            0 => copy[place] = self.varied(copy[place].clone(), dice),
            1 => copy.insert(place, self.action(tree, dice)),
            2 => copy[..=place].rotate_right(1),
            _ => drop(copy.remove(place)),
        }
        let node = tree.root.at(index);
        *node = Node::fork(vec![question], Node::Leaf(copy), take(node));
        Some(())
    }

    /// Asks a question before the one that it follows.
    fn reorder_questions(&self, tree: &mut Tree, dice: &mut Dice) -> Option<()> {
        let first = any_fork(tree, dice)?;
        let Node::Fork(second) = &mut first.no else { return None };
        swap(&mut first.questions, &mut second.questions);
        swap(&mut first.yes, &mut second.yes);
        Some(())
    }

    /// Borrows a rule, a branch or the whole plan of another tree.
    fn graft(&self, tree: &mut Tree, dice: &mut Dice) -> Option<()> {
        let donor = any(&self.donors, dice)?;
        let (part, question) = (any(donor.root.nodes(), dice)?, self.question(tree, dice));
        let node = any_node(tree, dice);
        *node = match (dice.below(4), part) {
            (0, _) => part.clone(),
            (1, _) => Node::fork(vec![question], Node::Leaf(donor.fallback.clone()), take(node)),
            (_, Node::Fork(it)) => Node::fork(it.questions.clone(), it.yes.clone(), take(node)),
            (_, Node::Leaf(_)) => Node::fork(vec![question], part.clone(), take(node)),
        };
        Some(())
    }
}

fn insert(tree: &mut Tree, actions: Vec<Action>, dice: &mut Dice) -> Option<()> {
    let mut lists = tree.lists();
    let gaps =
        lists.iter().enumerate().flat_map(|(n, list)| (0..=list.len()).map(move |at| (n, at)));
    let (list, gap) = any(gaps, dice)?;
    lists[list].splice(gap..gap, actions);
    Some(())
}

fn any_node<'a>(tree: &'a mut Tree, dice: &mut Dice) -> &'a mut Node {
    let index = if dice.chance(0.25) { 0 } else { below(tree.root.count(), dice) };
    tree.root.at(index)
}

fn any_fork<'a>(tree: &'a mut Tree, dice: &mut Dice) -> Option<&'a mut Fork> {
    let (index, _) = any(tree.root.forks(), dice)?;
    match tree.root.at(index) {
        Node::Fork(fork) => Some(fork),
        Node::Leaf(_) => None,
    }
}
