//! The twelve common zones, each with its number and a count for either side.

use super::icons::{Icon, blossom};
use super::plan;
use super::snapshot::Snapshot;
use crate::base::Side;
use crate::play::scene::{Colour, Label, Look, Pen, Point, Rect, Scene, side_mark};

/// A count stands in its side's weed zone, between the weeds' places.
const COUNT_OFFSET: f32 = 25.0;
const COUNT_WIDTH: f32 = 20.0;

pub fn draw(scene: &mut Scene, snapshot: &Snapshot, look: Look) {
    let inks = look.inks();
    for (index, &[red, blue]) in snapshot.zones.iter().enumerate() {
        let zone = plan::zone(index);
        let centre = zone.centre();
        let is_empty = red == 0 && blue == 0;
        let ground = match (red, blue) {
            (0, 0) => inks.paper,
            (0, _) => inks.solid(Side::Blue),
            _ => inks.solid(Side::Red),
        };
        scene.fill(zone, ground);
        if red > 0 && blue > 0 {
            scene.fill(Rect { left: centre.x, ..zone }, inks.solid(Side::Blue));
        }
        let number = (index + 1).to_string();
        if is_empty {
            scene.write(Label::new(number, centre, 15.0, inks.quiet));
        } else {
            scene.write(Label::new(number, centre.moved(0.0, 9.0), 14.0, Colour::WHITE));
            scene.fill(blossom(centre.moved(0.0, -8.0), 16.0), Colour::hex(0xffdfec));
        }
        for (side, count) in [(Side::Red, red), (Side::Blue, blue)] {
            if count > 0 {
                draw_count(
                    scene,
                    side,
                    centre.moved(-plan::inwards(side) * COUNT_OFFSET, 0.0),
                    count,
                    look,
                );
            }
        }
    }
    for (side, team) in Side::BOTH.into_iter().zip(&snapshot.teams) {
        if team.full_bloom {
            draw_full_bloom(scene, side, look);
        }
    }
}

/// How many bottles `side` has in a zone.
pub(crate) fn draw_count(scene: &mut Scene, side: Side, at: Point, count: u8, look: Look) {
    let inks = look.inks();
    let mark = side_mark(side, at, COUNT_WIDTH - 1.5);
    scene.fill(mark.clone(), inks.paper);
    scene.stroke(mark, Pen::solid(inks.line(side), 1.5));
    scene.write(
        Label::new(count.to_string(), at, 15.0, inks.line(side)).bold().within(COUNT_WIDTH - 4.0),
    );
}

/// A flower on the floor, where no route runs.
fn draw_full_bloom(scene: &mut Scene, side: Side, look: Look) {
    let at = plan::point(side, [-1520.0, 1650.0]);
    Icon::Sakura.draw(scene, at, 44.0, look);
    for (line, words) in (0..).zip(look.say(&["満開"][..], &["Full", "bloom"][..])) {
        let at = at.moved(0.0, 33.0 + 15.0 * line as f32);
        scene.write(Label::new(*words, at, look.say(17.0, 14.0), look.inks().line(side)).bold());
    }
}
