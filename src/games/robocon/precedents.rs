//! Remembers a strategy's decisions from seed to seed.
//!
//! A decision is a pure function of a few counts, and two strategies meet the same counts again
//! and again: only the times differ between seeds. Looking a decision up is therefore exact.

use super::action::Action;
use super::plan::{Grounds, News};
use super::state::State;
use super::team::{Milestones, Team};
use crate::Side;

/// A preset meets about a thousand situations against another over 100 seeds.
const SLOTS: usize = 4096;

/// A table costs more than it saves in so few matches, which is all that a search gives most candidates.
const MATCHES_WITHOUT_TABLE: u8 = 3;

/// Everything that a decision can depend on, packed.
#[derive(Clone, Copy, Debug)]
pub struct Situation([u64; 6]);

/// A decision, with what planning ahead needs of it.
#[derive(Clone, Copy, Debug)]
pub struct Precedent {
    pub action: Action,
    pub grounds: Grounds,
    pub at_goal: Option<Action>,
}

/// The decisions of one strategy in one pairing. A newer one replaces whichever has its slot.
#[derive(Debug, Default)]
pub struct Precedents {
    slots: Vec<Option<(Situation, Precedent)>>,
    matches: u8,
}

/// The bits of a situation that a strategy can see, so that the others make no difference.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sight {
    foe_place_and_stock: u64,
    foe_marks: u64,
    foe_task: bool,
}

impl Sight {
    /// The sight of a strategy whose conditions heed `news`. Its blocks see only zones and weeds.
    pub fn of(news: News) -> Self {
        const FIRST_BYTE: u64 = 0xff;
        const WEEDS_AND_REMOVED: u64 = 0xffff_ffff;
        let if_heeded = |kind, bits: u64| if news.includes_any(kind) { bits } else { 0 };
        Self {
            foe_place_and_stock: if_heeded(News::ARRIVAL, FIRST_BYTE)
                | if_heeded(News::STOCK, !FIRST_BYTE),
            foe_marks: WEEDS_AND_REMOVED | if_heeded(News::STOCK | News::PLACING, u64::MAX),
            foe_task: news.includes_any(News::TASK),
        }
    }
}

impl Situation {
    /// What `side` has in `sight`, after `turns` of its conditions on the time.
    #[inline(always)]
    pub fn of(state: &State, side: Side, sight: &Sight, turns: u16) -> Self {
        let (own, foe, zones) = (&state.teams[side], &state.teams[side.foe()], &state.zones);
        let foe_task =
            if sight.foe_task { foe.seen_doing(state.now).map_or(0, Action::sign) } else { 0 };
        Self([
            own.place_and_stock(),
            own.marks(),
            foe.place_and_stock() & sight.foe_place_and_stock,
            foe.marks() & sight.foe_marks,
            zones.packed(side) | u64::from(turns) << 48,
            zones.packed(side.foe()) | u64::from(foe_task) << 48,
        ])
    }

    #[inline(always)]
    fn slot(&self) -> usize {
        let mix = |hash: u64, word: u64| (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (self.0.into_iter().fold(0, mix) >> (u64::BITS - SLOTS.ilog2())) as usize
    }

    #[inline(always)]
    fn equals(&self, other: &Self) -> bool {
        (0..self.0.len()).all(|word| self.0[word] == other.0[word])
    }
}

impl Team {
    #[inline(always)]
    fn place_and_stock(&self) -> u64 {
        let Self { at, face, sakura, herbicide, .. } = self;
        u64::from_le_bytes([
            at.number(),
            *face,
            sakura.supply,
            sakura.held,
            sakura.spent,
            herbicide.supply,
            herbicide.held,
            herbicide.spent,
        ])
    }

    #[inline(always)]
    fn marks(&self) -> u64 {
        let Milestones { entered_area_2, changed_die, half_bloom, full_bloom } = self.reached;
        let reached =
            u32::from_le_bytes([entered_area_2, changed_die, half_bloom, full_bloom].map(u8::from));
        u64::from(self.weeds.bits()) | u64::from(self.removed_held) << 16 | u64::from(reached) << 32
    }
}

impl Precedents {
    /// Notes that another match begins.
    pub fn begin_match(&mut self) {
        if self.matches < MATCHES_WITHOUT_TABLE {
            self.matches += 1;
        } else if self.slots.is_empty() {
            self.slots = vec![None; SLOTS];
        }
    }

    /// What was decided in `situation`, if that is still known.
    #[inline(always)]
    pub fn find(&self, situation: &Situation) -> Option<&Precedent> {
        let (known, precedent) = self.slots.get(situation.slot())?.as_ref()?;
        known.equals(situation).then_some(precedent)
    }

    pub fn keep(&mut self, situation: Situation, precedent: Precedent) {
        if let Some(slot) = self.slots.get_mut(situation.slot()) {
            *slot = Some((situation, precedent));
        }
    }
}
