//! Scenes, the rasteriser and GIFs.

mod command;
mod contest;
mod gif_file;
mod janken;
mod raster;
mod viewer;

use proptest::test_runner::{Config, RngSeed};
use sakusen::tools::gif::Font;

const FONT: &[u8] = include_bytes!("../../assets/gif-font.otf");

fn font() -> Font {
    Font::new(FONT).unwrap()
}

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        max_shrink_iters: 50,
        ..Config::default()
    }
}
