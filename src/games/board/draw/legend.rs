//! What the marks on the board mean, drawn by the same code as the board.

use super::{pieces, rack, sheet, thoughts};
use crate::base::Side;
use crate::games::board::Board;
use crate::play::players::Thought;
use crate::play::scene::{LegendEntry, Look, Point, Rect, Scene};

const WIDTH: f32 = 48.0;
const HEIGHT: f32 = 28.0;
const CENTRE: Point = Point::new(WIDTH / 2.0, HEIGHT / 2.0);

/// Each mark with its meaning.
pub fn entries<B: Board>(look: Look) -> Vec<LegendEntry> {
    let entry = |ja, en, draw: &dyn Fn(&mut Scene)| {
        let mut mark = Scene::new(WIDTH, HEIGHT, look.inks().paper);
        draw(&mut mark);
        LegendEntry { mark, meaning: look.say(ja, en) }
    };
    let piece = |side| move |scene: &mut Scene| pieces::draw::<B>(scene, side, CENTRE, 24.0, look);
    let thought =
        |thought| move |scene: &mut Scene| thoughts::write(scene, thought, CENTRE, 18.0, look);
    vec![
        entry("赤（先手）", "Red, who moves first", &piece(Side::Red)),
        entry("青（後手）", "Blue", &piece(Side::Blue)),
        entry("直前の手", "The last move", &|scene| match B::FALLS {
            true => rack::last_move(scene, CENTRE, 11.0, look),
            false => sheet::last_move(scene, Rect::centred(CENTRE, 22.0, 22.0), look),
        }),
        entry("選んだ手", "The move chosen", &|scene| {
            thoughts::chosen(scene, Side::Red, CENTRE, 11.0, look)
        }),
        entry(
            "リーチ: その色が入れば勝ちになるマス",
            "A threat: that side would win here",
            &|scene| {
                for (side, dx) in [(Side::Red, -9.0), (Side::Blue, 9.0)] {
                    pieces::threat::<B>(scene, side, CENTRE.moved(dx, 0.0), 10.0, look);
                }
            },
        ),
        entry("ブロックの条件に合う手", "A move that fits the block", &thought(Thought::Fits)),
        entry(
            "次に相手が勝ってしまう手",
            "A move that hands the opponent a win",
            &thought(Thought::Unsafe),
        ),
        entry("あと 3 手で勝てる", "Wins in 3 moves", &thought(Thought::Wins(Some(3)))),
        entry("相手のあと 3 手で負ける", "Loses to 3 moves", &thought(Thought::Loses(Some(3)))),
        entry("最善を尽くせば引き分け", "A draw with best play", &thought(Thought::Draws)),
        entry("評価値: 大きいほど有利", "A value: higher is better", &thought(Thought::Score(12))),
        entry("試した対局での勝率", "The share of simulations won", &thought(Thought::Chance(58))),
    ]
}
