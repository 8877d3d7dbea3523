//! All that can be seen of a position's moves without searching, worked out side by side.

use std::num::Wrapping;

use super::cells::{self, BOARD};
use super::lanes::{Lanes, One};
use super::parity::Pairing;
use super::position::Position;
use super::table::Key;

/// Seven columns, and an eighth that fills the second vector.
const COLUMNS: [u64; 8] = {
    use cells::column as c;
    [c(0), c(1), c(2), c(3), c(4), c(5), c(6), 0]
};

/// With fewer stones than this, mirror images meet often enough to be worth one key.
const MIRRORED_STONES: u32 = 12;

/// A position whose mover cannot win at once, with what its parent has worked out.
#[derive(Clone, Copy)]
pub struct Node {
    pub position: Position,
    pub stones: u32,
    /// The moves that do not lose at once.
    pub safe: u64,
    /// The cells of the fours that the mover can still make.
    live: u64,
    /// The opponent's threats.
    pub threats: u64,
}

impl Node {
    pub fn new(position: Position) -> Self {
        let live = cells::in_fours(Wrapping(BOARD ^ position.opponent())).0;
        let threats = cells::threats(Wrapping(position.opponent()), Wrapping(position.taken)).0;
        Self { position, stones: position.stones(), safe: position.safe_moves(), live, threats }
    }

    #[inline(always)]
    pub(crate) fn is_red(&self) -> bool {
        self.stones.is_multiple_of(2)
    }
}

/// A node's safe moves, by column. Sets of columns have a bit for each.
#[derive(Default)]
pub struct Moves {
    /// The columns that have a safe move.
    pub columns: u32,
    /// Those that leave the opponent no safe move.
    pub winning: u32,
    /// Those after which the opponent can be kept from ever winning.
    pub unbeatable: u32,
    threats: [u64; 8],
    replies: [u64; 8],
    opponent_live: [u64; 8],
}

impl Moves {
    /// Looks at every safe move of `node`.
    #[inline(always)]
    pub fn of<L: Lanes>(node: &Node) -> Self {
        let mut moves = Self::default();
        if L::COUNT == 1 || node.safe & (node.safe - 1) == 0 {
            let mut left = node.safe;
            while left != 0 {
                moves.look::<One>(node, left.trailing_zeros() as usize / 7);
                left &= left - 1;
            }
        } else {
            moves.look::<L>(node, 0);
            moves.look::<L>(node, L::COUNT);
        }
        moves
    }

    /// Fills in `L::COUNT` columns from `first` on.
    #[inline(always)]
    fn look<L: Lanes>(&mut self, node: &Node, first: usize) {
        let cell = L::all(node.safe) & L::load(&COLUMNS[first..]);
        let mine = L::all(node.position.mover) | cell;
        let taken = L::all(node.position.taken) | cell;
        let threats = cells::threats(mine, taken);
        let replies = cells::safe_moves(taken, threats);
        let open = mine ^ L::all(BOARD);
        let opponent_live = cells::in_fours(open);
        let pairing = Pairing::new(L::all(node.position.opponent()), taken, threats, node.is_red());
        let holes = pairing.holes();

        let present = cell.where_zero().zero_lanes();
        self.columns |= present << first;
        self.winning |= (present & replies.zero_lanes()) << first;
        self.unbeatable |= (present & (holes.zero_lanes() | opponent_live.zero_lanes())) << first;
        threats.store(&mut self.threats[first..]);
        replies.store(&mut self.replies[first..]);
        opponent_live.store(&mut self.opponent_live[first..]);
    }

    /// The node after the move in `column`.
    #[inline(always)]
    pub fn child(&self, node: &Node, column: usize) -> Node {
        let taken = node.position.taken | node.safe & COLUMNS[column];
        Node {
            position: Position { taken, mover: node.position.opponent() },
            stones: node.stones + 1,
            safe: self.replies[column],
            live: self.opponent_live[column],
            threats: self.threats[column],
        }
    }

    /// The key of the node after the move in `column`.
    #[inline(always)]
    pub fn key(&self, node: &Node, column: usize) -> Key {
        let Node { position, live, .. } = self.child(node, column);
        let key = Key::new(position.taken, position.mover & live, position.opponent() & node.live);
        if node.stones < MIRRORED_STONES { key.either_way_round() } else { key }
    }

    /// The least that the move in `column`, one of the `unbeatable`, scores.
    #[inline(always)]
    pub(crate) fn assured(&self, node: &Node, column: usize) -> i32 {
        let Node { position, threats, .. } = self.child(node, column);
        let [mover, taken, threats] = [position.mover, position.taken, threats].map(Wrapping);
        let pairing = Pairing::new(mover, taken, threats, node.is_red());
        if pairing.holes().0 == 0 { pairing.score(position.opponent()) } else { 0 }
    }
}
