//! How often each hand was thrown, and how the rounds have gone.

use super::hands::{self, Pose};
use super::{MARGIN, WIDTH, column, tie_colour};
use crate::base::Side;
use crate::games::janken::{Hand, Rules, State};
use crate::play::scene::{Align, Label, Look, Pen, Point, Rect, Scene};

const TILE: [f32; 2] = [78.0, 92.0];
const BAR: Rect = Rect::new(MARGIN, 440.0, WIDTH - 2.0 * MARGIN, 14.0);

/// Where the count of `side`'s `hand` stands. A person who has taken over clicks it to throw.
pub fn tile(side: Side, hand: Hand) -> Rect {
    let place = match hand {
        Hand::Rock => -1.0,
        Hand::Scissors => 0.0,
        Hand::Paper => 1.0,
    };
    Rect::centred(Point::new(column(side) + place * (TILE[0] + 6.0), 346.0), TILE[0], TILE[1])
}

pub fn draw(scene: &mut Scene, rules: &Rules, state: &State, look: Look) {
    let inks = look.inks();
    for side in Side::BOTH {
        for hand in Hand::ALL {
            let (tile, count) = (tile(side, hand), state.thrown[side][hand as usize]);
            draw_tile(
                scene,
                side,
                hand,
                tile,
                f32::from(count) / f32::from(state.played.max(1)),
                look,
            );
            let at = Point::new(tile.centre().x, tile.bottom - 17.0);
            scene.write(Label::new(count.to_string(), at, 20.0, inks.text).bold());
        }
    }

    let [red, blue] = state.wins;
    scene.fill(BAR, inks.rule.faded(0.35).on(inks.paper));
    let width = |rounds: u16| BAR.width() * f32::from(rounds) / f32::from(rules.throws);
    let between = BAR.centre().moved((width(red) - width(blue)) / 2.0, 0.0);
    scene.fill(Rect::centred(between, width(state.ties()), BAR.height()), tie_colour(look));
    scene.fill(Rect { right: BAR.left + width(red), ..BAR }, inks.solid(Side::Red));
    scene.fill(Rect { left: BAR.right - width(blue), ..BAR }, inks.solid(Side::Blue));

    let wins = |count| look.say(format!("{count} 勝"), format!("{count} won"));
    let ties = look.say(format!("あいこ {}", state.ties()), format!("{} tied", state.ties()));
    let label =
        |words, x, size, colour| Label::new(words, Point::new(x, BAR.top - 19.0), size, colour);
    scene.write(label(wins(red), BAR.left, 22.0, inks.line(Side::Red)).aligned(Align::Left).bold());
    scene.write(label(ties, WIDTH / 2.0, 19.0, inks.quiet));
    scene.write(
        label(wins(blue), BAR.right, 22.0, inks.line(Side::Blue)).aligned(Align::Right).bold(),
    );
}

/// A hand in a frame that is filled from below to `share`.
pub(crate) fn draw_tile(
    scene: &mut Scene,
    side: Side,
    hand: Hand,
    tile: Rect,
    share: f32,
    look: Look,
) {
    let (inks, radius) = (look.inks(), tile.height() / 12.0);
    let inside = tile.grown(-radius / 3.0);
    let level = Rect { top: inside.bottom - inside.height() * share, ..inside };
    scene.fill(level.rounded(radius * 0.7), inks.solid(side).faded(0.22).on(inks.paper));
    scene.stroke(tile.rounded(radius), Pen::solid(inks.rule, 1.5));
    let centre = tile.centre().moved(0.0, -0.14 * tile.height());
    hands::draw(scene, hand, Pose::icon(side, hand, centre, tile.height() * 0.54));
}
