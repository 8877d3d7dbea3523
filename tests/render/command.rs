//! `sakusen gif`.

use std::fs;
use std::path::Path;

use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin_cmd;
use sakusen::base::{Lang, Seed};
use sakusen::files::{Settings, library, prepare_match};
use sakusen::play::scene::{Look, Theme};
use sakusen::tools::gif::GifOptions;

use crate::render::viewer::Viewer;

fn gif(folder: &Path, options: &str) -> Assert {
    let fixed = "gif presets/01 presets/02 -o 試合.gif --lang en";
    cargo_bin_cmd!("sakusen")
        .current_dir(folder)
        .args(fixed.split(' ').chain(options.split(' ')))
        .assert()
}

#[test]
fn the_command_writes_the_clip_that_its_options_describe() {
    let folder = tempfile::tempdir().unwrap();
    gif(folder.path(), "--seed 7 --from 20.5 --seconds 6 --speed ２ --size 300 --dark")
        .success()
        .stderr("");

    let [red, blue] = ["presets/01", "presets/02"].map(|name| library::strategy(name).unwrap());
    let replay = prepare_match([&red, &blue], &Settings::default()).unwrap().replay(Seed::from(7));
    let look = Look { lang: Lang::En, theme: Theme::Dark };
    let options =
        GifOptions { from_ms: 20_500.0, length_ms: Some(6000.0), speed: 2.0, size: 300, look };
    let bytes = fs::read(folder.path().join("試合.gif")).unwrap();
    assert_eq!(Viewer(&bytes).delays().iter().sum::<u32>(), 3000 + 3000);
    Viewer(&bytes).check_against(&replay, &options, 5);
}

#[test]
fn a_refused_option_is_named_and_leaves_the_old_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("試合.gif");
    fs::write(&file, "old").unwrap();
    for options in ["--from 999", "--from -1", "--seconds 0", "--speed 101", "--size 5"] {
        let refused = gif(folder.path(), options).code(1).stdout("");
        let message = String::from_utf8_lossy(&refused.get_output().stderr);
        assert!(
            message.contains(options.split(' ').next().unwrap()) && message.contains("; use "),
            "{message}"
        );
    }
    gif(folder.path(), "--size 300.5").code(2);
    assert_eq!(fs::read(&file).unwrap(), b"old");
}
