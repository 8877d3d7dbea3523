//! The band above a GIF's picture: names, score, time, seed and result.

use crate::base::Side;
use crate::play::scene::{Align, Colour, Label, Look, Point, Rect, Scene, side_mark};

/// The band is laid out for this width, and scaled to the scene's.
const WIDTH: f32 = 570.0;
const HEIGHT: f32 = 64.0;
const MARGIN: f32 = 8.0;
const NAMES_Y: f32 = 20.0;
const DETAILS_Y: f32 = 49.0;
const SCORE_WIDTH: f32 = 62.0;

/// What the top band says at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caption {
    /// The strategies' names, red first.
    pub names: [String; 2],
    /// The score, red first.
    pub score: [i32; 2],
    /// The time as the game shows it.
    pub clock: String,
    /// The match's seed.
    pub seed: u64,
    /// Once the match is over: the winner, if any, and the result in words.
    pub result: Option<(Option<Side>, String)>,
}

/// `scene` with its frame extended upwards by the band.
pub(super) fn above(mut scene: Scene, caption: &Caption, look: Look) -> Scene {
    let inks = look.inks();
    let unit = scene.frame.width() / WIDTH;
    scene.frame.top -= HEIGHT * unit;
    let middle = Point::new(scene.frame.centre().x, scene.frame.top);
    let at = |x: f32, y: f32| middle.moved(x * unit, y * unit);
    let label = |text: &str, at: Point, size: f32, room: f32, colour: Colour| {
        Label::new(text, at, size * unit, colour).within(room * unit)
    };
    let edge = WIDTH / 2.0 - MARGIN;

    for (side, outwards, align) in [(Side::Red, -1.0, Align::Left), (Side::Blue, 1.0, Align::Right)]
    {
        scene.fill(
            side_mark(side, at(outwards * (edge - 7.0), NAMES_Y), 14.0 * unit),
            inks.solid(side),
        );
        let (name, name_x) = (&caption.names[side], edge - 19.0);
        let room = name_x - SCORE_WIDTH - MARGIN;
        scene.write(
            label(name, at(outwards * name_x, NAMES_Y), 18.0, room, inks.text).aligned(align),
        );

        let centre = at(outwards * (SCORE_WIDTH / 2.0 + 1.5), NAMES_Y);
        scene.fill(
            Rect::centred(centre, SCORE_WIDTH * unit, 28.0 * unit).rounded(6.0 * unit),
            inks.solid(side),
        );
        let score = caption.score[side].to_string().replace('-', "−");
        scene.write(label(&score, centre, 22.0, SCORE_WIDTH - 4.0, Colour::WHITE).bold());
    }

    // The longest seed has sixteen digits, and must stay whole beside the result.
    let seed = format!("{} {}", look.say("シード", "Seed"), caption.seed);
    let flank = Label::likely_width(&seed, 14.0).max(Label::likely_width(&caption.clock, 17.0));
    scene.write(
        Label::new(seed, at(edge, DETAILS_Y), 14.0 * unit, inks.quiet).aligned(Align::Right),
    );
    match &caption.result {
        None => scene.write(Label::new(&caption.clock, at(0.0, DETAILS_Y), 17.0 * unit, inks.text)),
        Some((winner, words)) => {
            let clock = Label::new(&caption.clock, at(-edge, DETAILS_Y), 17.0 * unit, inks.text);
            scene.write(clock.aligned(Align::Left));
            let room = 2.0 * (edge - flank - MARGIN);
            let width = (Label::likely_width(words, 16.0) + 28.0).min(room);
            let (ground, ink) = match winner {
                Some(side) => (inks.solid(*side), Colour::WHITE),
                None => (inks.text, inks.paper),
            };
            let pill = Rect::centred(at(0.0, DETAILS_Y), width * unit, 24.0 * unit);
            scene.fill(pill.rounded(12.0 * unit), ground);
            scene.write(label(words, pill.centre(), 16.0, width - 16.0, ink).bold());
        }
    }
    scene
}
