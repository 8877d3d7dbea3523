//! Games in which two sides take turns to make a line on a grid.
//!
//! A [`Board`] gives the positions; [`BoardGame`] makes a whole game of it, with blocks, clocks,
//! words and pictures.

mod action;
mod blocks;
mod cells;
mod draw;
mod effort;
mod grid;
mod hindsight;
mod learned;
mod narration;
pub mod notation;
mod quantities;
mod rules;
mod seat;
pub mod setup;
mod state;
mod tactics;
mod thinker;

use crate::language::models::ModelCard;
use std::marker::PhantomData;

pub use action::Action;
pub use blocks::Heuristic;
pub(crate) use blocks::Refusal;
pub use cells::{Cell, Cells};
pub use grid::{Board, BoardJob};
pub(crate) use learned::{BoardModel, NODES_PER_JUDGEMENT};
pub(crate) use narration::{basis_text, thought_text};
pub use rules::Rules;
pub(crate) use seat::seat;
pub(crate) use state::Event;
pub use state::State;
pub(crate) use thinker::Searches;
pub use thinker::Thinker;

use crate::base::{Millis, Seed};
use crate::language::Call;
use crate::language::catalogue::{Catalogue, Values};
use crate::play::players::{Basis, Moves, Opinion};
use crate::play::{Game, Mind, Recorder, Thousandths, Turn, View};

/// The game that is played on `B`.
pub struct BoardGame<B>(PhantomData<B>);

impl<B: Board> Game for BoardGame<B> {
    type Setup = Rules;
    type State = State<B>;
    type Block = blocks::Block;
    type Quantity = quantities::Quantity;
    type Action = Action;
    type Refusal = Refusal;
    type Event = Event;
    type Memory = Searches<B>;

    fn catalogue() -> &'static Catalogue {
        B::catalogue()
    }

    fn setup(rules: Values, _robots: [Values; 2]) -> Rules {
        Rules::from_values(rules)
    }

    fn quantity(name: &str) -> Option<Self::Quantity> {
        quantities::Quantity::named(name)
    }

    fn start(rules: &Rules, _seed: Seed) -> State<B> {
        State::new(rules, B::default())
    }

    fn advance(rules: &Rules, state: &mut State<B>, recorder: &mut impl Recorder<Self>) -> Turn {
        state.advance(rules, recorder)
    }

    fn observe(view: View<Self>, searches: &mut Searches<B>) {
        searches.budget = view.setup.budget(view.state.clock(view.side));
    }

    fn measure(view: View<Self>, quantity: Self::Quantity) -> Thousandths {
        quantity.measure(view)
    }

    fn attempt(
        view: View<Self>,
        block: &Self::Block,
        mind: &mut Mind<Self>,
    ) -> Result<Action, Refusal> {
        Ok(Action::chosen(&block.opinion(view, mind)?, mind))
    }

    fn fallback(view: View<Self>, mind: &mut Mind<Self>) -> Action {
        let any = Opinion::new(view.state.position.legal(), Basis::Lot, Moves::NONE, |_| None);
        Action::chosen(&any, mind)
    }

    fn act(
        _rules: &Rules,
        state: &mut State<B>,
        actions: [Option<Action>; 2],
        _recorder: &mut impl Recorder<Self>,
    ) {
        state.pending = actions[state.position.mover()];
    }

    fn give_model(block: &mut Self::Block, model: &ModelCard) {
        block.give_model(model);
    }

    fn thinking_time(rules: &Rules, call: &Call) -> Millis {
        effort::thinking_time::<B>(rules, call)
    }
}
