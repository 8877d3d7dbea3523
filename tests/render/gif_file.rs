//! The GIF writer, on footage that belongs to no game.

use proptest::prelude::*;
use sakusen::base::{Lang, Side};
use sakusen::play::scene::{Colour, Look, Outline, Point, Rect, Scene, Shape, Theme};
use sakusen::tools::gif::{Caption, Footage, GifError, GifJob, GifOptions, frame_scene};

use crate::render::font;
use crate::render::viewer::Viewer;

const LOOK: Look = Look { lang: Lang::Ja, theme: Theme::Light };

/// Footage of this length in ms, drawn by this function.
struct Sketch<D>(u32, D);

impl<D: Fn(&mut Scene, u32)> Footage for Sketch<D> {
    fn length_ms(&self) -> u32 {
        self.0
    }

    fn picture(&self, ms: u32, look: Look) -> Scene {
        let mut scene = Scene::new(100.0, 50.0, look.inks().paper);
        self.1(&mut scene, ms);
        scene
    }

    fn caption(&self, ms: u32, _: Lang) -> Caption {
        Caption {
            names: ["髙橋の作戦".into(), "Blue's plan".into()],
            score: [120, -15],
            clock: "3:00".into(),
            seed: (1 << 53) - 1,
            result: (ms == self.0).then(|| (Some(Side::Red), "赤の勝ち".into())),
        }
    }
}

fn rolling(scene: &mut Scene, ms: u32) {
    scene.fill(Outline::Circle(Point::new(ms as f32 / 100.0, 25.0), 10.0), Colour::hex(0x208040));
}

fn small() -> GifOptions {
    GifOptions { size: 200, ..GifOptions::whole_match(LOOK) }
}

fn made(footage: &impl Footage, options: &GifOptions) -> Vec<u8> {
    GifJob::new(footage, options, font()).unwrap().finish()
}

#[test]
fn a_gif_plays_for_its_length_over_its_speed_and_holds_the_end_for_3_s() {
    let footage = Sketch(9000, rolling);
    let cases = [
        (0.0, None, 10.0, 900),
        (3000.0, None, 4.0, 1500),
        (1000.0, Some(600.0), 0.5, 1200),
        (8400.0, Some(1e12), 1.0, 600),
        (0.0, Some(5000.0), 2.0, 2500),
        (0.0, Some(7000.0), 100.0, 70),
        (0.0, Some(8000.0), 100.0, 80),
        (0.0, Some(1000.0), 100.0, 0),
        (9000.0, None, 1.0, 0),
    ];
    for (from_ms, length_ms, speed, playing_ms) in cases {
        let options = GifOptions { from_ms, length_ms, speed, ..small() };
        let bytes = made(&footage, &options);
        let delays = Viewer(&bytes).delays();
        assert_eq!(delays.iter().sum::<u32>(), playing_ms + 3000);
        assert_eq!(delays.last(), Some(&3000));
        assert!(delays.iter().all(|&delay| delay >= 20));
        Viewer(&bytes).check_against(&footage, &options, 1);
    }
}

#[test]
fn frames_that_change_nothing_lengthen_the_one_before() {
    let still = Sketch(600_000, |_: &mut Scene, _| {});
    assert_eq!(Viewer(&made(&still, &small())).delays(), [60_000, 3000]);
}

#[test]
fn size_is_the_width_and_the_height_follows_the_scene_and_the_band() {
    let bytes = made(&Sketch(0, rolling), &GifOptions::whole_match(LOOK));
    assert_eq!(Viewer(&bytes).size(), (570, 285 + 64));
}

#[test]
fn stepping_rises_to_exactly_1_and_gives_the_same_bytes() {
    let footage = Sketch(3000, rolling);
    let mut job = GifJob::new(&footage, &small(), font()).unwrap();
    let mut progress = 0.0;
    while progress < 1.0 {
        let next = job.step();
        assert!(next > progress);
        progress = next;
    }
    assert_eq!((progress, job.step()), (1.0, 1.0));
    assert_eq!(job.finish(), made(&footage, &small()));
}

#[test]
fn the_band_has_names_score_time_and_seed_and_at_the_end_the_result() {
    let words = |ms| -> Vec<String> {
        let shapes = frame_scene(&Sketch(1000, rolling), ms, LOOK).shapes.into_iter();
        shapes
            .filter_map(
                |shape| if let Shape::Label(label) = shape { Some(label.text) } else { None },
            )
            .collect()
    };
    let always = ["髙橋の作戦", "120", "Blue's plan", "−15", "シード 9007199254740991", "3:00"];
    assert_eq!(words(999), always);
    assert_eq!(words(1000), [&always[..], &["赤の勝ち"]].concat());
}

#[test]
fn options_out_of_range_say_what_to_use() {
    let cases = [
        (
            GifOptions { from_ms: 181_000.0, ..small() },
            "a start at 181 s is outside the match; use 0 to 180",
        ),
        (
            GifOptions { from_ms: -1000.0, ..small() },
            "a start at -1 s is outside the match; use 0 to 180",
        ),
        (GifOptions { length_ms: Some(0.0), ..small() }, "a clip cannot last 0 s; use more than 0"),
        (
            GifOptions { length_ms: Some(f64::NAN), ..small() },
            "a clip cannot last NaN s; use more than 0",
        ),
        (GifOptions { speed: 0.0, ..small() }, "a speed of 0 is out of range; use 0.1 to 100"),
        (
            GifOptions { speed: f64::NAN, ..small() },
            "a speed of NaN is out of range; use 0.1 to 100",
        ),
        (
            GifOptions { size: 1601, ..small() },
            "a width of 1601 px is out of range; use 200 to 1600",
        ),
        (
            GifOptions { speed: 0.25, ..small() },
            "the GIF would play for 720 s, and the limit is 600; raise the speed or take a shorter clip",
        ),
    ];
    for (options, message) in cases {
        let error: Option<GifError> =
            GifJob::new(&Sketch(180_000, rolling), &options, font()).err();
        assert_eq!(error.unwrap().to_string(), message);
    }
}

proptest! {
    #![proptest_config(crate::render::seeded(12))]

    /// Specks of many colours fill the compressor's table, so that it widens and clears its codes.
    #[test]
    fn any_frames_decode_to_what_was_drawn(
        frames in prop::collection::vec(prop::collection::vec((0u8..100, 0u8..50, any::<[u8; 3]>()), 0..2500), 3),
    ) {
        let footage = Sketch(1200, |scene: &mut Scene, ms: u32| {
            for &(x, y, rgb) in &frames[ms as usize / 600] {
                scene.fill(Outline::Circle(Point::new(x.into(), y.into()), 0.8), Colour { rgb, alpha: 255 });
            }
            scene.fill(Rect::new(0.0, 0.0, 10.0, 10.0), Colour::WHITE);
        });
        Viewer(&made(&footage, &small())).check_against(&footage, &small(), 1);
    }
}
