//! Red's half of the field with a route on it, for the driver's card.

use super::{floor, plan};
use crate::base::Side;
use crate::games::robocon::field::{Field, Waypoint};
use crate::games::robocon::routes::Routes;
use crate::games::robocon::zones::Zone;
use crate::play::scene::{Colour, Label, Look, Outline, Pen, Point, Scene};

const BADGE: f32 = 15.0;

/// The way of a robot of this width from the start through `stops`: for each step, its waypoints.
pub fn route_map(stops: &[Vec<u8>], width_mm: u16, look: Look) -> Scene {
    let (inks, routes) = (look.inks(), Routes::for_width(width_mm));
    let mut scene = Scene::new(plan::zone(0).right + 24.0, plan::FIELD.bottom + 5.0, inks.paper);
    floor::draw(&mut scene, look);
    for zone in Zone::all() {
        let rect = plan::zone(zone.index());
        scene.fill(rect.grown(-1.0), inks.paper);
        scene.write(Label::new(zone.to_string(), rect.centre(), 15.0, inks.text).bold());
    }
    for (area, name) in [
        (plan::LAYOUT.areas.die, look.say("サイコロ", "Die")),
        (plan::LAYOUT.areas.sakura, look.say("桜", "Sakura")),
        (plan::LAYOUT.areas.herbicide, look.say("除草剤", "Herbicide")),
        (plan::LAYOUT.areas.weeds, look.say("雑草", "Weeds")),
    ] {
        let rect = plan::rect(Side::Red, area);
        scene.write(Label::new(name, rect.centre(), 13.0, inks.text).within(rect.width() + 24.0));
    }

    let (mut way, mut badges) = (vec![Waypoint::START], Vec::<Point>::new());
    for step in stops {
        let places = step.iter().filter_map(|&number| Field::get().waypoints().nth(number.into()));
        let places: Vec<_> = places.collect();
        for &goal in &places {
            while let Some(&at) = way.last().filter(|&&at| at != goal) {
                way.push(routes.next(at, goal));
            }
        }
        let mut badge = point(*places.first().unwrap_or(&way[way.len() - 1]));
        while badges.contains(&badge) {
            badge = badge.moved(-1.7 * BADGE, 0.0);
        }
        badges.push(badge);
    }
    let mut line: Vec<_> = way.into_iter().map(point).collect();
    // From the edge of the start, so as not to strike its name through.
    line[0] = line[0].moved(plan::rect(Side::Red, plan::LAYOUT.areas.start).width() / 2.0, 0.0);
    scene.stroke(Outline::Polyline(line), Pen::solid(inks.line(Side::Red), 4.0));
    for (number, badge) in (1..).zip(badges) {
        scene.fill(Outline::Circle(badge, BADGE), inks.line(Side::Red));
        scene.write(Label::new(format!("{number}"), badge, 19.0, Colour::WHITE).bold());
    }
    scene
}

fn point(place: Waypoint) -> Point {
    plan::point(Side::Red, place.point().map(|mm| mm as f32))
}
