//! A whole match as a GIF, our way and the plain way, in one run: `cargo bench --bench gif`.

use std::time::{Duration, Instant};

use sakusen::base::{Lang, Seed};
use sakusen::files::{Settings, Strategy, library, prepare_match};
use sakusen::play::replay::Replay;
use sakusen::play::scene::{Look, Theme};
use sakusen::tools::gif::{Clip, Font, GifJob, GifOptions, Palette, Raster, frame_scene};

const FONT: &[u8] = include_bytes!("../assets/gif-font.otf");
const RUNS: usize = 5;
/// Fetches one bottle at a time, so that it drives for the whole match: the hardest case.
const SHUTTLE: &[u8] = br#"{
    "format": "sakusen-strategy", "version": 1, "game": "robocon", "name": "Shuttle",
    "blocks": [{ "do": "place", "zones": "any", "order": "highest", "per_zone": 15 }, { "do": "refill_sakura" }]
}"#;

fn main() {
    let font = Font::new(FONT).unwrap();
    let options = GifOptions::whole_match(Look { lang: Lang::Ja, theme: Theme::Light });
    let preset = |name| library::strategy(name).unwrap();
    let shuttle = || Strategy::parse(SHUTTLE).unwrap();
    let matches = [
        ("presets 1 and 2", [preset("presets/01"), preset("presets/02")]),
        ("two shuttles", [shuttle(), shuttle()]),
    ];
    for (name, [red, blue]) in matches {
        let replay =
            prepare_match([&red, &blue], &Settings::default()).unwrap().replay(Seed::from(0));
        let (ours, our_time) =
            fastest(|| GifJob::new(&replay, &options, font.clone()).unwrap().finish());
        let decoder = gif::Decoder::new(&ours[..]).unwrap();
        let colours = decoder.global_palette().unwrap();
        let (plain, plain_time) = fastest(|| whole_frames(&replay, &options, &font, colours));
        println!("{name}, {} s", replay.duration());
        println!("  changes only  {:6} kB  {our_time:.2?}", ours.len() / 1000);
        println!("  whole frames  {:6} kB  {plain_time:.2?}", plain.len() / 1000);
        let (smaller, faster) =
            (plain.len() as f64 / ours.len() as f64, plain_time.div_duration_f64(our_time));
        println!("  {smaller:.1} times smaller, {faster:.1} times faster");
    }
}

fn fastest(make: impl Fn() -> Vec<u8>) -> (Vec<u8>, Duration) {
    let timed = |_| {
        let start = Instant::now();
        (make(), start.elapsed())
    };
    (0..RUNS).map(timed).min_by_key(|(_, time)| *time).unwrap()
}

/// Draws every frame afresh and stores all of it. It gets our palette for free.
fn whole_frames(replay: &Replay, options: &GifOptions, font: &Font, colours: &[u8]) -> Vec<u8> {
    let clip = Clip::new(options, replay.duration().0).unwrap();
    let mut palette = Palette::new(colours.as_chunks().0.to_vec());
    let blank = || Raster::new(clip.width(), frame_scene(replay, 0, options.look).aspect());
    let mut encoder =
        gif::Encoder::new(Vec::new(), blank().width(), blank().height(), colours).unwrap();
    for index in 0..clip.frames() {
        let mut raster = blank();
        raster.show(frame_scene(replay, clip.match_ms(index), options.look), font);
        let indices: Vec<u8> = raster.pixels().iter().map(|&rgb| palette.index_of(rgb)).collect();
        let mut frame =
            gif::Frame::from_indexed_pixels(raster.width(), raster.height(), indices, None);
        frame.delay = (clip.shown_ms(index) / 10) as u16;
        encoder.write_frame(&frame).unwrap();
    }
    encoder.into_inner().unwrap()
}
