//! What the marks on the field mean, drawn by the same code as the field.

use super::icons::{Icon, draw_die};
use super::snapshot::Hold;
use super::{robots, zones};
use crate::base::Side;
use crate::play::scene::{LegendEntry, Look, Outline, Point, Rect, Scene};

const WIDTH: f32 = 48.0;
const HEIGHT: f32 = 28.0;
const CENTRE: Point = Point::new(WIDTH / 2.0, HEIGHT / 2.0);

/// Each mark with its meaning.
pub fn entries(look: Look) -> Vec<LegendEntry> {
    let entry = |ja, en, draw: &dyn Fn(&mut Scene)| {
        let mut mark = Scene::new(WIDTH, HEIGHT, look.inks().paper);
        draw(&mut mark);
        LegendEntry { mark, meaning: look.say(ja, en) }
    };
    let icon = |icon: Icon| move |scene: &mut Scene| icon.draw(scene, CENTRE, 20.0, look);
    vec![
        entry("桜: 補充場所に残っている桜", "Sakura left in the supply", &icon(Icon::Sakura)),
        entry(
            "剤: 補充場所に残っている除草剤",
            "Herbicide left in the supply",
            &icon(Icon::Herbicide),
        ),
        entry(
            "目: サイコロの目（持てる本数）",
            "The die: how many bottles the robot may hold",
            &|scene| {
                draw_die(scene, CENTRE, 22.0, 5);
            },
        ),
        entry(
            "立: 立っている雑草（避: 避難させた雑草）",
            "A weed, standing or in the shelter",
            &icon(Icon::Weed),
        ),
        entry("倒: 倒された雑草", "A toppled weed", &icon(Icon::ToppledWeed)),
        entry("除: 除去した相手の桜", "Opposing sakura removed", &icon(Icon::RemovedSakura)),
        entry("使: 使った除草剤", "Herbicide used", &icon(Icon::UsedHerbicide)),
        entry(
            "そのゾーンにある桜（丸は赤、四角は青）",
            "Sakura in that zone: red round, blue square",
            &|scene| {
                zones::draw_count(scene, Side::Red, CENTRE.moved(-11.0, 0.0), 1, look);
                zones::draw_count(scene, Side::Blue, CENTRE.moved(11.0, 0.0), 2, look);
            },
        ),
        entry("機体の下: 持っているもの", "Under a robot: what it holds", &|scene| {
            let hold = Hold { sakura: 3, ..Hold::default() };
            robots::draw_hold(scene, Side::Red, Rect::centred(CENTRE, 36.0, 20.0), hold, look);
        }),
        entry(
            "機体の上: いまの作業と進みぐあい",
            "Above a robot: its task, filling as it gets done",
            &|scene| {
                let tag = Rect::centred(CENTRE, 46.0, 20.0);
                robots::draw_work(scene, Side::Red, tag, look.say("置く", "Place"), 0.6, look);
            },
        ),
        entry("これから進む道", "The way ahead", &|scene| {
            let line = vec![CENTRE.moved(-18.0, 0.0), CENTRE.moved(20.0, 0.0)];
            scene.stroke(Outline::Polyline(line), robots::way_pen(Side::Red, look));
        }),
        entry(
            "違反やリトライで止まっている",
            "Stopped for a foul or a retry",
            &|scene| {
                robots::draw_body(scene, Side::Red, Rect::centred(CENTRE, 26.0, 26.0), true, look);
            },
        ),
    ]
}
