//! The field of `field.json`: red's half, in mm from the centre. Blue's half mirrors x.

use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value};

use super::zones::Zone;

/// `[x, y]`.
pub type Point = [i32; 2];
/// `[x0, x1, y0, y1]`.
pub type Rectangle = [i32; 4];

/// Waypoints fit the bits of a `u32`.
pub const MAX_WAYPOINTS: usize = 32;

/// A waypoint beyond this y is in area 2.
const AREA_2_EDGE: i32 = -2724;

/// The waypoints that blocks name, in the order of their numbers after the twelve zones.
const PLACES: [&str; 5] = ["start", "die", "sakura", "herbicide", "shelter"];

static FIELD: LazyLock<Field> = LazyLock::new(|| {
    Field::new(serde_json::from_str(include_str!("field.json")).expect("a well-formed field"))
});

/// A point at which a robot can stop. It is written as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waypoint(u8);

/// What driving needs of the field.
pub struct Field {
    names: Vec<String>,
    points: Vec<Point>,
    pub timbers: Vec<Rectangle>,
    pub segments: Vec<[Waypoint; 2]>,
    /// Where a robot stands to reach each weed.
    pub stations: [Waypoint; 3],
}

#[derive(Deserialize)]
struct FieldFile {
    timbers: Vec<Rectangle>,
    centre_timbers: Vec<Rectangle>,
    weeds: [WeedPlace; 3],
    waypoints: Map<String, Value>,
    segments: Vec<[String; 2]>,
}

#[derive(Deserialize)]
struct WeedPlace {
    station: String,
}

impl Waypoint {
    pub const START: Self = Self(12);
    pub(crate) const DIE: Self = Self(13);
    pub const SAKURA: Self = Self(14);
    pub const HERBICIDE: Self = Self(15);
    pub const SHELTER: Self = Self(16);

    /// The waypoint in front of `zone`.
    pub fn of(zone: Zone) -> Self {
        Self(zone.index() as u8)
    }

    /// The zone that it is in front of.
    pub fn zone(self) -> Option<Zone> {
        Zone::numbered(self.0 + 1)
    }

    /// From 0.
    pub fn number(self) -> u8 {
        self.0
    }

    /// Below [`MAX_WAYPOINTS`].
    pub fn index(self) -> usize {
        usize::from(self.0) % MAX_WAYPOINTS
    }

    /// Its bit in a set of waypoints.
    pub fn bit(self) -> u32 {
        1 << self.index()
    }

    pub fn point(self) -> Point {
        Field::get().points[self.index()]
    }

    pub fn name(self) -> &'static str {
        &Field::get().names[self.index()]
    }

    pub(crate) fn is_in_area_2(self) -> bool {
        self.point()[1] > AREA_2_EDGE
    }
}

impl Field {
    pub fn get() -> &'static Self {
        &FIELD
    }

    fn new(file: FieldFile) -> Self {
        let mut names: Vec<_> =
            Zone::all().map(|zone| format!("zone{zone}")).chain(PLACES.map(String::from)).collect();
        let others: Vec<_> =
            file.waypoints.keys().filter(|name| !names.contains(name)).cloned().collect();
        names.extend(others);
        assert!(names.len() <= MAX_WAYPOINTS);
        let waypoint = |name: &String| find(&names, name).expect("a waypoint of the field");
        let point = |name: &String| Point::deserialize(&file.waypoints[name]).expect("a point");
        Self {
            points: names.iter().map(point).collect(),
            timbers: [file.timbers, file.centre_timbers].concat(),
            segments: file.segments.iter().map(|ends| ends.each_ref().map(waypoint)).collect(),
            stations: file.weeds.map(|weed| waypoint(&weed.station)),
            names,
        }
    }

    pub fn waypoint(&self, name: &str) -> Option<Waypoint> {
        find(&self.names, name)
    }

    pub fn waypoints(&self) -> impl Iterator<Item = Waypoint> + Clone {
        (0..self.names.len() as u8).map(Waypoint)
    }
}

fn find(names: &[String], name: &str) -> Option<Waypoint> {
    names.iter().position(|known| known == name).map(|index| Waypoint(index as u8))
}

impl Serialize for Waypoint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Waypoint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Field::get().waypoint(&name).ok_or_else(|| serde::de::Error::custom("no such waypoint"))
    }
}
