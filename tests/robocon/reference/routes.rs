//! The field's waypoints, and the shortest ways between them for a robot of some width.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

/// A waypoint's name.
pub type Place = &'static str;

#[derive(Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
struct Field {
    timbers: Vec<[i64; 4]>,
    centre_timbers: Vec<[i64; 4]>,
    waypoints: BTreeMap<Place, [i64; 2]>,
    segments: Vec<[Place; 2]>,
}

static FIELD: LazyLock<Field> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../src/games/robocon/field.json")).unwrap()
});

pub fn place(name: &str) -> Place {
    FIELD.waypoints.get_key_value(name).expect("a waypoint").0
}

pub fn zone_place(zone: usize) -> Place {
    const NAMES: [Place; 12] = [
        "zone1", "zone2", "zone3", "zone4", "zone5", "zone6", "zone7", "zone8", "zone9", "zone10",
        "zone11", "zone12",
    ];
    NAMES[zone - 1]
}

pub fn in_area2(place: Place) -> bool {
    FIELD.waypoints[place][1] > -2724
}

/// The vector from one waypoint to another.
pub fn heading(from: Place, to: Place) -> [i64; 2] {
    let (from, to) = (FIELD.waypoints[from], FIELD.waypoints[to]);
    [to[0] - from[0], to[1] - from[1]]
}

/// A segment's length in whole mm.
pub fn length(from: Place, to: Place) -> i64 {
    let [x, y] = heading(from, to);
    ((x * x + y * y) as f64).sqrt().round() as i64
}

/// Whether the angle between two headings is over 45°, where cos² is a half.
pub fn turns_sharply(a: [i64; 2], b: [i64; 2]) -> bool {
    let dot = |a: [i64; 2], b: [i64; 2]| a[0] * b[0] + a[1] * b[1];
    dot(a, b) < 0 || 2 * dot(a, b) * dot(a, b) < dot(a, a) * dot(b, b)
}

/// The widest square that slides along each segment, found by sliding it in tiny steps.
static WIDEST: LazyLock<Vec<f64>> = LazyLock::new(|| {
    const STEPS: i32 = 10_000;
    let widest_at = |x: f64, y: f64| {
        let gaps = FIELD.timbers.iter().chain(&FIELD.centre_timbers).map(|timber| {
            let [x0, x1, y0, y1] = timber.map(|mm| mm as f64);
            (x0 - x).max(x - x1).max(y0 - y).max(y - y1)
        });
        2.0 * gaps.fold(f64::INFINITY, f64::min)
    };
    let widest = |&[from, to]: &[Place; 2]| {
        let [x, y] = FIELD.waypoints[from].map(|mm| mm as f64);
        let [dx, dy] = heading(from, to).map(|mm| mm as f64);
        let shares = (0..=STEPS).map(|step| f64::from(step) / f64::from(STEPS));
        shares.map(|share| widest_at(x + dx * share, y + dy * share)).fold(f64::INFINITY, f64::min)
    };
    FIELD.segments.iter().map(widest).collect()
});

/// For each goal and each waypoint, the length of the shortest route and its next waypoint.
pub struct Routes(BTreeMap<Place, BTreeMap<Place, (i64, Place)>>);

impl Routes {
    pub fn new(width_mm: f64) -> Self {
        let open = FIELD.segments.iter().zip(&*WIDEST).filter(|(_, widest)| width_mm <= **widest);
        let ways: Vec<_> =
            open.flat_map(|(&[a, b], _)| [(a, b, length(a, b)), (b, a, length(a, b))]).collect();
        let towards = |goal: Place| {
            let mut best = BTreeMap::from([(goal, (0, goal))]);
            let mut improved = vec![goal];
            while let Some(next) = improved.pop() {
                for &(from, _, length) in ways.iter().filter(|way| way.1 == next) {
                    let total = length + best[next].0;
                    if best.get(from).is_none_or(|known| total < known.0) {
                        best.insert(from, (total, next));
                        improved.push(from);
                    }
                }
            }
            (goal, best)
        };
        Self(FIELD.waypoints.keys().copied().map(towards).collect())
    }

    pub fn distance(&self, from: Place, to: Place) -> i64 {
        self.0[to][from].0
    }

    pub fn next(&self, from: Place, to: Place) -> Place {
        self.0[to][from].1
    }
}
