//! Janken as a scene: two big hands, the tallies beneath them, and the latest rounds.

mod hands;
mod recent;
mod stage;
mod tally;

use super::{Hand, Janken, Verdict};
use crate::base::Side;
use crate::play::scene::{Colour, LegendEntry, Look, Rect, Scene};
use crate::play::{Drawn, Reel};
pub(crate) use tally::tile;

const WIDTH: f32 = 560.0;
const HEIGHT: f32 = 600.0;
const MARGIN: f32 = 18.0;

impl Drawn for Janken {
    fn scene(reel: &Reel<Self>, look: Look) -> Scene {
        let mut scene = Scene::new(WIDTH, HEIGHT, look.inks().paper);
        stage::draw(&mut scene, reel, look);
        tally::draw(&mut scene, reel.setup, reel.state(), look);
        recent::draw(&mut scene, reel, look);
        scene
    }

    fn legend(look: Look) -> Vec<LegendEntry> {
        const MARK: Rect = Rect::new(11.0, 1.0, 26.0, 26.0);
        let entry = |ja, en, draw: &dyn Fn(&mut Scene)| {
            let mut mark = Scene::new(48.0, 28.0, look.inks().paper);
            draw(&mut mark);
            LegendEntry { mark, meaning: look.say(ja, en) }
        };
        let cell = |verdict| {
            move |scene: &mut Scene| {
                recent::draw_cell(scene, Side::Red, Some((Hand::Scissors, verdict)), MARK, look);
            }
        };
        vec![
            entry(
                "その手を出した回数（色の高さは割合）",
                "How often that hand was thrown, filled to its share",
                &|scene| tally::draw_tile(scene, Side::Red, Hand::Paper, MARK, 0.4, look),
            ),
            entry("最近の勝負: 勝った手", "A recent throw that won", &cell(Verdict::Win)),
            entry("最近の勝負: あいこ", "A recent throw that tied", &cell(Verdict::Tie)),
            entry("最近の勝負: 負けた手", "A recent throw that lost", &cell(Verdict::Loss)),
        ]
    }
}

/// The middle of a side's half.
fn column(side: Side) -> f32 {
    WIDTH / 2.0 + [-139.0, 139.0][side]
}

fn tie_colour(look: Look) -> Colour {
    look.colour(0xb9bec9, 0x5b6170)
}
