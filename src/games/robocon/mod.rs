//! The robot contest "SAKURA AVENUE". `docs/reference/robot-contest.md` gives its rules and what is assumed.

mod action;
mod blocks;
mod cues;
mod deeds;
mod draw;
mod driver;
mod effects;
mod event;
mod fast_path;
mod field;
mod narration;
mod offers;
mod placing;
mod quantities;
mod refusal;
mod robot;
mod routes;
mod rules;
mod score;
mod standstill;
mod state;
mod team;
mod timing;
mod weeds;
mod zones;

use std::sync::LazyLock;

use serde_json::Value;

use crate::base::{Seed, Side};
use crate::language::Call;
use crate::language::catalogue::{Catalogue, Values};
use crate::play::{Game, Mind, Program, Recorder, Thousandths, Turn, View};
use action::Action;
pub(crate) use cues::{Hold, any_sign, cue};
pub use draw::route_map;
use fast_path::FastPath;
use robot::Robot;
use routes::Routes;
use rules::Rules;
use state::State;

static CATALOGUE: LazyLock<Catalogue> =
    LazyLock::new(|| Catalogue::from_json(include_str!("../../../blocks/robocon.json")));

/// The robot contest.
pub struct Robocon;

/// The rule options, the two robots, and the routes that each is narrow enough for.
pub struct Setup {
    rules: Rules,
    robots: [Robot; 2],
    routes: [&'static Routes; 2],
}

impl Game for Robocon {
    type Setup = Setup;
    type State = State;
    type Block = blocks::Block;
    type Quantity = quantities::Quantity;
    type Action = Action;
    type Refusal = refusal::Refusal;
    type Event = event::Event;
    type Memory = FastPath;

    fn catalogue() -> &'static Catalogue {
        &CATALOGUE
    }

    fn setup(rules: Values, robots: [Values; 2]) -> Setup {
        let rules = serde_json::from_value(Value::Object(rules)).expect("checked rules");
        let robots: [Robot; 2] = robots
            .map(|robot| serde_json::from_value(Value::Object(robot)).expect("a checked robot"));
        Setup {
            rules,
            routes: Side::BOTH.map(|side| Routes::for_width(robots[side].width_mm)),
            robots,
        }
    }

    fn joined(red: &Setup, blue: &Setup) -> Option<Setup> {
        Some(Setup {
            rules: red.rules.clone(),
            robots: [red.robots[Side::Red].clone(), blue.robots[Side::Blue].clone()],
            routes: [red.routes[Side::Red], blue.routes[Side::Blue]],
        })
    }

    fn revert(setup: &mut Setup, model: u32) {
        setup.rules.retry_loses_removed = model == 1;
    }

    fn quantity(name: &str) -> Option<Self::Quantity> {
        quantities::Quantity::named(name)
    }

    fn start(setup: &Setup, seed: Seed) -> State {
        State::new(setup, seed)
    }

    fn reseed(setup: &Setup, state: &mut State, seed: Seed) {
        state.reseed(setup, seed);
    }

    fn advance(setup: &Setup, state: &mut State, recorder: &mut impl Recorder<Self>) -> Turn {
        state.advance(setup, recorder)
    }

    #[inline(always)]
    fn measure(view: View<Self>, quantity: Self::Quantity) -> Thousandths {
        quantity.measure(view)
    }

    #[inline(always)]
    fn attempt(
        view: View<Self>,
        block: &Self::Block,
        _mind: &mut Mind<Self>,
    ) -> Result<Action, Self::Refusal> {
        block.errand(view).map(|errand| errand.next_action(view))
    }

    fn keep_to(view: View<Self>, block: &Self::Block) -> Option<Action> {
        block.kept_errand(view).map(|errand| errand.next_action(view))
    }

    #[inline]
    fn times_carried_out(view: View<Self>, block: &Self::Block) -> u16 {
        let team = &view.state.teams[view.side];
        match team.task.action {
            Action::Wait { length } => {
                ((view.state.now - team.task.began).0 / length.0).max(1) as u16
            }
            _ => block.was_carried_out(team).into(),
        }
    }

    fn fallback(_view: View<Self>, _mind: &mut Mind<Self>) -> Action {
        Action::Idle
    }

    #[inline(always)]
    fn act(
        setup: &Setup,
        state: &mut State,
        actions: [Option<Action>; 2],
        _recorder: &mut impl Recorder<Self>,
    ) {
        if let Some(action) = actions[Side::Red] {
            state.begin(setup, Side::Red, action);
        }
        if let Some(action) = actions[Side::Blue] {
            state.begin(setup, Side::Blue, action);
        }
    }

    fn never_doable(setup: &Setup, side: Side, call: &Call) -> Option<Self::Refusal> {
        call.meaning::<Self>().never_doable(&setup.robots[side], &setup.rules)
    }

    fn study(setup: &Setup, program: &Program<Self>) -> FastPath {
        FastPath::of(setup, program)
    }

    #[inline(always)]
    fn advance_unwatched(
        setup: &Setup,
        state: &mut State,
        programs: &[Program<Self>; 2],
        minds: &mut [Mind<Self>; 2],
        recorder: &mut impl Recorder<Self>,
    ) -> Turn {
        fast_path::advance(setup, state, programs, minds, recorder)
    }

    #[inline(always)]
    fn decide_unwatched(
        view: View<Self>,
        program: &Program<Self>,
        mind: &mut Mind<Self>,
    ) -> Action {
        if program.remembers() {
            return mind.memory.decide_remembering(view, program, &mut mind.notes);
        }
        mind.memory.decide(view, program)
    }
}
