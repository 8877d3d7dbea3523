//! Orders that are given while the clock runs, and how they compare with the plan's.

use serde::{Deserialize, Serialize};

use super::Driver;
use crate::base::{Millis, Text};
use crate::language::Call;
use crate::play::{Narrated, View};

/// A robot without an order asks what the plan would do this often.
const LONGEST_PAUSE: Millis = Millis(500);

/// How a person drove against the clock.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Practice {
    /// The orders that the robot took up.
    pub orders: Vec<JudgedOrder>,
    /// When an order was dropped, and why it was not doable.
    pub dropped: Vec<(Millis, Text)>,
    /// How long the robot stood without an order while the plan had something to do.
    pub idle_ms: Millis,
}

/// An order beside the plan's choice at that moment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct JudgedOrder {
    /// When it was taken up.
    pub ms: Millis,
    /// What the robot then did.
    pub did: Text,
    /// What the plan would have done instead; nothing if they agree.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub instead: Option<Text>,
}

impl<G: Narrated> Driver<G> {
    /// Takes back what the last pause had left when the match ended.
    pub(super) fn stop_the_clock(&mut self, end: Millis) {
        if let Some(practice) = &mut self.person.practice {
            practice.idle_ms = practice.idle_ms - (self.idle_until.max(end) - end);
        }
    }

    /// Finds the action for the decision at hand, from the orders that have been given by now.
    pub(super) fn drive(&mut self, view: View<G>, orders: &[Call], at_ms: &[Millis]) {
        let now = G::now(view.state);
        let mut practice = self.person.practice.take().unwrap_or_default();
        let mind = &mut self.strategies.minds[view.side];
        let advice = self.strategies.programs[view.side].decide(view, mind, &mut ());
        let agrees = |action: &G::Action| {
            G::action_text(view, action) == G::action_text(view, &advice)
                || G::waits(action) && G::waits(&advice)
        };

        let given = at_ms.partition_point(|&ms| ms <= now);
        let fresh = &orders[std::mem::replace(&mut self.taken, given)..given];
        let newest = fresh.iter().rev().map(Call::meaning::<G>).find_map(|block| {
            let drop = |refusal| practice.dropped.push((now, G::refusal_text(refusal)));
            Some((G::attempt(view, &block, mind).map_err(drop).ok()?, block))
        });
        if let Some((action, _)) = &newest {
            let instead = (!agrees(action)).then(|| G::action_text(view, &advice));
            practice.orders.push(JudgedOrder {
                ms: now,
                did: G::action_text(view, action),
                instead,
            });
        }
        let (action, order) = newest.or_else(|| self.go_on(view)).unzip();
        let action = action.unwrap_or_else(|| {
            let length =
                at_ms.get(given).map_or(LONGEST_PAUSE, |&next| (next - now).min(LONGEST_PAUSE));
            if !G::waits(&advice) {
                practice.idle_ms = practice.idle_ms + length;
                self.idle_until = now + length;
            }
            G::pause(length).expect("only a game with robots is driven against the clock")
        });
        // The plan goes on counting only what it would have done itself.
        if !agrees(&action) {
            self.strategies.minds[view.side].notes.latest = None;
        }
        self.person.practice = Some(practice);
        self.take_up(view, action, order);
    }
}
