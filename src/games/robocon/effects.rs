//! What each action does when it ends.

use super::action::{Action, Fit};
use super::event::{Event, FoulCause};
use super::field::Waypoint;
use super::rules::RemovedSakura;
use super::state::State;
use super::team::Team;
use super::weeds::{Weed, WeedState};
use super::zones::{HALF_BLOOM_ZONES, Zone};
use super::{Robocon, Setup};
use crate::base::Side;
use crate::play::Recorder;

const DIE_FACES: u32 = 6;

impl State {
    /// Lets the action of `side`, which ends now, take effect.
    #[inline(always)]
    pub(super) fn take_effect(
        &mut self,
        setup: &Setup,
        side: Side,
        recorder: &mut impl Recorder<Robocon>,
    ) {
        let action = self.teams[side].task.action;
        let mut ending = Ending { state: self, setup, side, recorder };
        match action {
            Action::Drive { next, .. } => ending.arrive(next),
            Action::Wait { .. } | Action::Idle => {}
            _ => ending.apply(action),
        }
    }
}

/// An action at its end.
struct Ending<'a, R> {
    state: &'a mut State,
    setup: &'a Setup,
    side: Side,
    recorder: &'a mut R,
}

impl<R: Recorder<Robocon>> Ending<'_, R> {
    /// The effect of anything but a drive or a wait.
    #[inline(always)]
    fn apply(&mut self, action: Action) {
        match action {
            Action::Drive { .. } | Action::Wait { .. } | Action::Idle | Action::Rest => {}
            Action::Pick { .. }
            | Action::Place { .. }
            | Action::Remove { .. }
            | Action::Throw { .. }
                if self.has_mishap() =>
            {
                self.foul(FoulCause::Mishap);
            }
            Action::SetDie { face } => self.roll(face),
            Action::Pick { bottle, count } => {
                let stock = self.team().stock_mut(bottle);
                stock.supply -= count;
                stock.held += count;
                self.tell(Event::Picked { bottle, count });
            }
            Action::Place { zone, fit } => self.place(zone, fit),
            Action::Remove { zone } => self.remove(zone),
            Action::Throw { weed } => self.throw(weed),
            Action::StandWeed { weed } => {
                self.move_weed(weed, WeedState::Standing, Event::WeedStood { weed })
            }
            // It may have been toppled meanwhile.
            Action::LiftWeed { weed } if !self.team().weeds.is(weed, WeedState::Standing) => {}
            Action::LiftWeed { weed } | Action::FetchWeed { weed } => {
                self.move_weed(weed, WeedState::Held, Event::WeedTaken { weed });
            }
            Action::ShelterWeed { weed } => {
                self.move_weed(weed, WeedState::Sheltered, Event::WeedSheltered { weed })
            }
            Action::ReturnWeed { weed } => {
                self.move_weed(weed, WeedState::Standing, Event::WeedReturned { weed })
            }
            Action::Retry => self.restart(),
            Action::Declare => {
                self.state.declare(self.setup, self.side);
                self.tell(Event::Declared);
            }
        }
    }

    #[inline(always)]
    fn team(&mut self) -> &mut Team {
        &mut self.state.teams[self.side]
    }

    #[inline(always)]
    fn tell(&mut self, event: Event) {
        self.recorder.event(self.state.now, self.side, event);
    }

    #[inline(always)]
    fn has_mishap(&mut self) -> bool {
        let chance = self.setup.robots[self.side].chance.foul;
        chance > 0.0 && self.team().luck.fouls.chance(chance)
    }

    #[inline(always)]
    fn foul(&mut self, cause: FoulCause) {
        self.tell(Event::Foul { cause });
        self.state.begin(self.setup, self.side, Action::Retry);
    }

    #[inline(always)]
    fn arrive(&mut self, at: Waypoint) {
        self.team().at = at;
        self.tell(Event::Arrived { at });
        if !self.team().reached.entered_area_2 && at.is_in_area_2() {
            self.enter_area_2();
        }
    }

    #[inline(always)]
    fn enter_area_2(&mut self) {
        self.team().reached.entered_area_2 = true;
        self.state.first_scored.get_or_insert(self.side);
        self.tell(Event::EnteredArea2);
    }

    #[inline(always)]
    fn roll(&mut self, wanted: u8) {
        let chance = self.setup.robots[self.side].chance.die;
        let rolls = &mut self.team().luck.rolls;
        let (works, other) = (rolls.chance(chance), rolls.below(DIE_FACES - 1) as u8 + 1);
        let face = if works { wanted } else { other + u8::from(other >= wanted) };
        if face != std::mem::replace(&mut self.team().face, face) {
            self.team().reached.changed_die = true;
            self.state.first_scored.get_or_insert(self.side);
        }
        self.tell(Event::DieSet { face });
        if self.team().load() > face {
            self.foul(FoulCause::Overloaded);
        }
    }

    /// Judges the placing again, and puts in as many bottles as the robot places at once.
    #[inline(always)]
    fn place(&mut self, mut zone: Zone, fit: Fit) {
        let (side, rules) = (self.side, &self.setup.rules);
        let lawful = self.state.lawful_zones(rules, side).contains(zone);
        if !lawful && self.was_just_struck() {
            return self.foul(FoulCause::UnlawfulPlacing);
        }
        if !lawful || !self.state.zones.with_space().contains(zone) {
            self.team().last_called_off = self.state.now;
            return self.tell(Event::CalledOff { zone });
        }
        let mut bottles_left = self.setup.robots[side].place_at_once.min(self.team().sakura.held);
        while self.put_in(zone) && bottles_left > 1 {
            match zone
                .above()
                .filter(|&next| self.state.fitting_zones(rules, side, fit).contains(next))
            {
                Some(next) => (zone, bottles_left) = (next, bottles_left - 1),
                None => break,
            }
        }
    }

    /// Whether the opponent's latest hit or removal left too little time to stop.
    #[inline(always)]
    fn was_just_struck(&self) -> bool {
        let abort = self.state.teams[self.side].timing.abort;
        self.state.teams[self.side.foe()]
            .last_strike
            .is_some_and(|struck| self.state.now - struck < abort)
    }

    /// Puts one bottle in, and says whether it stood.
    #[inline(always)]
    fn put_in(&mut self, zone: Zone) -> bool {
        let (side, chance) = (self.side, self.setup.robots[self.side].chance.place);
        self.team().sakura.held -= 1;
        if chance < 1.0 && !self.team().luck.failures.chance(chance) {
            self.team().sakura.spent += 1;
            self.tell(Event::Lost { zone });
            return false;
        }
        self.state.zones.add(side, zone, self.setup.rules.zone_room);
        self.state.first_placed.get_or_insert(side);
        self.tell(Event::Placed { zone });
        if !self.team().reached.half_bloom
            && self.state.zones.count_held_by(side) >= HALF_BLOOM_ZONES
        {
            self.team().reached.half_bloom = true;
            self.tell(Event::HalfBloom);
        }
        if !self.team().reached.full_bloom && zone == Zone::LAST {
            self.team().reached.full_bloom = true;
            self.tell(Event::FullBloom);
        }
        true
    }

    #[inline(always)]
    fn remove(&mut self, zone: Zone) {
        self.state.zones.take(self.side.foe(), zone);
        match self.setup.rules.removed_sakura {
            RemovedSakura::Dropped => self.team().removed_dropped += 1,
            RemovedSakura::Held => self.team().removed_held += 1,
        }
        self.strike(Event::Removed { zone });
    }

    /// The opponent's bottles in the hold go back to their owner (rule 4.6).
    #[inline(always)]
    fn restart(&mut self) {
        self.team().restart();
        let removed = std::mem::take(&mut self.team().removed_held);
        if self.setup.rules.retry_loses_removed {
            self.team().removed_dropped += removed;
        } else {
            self.state.teams[self.side.foe()].sakura.supply += removed;
        }
        self.tell(Event::Restarted);
    }

    #[inline(always)]
    fn throw(&mut self, weed: Weed) {
        let team = self.team();
        team.herbicide.held -= 1;
        team.herbicide.spent += 1;
        let on_target = team.luck.hits.chance(team.timing.hit_chance);
        let weeds = &mut self.state.teams[self.side.foe()].weeds;
        if on_target && weeds.is(weed, WeedState::Standing) {
            weeds.set(weed, WeedState::Down);
            self.strike(Event::Toppled { weed });
        } else {
            self.tell(Event::Missed { weed });
        }
    }

    #[inline(always)]
    fn strike(&mut self, event: Event) {
        self.team().last_strike = Some(self.state.now);
        self.tell(event);
    }

    #[inline(always)]
    fn move_weed(&mut self, weed: Weed, to: WeedState, event: Event) {
        self.team().weeds.set(weed, to);
        self.tell(event);
    }
}
