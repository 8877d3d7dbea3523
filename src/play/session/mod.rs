//! A match in which a person gives orders, kept while it waits so that nobody thinks twice.

mod clocked;

pub use clocked::Practice;

use super::record::{Person, Scribe, Switch};
use super::strategies::Strategies;
use super::{Deciders, Narrated, Program, Record, Recorder, Run, Takeover, View};
use crate::base::json::to_json;
use crate::base::{Millis, Path, Problem, Problems, Purpose, Seed, Side};
use crate::text;

/// A match that waits for a person's next order.
pub(super) struct PausedMatch<G: Narrated> {
    seed: Seed,
    run: Run<G>,
    scribe: Scribe<G>,
    takeover: Takeover,
    driver: Driver<G>,
}

/// Both sides of a session.
struct Driver<G: Narrated> {
    strategies: Strategies<G>,
    person: Person,
    /// The order that is still being carried out.
    standing: Option<G::Block>,
    /// Which of the takeover's spells was last in force, and how many of its orders are taken up.
    spell: Option<usize>,
    taken: usize,
    /// The side whose memory has seen the moment at which the match waits.
    observed: Option<Side>,
    /// The action for the decision at hand, if it is the person's.
    action: Option<G::Action>,
    refused: Option<Problem>,
    /// The end of the last pause that counted as idle.
    idle_until: Millis,
}

impl<G: Narrated> PausedMatch<G> {
    /// Plays `takeover`, going on from `waiting` if it continues that, and leaves what then waits there.
    pub fn play(
        waiting: &mut Option<Self>,
        setup: &G::Setup,
        programs: &[Program<G>; 2],
        seed: Seed,
        takeover: &Takeover,
    ) -> Result<Record, Problems> {
        let continued =
            waiting.take().filter(|it| it.seed == seed && takeover.continues(&it.takeover));
        let mut session = continued.unwrap_or_else(|| Self::start(setup, programs, seed, takeover));
        session.takeover = takeover.clone();
        let mut seats = Seats { takeover, driver: &mut session.driver };
        let outcome = session.run.resume(setup, &mut seats, &mut session.scribe);
        let ended = outcome.is_some();
        if let Some(outcome) = outcome {
            session.driver.stop_the_clock(outcome.end_ms);
        }
        if let Some(problem) = session.driver.refused {
            return Err(problem.into());
        }
        let record =
            session.scribe.with(Person { waiting: !ended, ..session.driver.person.clone() });
        *waiting = (!ended).then_some(session);
        Ok(record)
    }

    fn start(
        setup: &G::Setup,
        programs: &[Program<G>; 2],
        seed: Seed,
        takeover: &Takeover,
    ) -> Self {
        let (mut scribe, mut strategies) =
            (Scribe::new(seed), Strategies::new(setup, programs.clone()));
        strategies.begin(seed);
        let person = Person {
            side: takeover.side,
            ordered_at: Vec::new(),
            decided_at: Vec::new(),
            waiting: false,
            practice: None,
            switches: Vec::new(),
        };
        let driver = Driver {
            strategies,
            person,
            standing: None,
            spell: None,
            taken: 0,
            observed: None,
            action: None,
            refused: None,
            idle_until: Millis::ZERO,
        };
        let run = Run::start(setup, seed, &mut scribe);
        Self { seed, run, scribe, takeover: takeover.clone(), driver }
    }
}

impl<G: Narrated> Driver<G> {
    /// Begins `spell`, at the first decision of its side.
    fn begin(&mut self, spell: &Takeover, setup: &G::Setup, state: &mut G::State) {
        (self.taken, self.standing) = (0, None);
        let (side, ms, luck) = (spell.side, G::now(state), spell.luck);
        let Strategies { programs, minds } = &mut self.strategies;
        if let Some(plan) = &spell.plan {
            programs[side] = Program::compile(plan);
            minds[side].notes.clear();
        }
        if let Some(luck) = luck {
            G::reseed(setup, state, luck);
            Side::BOTH.into_iter().for_each(|it| minds[it].dice = luck.dice(it, Purpose::Strategy));
        }
        if spell.plan.is_some() || luck.is_some() {
            let plan = spell.plan.as_ref().map(to_json);
            self.person.switches.push(Switch { side, ms, plan, luck });
        }
        if spell.at_ms.is_some() {
            self.person.decided_at.push((side, ms, ms));
        }
    }

    /// The action of the order that is still being carried out, if that is doable.
    fn go_on(&mut self, view: View<G>) -> Option<(G::Action, G::Block)> {
        let block = self.standing.take()?;
        Some((G::attempt(view, &block, &mut self.strategies.minds[view.side]).ok()?, block))
    }

    /// Makes `action`, which is that of the `order` if there is one, the decision at hand.
    fn take_up(&mut self, view: View<G>, action: G::Action, order: Option<G::Block>) {
        if let Some((.., last)) = self.person.decided_at.last_mut() {
            *last = G::now(view.state);
        }
        self.standing = order.filter(|_| G::carries_on(&action));
        self.action = Some(action);
    }
}

struct Seats<'a, G: Narrated> {
    takeover: &'a Takeover,
    driver: &'a mut Driver<G>,
}

impl<G: Narrated> Deciders<G> for Seats<'_, G> {
    /// Finds the person's action before the opponent decides, so that a pause gives nothing away.
    fn ready(&mut self, setup: &G::Setup, state: &mut G::State, deciding: [bool; 2]) -> bool {
        let (driver, now) = (&mut *self.driver, G::now(state));
        let Some((place, spell)) = self.takeover.spell_at(now).filter(|it| deciding[it.1.side])
        else {
            return true;
        };
        if driver.spell.replace(place) != Some(place) {
            driver.begin(spell, setup, state);
        }
        let (side, is_last) = (spell.side, place == self.takeover.earlier.len());
        let view = View { setup, state, side };
        if driver.observed.replace(side).is_none() {
            G::observe(view, &mut driver.strategies.minds[side].memory);
        }
        if let Some(at_ms) = &spell.at_ms {
            driver.drive(view, &spell.orders, at_ms);
            return true;
        }
        let index = driver.taken;
        let (action, block) = match (driver.go_on(view), spell.orders.get(index)) {
            (Some(standing), _) => standing,
            (None, None) => return spell.hand_back || !is_last,
            (None, Some(order)) => {
                let block = order.meaning::<G>();
                driver.taken += 1;
                if index == 0 {
                    driver.person.decided_at.push((side, now, now));
                }
                if is_last {
                    driver.person.ordered_at.push(now);
                }
                let mind = &mut driver.strategies.minds[side];
                match G::attempt(view, &block, mind).map_err(G::refusal_text) {
                    Ok(action) => (action, block),
                    Err(reason) => {
                        let message = text!(
                            "この指示は実行できません: {reason}",
                            "this order is not doable: {reason}",
                            reason
                        );
                        let root = Path::default();
                        let path = if is_last { root } else { root.key("earlier").index(place) };
                        driver.refused =
                            Some(Problem::error(path.key("orders").index(index), message));
                        return false;
                    }
                }
            }
        };
        let Strategies { programs, minds } = &mut driver.strategies;
        programs[side].look_on(view, &mut minds[side].notes);
        driver.take_up(view, action, Some(block));
        true
    }

    fn decide(&mut self, view: View<G>, recorder: &mut impl Recorder<G>) -> G::Action {
        let Driver { strategies, observed, action, .. } = &mut *self.driver;
        if *observed != Some(view.side) {
            return strategies.decide(view, recorder);
        }
        *observed = None;
        let (program, mind) = (&strategies.programs[view.side], &mut strategies.minds[view.side]);
        let Some(ordered) = action.take() else { return program.decide(view, mind, recorder) };
        recorder.noted(&mind.notes);
        ordered
    }
}
