//! Strategy, robot, rules and bundle files.

use sakusen::base::json::to_json;
use sakusen::base::{Lang, Seed};
use sakusen::files::{
    Document, Format, GameId, RobotRef, RulesFile, Settings, Strategy, library, prepare_match,
};
use sakusen::language::models::Learner;
use sakusen::language::models::Models;
use sakusen::tools::learn::bundle::Bundle;
use sakusen::tools::search::is_quick;
use serde_json::json;

use super::models::training;
use super::{Target, accepted, encodings, texts};

pub const DOCUMENT: Target = Target { name: "document", run: document, seeds: documents };
pub const BUNDLE: Target = Target { name: "bundle", run: bundle, seeds: bundles };

const TYPED: &str = r#"```json
｛ // 手で書いた作戦
  "Format"： "sakusen-strategy", "game": "robocon", "name": "手書き", "robot": "-herbicide +weeds",
  "blocks": [{ "if": { "not": ["lead", ">=", "５"] }, "then": [{ "do": "Set-Die", }], "else": [] }],
  "editor": { "x": 1.5 },
｝
```"#;

fn documents() -> Vec<Vec<u8>> {
    let others = ["presets/", "designs/"];
    let is_sample = |entry: &&library::Entry| {
        entry.id.ends_with('1') || !others.iter().any(|folder| entry.id.starts_with(folder))
    };
    let built_in = library::entries().iter().filter(is_sample).map(|entry| entry.bytes.to_vec());
    let rules =
        GameId::all().map(|game| to_json(&RulesFile::standard(Format::Rules, game).in_full()));
    let robot = to_json(&library::robot("robots/standard").unwrap().in_full());
    built_in.chain(texts(rules.chain([robot]))).chain(encodings(TYPED)).collect()
}

fn document(input: &[u8]) -> Option<()> {
    let document = accepted(Document::parse(input))?;
    assert_eq!(Document::parse(document.write().unwrap().as_bytes()).as_ref(), Ok(&document));
    let (usual, mut settings) = (quick_player(document.game()), Settings::default());
    match document {
        Document::Strategy(strategy) => return use_strategy(&strategy),
        Document::Robot(robot) => settings.red_robot = Some(RobotRef::Given(Box::new(robot))),
        Document::Rules(rules) => settings.rules = Some(rules),
    }
    usual.warnings(&settings).unwrap();
    prepare_match([&usual; 2], &settings).unwrap().play(Seed::from(1));
    Some(())
}

fn use_strategy(strategy: &Strategy) -> Option<()> {
    drop((strategy.as_list(Lang::Ja), strategy.as_tree(Lang::En), strategy.tree()));
    assert!(strategy.is_same_as(strategy));
    let settings = Settings::default();
    if accepted(strategy.warnings(&settings)).is_some() && is_quick(strategy) {
        let opponent = quick_player(strategy.game());
        prepare_match([strategy, &opponent], &settings).unwrap().play(Seed::from(1));
    }
    Some(())
}

/// The first built-in strategy of `game`, which does no search.
pub fn quick_player(game: GameId) -> Strategy {
    let folder = if game == GameId::ROBOCON { "presets" } else { game.name() };
    library::strategy(&format!("{folder}/01")).unwrap()
}

fn bundles() -> Vec<Vec<u8>> {
    let model = std::sync::Arc::new(training("connect-four", Learner::Lines, 0).model());
    let written = Bundle::write(&model.player()).unwrap();
    let mut named: serde_json::Value = serde_json::from_str(&written).unwrap();
    named["models"][0]["name"] = json!({ "ja": "ライン", "en": "Lines" });
    [encodings(&written), texts([named])].concat()
}

fn bundle(input: &[u8]) -> Option<()> {
    let Bundle { source, models } = accepted(Bundle::parse(input))??;
    let (mut strategy, mut carried) = (accepted(source.read(Strategy::check))?, Models::default());
    for (model, name) in models {
        carried.insert(model.id(), Ok(std::sync::Arc::new(model).card(name)));
    }
    carried.supply(&mut strategy);
    let written = accepted(Bundle::write(&strategy))?;
    let read_again = match Bundle::parse(written.as_bytes()).unwrap() {
        Some(bundle) => bundle.source.read(Strategy::check),
        None => Strategy::parse(written.as_bytes()),
    };
    assert_eq!(read_again.as_ref(), Ok(&strategy));
    use_strategy(&strategy)
}
