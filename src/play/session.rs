//! A match in which a person gives orders, kept while it waits so that nobody thinks twice.

use super::record::{Person, Scribe};
use super::strategies::Strategies;
use super::{Deciders, Narrated, Record, Recorder, Run, Takeover, View};
use crate::base::{Path, Problem, Problems, Seed, Side};
use crate::text;

/// A match that waits for a person's next order.
pub(super) struct PausedMatch<G: Narrated> {
    seed: Seed,
    run: Run<G>,
    scribe: Scribe<G>,
    driver: Driver<G>,
}

/// The person's side of a session.
struct Driver<G: Narrated> {
    takeover: Takeover,
    person: Person,
    /// The order that is still being carried out.
    standing: Option<G::Block>,
    /// Which of the takeover's spells was last in force, and how many of its orders are taken up.
    spell: usize,
    taken: usize,
    /// The side whose memory has seen the moment at which the match waits.
    observed: Option<Side>,
    /// The action for the decision at hand, if it is the person's.
    action: Option<G::Action>,
    refused: Option<Problem>,
}

impl<G: Narrated> PausedMatch<G> {
    /// Plays `takeover`, going on from `waiting` if it continues that, and leaves what then waits there.
    pub fn play(
        waiting: &mut Option<Self>,
        setup: &G::Setup,
        strategies: &mut Strategies<G>,
        seed: Seed,
        takeover: &Takeover,
    ) -> Result<Record, Problems> {
        let continued = waiting
            .take()
            .filter(|earlier| earlier.seed == seed && takeover.continues(&earlier.driver.takeover));
        let mut session = continued.unwrap_or_else(|| {
            strategies.begin(seed);
            Self::start(setup, seed, takeover)
        });
        session.driver.takeover = takeover.clone();
        let mut seats = Seats { strategies, driver: &mut session.driver };
        let ended = session.run.resume(setup, &mut seats, &mut session.scribe).is_some();
        if let Some(problem) = session.driver.refused {
            return Err(problem.into());
        }
        let record =
            session.scribe.with(Person { waiting: !ended, ..session.driver.person.clone() });
        *waiting = (!ended).then_some(session);
        Ok(record)
    }

    fn start(setup: &G::Setup, seed: Seed, takeover: &Takeover) -> Self {
        let mut scribe = Scribe::new(seed);
        let person = Person {
            side: takeover.side,
            ordered_at: Vec::new(),
            decided_at: Vec::new(),
            waiting: false,
        };
        let driver = Driver {
            takeover: takeover.clone(),
            person,
            standing: None,
            spell: 0,
            taken: 0,
            observed: None,
            action: None,
            refused: None,
        };
        Self { seed, run: Run::start(setup, seed, &mut scribe), scribe, driver }
    }
}

struct Seats<'a, G: Narrated> {
    strategies: &'a mut Strategies<G>,
    driver: &'a mut Driver<G>,
}

impl<G: Narrated> Deciders<G> for Seats<'_, G> {
    /// Finds the person's action before the opponent decides, so that a pause gives nothing away.
    fn ready(&mut self, setup: &G::Setup, state: &G::State, deciding: [bool; 2]) -> bool {
        let driver = &mut *self.driver;
        let now = G::now(state);
        let Some((place, spell)) = driver.takeover.spell_at(now) else {
            return true;
        };
        if place != driver.spell {
            (driver.spell, driver.taken, driver.standing) = (place, 0, None);
        }
        let (side, is_last) = (spell.side, place == driver.takeover.earlier.len());
        if !deciding[side] {
            return true;
        }
        let (view, mind) = (View { setup, state, side }, &mut self.strategies.minds[side]);
        if driver.observed.replace(side).is_none() {
            G::observe(view, &mut mind.memory);
        }
        let standing = driver
            .standing
            .take()
            .and_then(|block| Some((G::attempt(view, &block, mind).ok()?, block)));
        let index = driver.taken;
        let (action, block) = match (standing, spell.orders.get(index)) {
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
        if let Some((.., last)) = driver.person.decided_at.last_mut() {
            *last = now;
        }
        driver.standing = G::carries_on(&action).then_some(block);
        driver.action = Some(action);
        true
    }

    fn decide(&mut self, view: View<G>, recorder: &mut impl Recorder<G>) -> G::Action {
        if self.driver.observed != Some(view.side) {
            return self.strategies.decide(view, recorder);
        }
        self.driver.observed = None;
        let Strategies { programs, minds } = &mut *self.strategies;
        self.driver
            .action
            .take()
            .unwrap_or_else(|| programs[view.side].decide(view, &mut minds[view.side], recorder))
    }
}
