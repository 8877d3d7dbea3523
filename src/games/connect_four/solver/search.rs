//! The search, which answers one question: is the score at least a target?

use std::hint::select_unpredictable;

use super::bounds::{Bounds, win_with};
use super::lanes::{Lanes, One};
use super::moves::{Moves, Node};
use super::position::{BadMove, Position};
use super::promise::Promise;
use super::table::{Key, TranspositionTable};

/// The nodes between two questions to the caller's stop condition: well under a millisecond.
const NODES_BETWEEN_CHECKS: u64 = 512;

/// A search's table, its count of nodes, and when it must give up.
pub struct Search<'a> {
    table: &'a mut TranspositionTable,
    /// The positions whose moves have been looked at.
    pub nodes: u64,
    /// The most that `nodes` may become.
    pub limit: u64,
    /// Whether to use vector instructions where the processor has them. Results are the same.
    pub vectors: bool,
    stop: &'a mut dyn FnMut(u64) -> bool,
    stopped: bool,
    next_check: u64,
}

impl<'a> Search<'a> {
    pub fn new(
        table: &'a mut TranspositionTable,
        limit: u64,
        stop: &'a mut dyn FnMut(u64) -> bool,
    ) -> Self {
        table.open();
        Self { table, nodes: 0, limit, vectors: true, stop, stopped: false, next_check: 0 }
    }

    /// Bounds on the score of `position` that lie on one side of `target`: at least it, or under
    /// it. `None` if the search had to give up.
    pub fn test(&mut self, position: Position, target: i32) -> Option<Bounds> {
        let plain = plain_bounds(position);
        if target <= plain.lower.into() || target > plain.upper.into() {
            return Some(plain);
        }
        self.next_check = self.next_check.min(self.limit);
        let score = self.start(&Node::new(position), target)?;
        Some(plain.and(Bounds::shown(score, target)))
    }

    /// Narrows `known` down to the score of `position`, or as far as it gets before giving up.
    pub fn narrow(&mut self, position: Position, known: &mut Bounds) -> Option<i8> {
        *known = known.and(plain_bounds(position));
        while known.lower < known.upper {
            *known = known.and(self.test(position, known.next_target())?);
        }
        Some(known.lower)
    }

    /// What the table and the stones themselves show of each move's score, at the cost of no node.
    pub fn glance(&self, position: Position) -> [Option<Bounds>; 7] {
        let mut known = std::array::from_fn(|column| match position.after(column as u8) {
            Ok(child) => Some(-plain_bounds(child)),
            Err(BadMove::Wins) => Some(plain_bounds(position)),
            Err(BadMove::Full | BadMove::NoSuchColumn) => None,
        });
        if position.winning_moves() == 0 {
            let node = Node::new(position);
            let moves = Moves::of::<One>(&node);
            for column in Columns(moves.columns) {
                let mut found = -self.table.get(moves.key(&node, column));
                if moves.unbeatable >> column & 1 == 1 {
                    found.lower = found.lower.max(moves.assured(&node, column) as i8);
                }
                known[column] = known[column].map(|plain| plain.and(found));
            }
        }
        known
    }

    fn start(&mut self, node: &Node, target: i32) -> Option<i32> {
        #[cfg(target_arch = "x86_64")]
        if self.vectors
            && is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt")
        {
            // SAFETY: the processor has every feature that `wide` is compiled for.
            return unsafe { self.wide(node, target) };
        }
        self.plain(node, target)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    fn wide(&mut self, node: &Node, target: i32) -> Option<i32> {
        self.visit::<super::lanes::avx2::Four>(node, target, |search, child, target| {
            search.wide(child, target)
        })
    }

    fn plain(&mut self, node: &Node, target: i32) -> Option<i32> {
        self.visit::<One>(node, target, Self::plain)
    }

    /// A lower bound that reaches `target`, or an upper bound that does not.
    ///
    /// `node` has a safe move. Its parent has looked it up in the table, and will store the result.
    #[inline(always)]
    fn visit<L: Lanes>(
        &mut self,
        node: &Node,
        target: i32,
        deeper: impl Fn(&mut Self, &Node, i32) -> Option<i32>,
    ) -> Option<i32> {
        if node.stones >= 40 {
            return Some(0);
        }
        if self.nodes >= self.next_check {
            self.check()?;
        }
        self.nodes += 1;

        let moves = Moves::of::<L>(node);
        if moves.winning != 0 {
            return Some(win_with(node.stones + 3));
        }
        let (least, most) = (-win_with(node.stones + 4), win_with(node.stones + 5));
        if most < target {
            return Some(most);
        }
        if least >= target {
            return Some(least);
        }
        for column in Columns(moves.unbeatable) {
            let assured = moves.assured(node, column);
            if assured >= target {
                return Some(assured);
            }
        }

        // Waiting for memory is most of the time, so all reads start before the moves are judged.
        let mut keys = [Key::default(); 8];
        for column in Columns(moves.columns) {
            keys[column] = moves.key(node, column);
            self.table.prefetch(keys[column]);
        }
        let (promise, mut queue) = (Promise::new(node), [0; 8]);
        for column in Columns(moves.columns) {
            queue[column] = promise.of(&moves.child(node, column), column);
        }

        // The table may settle the node, or rule moves out.
        let (mut at_least, mut at_most) = (least, least);
        for column in Columns(moves.columns) {
            let known = -self.table.get(keys[column]);
            let refuted = i32::from(known.upper) < target;
            at_least = at_least.max(known.lower.into());
            at_most = at_most.max(select_unpredictable(refuted, known.upper.into(), least));
            queue[column] = select_unpredictable(refuted, 0, queue[column]);
        }
        if at_least >= target {
            return Some(at_least);
        }

        loop {
            let next = queue.into_iter().fold(0, u32::max);
            if next == 0 {
                return Some(at_most);
            }
            let (column, before) = (next as usize % 8, self.nodes);
            queue = queue.map(|promise| if promise == next { 0 } else { promise });
            let reply = deeper(self, &moves.child(node, column), 1 - target)?;
            let shown = Bounds::shown(reply, 1 - target);
            self.table.put(keys[column], shown, self.nodes - before);
            if -reply >= target {
                return Some(-reply);
            }
            at_most = at_most.max(-reply);
        }
    }

    /// `None` if it is time to give up. Once the caller has said so, it stays so.
    #[cold]
    fn check(&mut self) -> Option<()> {
        self.stopped = self.stopped || (self.stop)(self.nodes);
        if self.stopped || self.nodes >= self.limit {
            return None;
        }
        self.next_check = (self.nodes + NODES_BETWEEN_CHECKS).min(self.limit);
        Some(())
    }
}

/// The columns in a set, from the left.
struct Columns(u32);

impl Iterator for Columns {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let set = self.0;
        self.0 &= set.wrapping_sub(1);
        (set != 0).then_some(set.trailing_zeros() as usize % 8)
    }
}

/// What the next two stones show of the score of `position`.
fn plain_bounds(position: Position) -> Bounds {
    let win_in = |stones| win_with(position.stones() + stones);
    if position.winning_moves() != 0 {
        Bounds::new(win_in(1), win_in(1))
    } else if position.safe_moves() == 0 {
        Bounds::new(-win_in(2), -win_in(2))
    } else {
        Bounds::new(-win_in(4), win_in(3))
    }
}
