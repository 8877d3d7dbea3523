//! The small pictures that stand for bottles, weeds and the die.

use crate::play::scene::{Colour, Look, Outline, Pen, Point, Rect, Scene};

/// Outlines in a square from −0.5 to 0.5.
const BOTTLE: [(f32, f32); 10] = [
    (-0.13, -0.5),
    (0.13, -0.5),
    (0.13, -0.28),
    (0.29, -0.1),
    (0.29, 0.43),
    (0.22, 0.5),
    (-0.22, 0.5),
    (-0.29, 0.43),
    (-0.29, -0.1),
    (-0.13, -0.28),
];
const TUFT: [(f32, f32); 13] = [
    (-0.2, 0.46),
    (-0.3, 0.12),
    (-0.52, -0.24),
    (-0.26, -0.08),
    (-0.12, 0.14),
    (-0.11, -0.2),
    (0.02, -0.54),
    (0.12, -0.2),
    (0.12, 0.14),
    (0.27, -0.06),
    (0.52, -0.2),
    (0.3, 0.14),
    (0.2, 0.46),
];
/// One notched petal, as distances from the centre and turns from its axis.
const PETAL: [(f32, f32); 8] = [
    (0.22, -0.1),
    (0.35, -0.088),
    (0.46, -0.058),
    (0.53, -0.022),
    (0.45, 0.0),
    (0.53, 0.022),
    (0.46, 0.058),
    (0.35, 0.088),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Sakura,
    RemovedSakura,
    Herbicide,
    UsedHerbicide,
    Weed,
    ToppledWeed,
}

impl Icon {
    pub fn colour(self, look: Look) -> Colour {
        match self {
            Self::Sakura => look.colour(0xee6fa4, 0xff9cc6),
            Self::Herbicide => look.colour(0x8a55d4, 0xb896f5),
            Self::Weed => look.colour(0x2f8f3c, 0x6fd07a),
            Self::ToppledWeed => look.colour(0xa8620a, 0xf0b050),
            Self::RemovedSakura | Self::UsedHerbicide => look.colour(0x868d9b, 0x9aa2b1),
        }
    }

    /// Draws it `size` high.
    pub fn draw(self, scene: &mut Scene, at: Point, size: f32, look: Look) {
        let colour = self.colour(look);
        match self {
            Self::Sakura => {
                scene.fill(blossom(at, size), colour);
                scene.fill(Outline::Circle(at, size * 0.11), look.colour(0xfff3c4, 0xb8326e));
            }
            Self::RemovedSakura => {
                scene.fill(blossom(at, size), colour);
                let slash = [0.125, 0.625].map(|turns| at.around(size * 0.55, turns));
                scene.stroke(
                    Outline::Polyline(slash.to_vec()),
                    Pen::solid(look.inks().text, size * 0.11),
                );
            }
            Self::Herbicide => scene.fill(bottle(at, size, 0.0), colour),
            Self::UsedHerbicide => {
                scene.stroke(bottle(at, size * 0.92, 0.1), Pen::solid(colour, size * 0.1))
            }
            Self::Weed => scene.fill(turned(&TUFT, at, size, 0.0), colour),
            Self::ToppledWeed => {
                scene.fill(turned(&TUFT, at.moved(0.0, size * 0.03), size * 0.92, 0.2), colour);
                let ground = [-0.5, 0.5].map(|x| at.moved(x * size, size * 0.42));
                scene.stroke(Outline::Polyline(ground.to_vec()), Pen::solid(colour, size * 0.1));
            }
        }
    }
}

/// A bottle, turned clockwise by `turns`.
pub fn bottle(at: Point, size: f32, turns: f32) -> Outline {
    turned(&BOTTLE, at, size, turns)
}

/// A flower of five petals.
pub(crate) fn blossom(at: Point, size: f32) -> Outline {
    let petal = |axis: f32| PETAL.map(|(reach, turns)| at.around(reach * size, axis + turns));
    Outline::Polygon([0.0, 0.2, 0.4, 0.6, 0.8].into_iter().flat_map(petal).collect())
}

fn turned(points: &[(f32, f32)], at: Point, size: f32, turns: f32) -> Outline {
    let up = Point::new(0.0, 0.0).around(size, turns);
    Outline::Polygon(
        points.iter().map(|(x, y)| at.moved(-x * up.y - y * up.x, x * up.x - y * up.y)).collect(),
    )
}

/// A die that shows `face`.
pub(crate) fn draw_die(scene: &mut Scene, at: Point, size: f32, face: u8) {
    let ink = Colour::hex(0x23262e);
    let body = Rect::centred(at, size, size).rounded(size * 0.2);
    scene.fill(body.clone(), Colour::WHITE);
    scene.stroke(body, Pen::solid(ink.faded(0.45), 1.0));
    let pairs = [(1.0, -1.0), (1.0, 1.0), (1.0, 0.0)].into_iter().take(usize::from(face / 2));
    let middle = (face % 2 == 1).then_some((0.0, 0.0));
    let radius = size * if face == 1 { 0.16 } else { 0.095 };
    for (x, y) in pairs.flat_map(|(x, y)| [(x, y), (-x, -y)]).chain(middle) {
        scene.fill(Outline::Circle(at.moved(x * size * 0.24, y * size * 0.26), radius), ink);
    }
}
