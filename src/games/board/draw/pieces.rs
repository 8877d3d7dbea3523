//! The pieces. Each side's differ in shape as well as in colour.

use crate::base::Side;
use crate::games::board::Board;
use crate::play::scene::{Colour, Look, Outline, Pen, Point, Scene, side_mark};

/// A piece of `B`'s kind, `width` across.
pub fn draw<B: Board>(scene: &mut Scene, side: Side, centre: Point, width: f32, look: Look) {
    if B::FALLS {
        disc(scene, side, centre, width / 2.0, look.inks().solid(side));
    } else {
        mark(scene, side, centre, width * 0.8, look.inks().line(side), 1.0);
    }
}

/// A disc with a rim, stamped with its side's shape.
pub fn disc(scene: &mut Scene, side: Side, centre: Point, radius: f32, colour: Colour) {
    scene.fill(Outline::Circle(centre, radius), Colour::hex(0).faded(0.16).on(colour));
    scene.fill(Outline::Circle(centre, radius * 0.86), colour);
    let stamp = Pen::solid(Colour::WHITE.faded(0.6).on(colour), radius * 0.13);
    scene.stroke(side_mark(side, centre, radius * 0.9), stamp);
}

/// Red's cross or blue's ring, written as far as `done`, from 0 to 1.
pub fn mark(scene: &mut Scene, side: Side, centre: Point, width: f32, colour: Colour, done: f32) {
    const RING_STEPS: f32 = 48.0;
    let pen = Pen::solid(colour, width * 0.19);
    if side == Side::Red {
        let reach = width * 0.44;
        for (from, share) in [(-reach, done * 2.0), (reach, done * 2.0 - 1.0)] {
            if share > 0.0 {
                let (start, end) = (centre.moved(from, -reach), centre.moved(-from, reach));
                scene.stroke(
                    Outline::Polyline(vec![start, start.towards(end, share.min(1.0))]),
                    pen,
                );
            }
        }
    } else if done >= 1.0 {
        scene.stroke(Outline::Circle(centre, width / 2.0), pen);
    } else if done > 0.0 {
        let point = |step: u8| centre.around(width / 2.0, -done * f32::from(step) / RING_STEPS);
        scene.stroke(Outline::Polyline((0..=RING_STEPS as u8).map(point).collect()), pen);
    }
}

/// The small sign in an empty cell that would give `side` a line.
pub fn threat<B: Board>(scene: &mut Scene, side: Side, centre: Point, width: f32, look: Look) {
    let colour = look.inks().line(side);
    if B::FALLS {
        scene.fill(side_mark(side, centre, width), colour);
    } else {
        mark(scene, side, centre, width, colour, 1.0);
    }
}
