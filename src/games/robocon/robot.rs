//! A robot's numbers, as its file gives them.

use serde::{Deserialize, Deserializer};

use super::field::{Field, Waypoint};

/// A robot before variation and boosts.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Robot {
    pub width_mm: u16,
    pub speed: f64,
    pub acceleration: f64,
    pub capacity: u8,
    pub grab: u8,
    pub place_at_once: u8,
    /// The place from which it reaches every weed, or `None` if it goes to each one's station.
    #[serde(deserialize_with = "place_or_station")]
    pub throw_from: Option<Waypoint>,
    pub seconds: Seconds,
    pub chance: Chances,
    pub variation: f64,
    pub without: Functions,
    pub boosted: Functions,
}

/// How long each action takes.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Seconds {
    pub die: f64,
    pub pick: f64,
    pub place: f64,
    pub remove: f64,
    pub throw: f64,
    pub weed: f64,
    pub declare: f64,
    pub retry: f64,
    /// The warning that it needs to call off a placing.
    pub abort: f64,
}

/// How often each action works, and how often one ends in a foul.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chances {
    pub die: f64,
    pub place: f64,
    pub hit: f64,
    pub foul: f64,
}

/// Something that a robot can lack, or be better at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Function {
    Die,
    Herbicide,
    Weeds,
    Removal,
    Sakura,
    Drive,
}

/// A set of functions.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(from = "Vec<Function>")]
pub struct Functions(u8);

impl Functions {
    pub fn contains(self, function: Function) -> bool {
        self.0 & 1 << function as u8 != 0
    }
}

impl From<Vec<Function>> for Functions {
    fn from(functions: Vec<Function>) -> Self {
        Self(functions.into_iter().fold(0, |set, function| set | 1 << function as u8))
    }
}

fn place_or_station<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<Waypoint>, D::Error> {
    match String::deserialize(deserializer)?.as_str() {
        "station" => Ok(None),
        place => Field::get()
            .waypoint(place)
            .map(Some)
            .ok_or_else(|| serde::de::Error::custom("no such place")),
    }
}
