//! A person's part in a match. Their orders are blocks, so they are checked, and shared, like any.

use crate::language::models::Calls;
use serde::Serialize;
use serde_json::Value;

use crate::base::json::{Checker, Part};
use crate::base::{Millis, Problems, Seed, Side, Text};
use crate::language::catalogue::Catalogue;
use crate::language::{Block, Call, check_action, check_list};
use crate::text;

/// The most orders that one match may hold: as many as the longest match has turns, and to spare.
const MAX_ORDERS: usize = 20_000;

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
    /// Against the clock, when each order was given. The match then never waits: the robot takes up
    /// the latest doable order at its next decision, and stands still without one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_ms: Option<Vec<Millis>>,
    /// Blocks that stand in for the strategy's from here on.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "BlockJson[]"))]
    pub plan: Option<Vec<Block>>,
    /// The seed whose luck both sides have from here on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub luck: Option<Seed>,
    /// Whether the strategy plays on after the last order. If not, the match waits for the next.
    pub hand_back: bool,
    /// What the person played before this, the oldest first. Each lasts until the next begins,
    /// never waits, and has none of its own.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub earlier: Vec<Takeover>,
}

const KEYS: [&str; 8] =
    ["side", "from_ms", "orders", "at_ms", "plan", "luck", "hand_back", "earlier"];

impl Takeover {
    /// Checks the JSON of a takeover in the game of `catalogue`.
    pub fn check(json: &Value, catalogue: &Catalogue) -> Result<Self, Problems> {
        Checker::run(|checker| {
            let whole = Part::root(json);
            let takeover = Self::read(checker, &whole, &KEYS, catalogue)?;
            if takeover.spells().map(|spell| spell.orders.len()).sum::<usize>() > MAX_ORDERS {
                return checker.fail(&whole.path.key("orders"), too_many_orders());
            }
            if !takeover.spells().is_sorted_by(|one, next| one.from_ms < next.from_ms) {
                let message = text!(
                    "from_ms の小さい順に並べてください",
                    "each must begin before the next; order them by from_ms"
                );
                return checker.fail(&whole.path.key("earlier"), message);
            }
            Some(takeover)
        })
    }

    fn read(
        checker: &mut Checker,
        whole: &Part,
        keys: &[&'static str],
        catalogue: &Catalogue,
    ) -> Option<Self> {
        let members = checker.object(whole, keys)?;
        let side = checker.required(whole, &members, "side")?;
        let side = Side::BOTH[checker.one_of(side, &["red", "blue"], || text!("色", "side"))?];
        let from_ms = members.get("from_ms").and_then(|part| checker.number(part)).unwrap_or(0.0);
        let hand_back =
            members.get("hand_back").and_then(|part| checker.flag(part)).unwrap_or(false);
        let list = checker.required(whole, &members, "orders")?;
        if list.json.as_array().is_some_and(|orders| orders.len() > MAX_ORDERS) {
            return checker.fail(&list.path, too_many_orders());
        }
        let orders =
            checker.list(list, |checker, order| check_action(checker, order, catalogue))?;
        let at_ms = members.get("at_ms").and_then(|it| times(checker, it, orders.len(), catalogue));
        let plan = members.get("plan").and_then(|list| check_list(checker, list, catalogue));
        let luck = members.get("luck").and_then(|part| {
            let seed = part.json.as_u64().and_then(|seed| Seed::try_from(seed).ok());
            seed.or_else(|| checker.expected(part, &text!("シード", "a seed")))
        });
        let earlier = match members.get("earlier") {
            Some(list) => checker
                .list(list, |checker, spell| Self::read(checker, spell, &KEYS[..7], catalogue))?,
            None => Vec::new(),
        };
        Some(Self {
            side,
            from_ms: Millis(from_ms as u32),
            orders,
            at_ms,
            plan,
            luck,
            hand_back,
            earlier,
        })
    }

    /// The match that `before` made, until `side` goes on by itself with fresh `luck`, and with
    /// any `plan` in place of its own.
    pub fn switch(
        before: Option<&Self>,
        side: Side,
        from_ms: Millis,
        plan: Option<Vec<Block>>,
        luck: Seed,
    ) -> Self {
        let spells = before.into_iter().flat_map(Self::spells).filter(|it| it.from_ms < from_ms);
        let earlier = spells.map(|it| Self { earlier: Vec::new(), ..it.clone() }).collect();
        let (orders, luck) = (Vec::new(), Some(luck));
        Self { side, from_ms, orders, at_ms: None, plan, luck, hand_back: true, earlier }
    }

    /// The earlier ones and then this.
    fn spells(&self) -> impl Iterator<Item = &Self> {
        self.earlier.iter().chain([self])
    }

    /// The one that is in force at `now`, with its place among them all.
    pub(super) fn spell_at(&self, now: Millis) -> Option<(usize, &Self)> {
        if self.from_ms <= now {
            return Some((self.earlier.len(), self));
        }
        let index = self.earlier.partition_point(|spell| spell.from_ms <= now).checked_sub(1)?;
        Some((index, &self.earlier[index]))
    }

    /// Whether this is `other` with more orders, or handed back.
    pub(super) fn continues(&self, other: &Self) -> bool {
        (self.side, self.from_ms, &self.earlier) == (other.side, other.from_ms, &other.earlier)
            && (&self.at_ms, &self.plan, self.luck) == (&other.at_ms, &other.plan, other.luck)
            && self.orders.starts_with(&other.orders)
    }
}

fn times(
    checker: &mut Checker,
    list: &Part,
    orders: usize,
    catalogue: &Catalogue,
) -> Option<Vec<Millis>> {
    let times = checker.list(list, |checker, part| Some(Millis(checker.number(part)? as u32)))?;
    let message = if !catalogue.has_robots() {
        text!("このゲームでは時計は止まって待ちます", "this game is not driven against the clock")
    } else if times.len() != orders || !times.is_sorted() {
        text!(
            "指示ごとの時刻を、早い順に書いてください",
            "give a time for each order, the earliest first"
        )
    } else {
        return Some(times);
    };
    checker.fail(&list.path, message)
}

fn too_many_orders() -> Text {
    text!(
        "指示が多すぎます。上限は {MAX_ORDERS} 個です",
        "there are too many orders; the limit is {MAX_ORDERS}"
    )
}

impl Calls for Takeover {
    fn each_call(&mut self, visit: &mut dyn FnMut(&mut Call)) {
        self.earlier.each_call(visit);
        self.plan.iter_mut().for_each(|plan| plan.each_call(visit));
        self.orders.iter_mut().for_each(visit);
    }
}
