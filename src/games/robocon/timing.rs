//! How fast a robot is in one match, after variation and boosts.

use super::robot::{Function, Robot};
use crate::base::{Dice, Millis};

const BOOSTED_TIME: f64 = 0.5;
const BOOSTED_DRIVE: f64 = 1.5;
const BOOSTED_HIT: f64 = 0.2;

/// Whatever a robot does takes at least this long, so that every match ends.
pub(crate) const SHORTEST: Millis = Millis(1);

/// A robot's numbers for one match.
#[derive(Clone, Debug)]
pub struct Timing {
    /// In m/s.
    speed: f64,
    /// In m/s².
    acceleration: f64,
    /// The shortest run, in m, in which it reaches its speed.
    full_speed_run: f64,
    /// The seconds that speeding up and braking add to such a run.
    ramp_seconds: f64,
    pub die: Millis,
    pub pick_sakura: Millis,
    pub pick_herbicide: Millis,
    pub place: Millis,
    pub remove: Millis,
    pub throw: Millis,
    pub weed: Millis,
    pub declare: Millis,
    pub retry: Millis,
    pub abort: Millis,
    pub hit_chance: f64,
}

impl Timing {
    /// Draws each number's variation. The order of the draws is part of the model.
    pub fn draw(robot: &Robot, mut dice: Dice) -> Self {
        let mut vary =
            |number: f64| number * (1.0 + robot.variation * (2.0 * dice.fraction() - 1.0));
        let boost = |function, factor| if robot.boosted.contains(function) { factor } else { 1.0 };
        let time = |seconds: f64| Millis::from_seconds(seconds).max(SHORTEST);
        let boosted_time = |seconds: f64, function| time(seconds * boost(function, BOOSTED_TIME));

        let seconds = &robot.seconds;
        let speed = vary(robot.speed) * boost(Function::Drive, BOOSTED_DRIVE);
        let acceleration = vary(robot.acceleration) * boost(Function::Drive, BOOSTED_DRIVE);
        let die = boosted_time(vary(seconds.die), Function::Die);
        let pick = vary(seconds.pick);
        let hit_bonus = if robot.boosted.contains(Function::Herbicide) { BOOSTED_HIT } else { 0.0 };
        Self {
            speed,
            acceleration,
            full_speed_run: speed * speed / acceleration,
            ramp_seconds: speed / acceleration,
            die,
            pick_sakura: boosted_time(pick, Function::Sakura),
            pick_herbicide: boosted_time(pick, Function::Herbicide),
            place: boosted_time(vary(seconds.place), Function::Sakura),
            remove: boosted_time(vary(seconds.remove), Function::Removal),
            throw: boosted_time(vary(seconds.throw), Function::Herbicide),
            weed: boosted_time(vary(seconds.weed), Function::Weeds),
            declare: time(vary(seconds.declare)),
            retry: time(vary(seconds.retry)),
            abort: Millis::from_seconds(vary(seconds.abort)),
            hit_chance: vary(robot.chance.hit) + hit_bonus,
        }
    }

    /// The time of a straight run of `millimetres`, from rest to rest.
    pub fn run(&self, millimetres: u32) -> Millis {
        let length = f64::from(millimetres) / 1000.0;
        Millis::from_seconds(if length >= self.full_speed_run {
            length / self.speed + self.ramp_seconds
        } else {
            2.0 * (length / self.acceleration).sqrt()
        })
    }
}
