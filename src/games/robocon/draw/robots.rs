//! A robot at its true width, with its way ahead, its work above it and its hold beneath it.

use super::icons::Icon;
use super::plan::{self, FIELD, LAYOUT, UNITS_PER_MM, point};
use super::snapshot::{Hold, TeamSnapshot, Work};
use crate::base::Side;
use crate::play::scene::{Align, Colour, Label, Look, Outline, Pen, Point, Rect, Scene, side_mark};

const TAG_HEIGHT: f32 = 20.0;
const TAG_TEXT: f32 = 15.0;
/// The room for one kind of bottle in a tag.
const KIND_WIDTH: f32 = 27.0;

/// The dotted line from the robot to its goal.
pub(crate) fn draw_way(scene: &mut Scene, side: Side, team: &TeamSnapshot, look: Look) {
    let Some(&goal) = team.way.last() else { return };
    // Drawn back from the goal, so that the dots stay still while the robot eats them up.
    let points = team.way.iter().rev().chain([&team.at]).map(|spot| point(side, *spot));
    scene.stroke(Outline::Polyline(points.collect()), way_pen(side, look));
    scene.fill(side_mark(side, point(side, goal), 9.0), way_pen(side, look).colour);
}

pub(crate) fn way_pen(side: Side, look: Look) -> Pen {
    Pen::dotted(look.inks().line(side).faded(0.7), 3.0, 9.0)
}

pub fn draw(scene: &mut Scene, side: Side, team: &TeamSnapshot, look: Look) {
    let width = team.width_mm * UNITS_PER_MM;
    let centre = point(side, team.at);
    let body = Rect::centred(centre, width, width);
    let stopped = matches!(team.work, Some((Work::Retry | Work::Foul, _)));
    draw_body(scene, side, body, stopped, look);
    let tag_offset = (width + TAG_HEIGHT) / 2.0 + 1.0;
    let below = tag_rect(side, centre.moved(0.0, tag_offset), hold_width(team.hold, look));
    draw_hold(scene, side, below, team.hold, look);
    if let Some((work, done)) = team.work {
        let words = work_name(work, look);
        let tag_width = Label::likely_width(words, TAG_TEXT) + 16.0;
        let above = tag_rect(side, centre.moved(0.0, -tag_offset), tag_width);
        draw_work(scene, side, above, words, done, look);
        draw_handover(scene, centre, work, done, look);
    }
}

/// The square that the robot covers, with its side's shape and letter.
pub(crate) fn draw_body(scene: &mut Scene, side: Side, body: Rect, stopped: bool, look: Look) {
    let inks = look.inks();
    let (colour, width) = (inks.solid(side), body.width());
    let corner = width * if side == Side::Red { 0.24 } else { 0.08 };
    if stopped {
        scene.fill(body.rounded(corner), colour.faded(0.3).on(inks.paper));
        scene.stroke(body.grown(-1.5).rounded(corner), Pen::dotted(inks.text, 3.0, 6.0));
    } else {
        let bumper = Colour::hex(0x000000).faded(0.25).on(colour);
        scene.fill(body.rounded(corner), bumper);
        scene.fill(body.grown(-width * 0.08).rounded(corner * 0.7), colour);
    }
    let letter = match side {
        Side::Red => look.say("赤", "R"),
        Side::Blue => look.say("青", "B"),
    };
    let ink = if stopped { inks.line(side) } else { Colour::WHITE };
    scene.write(Label::new(letter, body.centre(), (width * 0.44).max(12.0), ink).bold());
}

/// A tag near `centre` that hides neither the weeds nor the zones, and stays in the picture.
fn tag_rect(side: Side, centre: Point, width: f32) -> Rect {
    let (picture, line) = (FIELD.grown(5.0), plan::rect(side, LAYOUT.white_line));
    let half = match side {
        Side::Red => Rect { right: line.right, ..picture },
        Side::Blue => Rect { left: line.left, ..picture },
    };
    Rect::centred(centre, width, TAG_HEIGHT).kept_inside(half)
}

/// A tag without its words, with the share `filled` of it tinted.
fn draw_blank_tag(scene: &mut Scene, side: Side, tag: Rect, filled: f32, look: Look) {
    const CORNER: f32 = 6.0;
    let inks = look.inks();
    scene.fill(tag.rounded(CORNER), inks.paper);
    if filled > 0.0 {
        let tint = inks.solid(side).faded(look.by_theme(0.28, 0.6)).on(inks.paper);
        let right = tag.left + (tag.width() * filled).max(2.0 * CORNER);
        scene.fill(Rect { right, ..tag }.rounded(CORNER), tint);
    }
    scene.stroke(tag.grown(-0.5).rounded(CORNER - 0.5), Pen::solid(inks.line(side), 1.0));
}

fn kinds(hold: Hold) -> impl Iterator<Item = (Icon, u8)> {
    let all = [
        (Icon::Sakura, hold.sakura),
        (Icon::Herbicide, hold.herbicide),
        (Icon::Weed, hold.weeds),
        (Icon::RemovedSakura, hold.removed),
    ];
    all.into_iter().filter(|(_, count)| *count > 0)
}

fn hold_width(hold: Hold, look: Look) -> f32 {
    match kinds(hold).count() {
        0 => look.say(36.0, 50.0),
        kinds => kinds as f32 * KIND_WIDTH + 9.0,
    }
}

/// The tag that shows what a robot holds.
pub(crate) fn draw_hold(scene: &mut Scene, side: Side, tag: Rect, hold: Hold, look: Look) {
    draw_blank_tag(scene, side, tag, 0.0, look);
    if hold == Hold::default() {
        scene.write(Label::new(look.say("なし", "empty"), tag.centre(), 13.0, look.inks().quiet));
    }
    for (place, (icon, count)) in (0u8..).zip(kinds(hold)) {
        let at = Point::new(tag.left + 12.0 + f32::from(place) * KIND_WIDTH, tag.centre().y);
        icon.draw(scene, at, 14.0, look);
        let count = Label::new(count.to_string(), at.moved(9.0, 0.0), TAG_TEXT, look.inks().text);
        scene.write(count.bold().aligned(Align::Left));
    }
}

/// The tag that names its work, and fills up as it gets done.
pub(crate) fn draw_work(
    scene: &mut Scene,
    side: Side,
    tag: Rect,
    words: &str,
    done: f32,
    look: Look,
) {
    draw_blank_tag(scene, side, tag, done, look);
    scene.write(
        Label::new(words, tag.centre(), TAG_TEXT, look.inks().text).within(tag.width() - 6.0),
    );
}

/// The bottle on its way into a zone, or out of one, in the last part of that work.
fn draw_handover(scene: &mut Scene, robot: Point, work: Work, done: f32, look: Look) {
    const BEGINS: f32 = 0.5;
    let (from, to) = match work {
        Work::Place(zone) => (robot, plan::zone(zone).centre()),
        Work::Remove(zone) => (plan::zone(zone).centre(), robot),
        _ => return,
    };
    if done > BEGINS {
        let at = from.towards(to, (done - BEGINS) / (1.0 - BEGINS));
        scene.fill(Outline::Circle(at, 10.0), look.inks().paper);
        let icon = if matches!(work, Work::Place(_)) { Icon::Sakura } else { Icon::RemovedSakura };
        icon.draw(scene, at, 16.0, look);
    }
}

fn work_name(work: Work, look: Look) -> &'static str {
    match work {
        Work::Die => look.say("サイコロ", "Set die"),
        Work::Pick => look.say("補充", "Refill"),
        Work::Place(_) => look.say("置く", "Place"),
        Work::Remove(_) => look.say("除去", "Remove"),
        Work::Throw(_) => look.say("投げる", "Throw"),
        Work::StandWeed => look.say("立てる", "Stand up"),
        Work::CarryWeed => look.say("雑草", "Weed"),
        Work::Declare => look.say("宣言", "Declare"),
        Work::Wait => look.say("待つ", "Wait"),
        Work::Retry => look.say("リトライ", "Retry"),
        Work::Foul => look.say("違反", "Foul"),
    }
}
