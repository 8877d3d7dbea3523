//! A flat board, on which marks are written.

use super::{Shot, pieces, plan};
use crate::games::board::{Board, Cells};
use crate::play::scene::{Look, Outline, Pen, Rect, Scene};

/// The gap between two tiles.
const GAP: f32 = 10.0;
/// A mark's width, as a share of a cell.
const MARK: f32 = 0.5;

pub fn draw<B: Board>(scene: &mut Scene, shot: &Shot<B>, look: Look) {
    let (inks, position, pitch) = (look.inks(), &shot.state.position, plan::pitch::<B>());
    for cell in Cells::<B>::all() {
        let (centre, owner) = (plan::centre::<B>(cell), position.owner(cell));
        let tile = Rect::centred(centre, pitch - GAP, pitch - GAP);
        let ground = match owner {
            Some(side) if !shot.lines.is_empty() && !shot.is_dimmed(cell) => {
                inks.solid(side).faded(look.by_theme(0.18, 0.32)).on(inks.paper)
            }
            _ => look.colour(0xf3f1f7, 0x302b40),
        };
        scene.fill(tile.rounded(20.0), ground);
        if shot.state.last == Some(cell) {
            last_move(scene, tile, look);
        }
        if let Some(side) = owner {
            let ink =
                inks.line(side).faded(if shot.is_dimmed(cell) { 0.4 } else { 1.0 }).on(ground);
            pieces::mark(scene, side, centre, pitch * MARK, ink, 1.0);
        }
    }
    if let Some((cell, moved)) = shot.coming {
        let side = position.mover();
        pieces::mark(scene, side, plan::centre::<B>(cell), pitch * MARK, inks.line(side), moved);
    }
    for line in &shot.lines {
        let [first, last] = [line[0], line[line.len() - 1]].map(plan::centre::<B>);
        let ends = vec![last.towards(first, 1.17), first.towards(last, 1.17)];
        for (colour, width) in [(inks.paper, 15.0), (inks.text, 8.0)] {
            scene.stroke(Outline::Polyline(ends.clone()), Pen::solid(colour, width));
        }
    }
}

/// The border of the tile that was played last.
pub(crate) fn last_move(scene: &mut Scene, tile: Rect, look: Look) {
    let width = (tile.width() / 50.0).max(2.0);
    scene.stroke(tile.rounded(tile.width() * 0.13), Pen::solid(look.inks().text, width));
}
