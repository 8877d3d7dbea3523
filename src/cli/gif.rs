//! `gif`: a match, or part of one, as an animated GIF.

use std::io::{IsTerminal, stderr};
use std::path::PathBuf;

use sakusen::play::scene::{Look, Theme};
use sakusen::text;
use sakusen::tools::gif::{Font, GifError, GifJob, GifOptions};
use serde_json::json;

use crate::console::Console;
use crate::failure::Failure;
use crate::match_args::{MatchArgs, number, whole};
use crate::output::Output;

const FONT: &[u8] = include_bytes!("../../assets/gif-font.otf");

#[derive(clap::Args)]
pub struct Args {
    /// The GIF file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The second of the match at which to start
    #[arg(long, value_name = "S", default_value = "0", value_parser = number, allow_negative_numbers = true)]
    from: f64,
    /// How many seconds of the match to show [default: to the end]
    #[arg(long, value_name = "S", value_parser = number, allow_negative_numbers = true)]
    seconds: Option<f64>,
    /// Seconds of the match to one second of the GIF, 0.1 to 100
    #[arg(long, value_name = "X", default_value = "10", value_parser = number, allow_negative_numbers = true)]
    speed: f64,
    /// The width in pixels, 200 to 1600
    #[arg(long, value_name = "PX", default_value = "570", value_parser = whole::<u32>)]
    size: u32,
    /// Draw it in the dark theme
    #[arg(long)]
    dark: bool,
    #[command(flatten)]
    contest: MatchArgs,
}

pub fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    let request = args.contest.load(console)?;
    let replay = request.replay()?;
    let theme = if args.dark { Theme::Dark } else { Theme::Light };
    let options = GifOptions {
        from_ms: args.from * 1000.0,
        length_ms: args.seconds.map(|seconds| seconds * 1000.0),
        speed: args.speed,
        size: args.size,
        look: Look { lang: console.lang, theme },
    };
    let font = Font::new(FONT).expect("the built-in font is whole");
    let mut job = GifJob::new(&replay, &options, font).map_err(refusal)?;
    let output = Output::claim(&args.output, console)?;
    if stderr().is_terminal() {
        show_progress(|| job.step());
    }
    let bytes = job.finish();
    output.write(&bytes)?;

    let file = args.output.display().to_string();
    if console.json {
        return console.print_json(
            &json!({ "file": file, "bytes": bytes.len(), "hash": replay.report().hash }),
        );
    }
    let (kilobytes, result) = (bytes.len().div_ceil(1000), replay.result());
    console.print([console.words(&text!(
        "{file} に書き出しました（{kilobytes} kB）。{result}",
        "Wrote {file} ({kilobytes} kB). {result}",
        result
    ))])
}

/// Steps to the end, with a percentage that is wiped afterwards.
fn show_progress(mut step: impl FnMut() -> f64) {
    let mut shown = 0;
    while shown < 100 {
        let percent = (step() * 100.0) as u8;
        if percent > shown {
            eprint!("\r{percent:3}%");
            shown = percent;
        }
    }
    eprint!("\r    \r");
}

/// The error, under the name of the option to change.
fn refusal(error: GifError) -> Failure {
    let option = match error {
        GifError::Start { .. } => "--from",
        GifError::Length(_) => "--seconds",
        GifError::Speed(_) | GifError::TooLong(_) => "--speed",
        GifError::Size(_) => "--size",
        GifError::Font(_) => "gif",
    };
    Failure::of(option, error.message())
}
