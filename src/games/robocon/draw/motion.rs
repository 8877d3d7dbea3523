//! Where a robot is between waypoints.
//!
//! The model only says when each waypoint is reached. Between them the robot follows a cubic in
//! time that starts and stops at rest and keeps its speed through the waypoints of a straight run.

use super::plan::Spot;
use crate::base::{Millis, Side};
use crate::games::robocon::action::Action;
use crate::games::robocon::field::Waypoint;
use crate::games::robocon::state::State;
use crate::games::robocon::team::Task;
use crate::games::robocon::{Robocon, Setup};
use crate::play::Reel;

/// The last share of a retry, in which the robot is seen to be carried to the start.
const CARRIED: f32 = 0.25;

/// One segment being driven.
struct Leg {
    from: Waypoint,
    to: Waypoint,
    task: Task,
    /// Its mean speed in mm a ms.
    speed: f32,
    /// Whether it goes on from the leg before without stopping.
    continues: bool,
}

impl Leg {
    fn of(setup: &Setup, state: &State, side: Side) -> Option<Self> {
        let team = &state.teams[side];
        let (Action::Drive { next: to, .. }, Some(run)) = (team.task.action, team.run) else {
            return None;
        };
        let length = setup.routes[side].millimetres(run.from, to);
        let speed = length as f32 / (team.task.ends - team.task.began).0 as f32;
        Some(Self {
            from: run.from,
            to,
            task: team.task,
            speed,
            continues: run.millimetres > length,
        })
    }
}

/// The share of `task` that is done at `ms`.
pub(crate) fn share_done(task: &Task, ms: Millis) -> f32 {
    ((ms - task.began).0 as f32 / (task.ends - task.began).0.max(1) as f32).min(1.0)
}

/// The centre of `side`'s robot.
pub fn position(reel: &Reel<Robocon>, side: Side) -> Spot {
    let team = &reel.state().teams[side];
    let done = share_done(&team.task, reel.ms);
    if team.task.action == Action::Retry {
        let carried = ((done - (1.0 - CARRIED)) / CARRIED).max(0.0);
        return between(team.at, Waypoint::START, eased(carried, 0.0, 0.0));
    }
    let Some(leg) = Leg::of(reel.setup, reel.state(), side) else { return spot(team.at) };
    let first_state_from = |ms: Millis| reel.states.partition_point(|state| state.now < ms);
    let leg_in = |frame: usize| Leg::of(reel.setup, reel.states.get(frame)?, side);
    let before =
        first_state_from(leg.task.began).checked_sub(1).and_then(leg_in).filter(|_| leg.continues);
    let after = leg_in(first_state_from(leg.task.ends))
        .filter(|next| next.continues && next.from == leg.to);
    // The harmonic mean is below twice either speed, so the robot never overshoots.
    let slope = |other: Option<Leg>| {
        other.map_or(0.0, |other| 2.0 * other.speed / (other.speed + leg.speed))
    };
    between(leg.from, leg.to, eased(done, slope(before), slope(after)))
}

/// The waypoints from the next one to the goal; none unless the robot is driving.
pub(crate) fn way_ahead(reel: &Reel<Robocon>, side: Side) -> Vec<Spot> {
    let Some(Action::Drive { next, goal }) = reel.state().teams[side].doing(reel.ms) else {
        return Vec::new();
    };
    let onwards = |&at: &Waypoint| (at != goal).then(|| reel.setup.routes[side].next(at, goal));
    std::iter::successors(Some(next), onwards).map(spot).collect()
}

/// The cubic from 0 to 1 with these slopes at its ends.
fn eased(t: f32, start_slope: f32, end_slope: f32) -> f32 {
    t * t * (3.0 - 2.0 * t) + t * (1.0 - t) * ((1.0 - t) * start_slope - t * end_slope)
}

fn spot(waypoint: Waypoint) -> Spot {
    waypoint.point().map(|mm| mm as f32)
}

fn between(from: Waypoint, to: Waypoint, share: f32) -> Spot {
    let (from, to) = (spot(from), spot(to));
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}
