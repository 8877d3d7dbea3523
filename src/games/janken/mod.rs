//! Janken: rock, scissors and paper, thrown at the same time.

mod blocks;
mod draw;
mod hand;
mod history;
mod mixer;
mod narration;
mod quantities;
mod seat;
mod state;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::base::{Seed, Side};
use crate::language::Call;
use crate::language::catalogue::{Catalogue, Values};
use crate::play::{Game, Mind, Recorder, Thousandths, Turn, View};
use blocks::Block;
pub(crate) use blocks::{Ground, Refusal, Throw};
pub(crate) use hand::{Hand, Verdict};
use history::History;
use quantities::Quantity;
pub(crate) use seat::seat;
pub(crate) use state::State;

/// The game of janken.
pub struct Janken;

/// The rule options.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Rules {
    /// How many rounds a match has.
    pub throws: u16,
}

/// A change of state.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    /// A side showed its hand.
    Throw {
        /// The hand.
        hand: Hand,
        /// How it fared.
        result: Verdict,
        /// Whether that took the lead which the opponent last had.
        #[serde(skip)]
        overtakes: bool,
    },
}

impl Game for Janken {
    type Setup = Rules;
    type State = State;
    type Block = Block;
    type Quantity = Quantity;
    type Action = Throw;
    type Refusal = Refusal;
    type Event = Event;
    type Memory = History;

    fn catalogue() -> &'static Catalogue {
        static CATALOGUE: LazyLock<Catalogue> =
            LazyLock::new(|| Catalogue::from_json(include_str!("../../../blocks/janken.json")));
        &CATALOGUE
    }

    fn setup(rules: Values, _robots: [Values; 2]) -> Rules {
        serde_json::from_value(rules.into()).expect("checked rules")
    }

    fn quantity(name: &str) -> Option<Quantity> {
        Quantity::named(name)
    }

    fn start(_rules: &Rules, _seed: Seed) -> State {
        State::default()
    }

    fn advance(rules: &Rules, state: &mut State, _recorder: &mut impl Recorder<Self>) -> Turn {
        if state.played >= rules.throws {
            return Turn::Over(state.outcome());
        }
        // A moment without decisions opens the match, so that its replay starts with two fists.
        if !std::mem::replace(&mut state.ready, true) {
            return Turn::Decide([false; 2]);
        }
        state.round = state.played + 1;
        Turn::Decide([true; 2])
    }

    fn observe(View { state, side, .. }: View<Self>, history: &mut History) {
        if let Some(hands) = state.last.filter(|_| history.len() < state.played.into()) {
            history.add(hands[side], hands[side.foe()]);
        }
    }

    fn measure(view: View<Self>, quantity: Quantity) -> Thousandths {
        quantity.measure(view)
    }

    fn attempt(view: View<Self>, block: &Block, mind: &mut Mind<Self>) -> Result<Throw, Refusal> {
        block.attempt(view, mind)
    }

    fn fallback(_view: View<Self>, mind: &mut Mind<Self>) -> Throw {
        Throw(Hand::random(&mut mind.dice), Ground::Fallback)
    }

    fn act(
        _rules: &Rules,
        state: &mut State,
        actions: [Option<Throw>; 2],
        recorder: &mut impl Recorder<Self>,
    ) {
        let [Some(Throw(red, _)), Some(Throw(blue, _))] = actions else { return };
        let (hands, leader) = ([red, blue], state.leader);
        state.throw(hands);
        for side in Side::BOTH {
            let (hand, result) = (hands[side], hands[side].against(hands[side.foe()]));
            let overtakes = leader == Some(side.foe()) && state.leader == Some(side);
            recorder.event(state.now(), side, Event::Throw { hand, result, overtakes });
        }
    }

    fn never_doable(_rules: &Rules, _side: Side, call: &Call) -> Option<Refusal> {
        matches!(call.meaning::<Self>(), Block::Weighted { rock: 0, scissors: 0, paper: 0 })
            .then_some(Refusal::NoWeight)
    }
}
