//! A block is declared once and given meaning once; these tests hold the two together.

use sakusen::base::{Lang, Seed};
use sakusen::files::{Format, GameId, RulesFile, Settings, Strategy, library, prepare_match};
use sakusen::language::catalogue::{Kind, Param};
use sakusen::play::Match;
use serde_json::{Value, json};

/// Values that between them try every option and both ends of the range.
fn samples(param: &Param) -> Vec<Value> {
    match &param.kind {
        Kind::Integer { min, max, default } | Kind::Number { min, max, default } => {
            vec![json!(min), json!(max), json!(default)]
        }
        Kind::Flag { .. } => vec![json!(true), json!(false)],
        Kind::Choice { options, .. } => options.iter().map(|option| json!(option.name)).collect(),
        // Those that name a model are tried with trained ones, among the tests of learning.
        Kind::Model { options, .. } => options.iter().map(|option| json!(option.name)).collect(),
        Kind::Set { options, .. } => options.iter().map(|option| json!([option.name])).collect(),
    }
}

/// Checks and compiles blocks, which panics if the game gives one no meaning.
fn compile(game: GameId, blocks: Value, settings: &Settings) -> Match {
    let strategy =
        Strategy::check(&json!({ "format": Format::Strategy, "game": game, "blocks": blocks }))
            .unwrap();
    prepare_match([&strategy, &strategy], settings).unwrap()
}

#[test]
fn every_block_argument_quantity_and_combination_has_a_meaning() {
    for game in GameId::all() {
        let catalogue = game.catalogue();
        let mut blocks = Vec::new();
        for spec in catalogue.blocks.iter().filter(|spec| !spec.needs_model()) {
            blocks.push(json!({ "do": spec.name }));
            for param in &spec.args {
                blocks.extend(
                    samples(param)
                        .into_iter()
                        .map(|value| json!({ "do": spec.name, &param.name: value })),
                );
            }
        }
        let first = blocks[0].clone();
        blocks.extend(
            catalogue
                .quantities
                .iter()
                .map(|quantity| json!({ "if": [quantity.name, ">", 0], "then": [first] })),
        );
        blocks.extend(
            catalogue.combinations.iter().flat_map(|combination| combination.blocks.clone()),
        );
        compile(game, blocks.into(), &Settings::default());
    }
}

#[test]
fn every_rule_option_and_robot_number_can_be_played_with() {
    for game in GameId::all() {
        let catalogue = game.catalogue();
        for (format, params) in
            [(Format::Rules, &catalogue.rules), (Format::Robot, &catalogue.robot)]
        {
            for (param, value) in params
                .iter()
                .flat_map(|param| samples(param).into_iter().map(move |value| (param, value)))
            {
                let file = RulesFile::standard(format, game).with(&param.name, value).unwrap();
                let key = if format == Format::Rules { "rules" } else { "red_robot" };
                compile(game, json!([]), &Settings::check(&json!({ key: file }), game).unwrap())
                    .play(Seed::from(0));
            }
        }
    }
}

#[test]
fn every_sentence_has_each_argument_once_and_every_block_a_shelf() {
    for catalogue in GameId::all().map(GameId::catalogue) {
        for spec in &catalogue.blocks {
            assert!(
                catalogue.shelves.iter().any(|shelf| shelf.name == spec.shelf),
                "{}",
                spec.name
            );
            for sentence in [Lang::Ja, Lang::En].map(|lang| spec.sentence.get(lang)) {
                assert_eq!(sentence.matches('{').count(), spec.args.len(), "{sentence}");
                assert!(
                    spec.args.iter().all(|param| sentence.contains(&format!("{{{}}}", param.name))),
                    "{sentence}"
                );
            }
        }
    }
}

#[test]
fn every_built_in_file_has_a_name_and_notes_in_both_languages() {
    for entry in library::entries() {
        let header = entry.document().header().clone();
        let (name, notes) =
            (header.name.expect(&entry.id).text(), header.notes.expect(&entry.id).text());
        assert!(
            !name.en.is_empty() && !notes.ja.is_ascii() && notes.ja != notes.en,
            "{}",
            entry.id
        );
    }
}
