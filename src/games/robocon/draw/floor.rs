//! What never moves: the fence, the areas and the timbers.

use super::icons::Icon;
use super::plan::{self, FIELD, LAYOUT, rect};
use crate::base::Side;
use crate::play::scene::{Colour, Label, Look, Pen, Scene};

pub fn draw(scene: &mut Scene, look: Look) {
    let wood = look.colour(0xc39a5f, 0x977a4e);
    scene.fill(FIELD.rounded(3.0), wood);
    for side in Side::BOTH {
        draw_areas(scene, side, look);
    }
    for side in Side::BOTH {
        for &timber in &LAYOUT.timbers {
            scene.fill(rect(side, timber), wood);
        }
    }
    for &timber in &LAYOUT.centre_timbers {
        scene.fill(rect(Side::Red, timber), wood);
    }
}

/// The colour of `side`'s half.
pub fn ground(side: Side, look: Look) -> Colour {
    match side {
        Side::Red => look.colour(0xfcf0ec, 0x352830),
        Side::Blue => look.colour(0xedf3fb, 0x252c42),
    }
}

fn draw_areas(scene: &mut Scene, side: Side, look: Look) {
    let inks = look.inks();
    let ground = ground(side, look);
    let tinted = |strength| inks.solid(side).faded(strength).on(ground);
    let edge = LAYOUT.inner_edge;
    scene.fill(rect(side, [-edge, 0, -edge, edge]), ground);
    scene.fill(rect(side, LAYOUT.areas.area1), tinted(0.08));
    scene.fill(rect(side, LAYOUT.areas.start), tinted(0.3));
    scene.fill(rect(side, LAYOUT.areas.die), tinted(0.18));
    scene
        .fill(rect(side, LAYOUT.areas.sakura), Icon::Sakura.colour(look).faded(0.2).on(inks.paper));
    scene.fill(
        rect(side, LAYOUT.areas.herbicide),
        Icon::Herbicide.colour(look).faded(0.2).on(inks.paper),
    );
    let lawn = look.colour(0xd9ecc8, 0x27402c);
    scene.fill(rect(side, LAYOUT.areas.weeds), lawn);
    scene.fill(rect(side, LAYOUT.white_line), look.colour(0xffffff, 0x8c929e));

    let shelter = rect(side, plan::SHELTER).grown(-2.0).rounded(6.0);
    scene.fill(shelter.clone(), lawn.faded(0.6).on(ground));
    scene.stroke(shelter, Pen::dashed(Icon::Weed.colour(look).faded(0.5), 1.0, 3.0, 4.0));

    let start = rect(side, LAYOUT.areas.start);
    let name = Label::new(look.say("スタート", "Start"), start.centre(), 14.0, inks.line(side));
    scene.write(name.within(start.width() - 6.0));
    for (number, spot) in [(1, [-2100.0, -3340.0]), (2, [-3130.0, -2610.0])] {
        let name = format!("{} {number}", look.say("エリア", "Area"));
        scene.write(Label::new(name, plan::point(side, spot), 13.0, inks.quiet.faded(0.75)));
    }
}
