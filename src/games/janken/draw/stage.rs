//! The two big hands, and what the round came to.

use std::f32::consts::PI;

use super::hands::{self, Pose};
use super::{WIDTH, column};
use crate::base::Side;
use crate::games::janken::state::ROUND_MS;
use crate::games::janken::{Hand, Janken, State, Verdict};
use crate::play::Reel;
use crate::play::scene::{Label, Look, Pen, Point, Scene, side_mark};
use crate::text;

const MIDDLE: f32 = 148.0;
const DISC: f32 = 208.0;
const CALL: Point = Point::new(WIDTH / 2.0, 22.0);
/// The last part of a round, in which the fists swing towards the next.
const SWING_MS: u32 = 360;

pub fn draw(scene: &mut Scene, reel: &Reel<Janken>, look: Look) {
    let (state, inks) = (reel.state(), look.inks());
    let swing = swing(reel);
    let shown = state.last.filter(|_| swing.is_none());
    // At the end the match's winner is told, who may well have lost the last throw.
    let is_last = state.played >= reel.setup.throws;
    for side in Side::BOTH {
        let centre = Point::new(column(side), MIDDLE);
        let won = shown.is_some() && !is_last && state.verdict(side) == Some(Verdict::Win);
        let tint = inks.solid(side).faded(if won { 0.34 } else { 0.09 }).on(inks.paper);
        scene.fill(side_mark(side, centre, DISC), tint);
        if won {
            scene.stroke(side_mark(side, centre, DISC), Pen::solid(inks.line(side), 6.0));
        }
        let lift = libm::sinf(PI * swing.unwrap_or(0.0));
        let hand = shown.map_or(Hand::Rock, |hands| hands[side]);
        let rest = if hand == Hand::Rock { -20.0 } else { -1.0 };
        let centre = centre.moved(0.0, rest - 22.0 * lift);
        let pose = Pose { centre, size: 132.0, lean: 0.05 - 0.07 * lift, side };
        hands::draw_with_cuff(scene, hand, pose, look);
        if shown.is_some() {
            let at = Point::new(column(side), MIDDLE + DISC / 2.0 + 22.0);
            scene.write(Label::new(hand.label().get(look.lang), at, 24.0, inks.line(side)).bold());
        }
    }
    scene.write(call(state, shown.is_some(), is_last, look).bold());
}

/// How far the fists have swung towards the next round, from 0 to 1, if they are swinging.
fn swing(reel: &Reel<Janken>) -> Option<f32> {
    let (state, next) = (reel.state(), reel.states.get(reel.frame + 1)?);
    let left = (next.now() - reel.ms).0;
    let length = if state.played == 0 { ROUND_MS } else { SWING_MS };
    (next.played > state.played && left <= length).then(|| 1.0 - left as f32 / length as f32)
}

/// The words over the hands: the chant before a throw, and the result after it.
fn call(state: &State, shown: bool, is_last: bool, look: Look) -> Label {
    let inks = look.inks();
    let winner = Side::BOTH.into_iter().find(|&side| state.verdict(side) == Some(Verdict::Win));
    let (words, colour) = match (shown, winner) {
        (true, _) if is_last => (text!("最後に出した手", "The last throw"), inks.quiet),
        (true, Some(side)) => {
            let name = side.label();
            (text!("この回は{name}の勝ち", "{name} wins the throw", name), inks.line(side))
        }
        (true, None) => (text!("あいこ", "Tie"), inks.text),
        (false, None) if state.played > 0 => (text!("あいこで…", "Again…"), inks.quiet),
        (false, _) => (text!("じゃんけん…", "Rock, scissors, paper…"), inks.quiet),
    };
    Label::new(words.get(look.lang), CALL, 24.0, colour)
}
