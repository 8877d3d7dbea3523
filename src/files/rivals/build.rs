//! Robots in the rough: how fast and with what, and the range that student teams are assumed to build.

use serde_json::{Value, json};

use super::GAME;
use crate::base::Dice;
use crate::base::json::{json_number, to_json};
use crate::files::{Format, RobotFile};
use crate::language::catalogue::{Kind, Param};

/// The pace of the slowest team, of those a quarter, a half, three quarters and nine tenths of the
/// way up, and of the fastest.
const PACES: [(f64, f64); 6] =
    [(0.0, 0.35), (0.25, 0.52), (0.5, 0.66), (0.75, 0.84), (0.9, 1.05), (1.0, 1.5)];

/// Each function that a robot can lack, with the share that have it among the slowest and the fastest.
const FUNCTIONS: [(&str, [f64; 2]); 4] = [
    ("die", [0.75, 1.0]),
    ("herbicide", [0.25, 0.6]),
    ("weeds", [0.25, 0.7]),
    ("removal", [0.2, 0.65]),
];

/// What matters most to a robot's plan.
#[derive(Clone, Copy, Debug)]
pub struct Build {
    /// How fast it is at its whole job, where the standard robot is 1.
    pub pace: f64,
    capacity: f64,
    has: [bool; FUNCTIONS.len()],
}

impl Build {
    /// The build of a robot of the contest.
    pub fn of(robot: &RobotFile) -> Self {
        let value = |name| param(name).value_in(robot.values());
        let number = |name| value(name).as_f64().unwrap_or(1.0);
        let ratio = |name| number(name) / param(name).default_value().as_f64().unwrap_or(1.0);
        let among =
            |set, name: &str| value(set).as_array().is_some_and(|it| it.contains(&name.into()));
        let boost = |name, factor| if among("boosted", name) { factor } else { 1.0 };
        // Roughly the shares of a match that go on driving, placing and picking.
        let pace = libm::pow(ratio("speed") * boost("drive", 1.5), 0.5)
            * libm::pow(ratio("seconds.place"), -0.3)
            * libm::pow(ratio("seconds.pick") / ratio("grab"), -0.2)
            * boost("sakura", 1.4);
        Self {
            pace,
            capacity: number("capacity"),
            has: FUNCTIONS.map(|(name, _)| !among("without", name)),
        }
    }

    /// Whether it has the function `name`.
    pub fn has(self, name: &str) -> bool {
        FUNCTIONS.iter().zip(self.has).all(|((its, _), has)| has || *its != name)
    }

    /// How unlike two robots are. A function counts 1, and so does twice the pace.
    pub fn distance(self, other: Self) -> f64 {
        let functions =
            self.has.iter().zip(other.has).filter(|(own, theirs)| *own != theirs).count();
        functions as f64
            + libm::log2(self.pace / other.pace).abs()
            + (self.capacity - other.capacity).abs() / 4.0
    }
}

/// A plausible student robot. `lots`, each from 0 to 1, fix its pace, its hold and each function.
pub(crate) fn student_robot(lots: [f64; 6], dice: &mut Dice) -> RobotFile {
    let skill = lots[0];
    let above = PACES.iter().position(|(share, _)| skill < *share).unwrap_or(PACES.len() - 1);
    let [(from, slower), (to, faster)] = [PACES[above - 1], PACES[above]];
    let pace = slower + (faster - slower) * (skill - from) / (to - from);
    let by_skill = |[worst, best]: [f64; 2]| worst + (best - worst) * skill;
    let mut about = |middle: f64, spread: f64| middle + spread * (2.0 * dice.fraction() - 1.0);

    let lacking =
        FUNCTIONS.iter().zip(&lots[2..]).filter(|((_, shares), lot)| **lot >= by_skill(*shares));
    let without: Vec<_> = lacking.map(|((name, _), _)| name).collect();
    let capacity = (by_skill([2.0, 4.0]) + 4.0 * lots[1]).floor().min(6.0);
    let grab = about(1.5, 1.2).round().clamp(1.0, capacity);
    let at_once = about(by_skill([0.7, 1.1]), 0.7).round().clamp(1.0, 2.0);
    let throw_from = if about(0.0, 1.0) > 0.5 { "herbicide" } else { "station" };
    let mut robot = json!({ "without": without, "throw_from": throw_from });
    let mut set = |name: &str, number: f64| set_number(&mut robot, param(name), number);
    set("capacity", capacity);
    set("grab", grab);
    set("place_at_once", at_once);
    set("width_mm", (about(60.0, 10.0)).round() * 10.0);
    for name in ["speed", "acceleration"] {
        set(name, standard(name) * pace * about(1.0, 0.25));
    }
    // More bottles at a time take longer, though not in proportion.
    let bottles = [
        ("die", 1.0),
        ("pick", grab),
        ("place", at_once),
        ("remove", 1.0),
        ("throw", 1.0),
        ("weed", 1.0),
    ];
    for (action, bottles) in bottles {
        let name = format!("seconds.{action}");
        set(&name, standard(&name) / pace * libm::pow(bottles, 0.7) * about(1.0, 0.25));
    }
    set("seconds.retry", about(by_skill([18.0, 11.0]), 3.0));
    set("seconds.abort", about(by_skill([1.1, 0.5]), 0.3));
    set("chance.die", about(by_skill([0.65, 0.95]), 0.15));
    set("chance.place", about(by_skill([0.86, 0.98]), 0.06));
    set("chance.hit", about(by_skill([0.35, 0.6]), 0.15));
    set("chance.foul", about(by_skill([0.012, 0.002]), 0.008));
    set("variation", about(by_skill([0.27, 0.13]), 0.04));
    checked(&robot)
}

/// `robot` made `factor` times as fast at everything.
pub(super) fn hastened(robot: &RobotFile, factor: f64) -> Value {
    let mut json = to_json(robot);
    for param in robot
        .params()
        .iter()
        .filter(|param| param.function.is_some() || param.name == "seconds.pick")
    {
        let Some(now) = param.value_in(robot.values()).as_f64() else { continue };
        match param.name.split_once('.') {
            None => set_number(&mut json, param, now * factor),
            Some(("seconds", _)) => set_number(&mut json, param, now / factor),
            Some(_) => {}
        }
    }
    json
}

pub(super) fn checked(robot: &Value) -> RobotFile {
    RobotFile::check(robot, Format::Robot).expect("its numbers were kept within their ranges")
}

/// To two or three figures, and within its range.
fn set_number(robot: &mut Value, param: &Param, number: f64) {
    let (Kind::Integer { min, max, .. } | Kind::Number { min, max, .. }) = param.kind else {
        return;
    };
    let grain = if number < 0.1 {
        1000.0
    } else if number < 2.0 {
        100.0
    } else {
        10.0
    };
    let values = robot.as_object_mut().expect("a robot is an object");
    param.set_in(values, json_number(((number * grain).round() / grain).clamp(min, max)));
}

fn standard(name: &str) -> f64 {
    param(name).default_value().as_f64().expect("it is a number")
}

fn param(name: &str) -> &'static Param {
    GAME.catalogue().robot.iter().find(|param| param.name == name).expect("the catalogue has it")
}
