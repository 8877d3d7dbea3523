//! What the toy games share: a catalogue, a picture and a way to seat strategies.

use sakusen::base::Text;
use sakusen::language::catalogue::Catalogue;
use sakusen::language::check_blocks;
use sakusen::play::scene::{Colour, Label, Point, Scene};
use sakusen::play::{Drawn, Match, Narrated, any_setup};
use serde_json::{Value, json};

/// A catalogue with one block, which has one argument from 0 to 3, and these quantities.
pub fn catalogue(block: &str, argument: &str, quantities: &[&str]) -> Catalogue {
    let words = |words: &str| Text::same(words);
    let quantity = |name: &&str| json!({ "name": name, "label": words(name), "help": words(""), "min": 0, "max": 99 });
    let json = json!({
        "game": "toy", "name": words("toy"), "about": words(""),
        "shelves": [], "activities": [], "combinations": [], "rules": [], "robot": [],
        "blocks": [{
            "name": block, "shelf": "", "doable": words(""), "effect": words(""),
            "sentence": words(&format!("{block} {{{argument}}}")),
            "args": [{ "name": argument, "label": words(argument), "kind": "integer", "min": 0, "max": 3, "default": 1 }],
        }],
        "quantities": quantities.iter().map(quantity).collect::<Vec<_>>(),
    });
    Catalogue::from_json(&json.to_string())
}

/// A picture of some words.
pub fn caption(words: String) -> Scene {
    let mut scene = Scene::new(100.0, 100.0, Colour::hex(0xffffff));
    scene.write(Label::new(words, Point::new(50.0, 50.0), 20.0, Colour::hex(0)));
    scene
}

/// A match of `G` between two lists of blocks.
pub fn seat<G: Narrated + Drawn>(setup: G::Setup, blocks: [Value; 2]) -> Match {
    let [red, blue] = blocks.map(|blocks| check_blocks(&blocks, G::catalogue()).unwrap());
    Match::at(&*any_setup::<G>(setup), ["red", "blue"].map(Text::same), [&red, &blue])
}
