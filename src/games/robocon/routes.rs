//! The shortest way between any two waypoints, for a robot of some width.

use std::sync::{LazyLock, OnceLock};

use super::field::{Field, MAX_WAYPOINTS, Point, Rectangle, Waypoint};
use super::weeds::Weed;
use super::zones::{ZONES, Zone, ZoneSet};

/// No robot is wider, and one this wide still reaches every place.
const WIDEST_MM: u16 = 700;

type RouteTable<T> = [[T; MAX_WAYPOINTS]; MAX_WAYPOINTS];

/// The widest robot that fits each of the field's segments.
static CLEARANCES: LazyLock<Vec<u16>> =
    LazyLock::new(|| Field::get().segments.iter().map(clearance).collect());

/// Routes by the number of segments that are too narrow, made when first needed.
static BY_CLOSED_SEGMENTS: LazyLock<Vec<OnceLock<Box<Routes>>>> =
    LazyLock::new(|| (0..=CLEARANCES.len()).map(|_| OnceLock::new()).collect());

/// Route tables over the segments that a robot fits.
pub struct Routes {
    millimetres: RouteTable<u32>,
    next: RouteTable<Waypoint>,
    /// For a robot that came from one waypoint to another: a bit for each that continues its run.
    straight_on: RouteTable<u32>,
    /// From each waypoint: the zones, the nearest first.
    zones_by_distance: [[Zone; ZONES]; MAX_WAYPOINTS],
    weeds_by_distance: [[Weed; 3]; MAX_WAYPOINTS],
}

impl Routes {
    pub(crate) fn for_width(width_mm: u16) -> &'static Self {
        let closed = CLEARANCES.iter().filter(|&&widest| widest < width_mm).count();
        BY_CLOSED_SEGMENTS[closed].get_or_init(|| Self::new(width_mm))
    }

    fn new(width_mm: u16) -> Box<Self> {
        const NO_ROUTE: u32 = u32::MAX / 2;
        let field = Field::get();
        let mut routes = Box::new(Self {
            millimetres: [[NO_ROUTE; MAX_WAYPOINTS]; MAX_WAYPOINTS],
            next: [[Waypoint::START; MAX_WAYPOINTS]; MAX_WAYPOINTS],
            straight_on: [[0; MAX_WAYPOINTS]; MAX_WAYPOINTS],
            zones_by_distance: [[Zone::FIRST; ZONES]; MAX_WAYPOINTS],
            weeds_by_distance: [Weed::ALL; MAX_WAYPOINTS],
        });
        for point in field.waypoints() {
            routes.set(point, point, 0, point);
        }
        let open =
            field.segments.iter().zip(CLEARANCES.iter()).filter(|&(_, &widest)| width_mm <= widest);
        for (from, to) in open.flat_map(|(&[a, b], _)| [(a, b), (b, a)]) {
            let way = between(from.point(), to.point());
            routes.set(from, to, (dot(way, way) as f64).sqrt().round() as u32, to);
            let ahead = field
                .waypoints()
                .filter(|next| turns_little(way, between(to.point(), next.point())));
            routes.straight_on[from.index()][to.index()] = ahead.map(Waypoint::bit).sum();
        }
        // Floyd–Warshall.
        for via in field.waypoints() {
            for from in field.waypoints() {
                for to in field.waypoints() {
                    let length = routes.millimetres(from, via) + routes.millimetres(via, to);
                    if length < routes.millimetres(from, to) {
                        routes.set(from, to, length, routes.next(from, via));
                    }
                }
            }
        }
        for from in field.waypoints() {
            let mut zones: Vec<_> = Zone::all().collect();
            zones.sort_by_key(|&zone| routes.millimetres(from, Waypoint::of(zone)));
            routes.zones_by_distance[from.index()].copy_from_slice(&zones);
            let mut weeds = Weed::ALL;
            weeds.sort_by_key(|weed| routes.millimetres(from, weed.station()));
            routes.weeds_by_distance[from.index()] = weeds;
        }
        routes
    }

    fn set(&mut self, from: Waypoint, to: Waypoint, millimetres: u32, next: Waypoint) {
        self.millimetres[from.index()][to.index()] = millimetres;
        self.next[from.index()][to.index()] = next;
    }

    /// The length of the shortest route.
    pub fn millimetres(&self, from: Waypoint, to: Waypoint) -> u32 {
        self.millimetres[from.index()][to.index()]
    }

    /// The first waypoint after `from` on the shortest route.
    pub fn next(&self, from: Waypoint, to: Waypoint) -> Waypoint {
        self.next[from.index()][to.index()]
    }

    /// Whether going on to `next` turns by at most 45° after the segment from `from` to `at`.
    pub(crate) fn continues_run(&self, from: Waypoint, at: Waypoint, next: Waypoint) -> bool {
        self.straight_on[from.index()][at.index()] & next.bit() != 0
    }

    /// The weeds, that with the nearest station first; of two as near, the lower.
    pub(crate) fn weeds_by_distance(&self, from: Waypoint) -> [Weed; 3] {
        self.weeds_by_distance[from.index()]
    }

    /// The nearest of `zones`; of two as near, the lower.
    #[inline(always)]
    pub(crate) fn nearest_zone(&self, from: Waypoint, zones: ZoneSet) -> Option<Zone> {
        let lowest = zones.lowest()?;
        if zones == ZoneSet::only(lowest) {
            return Some(lowest);
        }
        self.zones_by_distance[from.index()].iter().copied().find(|&zone| zones.contains(zone))
    }
}

type Vector = [i64; 2];

fn between(from: Point, to: Point) -> Vector {
    [0, 1].map(|axis| i64::from(to[axis] - from[axis]))
}

fn dot(a: Vector, b: Vector) -> i64 {
    a[0] * b[0] + a[1] * b[1]
}

/// Whether the angle is at most 45°, where its cosine squared is a half.
fn turns_little(before: Vector, after: Vector) -> bool {
    let along = dot(before, after);
    along > 0 && 2 * along * along >= dot(before, before) * dot(after, after)
}

fn clearance(segment: &[Waypoint; 2]) -> u16 {
    let ends = segment.map(Waypoint::point);
    let widest = Field::get().timbers.iter().map(|timber| widest_past(ends, timber)).min();
    widest.map_or(WIDEST_MM, |widest| widest.clamp(0, WIDEST_MM.into()) as u16)
}

/// The widest upright square that slides from end to end without overlapping `timber`.
///
/// Two convex shapes are apart exactly if some edge's normal separates them. Here that is the x
/// axis, the y axis or the segment's normal, and each allows a width of its own.
fn widest_past([from, to]: [Point; 2], &[x0, x1, y0, y1]: &Rectangle) -> i64 {
    let way = between(from, to);
    let corners = [[x0, y0], [x0, y1], [x1, y0], [x1, y1]];
    let widest_along = |axis: Vector| {
        let span = |points: &[Point]| {
            let shadows = points.iter().map(|&point| dot(between(from, point), axis));
            shadows.fold((i64::MAX, i64::MIN), |(low, high), shadow| {
                (low.min(shadow), high.max(shadow))
            })
        };
        let (path, timber) = (span(&[from, to]), span(&corners));
        let gap = (timber.0 - path.1).max(path.0 - timber.1);
        2 * gap / (axis[0].abs() + axis[1].abs())
    };
    [[1, 0], [0, 1], [-way[1], way[0]]].into_iter().map(widest_along).fold(0, i64::max)
}
