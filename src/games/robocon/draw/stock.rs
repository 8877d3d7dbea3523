//! What a team has on the field, each thing where it lies: supplies, die and weeds.

use super::icons::{Icon, draw_die};
use super::plan::{self, LAYOUT, rect};
use super::snapshot::TeamSnapshot;
use crate::base::{Lang, Side};
use crate::games::robocon::weeds::WeedState;
use crate::play::scene::{Align, Label, Look, Outline, Pen, Point, Rect, Scene};

const COUNT_SIZE: f32 = 16.0;

pub fn draw(scene: &mut Scene, side: Side, team: &TeamSnapshot, look: Look) {
    let rack = rect(side, LAYOUT.areas.sakura);
    for slot in 0..team.sakura_left {
        let (column, row) = (f32::from(slot % 3) - 1.0, f32::from(slot / 3) - 2.0);
        Icon::Sakura.draw(scene, rack.centre().moved(column * 11.5, 10.0 - row * 13.0), 11.0, look);
    }
    write_count(scene, side, rack, look.say("桜", "Sakura"), team.sakura_left, look);

    let rack = rect(side, LAYOUT.areas.herbicide);
    for slot in 0..team.herbicide_left {
        let column = if slot % 2 == 0 { -7.0 } else { 7.0 };
        Icon::Herbicide.draw(
            scene,
            rack.centre().moved(column, 32.0 - f32::from(slot) * 11.0),
            19.0,
            look,
        );
    }
    write_count(scene, side, rack, look.say("剤", "Herbicide"), team.herbicide_left, look);

    let area = rect(side, LAYOUT.areas.die);
    draw_die(scene, area.centre().moved(0.0, -9.0), 26.0, team.die);
    let face = format!("{} {}", look.say("目", "Die"), team.die);
    scene.write(Label::new(
        face,
        area.centre().moved(0.0, 16.0),
        COUNT_SIZE - 1.0,
        look.inks().text,
    ));

    draw_weeds(scene, side, team, look);
}

/// Writes the count inside the rack, where no robot covers it. An English name stands beside it.
fn write_count(scene: &mut Scene, side: Side, rack: Rect, name: &str, count: u8, look: Look) {
    let at = Point::new(rack.centre().x, rack.top + 11.0);
    let words = look.say(format!("{name}{count}"), count.to_string());
    scene.write(Label::new(words, at, COUNT_SIZE, look.inks().text).within(rack.width() - 1.0));
    if look.lang == Lang::En {
        let beside = at.moved(plan::inwards(side) * (rack.width() / 2.0 + 4.0), 0.0);
        scene.write(
            Label::new(name, beside, 15.0, look.inks().quiet)
                .aligned([Align::Left, Align::Right][side]),
        );
    }
}

fn draw_weeds(scene: &mut Scene, side: Side, team: &TeamSnapshot, look: Look) {
    let shelter = rect(side, plan::SHELTER).centre();
    let mut sheltered = 0u8;
    for (index, pose) in team.weeds.iter().enumerate() {
        let home = plan::weed(side, index);
        match pose {
            WeedState::Standing => Icon::Weed.draw(scene, home, 17.0, look),
            WeedState::Down => Icon::ToppledWeed.draw(scene, home, 17.0, look),
            WeedState::Held | WeedState::Sheltered => {
                scene.stroke(
                    Outline::Circle(home, 5.0),
                    Pen::dotted(Icon::Weed.colour(look), 1.5, 3.93),
                );
            }
        }
        if *pose == WeedState::Sheltered {
            Icon::Weed.draw(
                scene,
                shelter.moved((f32::from(sheltered) - 1.0) * 15.0, 17.0),
                15.0,
                look,
            );
            sheltered += 1;
        }
    }
    let ink = if sheltered == 0 { look.inks().quiet } else { look.inks().text };
    let name = Label::new(
        look.say("避", "Shelter"),
        shelter.moved(0.0, -18.0),
        look.say(COUNT_SIZE, 14.0),
        ink,
    );
    scene.write(name.within(46.0));
    scene.write(Label::new(sheltered.to_string(), shelter.moved(0.0, -1.0), COUNT_SIZE, ink));
}
