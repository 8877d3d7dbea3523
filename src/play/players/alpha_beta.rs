//! Alpha-beta with iterative deepening. Each move's value is the one that plain minimax gives.

use super::table::TranspositionTable;
use super::{Basis, Budget, MOST_MOVES, Moves, Opinion, Thought, TurnGame, Verdict};

/// A game that is won with move number `n` is worth `WIN - n`, so sooner is better.
pub const WIN: i32 = 32_000;

/// An evaluator's values are kept within this, below every win.
const MOST_GUESSED: i32 = WIN - 100;

/// The table has at most 2^20 entries of 16 bytes.
const TABLE_BITS: std::ops::RangeInclusive<u32> = 8..=20;

/// A guess at how good an unfinished position is for the side to move. Zero is level.
pub trait Evaluator<G> {
    /// The guess.
    fn value(&mut self, position: &G) -> i32;

    /// How many nodes a guess costs besides the position's own, so that clocks keep up with it.
    fn extra_nodes(&self) -> u64 {
        0
    }
}

impl<G, F: FnMut(&G) -> i32> Evaluator<G> for F {
    #[inline]
    fn value(&mut self, position: &G) -> i32 {
        self(position)
    }
}

/// The search, with memory that is reused but carries nothing from one search to the next.
#[derive(Default)]
pub struct AlphaBeta {
    table: TranspositionTable,
}

impl AlphaBeta {
    /// Deepens from an unfinished position until `depth` or the budget's end, and gives the last
    /// whole iteration. The first is always finished.
    pub fn search<G: TurnGame>(
        &mut self,
        position: &G,
        depth: u32,
        evaluator: &mut impl Evaluator<G>,
        budget: &mut Budget,
    ) -> Opinion {
        let to_the_end = G::LONGEST - position.ply();
        let deepest = depth.min(budget.limits().depth.unwrap_or(depth)).clamp(1, to_the_end);
        // A small search stays in the cache with a small table.
        let bits = (deepest + 4).min(budget.nodes_left().max(1).ilog2());
        self.table.clear(bits.clamp(*TABLE_BITS.start(), *TABLE_BITS.end()));

        let mut search = Search { table: &mut self.table, evaluator, budget };
        let legal = position.legal();
        let mut values = [0; MOST_MOVES];
        for choice in legal {
            search.budget.spend(1 + search.evaluator.extra_nodes());
            values[usize::from(choice)] = -search.guess(&position.after(choice));
        }
        let mut reached = 1;
        loop {
            let value = |choice| values[usize::from(choice)];
            let think =
                |choice| Some(thought(value(choice), position.ply(), reached == to_the_end));
            let opinion = Opinion::new(legal.best_by(value), Basis::Depth(reached), legal, think);
            search.budget.report(&opinion);

            let open = legal.those(|choice| value(choice).abs() <= MOST_GUESSED);
            let forced = open.len() <= 1 || !(opinion.best - open).is_empty();
            if reached == deepest
                || open.is_empty()
                || forced && search.budget.is_thrifty()
                || search.budget.is_past_target()
            {
                return opinion;
            }
            for choice in open {
                match search.value(&position.after(choice), reached, -WIN, WIN) {
                    Some(value) => values[usize::from(choice)] = -value,
                    None => return opinion,
                }
            }
            reached += 1;
        }
    }
}

fn thought(value: i32, ply: u32, read_to_the_end: bool) -> Thought {
    let moves = || Some(((WIN - value.abs()) as u32 - ply).div_ceil(2) as u8);
    match value {
        _ if value > MOST_GUESSED => Thought::Wins(moves()),
        _ if value < -MOST_GUESSED => Thought::Loses(moves()),
        _ if read_to_the_end => Thought::Draws,
        _ => Thought::Score(value),
    }
}

struct Search<'a, E> {
    table: &'a mut TranspositionTable,
    evaluator: &'a mut E,
    budget: &'a mut Budget,
}

impl<E> Search<'_, E> {
    /// The value of a position without looking ahead.
    fn guess<G: TurnGame>(&mut self, position: &G) -> i32
    where
        E: Evaluator<G>,
    {
        match position.verdict() {
            Some(Verdict::Loss) => position.ply() as i32 - WIN,
            Some(_) => 0,
            None => self.evaluator.value(position).clamp(-MOST_GUESSED, MOST_GUESSED),
        }
    }

    /// The value of a position that is not lost, or a bound on it if it lies outside
    /// `alpha..beta`. None once the budget is spent.
    fn value<G: TurnGame>(&mut self, position: &G, depth: u32, alpha: i32, beta: i32) -> Option<i32>
    where
        E: Evaluator<G>,
    {
        if !self.budget.spend(1 + if depth == 0 { self.evaluator.extra_nodes() } else { 0 }) {
            return None;
        }
        let ply = position.ply() as i32;
        if position.ply() == G::LONGEST {
            return Some(0);
        }
        if depth == 0 {
            return Some(self.evaluator.value(position).clamp(-MOST_GUESSED, MOST_GUESSED));
        }
        if !position.winning().is_empty() {
            return Some(WIN - (ply + 1));
        }
        // One ply from the horizon, minimax cannot see that a move is unsafe.
        let moves = if depth == 1 { position.legal() } else { position.safe() };
        if moves.is_empty() {
            return Some(ply + 2 - WIN);
        }

        let known = self.table.get(position.key());
        let [mut low, mut high] = match known {
            Some(entry) if u32::from(entry.depth) == depth => [entry.low.into(), entry.high.into()],
            _ => [-WIN, WIN],
        };
        if low >= beta || low == high {
            return Some(low);
        } else if high <= alpha {
            return Some(high);
        }

        let first = known.map(|entry| entry.best).filter(|&choice| moves.contains(choice));
        let rest = moves - first.map_or(Moves::NONE, Moves::only);
        let rest = G::ORDER.iter().copied().filter(|&choice| rest.contains(choice));
        let (mut best_value, mut best) = (-WIN, 0);
        for choice in first.into_iter().chain(rest) {
            let floor = alpha.max(best_value);
            let value = -self.value(&position.after(choice), depth - 1, -beta, -floor)?;
            if value > best_value {
                (best_value, best) = (value, choice);
                if value >= beta {
                    break;
                }
            }
        }
        if best_value > alpha {
            low = best_value;
        }
        if best_value < beta {
            high = best_value;
        }
        self.table.put(position.key(), depth, [low, high], best);
        Some(best_value)
    }
}
