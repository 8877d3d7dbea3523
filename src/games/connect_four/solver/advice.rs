//! Choosing a move within a budget of nodes.

use super::bounds::Bounds;
use super::position::Position;
use super::search::Search;

/// A sixteenth of the budget goes on the exact score, and as much again on the other moves.
const REFINING_SHARE: u64 = 16;

/// What the solver found out about the moves of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The equally good moves to choose from, as columns from 0. Each keeps the position's win or
    /// draw. Empty if the search gave up before it knew the result, or if the board is full.
    pub best: Vec<u8>,
    /// What is known of the position's score.
    pub score: Bounds,
    /// What is known of each column's score for the side to move; `None` where it is full.
    pub moves: [Option<Bounds>; 7],
    /// Whether the one best move is the opening book's.
    pub from_book: bool,
    /// The nodes searched.
    pub nodes: u64,
}

impl Advice {
    /// What is known of `position` without searching.
    pub(super) fn at_a_glance(search: &Search, position: Position) -> Self {
        let moves = search.glance(position);
        let mut advice =
            Self { best: Vec::new(), score: Bounds::ANY, moves, from_book: false, nodes: 0 };
        advice.update(search, position);
        advice
    }

    /// The same, when the book says that `column` wins.
    pub(super) fn booked(mut self, column: u8) -> Self {
        let win = Bounds::shown(1, 1);
        self.moves[usize::from(column)] = self.moves[usize::from(column)].map(|it| it.and(win));
        Self { best: vec![column], score: self.score.and(win), from_book: true, ..self }
    }

    /// Searches until it knows whether `position` is won, drawn or lost.
    pub(super) fn settle(&mut self, search: &mut Search, position: Position, budget: u64) {
        // Early ends are found far sooner by asking for them than by asking for any win.
        search.limit = budget / REFINING_SHARE;
        while self.score.exact().is_none() {
            let Some(()) = self.test(search, position, self.score.next_target()) else { break };
        }
        search.limit = budget;
        while self.score.result().is_none() {
            let target = i32::from(self.score.upper > 0);
            let Some(()) = self.test(search, position, target) else { break };
        }
        self.update(search, position);
    }

    /// Looks for the moves that are as good as the best, and then for the others' scores.
    pub(super) fn compare(&mut self, search: &mut Search, position: Position, budget: u64) {
        let Some(score) = self.score.exact() else { return };
        search.limit = budget.min(search.nodes.saturating_add(budget / REFINING_SHARE));
        for exactly in [false, true] {
            for (column, known) in (0..).zip(&mut self.moves) {
                let (Some(known), Ok(child)) = (known, position.after(column)) else { continue };
                let mut reply = -*known;
                if exactly {
                    search.narrow(child, &mut reply);
                } else if known.lower < score && known.upper == score {
                    let shown = search.test(child, 1 - i32::from(score));
                    reply = reply.and(shown.unwrap_or(Bounds::ANY));
                }
                *known = -reply;
            }
        }
        self.update(search, position);
    }

    /// Finds out whether the score is at least `target`. `None` if the search gave up.
    pub(super) fn test(
        &mut self,
        search: &mut Search,
        position: Position,
        target: i32,
    ) -> Option<()> {
        self.score = self.score.and(search.test(position, target)?);
        // The move that reached the target is the table's latest entry, so it is still there.
        self.update(search, position);
        Some(())
    }

    fn update(&mut self, search: &Search, position: Position) {
        let cap = Bounds { upper: self.score.upper, ..Bounds::ANY };
        for (known, seen) in self.moves.iter_mut().zip(search.glance(position)) {
            *known = known.zip(seen).map(|(known, seen)| known.and(seen).and(cap));
        }
        let moves = self.moves.iter().flatten();
        let lower = moves.clone().map(|known| known.lower).max().unwrap_or(0);
        let upper = moves.clone().map(|known| known.upper).max().unwrap_or(0);
        self.score = self.score.and(Bounds { lower, upper });
        self.nodes = search.nodes;

        let top = moves.map(|known| (known.lower, known.upper)).max();
        let is_best = |&column: &u8| {
            self.moves[usize::from(column)].is_some_and(|it| Some((it.lower, it.upper)) == top)
        };
        let settled = self.score.result().is_some();
        self.best = if settled { (0..7).filter(is_best).collect() } else { Vec::new() };
    }
}
