//! An upright board with holes, down which discs fall.

use super::{Shot, pieces, plan};
use crate::games::board::{Board, Cell, Cells};
use crate::play::scene::{Colour, Look, Outline, Pen, Point, Scene};

/// The frame's width around the cells.
const MARGIN: f32 = 6.0;
/// A hole's radius, as a share of a cell.
const HOLE: f32 = 0.41;

pub fn draw<B: Board>(scene: &mut Scene, shot: &Shot<B>, look: Look) {
    let (inks, position) = (look.inks(), &shot.state.position);
    let (front, edge) = (look.colour(0xf7cd5c, 0x4b4463), look.colour(0xdba62e, 0x37314b));
    let (frame, radius) = (plan::board::<B>().grown(MARGIN), plan::pitch::<B>() * HOLE);
    let foot = crate::play::scene::Rect { bottom: frame.bottom + 4.0, ..frame };
    scene.fill(foot.rounded(18.0), edge);
    scene.fill(frame.rounded(18.0), front);
    for cell in Cells::<B>::all() {
        let centre = plan::centre::<B>(cell);
        match position.owner(cell) {
            Some(side) => {
                let colour = inks.solid(side).faded(if shot.is_dimmed(cell) { 0.42 } else { 1.0 });
                pieces::disc(scene, side, centre, radius, colour.on(inks.paper));
            }
            None => scene.fill(Outline::Circle(centre, radius), inks.paper),
        }
    }
    if let Some((cell, moved)) = shot.coming {
        let above = plan::centre::<B>(Cell { row: B::ROWS, ..cell }).moved(0.0, -MARGIN / 2.0);
        let centre = above.towards(plan::centre::<B>(cell), fallen(moved));
        pieces::disc(scene, position.mover(), centre, radius, inks.solid(position.mover()));
        cover_column::<B>(scene, cell, radius, front);
    }
    for cell in Cells::<B>::all() {
        scene.stroke(Outline::Circle(plan::centre::<B>(cell), radius), Pen::solid(edge, 2.5));
    }
    for line in &shot.lines {
        winning_line(
            scene,
            line.iter().map(|&cell| plan::centre::<B>(cell)).collect(),
            radius,
            look,
        );
    }
    if let Some(cell) = shot.state.last {
        last_move(scene, plan::centre::<B>(cell), radius, look);
    }
}

/// The ring around the disc that was played last.
pub(crate) fn last_move(scene: &mut Scene, centre: Point, radius: f32, look: Look) {
    scene.stroke(
        Outline::Circle(centre, radius * 1.05),
        Pen::solid(look.inks().text, radius * 0.13),
    );
}

/// A bright thread through the discs at `centres`.
fn winning_line(scene: &mut Scene, centres: Vec<Point>, radius: f32, look: Look) {
    for (colour, width) in [(look.colour(0x23262e, 0x16141d), 0.44), (Colour::WHITE, 0.26)] {
        scene.stroke(Outline::Polyline(centres.clone()), Pen::solid(colour, radius * width));
        for &centre in &centres {
            scene.fill(Outline::Circle(centre, radius * (0.2 + width / 2.0)), colour);
        }
    }
}

/// How far down a disc is when `time` of its move has passed: it speeds up, and bounces once.
fn fallen(time: f32) -> f32 {
    const LANDS: f32 = 0.72;
    const BOUNCE: f32 = 0.05;
    if time < LANDS {
        return (time / LANDS) * (time / LANDS);
    }
    let bounced = (time - LANDS) / (1.0 - LANDS);
    1.0 - BOUNCE * 4.0 * bounced * (1.0 - bounced)
}

/// Paints the board between the holes from the top down to `cell`, so that a disc falls behind it.
fn cover_column<B: Board>(scene: &mut Scene, cell: Cell, radius: f32, front: Colour) {
    const STEPS: u8 = 16;
    let half = |centre: Point, from: f32| {
        let arc = (0..=STEPS).map(move |step| {
            centre.around(radius, from - 0.5 * f32::from(step) / f32::from(STEPS))
        });
        let reach = if from > 0.5 { -radius - 2.0 } else { radius + 2.0 };
        [centre.moved(reach, 0.0)].into_iter().chain(arc).chain([centre.moved(-reach, 0.0)])
    };
    for row in cell.row..B::ROWS {
        let hole = plan::centre::<B>(Cell { row, ..cell });
        let mut outline: Vec<_> = half(hole, 0.25).collect();
        if row + 1 == B::ROWS {
            let top = plan::board::<B>().top - MARGIN;
            outline.extend([-radius - 2.0, radius + 2.0].map(|dx| Point::new(hole.x + dx, top)));
        } else {
            outline.extend(half(plan::centre::<B>(Cell { row: row + 1, ..cell }), 0.75));
        }
        scene.fill(Outline::Polygon(outline), front);
    }
}
