//! A person's part in a match. Their orders are blocks, so they are checked, and shared, like any.

use serde::Serialize;
use serde_json::Value;

use crate::catalogue::Catalogue;
use crate::document::{Checker, Part};
use crate::strategy::{Call, check_action};
use crate::{Millis, Problems, Side, text};

/// The most orders that one match may hold: as many as the longest match has turns, and to spare.
pub const MAX_ORDERS: usize = 20_000;

/// One side's decisions from some moment on, made by a person.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Takeover {
    /// The side that the person plays.
    pub side: Side,
    /// Its decisions before this moment are its strategy's.
    pub from_ms: Millis,
    /// The person's orders so far. Each lasts until its action is done or it is no longer doable.
    pub orders: Vec<Call>,
    /// Whether the strategy plays on after the last order. If not, the match waits for the next.
    pub hand_back: bool,
}

impl Takeover {
    /// Checks the JSON of a takeover in the game of `catalogue`.
    pub fn check(json: &Value, catalogue: &Catalogue) -> Result<Self, Problems> {
        Checker::run(|checker| {
            let whole = Part::root(json);
            let members = checker.object(&whole, &["side", "from_ms", "orders", "hand_back"])?;
            let side = checker.required(&whole, &members, "side")?;
            let side =
                Side::BOTH[checker.one_of(side, &["red", "blue"], || text!("色", "side"))?];
            let from_ms =
                members.get("from_ms").and_then(|part| checker.number(part)).unwrap_or(0.0);
            let hand_back =
                members.get("hand_back").and_then(|part| checker.flag(part)).unwrap_or(false);
            let list = checker.required(&whole, &members, "orders")?;
            if list.json.as_array().is_some_and(|orders| orders.len() > MAX_ORDERS) {
                let message = text!(
                    "指示が多すぎます。上限は {MAX_ORDERS} 個です",
                    "there are too many orders; the limit is {MAX_ORDERS}"
                );
                return checker.fail(&list.path, message);
            }
            let orders =
                checker.list(list, |checker, order| check_action(checker, order, catalogue))?;
            Some(Self { side, from_ms: Millis(from_ms as u32), orders, hand_back })
        })
    }

    /// Whether this is `earlier` with more orders, or handed back.
    pub(super) fn continues(&self, earlier: &Self) -> bool {
        (self.side, self.from_ms) == (earlier.side, earlier.from_ms)
            && self.orders.starts_with(&earlier.orders)
    }
}
