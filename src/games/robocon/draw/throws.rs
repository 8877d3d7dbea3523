//! Herbicide in the air, and whether it hit.

use super::icons::{Icon, bottle};
use super::plan::{self, point};
use super::snapshot::{Impact, TeamSnapshot, Work};
use crate::base::Side;
use crate::play::scene::{Colour, Label, Look, Outline, Pen, Point, Rect, Scene};

/// The share of a throw that passes before the bottle leaves the robot.
const WIND_UP: f32 = 0.35;
const TRAIL_POINTS: u8 = 12;

pub fn draw(scene: &mut Scene, side: Side, team: &TeamSnapshot, look: Look) {
    let foe = side.foe();
    let target = |weed: usize| plan::weed(foe, weed);
    if let Some(impact) = team.impact {
        draw_impact(scene, foe, target(impact.weed), impact, look);
    }
    if let Some((Work::Throw(weed), done)) = team.work {
        scene.stroke(
            Outline::Circle(target(weed), 12.0),
            Pen::solid(Icon::Herbicide.colour(look), 2.0),
        );
        if done > WIND_UP {
            draw_flight(
                scene,
                point(side, team.at),
                target(weed),
                (done - WIND_UP) / (1.0 - WIND_UP),
                look,
            );
        }
    }
}

/// The bottle `flown` of the way along its arc. It looks larger where it is higher.
fn draw_flight(scene: &mut Scene, from: Point, to: Point, flown: f32, look: Look) {
    let colour = Icon::Herbicide.colour(look);
    let height = |share: f32| 4.0 * share * (1.0 - share);
    let along = |share: f32| from.towards(to, share).moved(0.0, -34.0 * height(share));
    let trail =
        (0..=TRAIL_POINTS).map(|step| along(flown * f32::from(step) / f32::from(TRAIL_POINTS)));
    scene.stroke(Outline::Polyline(trail.collect()), Pen::solid(colour.faded(0.55), 2.5));
    let spin = if to.x > from.x { flown } else { -flown };
    let bottle = bottle(along(flown), 18.0 + 9.0 * height(flown), spin * 1.25);
    scene.stroke(bottle.clone(), Pen::solid(look.inks().paper, 3.5));
    scene.fill(bottle, colour);
}

fn draw_impact(scene: &mut Scene, foe: Side, weed: Point, impact: Impact, look: Look) {
    let inks = look.inks();
    let colour = Icon::Herbicide.colour(look);
    let outwards = -plan::inwards(foe);
    let (words, ground, ink) = if impact.hit {
        let reach = 13.0 + 8.0 * (impact.age * 3.0).min(1.0);
        for ray in 0u8..8 {
            let ends = [reach - 6.0, reach].map(|radius| weed.around(radius, f32::from(ray) / 8.0));
            scene.stroke(Outline::Polyline(ends.to_vec()), Pen::solid(colour, 2.5));
        }
        (look.say("命中!", "Hit!"), Colour::hex(0x7b45c7), Colour::WHITE)
    } else {
        let rolled = (impact.age * 2.0).min(1.0);
        scene.fill(
            bottle(
                weed.moved(outwards * (8.0 + 16.0 * rolled), 14.0 * rolled),
                17.0,
                outwards * 0.3,
            ),
            colour,
        );
        (look.say("はずれ", "Miss"), inks.quiet, inks.paper)
    };
    let width = Label::likely_width(words, 15.0) + 16.0;
    let sign = Rect::centred(weed.moved(outwards * (width / 2.0 - 10.0), -34.0), width, 21.0);
    scene.fill(sign.rounded(10.5), ground);
    scene.write(Label::new(words, sign.centre(), 15.0, ink).bold());
}
