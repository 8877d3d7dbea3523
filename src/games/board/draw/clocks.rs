//! Each side's clock, above the board.

use super::{Shot, pieces, plan};
use crate::base::{Millis, Side};
use crate::games::board::Board;
use crate::play::players::{Clock, Control};
use crate::play::scene::{Align, Label, Look, Pen, Point, Rect, Scene};

const TOP: f32 = 8.0;
const WIDTH: f32 = 252.0;
const GAP: f32 = 12.0;

pub fn draw<B: Board>(scene: &mut Scene, shot: &Shot<B>, side: Side, look: Look) {
    let (inks, state) = (look.inks(), shot.state);
    let left = plan::WIDTH / 2.0 + [-WIDTH - GAP / 2.0, GAP / 2.0][side];
    let plate = Rect::new(left, TOP, WIDTH, plan::CLOCKS_BOTTOM - TOP);
    let is_to_move = side == state.position.mover();
    if is_to_move && !shot.is_over {
        scene.fill(
            plate.rounded(14.0),
            inks.solid(side).faded(look.by_theme(0.09, 0.2)).on(inks.paper),
        );
        scene.stroke(plate.rounded(14.0), Pen::solid(inks.line(side), 2.5));
    } else {
        scene.stroke(plate.rounded(14.0), Pen::solid(inks.rule, 1.5));
    }
    pieces::draw::<B>(scene, side, Point::new(left + 28.0, plate.centre().y), 32.0, look);

    let action = shot.action.filter(|_| is_to_move);
    let spent =
        action.map_or(Millis::ZERO, |action| Millis((action.spent.0 as f32 * shot.thought) as u32));
    let (title, shown, share) = match state.clock(side) {
        _ if is_to_move && state.default == Some("time") => {
            (look.say("時間切れ", "Out of time").to_owned(), Millis::ZERO, Some(0.0))
        }
        Some(clock) => reading(clock, spent, is_to_move && !shot.is_over, look),
        None => {
            let used = Millis(state.used[side].0.saturating_add(spent.0));
            (look.say("考えた時間", "Time used").to_owned(), used, None)
        }
    };
    let line = Point::new(left + 54.0, plate.centre().y - if share.is_some() { 5.0 } else { 0.0 });
    scene.write(Label::new(title, line, 17.0, inks.quiet).aligned(Align::Left).within(100.0));
    let digits = Label::new(digits(shown), Point::new(plate.right - 14.0, line.y), 24.0, inks.text);
    scene.write(digits.aligned(Align::Right).bold().within(86.0));
    if let Some(share) = share {
        let track = Rect {
            left: line.x,
            right: plate.right - 14.0,
            top: plate.bottom - 14.0,
            bottom: plate.bottom - 9.0,
        };
        scene.fill(track.rounded(2.5), inks.rule);
        let bar = Rect { right: track.left + track.width() * share.min(1.0), ..track };
        scene.fill(bar.rounded(2.5), inks.line(side));
    }
}

/// What a clock is counting down when `spent` of a move has gone, how much is left, and what share that is.
fn reading(
    clock: Clock,
    spent: Millis,
    is_running: bool,
    look: Look,
) -> (String, Millis, Option<f32>) {
    let (left, extra) = (look.say("残り", "Left"), clock.extra.seconds());
    let (title, shown, whole) = match clock.control {
        Control::SuddenDeath => (left.to_owned(), clock.left - spent, clock.main),
        Control::Byoyomi if spent >= clock.left => {
            (look.say("秒読み", "Byoyomi").to_owned(), clock.available() - spent, clock.extra)
        }
        Control::Byoyomi => {
            (look.say("持ち時間", "Main time").to_owned(), clock.left - spent, clock.main)
        }
        Control::Fischer | Control::FischerCsa => {
            let time = if is_running { clock.available() } else { clock.left };
            (format!("{left} (+{extra})"), time - spent, clock.main.max(clock.extra))
        }
    };
    (title, shown, Some(shown.0 as f32 / whole.0.max(1) as f32))
}

/// Hundredths of a second under a minute, and whole seconds from there.
fn digits(Millis(ms): Millis) -> String {
    match ms / 1000 {
        seconds @ ..60 => format!("{seconds}.{:02}", ms % 1000 / 10),
        seconds => format!("{}:{:02}", seconds / 60, seconds % 60),
    }
}
