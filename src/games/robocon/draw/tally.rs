//! The counts beneath each half: weeds standing and toppled, sakura removed, herbicide used.

use super::floor::ground;
use super::icons::Icon;
use super::plan::{FIELD, SCENE_HEIGHT};
use super::snapshot::TeamSnapshot;
use crate::base::{Lang, Side};
use crate::games::robocon::weeds::WeedState;
use crate::play::scene::{Align, Label, Look, Point, Rect, Scene};

const GAP: f32 = 6.0;

pub fn draw(scene: &mut Scene, side: Side, team: &TeamSnapshot, look: Look) {
    let inks = look.inks();
    let width = (FIELD.width() - GAP) / 2.0;
    let left = if side == Side::Red { FIELD.left } else { FIELD.right - width };
    let top = FIELD.bottom + GAP;
    let card = Rect::new(left, top, width, SCENE_HEIGHT - FIELD.top - top);
    scene.fill(card.rounded(8.0), ground(side, look));

    let weeds = |pose| team.weeds.iter().filter(|weed| **weed == pose).count();
    let counts = [
        (Icon::Weed, look.say("立", "Standing"), weeds(WeedState::Standing)),
        (Icon::ToppledWeed, look.say("倒", "Toppled"), weeds(WeedState::Down)),
        (Icon::RemovedSakura, look.say("除", "Removed"), team.removed.into()),
        (Icon::UsedHerbicide, look.say("使", "Used"), team.herbicide_used.into()),
    ];
    let cell_width = (width - GAP) / counts.len() as f32;
    for (cell, (icon, name, count)) in (0u8..).zip(counts) {
        let centre =
            Point::new(left + GAP / 2.0 + (f32::from(cell) + 0.5) * cell_width, card.centre().y);
        // One kanji fits beside its count; an English word stands above it.
        let (name, icon_at, count_at) = match look.lang {
            Lang::Ja => (
                Label::new(name, centre.moved(-1.0, 0.0), 16.0, inks.quiet),
                centre.moved(-20.0, 0.0),
                centre.moved(10.0, 0.0),
            ),
            Lang::En => (
                Label::new(name, centre.moved(0.0, -10.0), 14.0, inks.quiet),
                centre.moved(-9.0, 9.0),
                centre.moved(3.0, 9.0),
            ),
        };
        scene.write(name.within(cell_width - 3.0));
        icon.draw(scene, icon_at, 16.0, look);
        let ink = if count == 0 { inks.quiet } else { inks.text };
        scene.write(Label::new(count.to_string(), count_at, 17.0, ink).bold().aligned(Align::Left));
    }
}
