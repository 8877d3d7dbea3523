//! Remembers a strategy's decisions from seed to seed, and from opponent to opponent.
//!
//! A decision is a pure function of a few counts, and two strategies meet the same counts again
//! and again: only the times differ between seeds. Looking a decision up is therefore exact.

use super::Decision;
use super::changes::{Changes, VisibleTask};
use crate::games::robocon::Robocon;
use crate::games::robocon::team::{Milestones, Team};
use crate::play::View;

/// A preset meets about a thousand situations against another over 100 seeds.
const SLOTS: usize = 4096;

/// A table costs more than it saves in so few matches, which is all that a search gives most candidates.
const MATCHES_WITHOUT_TABLE: u8 = 3;

/// The spare bits of a situation, which hold the state of a strategy's marks. One with more states
/// than fit makes every decision that is not skipped.
const STATE_BITS: std::ops::Range<u32> = 19..32;

/// Everything that a decision can depend on, packed.
#[derive(Clone, Copy, Debug)]
pub struct Situation([u64; 6]);

/// The decisions of one strategy. A newer one replaces whichever has its slot.
#[derive(Debug, Default)]
pub struct DecisionCache {
    slots: Vec<Option<(Situation, Decision)>>,
    /// Whether a situation has room for all that the strategy remembers.
    fits: bool,
    matches: u8,
    /// The bits of the opponent's [`pack`] that the strategy reads, so that the others make no difference.
    foe_mask: [u64; 2],
    reads_foe_task: bool,
    /// Whether it may read what follows from the opponent's robot: its room, or the length of a route.
    reads_foe_robot: bool,
}

impl DecisionCache {
    /// For a strategy whose conditions read `changes`. Its blocks read only zones and weeds,
    /// and its marks have so many `states`.
    pub(crate) fn new(changes: Changes, states: u64) -> Self {
        const PLACE: u64 = 0xff;
        const WEEDS_AND_REMOVED: u64 = 0xffff_ffff;
        let if_read = |kinds, bits: u64| if changes.includes_any(kinds) { bits } else { 0 };
        Self {
            foe_mask: [
                if_read(Changes::ARRIVAL, PLACE) | if_read(Changes::STOCK, !PLACE),
                WEEDS_AND_REMOVED | if_read(Changes::STOCK | Changes::PLACING, u64::MAX),
            ],
            reads_foe_task: changes.includes_any(Changes::TASK),
            reads_foe_robot: changes.includes_any(Changes::ROBOT),
            fits: states <= 1 << STATE_BITS.len(),
            ..Self::default()
        }
    }

    /// Notes that another match begins.
    pub(crate) fn begin_match(&mut self) {
        if self.matches < MATCHES_WITHOUT_TABLE {
            self.matches += 1;
        } else if self.slots.is_empty() && self.fits {
            self.slots = vec![None; SLOTS];
        }
    }

    /// The situation of the side of `view`, once it has passed so many time `thresholds`.
    #[inline(always)]
    pub fn situation(
        &self,
        View { setup, state, side }: View<Robocon>,
        thresholds: u16,
    ) -> Situation {
        let (own, foe) = (pack(&state.teams[side]), pack(&state.teams[side.foe()]));
        let foe_task = if self.reads_foe_task {
            state.teams[side.foe()].seen_doing(state.now).and_then(VisibleTask::of)
        } else {
            None
        };
        let foe_robot = match self.reads_foe_robot {
            true => {
                let robot = &setup.robots[side.foe()];
                u64::from(robot.capacity) << 51 | u64::from(robot.width_mm) << 54
            }
            false => 0,
        };
        Situation([
            own[0],
            own[1],
            foe[0] & self.foe_mask[0],
            foe[1] & self.foe_mask[1],
            state.zones.packed(side) | u64::from(thresholds) << 48,
            state.zones.packed(side.foe())
                | foe_task.map_or(0, |task| task as u64) << 48
                | foe_robot,
        ])
    }

    /// What was decided in `situation`, if that is still known.
    #[inline(always)]
    pub fn find(&self, situation: &Situation) -> Option<&Decision> {
        let (known, decision) = self.slots.get(situation.slot())?.as_ref()?;
        known.equals(situation).then_some(decision)
    }

    #[inline(always)]
    pub fn keep(&mut self, situation: Situation, decision: &Decision) {
        if let Some(slot) = self.slots.get_mut(situation.slot()) {
            *slot = Some((situation, *decision));
        }
    }
}

impl Situation {
    /// The same with the `state` of a strategy's marks.
    #[inline(always)]
    pub fn with(mut self, state: u64) -> Self {
        self.0[1] |= state << STATE_BITS.start;
        self
    }

    #[inline(always)]
    fn slot(&self) -> usize {
        let mix = |hash: u64, word: u64| (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (self.0.into_iter().fold(0, mix) >> (u64::BITS - SLOTS.ilog2())) as usize
    }

    /// Word by word, which is quicker than the call of `memcmp` that `==` makes.
    #[inline(always)]
    fn equals(&self, other: &Self) -> bool {
        (0..self.0.len()).all(|word| self.0[word] == other.0[word])
    }
}

/// What a decision can read of a team: its place and stock, then its weeds and milestones.
///
/// It names every field, so that a new one does not compile until it is packed or passed over here.
/// The bytes are in the order of the fields, so that the first word is one load.
#[inline(always)]
fn pack(team: &Team) -> [u64; 2] {
    let Team {
        at,
        face,
        sakura,
        herbicide,
        weeds,
        removed_held,
        reached: Milestones { entered_area_2, changed_die, half_bloom, full_bloom },
        removed_dropped: _,
        task: _,
        run: _,
        last_strike: _,
        last_called_off: _,
        timing: _,
        luck: _,
    } = *team;
    let place_and_stock = u64::from_le_bytes([
        at.number(),
        face,
        sakura.supply,
        sakura.held,
        sakura.spent,
        herbicide.supply,
        herbicide.held,
        herbicide.spent,
    ]);
    let reached =
        u32::from_le_bytes([entered_area_2, changed_die, half_bloom, full_bloom].map(u8::from));
    [
        place_and_stock,
        u64::from(weeds.bits()) | u64::from(removed_held) << 16 | u64::from(reached) << 32,
    ]
}
