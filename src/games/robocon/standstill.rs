//! A robot that stands for long with nothing to do, and the block that would get it going.

use serde_json::{Value, json};

use super::driver::Driver;
use super::robot::Function;
use super::state::State;
use super::weeds::WeedState;
use super::{Robocon, Setup};
use crate::base::{Millis, Side, Text};
use crate::play::{Narrated, Standstill, Trace, View};
use crate::text;

/// A driver may well wait for less than this on purpose.
const LONG: Millis = Millis(30_000);

pub fn first(setup: &Setup, trace: &Trace<Robocon>, side: Side) -> Option<Standstill> {
    let steps = trace.of_side(side);
    let mut waits =
        steps.chunk_by(|a, b| Robocon::waits(&a.0.action) && Robocon::waits(&b.0.action));
    waits.find_map(|spell| {
        let ((first, ..), (_, until, _)) = (spell.first()?, spell.last()?);
        let length =
            Some(*until - first.ms).filter(|&it| it >= LONG && Robocon::waits(&first.action))?;
        // In the middle, so that it is what lasted.
        let (situation, cures) = snag(setup, &spell[spell.len() / 2].0.state, side)?;
        Some(Standstill { length, situation, cures })
    })
}

fn snag(setup: &Setup, state: &State, side: Side) -> Option<(Text, Vec<Value>)> {
    let Driver { team, robot, rules, .. } = Driver::of(View { setup, state, side });
    let when = |quantity, then: &[&str]| json!({ "if": [quantity, ">=", 1], "then": then.iter().map(|it| json!({ "do": it })).collect::<Vec<_>>() });
    Some(if team.reached.full_bloom {
        (text!("満開になったあと", "after full bloom"), vec![json!({ "do": "declare" })])
    } else if team.weeds.any(WeedState::Down) {
        let mut cures = vec![when("me.weeds_down", &["retry"])];
        if !robot.without.contains(Function::Weeds) {
            cures.insert(0, when("me.weeds_down", &["stand_weed", "retry"]));
        }
        (text!("雑草を倒されたあと", "after a weed is toppled"), cures)
    } else if !team.weeds.all_upright(rules) {
        (text!("雑草を動かしたあと", "after moving a weed"), vec![json!({ "do": "return_weed" })])
    } else if team.sakura.held > 0 {
        let stack = json!({ "do": "place", "zones": "any", "per_zone": 15 });
        (text!("桜を持ったまま", "with sakura in its hold"), vec![json!({ "do": "place" }), stack])
    } else if team.removed_held > 0 && team.room(robot) == 0 {
        (
            text!("除去した桜で手がふさがると", "once removed bottles fill its hold"),
            vec![json!({ "do": "retry" })],
        )
    } else if team.sakura.supply > 0 {
        let refill = json!({ "do": "refill_sakura", "up_to": robot.capacity });
        (text!("桜を補充せずに", "with sakura left in the supply"), vec![refill])
    } else {
        return None;
    })
}
