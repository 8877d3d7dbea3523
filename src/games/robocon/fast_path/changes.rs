//! What each event and action changes of all that a decision can read.

use std::ops::{BitOr, BitOrAssign};

use crate::games::robocon::action::Action;
use crate::games::robocon::event::Event;

/// Some kinds of change that a robot makes, as its opponent sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Changes(u8);

impl Changes {
    pub const NONE: Self = Self(0);
    /// A hit, a removal, a moved weed, a foul, a retry's end: so rare that every strategy is told.
    pub(crate) const RARE: Self = Self(1);
    /// A sakura went into a zone, or was lost.
    pub(crate) const PLACING: Self = Self(2);
    /// Its die, hold or supplies changed, or it entered area 2.
    pub(crate) const STOCK: Self = Self(4);
    /// It reached a waypoint.
    pub(crate) const ARRIVAL: Self = Self(8);
    /// It began or ended a [`VisibleTask`].
    pub(crate) const TASK: Self = Self(16);
    /// It is another robot, which only another match can bring.
    pub const ROBOT: Self = Self(32);

    /// What `event` changes for the opponent.
    #[inline(always)]
    pub fn of(event: Event) -> Self {
        match event {
            Event::Arrived { .. } => Self::ARRIVAL,
            Event::EnteredArea2 | Event::DieSet { .. } | Event::Picked { .. } => Self::STOCK,
            Event::Placed { .. } | Event::Lost { .. } | Event::HalfBloom | Event::FullBloom => {
                Self::PLACING | Self::TASK
            }
            Event::CalledOff { .. } => Self::TASK,
            Event::Missed { .. } => Self::STOCK | Self::TASK,
            Event::Removed { .. }
            | Event::Toppled { .. }
            | Event::WeedStood { .. }
            | Event::WeedTaken { .. }
            | Event::WeedSheltered { .. }
            | Event::WeedReturned { .. }
            | Event::Foul { .. }
            | Event::Restarted
            | Event::Declared => Self::RARE,
        }
    }

    pub(crate) fn includes_any(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for Changes {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Changes {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// An action that the opponent's conditions can ask about while it lasts.
#[derive(Clone, Copy)]
pub enum VisibleTask {
    Placing = 1,
    Removing,
    Throwing,
    Stopped,
}

impl VisibleTask {
    #[inline(always)]
    pub fn of(action: Action) -> Option<Self> {
        match action {
            Action::Place { .. } => Some(Self::Placing),
            Action::Remove { .. } => Some(Self::Removing),
            Action::Throw { .. } => Some(Self::Throwing),
            Action::Retry => Some(Self::Stopped),
            Action::Drive { .. }
            | Action::SetDie { .. }
            | Action::Pick { .. }
            | Action::StandWeed { .. }
            | Action::LiftWeed { .. }
            | Action::ShelterWeed { .. }
            | Action::FetchWeed { .. }
            | Action::ReturnWeed { .. }
            | Action::Declare
            | Action::Wait { .. }
            | Action::Idle
            | Action::Rest => None,
        }
    }
}
