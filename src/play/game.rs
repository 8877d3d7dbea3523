//! What a game must do to be played.

use crate::language::models::ModelCard;
use std::hash::Hash;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Notes, Outcome, Program};
use crate::base::{Dice, Millis, Purpose, Seed, Side};
use crate::language::Call;
use crate::language::catalogue::{Catalogue, Values};

/// The rules of a game, and the meaning of its blocks.
///
/// A game runs to its next decision, names the sides that must decide, and takes their actions
/// together. That covers timed actions, turns and hidden throws alike.
pub trait Game: Sized + 'static {
    /// What stays the same over all seeds: the rule options and the robots.
    type Setup: Send + Sync;
    /// A match at one moment.
    type State: Clone + Send + Sync;
    /// An action block with its arguments, read from its JSON with every default spelled out.
    type Block: DeserializeOwned + Send + Sync;
    /// A number that a condition can read.
    type Quantity: Copy + Send + Sync;
    /// What a side decides to do.
    type Action: Clone + Send + Sync + Serialize + DeserializeOwned;
    /// Why a block is not doable.
    type Refusal: Copy + Eq + Hash + Send;
    /// A change of state. It is written as an object with its name under `event`.
    type Event: Clone + Serialize + Send + Sync;
    /// What a strategy keeps between decisions, outside the game's state.
    type Memory: Memory;

    /// The game's declarations.
    fn catalogue() -> &'static Catalogue;

    /// The setup for checked rules and robots, given with every default spelled out.
    fn setup(rules: Values, robots: [Values; 2]) -> Self::Setup;

    /// The setup with the rules and red's robot of `red`, and blue's of `blue`; none without robots.
    fn joined(_red: &Self::Setup, _blue: &Self::Setup) -> Option<Self::Setup> {
        None
    }

    /// Makes `setup` play as the earlier version `model` of the simulation did.
    fn revert(_setup: &mut Self::Setup, _model: u32) {}

    /// The quantity that the catalogue calls `name`.
    fn quantity(name: &str) -> Option<Self::Quantity>;

    /// The state before the first decision.
    fn start(setup: &Self::Setup, seed: Seed) -> Self::State;

    /// Gives a match in progress the luck of another seed from here on.
    fn reseed(_setup: &Self::Setup, _state: &mut Self::State, _seed: Seed) {}

    /// Runs to the next moment at which something happens.
    fn advance(
        setup: &Self::Setup,
        state: &mut Self::State,
        recorder: &mut impl Recorder<Self>,
    ) -> Turn;

    /// Lets a strategy take note of the match before each of its decisions.
    fn observe(_view: View<Self>, _memory: &mut Self::Memory) {}

    /// The value of a quantity.
    fn measure(view: View<Self>, quantity: Self::Quantity) -> Thousandths;

    /// The action that `block` stands for now, or why it is not doable.
    fn attempt(
        view: View<Self>,
        block: &Self::Block,
        mind: &mut Mind<Self>,
    ) -> Result<Self::Action, Self::Refusal>;

    /// The next action of `block`, which sticks and gave the side's last one, unless it is done.
    fn keep_to(_view: View<Self>, _block: &Self::Block) -> Option<Self::Action> {
        None
    }

    /// How often the side's last action, which `block` gave, counts for a `times`. Only one that
    /// bulk play has repeated counts more than once.
    fn times_carried_out(_view: View<Self>, _block: &Self::Block) -> u16 {
        1
    }

    /// The action when no block is doable.
    fn fallback(view: View<Self>, mind: &mut Mind<Self>) -> Self::Action;

    /// Takes the action of each side that [`Game::advance`] named.
    fn act(
        setup: &Self::Setup,
        state: &mut Self::State,
        actions: [Option<Self::Action>; 2],
        recorder: &mut impl Recorder<Self>,
    );

    /// Hands `block` the learned model that it names.
    fn give_model(_block: &mut Self::Block, _model: &ModelCard) {}

    /// Why `side` can never do `call` in this setup, if it cannot.
    fn never_doable(_setup: &Self::Setup, _side: Side, _call: &Call) -> Option<Self::Refusal> {
        None
    }

    /// Roughly how long, in real time on one core, `call` thinks in a match in which every decision
    /// tries it.
    fn thinking_time(_setup: &Self::Setup, _call: &Call) -> Millis {
        Millis::ZERO
    }

    // The rest is for a game with a fast path, which must give the very same matches.

    /// The memory that `program` starts with, which may hold what the game has learnt of it.
    fn study(_setup: &Self::Setup, _program: &Program<Self>) -> Self::Memory {
        Self::Memory::default()
    }

    /// [`Game::advance`] when two programs play and nobody watches their decisions. It may pass
    /// over the decisions that it can foresee.
    #[inline]
    fn advance_unwatched(
        setup: &Self::Setup,
        state: &mut Self::State,
        _programs: &[Program<Self>; 2],
        _minds: &mut [Mind<Self>; 2],
        recorder: &mut impl Recorder<Self>,
    ) -> Turn {
        Self::advance(setup, state, recorder)
    }

    /// [`Program::decide`] when nobody watches. It may look the decision up.
    #[inline]
    fn decide_unwatched(
        view: View<Self>,
        program: &Program<Self>,
        mind: &mut Mind<Self>,
    ) -> Self::Action {
        program.decide(view, mind, &mut ())
    }
}

/// Where [`Game::advance`] stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// Whether red and whether blue must decide. Neither does if both are still busy.
    Decide([bool; 2]),
    /// The match has ended.
    Over(Outcome),
}

/// The match as one side sees it when it decides. The other's pending action is not in it.
pub struct View<'a, G: Game> {
    /// The rule options and the robots.
    pub setup: &'a G::Setup,
    /// The match now.
    pub state: &'a G::State,
    /// Whose view it is.
    pub side: Side,
}

impl<G: Game> Clone for View<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for View<'_, G> {}

/// A strategy's memory, which is reused from match to match.
pub trait Memory: Default + Send {
    /// Makes it behave as new.
    fn forget(&mut self);
}

impl Memory for () {
    fn forget(&mut self) {}
}

/// What belongs to a player rather than to the game.
pub struct Mind<G: Game> {
    /// The strategy's own dice.
    pub dice: Dice,
    /// What its game's blocks keep between decisions.
    pub memory: G::Memory,
    /// What its program does.
    pub notes: Notes,
}

impl<G: Game> Default for Mind<G> {
    fn default() -> Self {
        Self { dice: Dice::new(0, 0), memory: G::Memory::default(), notes: Notes::default() }
    }
}

impl<G: Game> Mind<G> {
    /// The mind in which `program` begins.
    pub(crate) fn of(setup: &G::Setup, program: &Program<G>) -> Self {
        Self { memory: G::study(setup, program), ..Self::default() }
    }

    /// Readies it for a new match.
    pub fn begin(&mut self, seed: Seed, side: Side) {
        self.dice = seed.dice(side, Purpose::Strategy);
        self.memory.forget();
        self.notes.clear();
    }
}

/// Whoever watches a match. `()` watches nothing, and compiles to nothing.
pub trait Recorder<G: Game> {
    /// Whether it looks at decisions. If not, those that change nothing may be skipped.
    fn watches_decisions(&self) -> bool {
        true
    }

    /// The state changed.
    fn event(&mut self, _ms: Millis, _side: Side, _event: G::Event) {}

    /// The decision in progress passed over a block.
    fn refused(&mut self, _refusal: G::Refusal) {}

    /// The decision of `side` in progress chose its action block number `block`, counted from 0
    /// over the enabled ones in the order of the file. The number after the last is the fallback's.
    fn chose(&mut self, _side: Side, _block: u32) {}

    /// The strategy of the decision in progress remembers this afterwards.
    fn noted(&mut self, _notes: &Notes) {}

    /// The side of `view` has decided.
    fn decided(&mut self, _view: View<G>, _action: &G::Action) {}

    /// A moment is complete: its events have happened, and its actions have begun.
    fn settled(&mut self, _state: &G::State) {}
}

impl<G: Game> Recorder<G> for () {
    #[inline]
    fn watches_decisions(&self) -> bool {
        false
    }
}

/// A quantity's value times 1,000, so that conditions compare whole numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Thousandths(pub i32);

impl Thousandths {
    /// No quantity goes beyond this, in either direction.
    const LIMIT: i32 = 2_000_000_000;

    /// A whole number.
    pub fn whole(count: impl Into<i32>) -> Self {
        Self(count.into() * 1000)
    }

    /// The value as a condition reads it.
    pub fn value(self) -> f64 {
        f64::from(self.0) / 1000.0
    }

    /// The least value that passes `test`, which turns from false to true at `threshold`.
    pub fn first_where(threshold: f64, test: impl Fn(f64) -> bool) -> Self {
        let near = ((threshold * 1000.0) as i32).clamp(-Self::LIMIT, Self::LIMIT);
        Self(
            (near - 2..near + 2)
                .find(|&candidate| test(Self(candidate).value()))
                .unwrap_or(near + 2),
        )
    }
}
