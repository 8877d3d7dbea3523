//! The latest rounds, side by side.

use super::hands::{self, Pose};
use super::{MARGIN, WIDTH};
use crate::base::Side;
use crate::games::janken::{Hand, Janken, Verdict};
use crate::play::Reel;
use crate::play::scene::{Label, Look, Point, Rect, Scene, side_mark};

const ROUNDS: u16 = 10;
const TOP: f32 = 470.0;
const CELL: f32 = 46.0;
/// The room at the left for the mark of each row's side.
const HEAD: f32 = 26.0;
const PITCH: f32 = (WIDTH - 2.0 * MARGIN - HEAD - CELL) / (ROUNDS - 1) as f32;

pub fn draw(scene: &mut Scene, reel: &Reel<Janken>, look: Look) {
    let (played, inks) = (reel.state().played, look.inks());
    let row = |side| TOP + CELL / 2.0 + [0.0, CELL + 4.0][side];
    for side in Side::BOTH {
        scene.fill(side_mark(side, Point::new(MARGIN + 8.0, row(side)), 16.0), inks.solid(side));
    }
    let past = &reel.states[..=reel.frame];
    for (place, round) in (0..ROUNDS).zip(played.saturating_sub(ROUNDS) + 1..=reel.setup.throws) {
        let x = MARGIN + HEAD + CELL / 2.0 + PITCH * f32::from(place);
        let thrown = past.get(past.partition_point(|state| state.played < round));
        for side in Side::BOTH {
            let shown = thrown.and_then(|state| Some((state.last?[side], state.verdict(side)?)));
            draw_cell(
                scene,
                side,
                shown,
                Rect::centred(Point::new(x, row(side)), CELL, CELL),
                look,
            );
        }
        let at = Point::new(x, row(Side::Blue) + CELL / 2.0 + 15.0);
        let number = Label::new(round.to_string(), at, 17.0, inks.quiet).within(CELL);
        scene.write(if round == played {
            Label { colour: inks.text, ..number.bold() }
        } else {
            number
        });
    }
}

/// One side's hand in one round, on its own colour if it won. Empty if the round is yet to come.
pub(crate) fn draw_cell(
    scene: &mut Scene,
    side: Side,
    shown: Option<(Hand, Verdict)>,
    cell: Rect,
    look: Look,
) {
    let inks = look.inks();
    let ground = match shown {
        Some((_, Verdict::Win)) => inks.solid(side),
        Some((_, Verdict::Tie)) => super::tie_colour(look),
        Some((_, Verdict::Loss)) | None => inks.rule.faded(0.35).on(inks.paper),
    };
    scene.fill(cell.rounded(cell.height() / 5.0), ground);
    if let Some((hand, _)) = shown {
        hands::draw(scene, hand, Pose::icon(side, hand, cell.centre(), cell.height() * 0.82));
    }
}
