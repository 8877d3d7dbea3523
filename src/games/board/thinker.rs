//! A strategy's searches, and a strategy that decides outside a simulated match.

use super::{Action, Board, BoardGame, Rules, State};
use crate::base::{Seed, Side};
use crate::language::Block;
use crate::play::players::{AlphaBeta, Budget, Mcts};
use crate::play::{Memory, Mind, Program, View};

/// The memory of a strategy's searches, and the budget of the decision at hand.
#[derive(Default)]
pub struct Searches<B: Board> {
    pub(super) budget: Budget,
    pub(super) alpha_beta: AlphaBeta,
    pub(super) mcts: Mcts,
    pub(super) solver: B::Solver,
}

impl<B: Board> Memory for Searches<B> {
    fn forget(&mut self) {
        self.budget = Budget::default();
        B::forget(&mut self.solver);
    }
}

/// A strategy that is asked for one move at a time, under its caller's clock.
///
/// ```
/// use sakusen::games::board::{Rules, State, Thinker, notation};
/// use sakusen::games::connect_four::Position;
/// use sakusen::play::players::{Budget, Limits};
///
/// let rules = Rules::standard::<Position>();
/// let state = State::new(&rules, notation::from_xfen::<Position>("7/7/7/7/OOO4/XXX4 X").unwrap());
/// let mut thinker = Thinker::new(sakusen::files::library::strategy("connect-four/alpha-beta")?.blocks());
/// let budget = Budget::simulated(Limits { depth: Some(4), ..Limits::default() });
/// let action = thinker.decide(&rules, &state, budget).unwrap();
/// assert_eq!(state.position.cell_of(action.choice.unwrap()).to_string(), "d1");
/// # use sakusen::games::board::Board;
/// # Ok::<(), sakusen::base::Problems>(())
/// ```
pub struct Thinker<B: Board> {
    program: Program<BoardGame<B>>,
    mind: Mind<BoardGame<B>>,
}

impl<B: Board> Thinker<B> {
    /// Compiles a strategy of the game on `B`, which has been supplied with its models.
    ///
    /// # Panics
    /// If it is for another game.
    pub fn new(blocks: &[Block]) -> Self {
        Self { program: Program::compile(blocks), mind: Mind::default() }
    }

    /// Readies it for a new game, with the dice of `seed`.
    pub fn begin(&mut self, seed: Seed) {
        self.mind.begin(seed, Side::Red);
    }

    /// A legal move for the side to move, found within `budget`; none if the game is over.
    ///
    /// The clocks of `state` are only what conditions read. A budget with no limit at all keeps a
    /// search within the clock going until it has read to the end or its watch stops it.
    pub fn decide(&mut self, rules: &Rules, state: &State<B>, budget: Budget) -> Option<Action> {
        if state.outcome(rules).is_some() {
            return None;
        }
        self.mind.memory.budget = budget;
        let view = View { setup: rules, state, side: state.position.mover() };
        Some(self.program.decide(view, &mut self.mind, &mut ()))
    }

    /// The positions looked at in the last decision.
    pub fn nodes(&self) -> u64 {
        self.mind.memory.budget.nodes()
    }
}
