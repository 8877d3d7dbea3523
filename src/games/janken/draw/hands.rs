//! A hand as shapes: a palm, and fingers that are thick round-ended lines.
//!
//! It is laid out upright around the middle of its knuckles, about 100 long, the thumb on the left.

use std::f32::consts::TAU;

use crate::base::Side;
use crate::games::janken::Hand;
use crate::play::scene::{Colour, Look, Outline, Pen, Point, Scene};

const SKIN: Colour = Colour::hex(0xffd9a8);
const FOLDED_SKIN: Colour = Colour::hex(0xffe4bf);
const EDGE: Colour = Colour::hex(0x7a4520);

/// A line through some points, and its thickness.
type Limb = (&'static [[f32; 2]], f32);

const PALM: Limb = (&[[-16.0, -3.0], [16.0, -1.0], [13.0, 21.0], [-13.0, 21.0]], 22.0);
const WRIST: Limb = (&[[0.0, 26.0], [0.0, 38.0]], 31.0);
const CUFF: Limb = (&[[-19.0, 43.0], [19.0, 43.0], [20.0, 57.0], [-20.0, 57.0]], 7.0);

/// The fingers that stand out from the palm, and those that lie on it.
fn fingers(hand: Hand) -> [&'static [Limb]; 2] {
    const RING: Limb = (&[[7.5, -17.0], [7.0, 1.0]], 12.5);
    const LITTLE: Limb = (&[[21.5, -12.0], [20.5, 2.0]], 11.5);
    const THUMB: Limb = (&[[-20.0, 19.0], [-23.0, 9.0], [-2.0, 9.0]], 13.5);
    match hand {
        Hand::Rock => [
            &[],
            &[
                LITTLE,
                RING,
                (&[[-7.0, -20.0], [-7.0, 0.0]], 12.5),
                (&[[-21.5, -17.0], [-21.0, 0.0]], 12.5),
                THUMB,
            ],
        ],
        Hand::Scissors => [
            &[(&[[-19.0, -6.0], [-31.0, -49.0]], 13.5), (&[[-7.0, -6.0], [-1.0, -55.0]], 13.5)],
            &[LITTLE, RING, THUMB],
        ],
        Hand::Paper => [
            &[
                (&[[-19.5, -4.0], [-28.0, -45.0]], 13.0),
                (&[[-6.0, -6.0], [-8.0, -55.0]], 13.0),
                (&[[7.5, -6.0], [12.5, -50.0]], 13.0),
                (&[[20.5, -1.0], [31.0, -34.0]], 12.0),
                (&[[-14.0, 24.0], [-31.0, 13.0], [-43.0, -3.0]], 14.0),
            ],
            &[],
        ],
    }
}

/// Where and how a hand is held.
#[derive(Clone, Copy)]
pub struct Pose {
    pub centre: Point,
    /// The length of an open hand.
    pub size: f32,
    /// How far it leans towards the opponent, in turns.
    pub lean: f32,
    /// Blue's hand is the mirror image of red's.
    pub side: Side,
}

impl Pose {
    /// A small hand that fills a square of `size` around `centre`.
    pub(crate) fn icon(side: Side, hand: Hand, centre: Point, size: f32) -> Self {
        let (drop, size) = if hand == Hand::Rock { (-0.03, 1.15 * size) } else { (0.14, size) };
        Self { centre: centre.moved(0.0, drop * size), size, lean: 0.0, side }
    }

    fn place(self, points: &[[f32; 2]]) -> Vec<Point> {
        let (sin, cos) = libm::sincosf(self.lean * TAU);
        let (scale, flip) = (self.size / 100.0, [1.0, -1.0][self.side]);
        let place = |&[x, y]: &[f32; 2]| {
            self.centre.moved(flip * scale * (x * cos - y * sin), scale * (x * sin + y * cos))
        };
        points.iter().map(place).collect()
    }

    fn pen(self, colour: Colour, width: f32, margin: f32) -> Pen {
        Pen::solid(colour, width * self.size / 100.0 + margin)
    }

    fn line(self, scene: &mut Scene, (points, width): Limb, colour: Colour, margin: f32) {
        scene.stroke(Outline::Polyline(self.place(points)), self.pen(colour, width, margin));
    }

    fn patch(self, scene: &mut Scene, (points, width): Limb, colour: Colour, margin: f32) {
        let outline = Outline::Polygon(self.place(points));
        scene.fill(outline.clone(), colour);
        scene.stroke(outline, self.pen(colour, width, margin));
    }

    /// What its edge adds to the width of a finger. Small hands need it bolder.
    fn edge(self) -> f32 {
        1.6 + self.size * 0.028
    }
}

/// A hand alone.
pub fn draw(scene: &mut Scene, hand: Hand, pose: Pose) {
    draw_with(scene, hand, pose, &[]);
}

/// A hand with its wrist, in a cuff of its side's colour.
pub(crate) fn draw_with_cuff(scene: &mut Scene, hand: Hand, pose: Pose, look: Look) {
    draw_with(scene, hand, pose, &[WRIST]);
    let colour = look.inks().solid(pose.side);
    pose.patch(scene, CUFF, Colour::hex(0).faded(0.4).on(colour), pose.edge());
    pose.patch(scene, CUFF, colour, 0.0);
}

fn draw_with(scene: &mut Scene, hand: Hand, pose: Pose, more: &[Limb]) {
    let [open, folded] = fingers(hand);
    // All edges go under all skin, so that the open fingers and the palm make one outline.
    for (colour, margin) in [(EDGE, pose.edge()), (SKIN, 0.0)] {
        open.iter().chain(more).for_each(|&limb| pose.line(scene, limb, colour, margin));
        pose.patch(scene, PALM, colour, margin);
    }
    for &finger in folded {
        pose.line(scene, finger, EDGE, pose.edge());
        pose.line(scene, finger, FOLDED_SKIN, 0.0);
    }
}
