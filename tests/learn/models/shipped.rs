use std::fs;

use sakusen::files::{Document, library};
use sakusen::tools::learn::{Model, shipped};

#[test]
fn each_shipped_file_is_the_model_that_the_index_says() {
    let index: serde_json::Value =
        serde_json::from_str(include_str!("../../../models/index.json")).unwrap();
    for row in shipped::all() {
        let model = Model::parse(row.bytes()).unwrap_or_else(|why| panic!("{}: {why}", row.file));
        let (game, learner) = (model.game().name(), model.learner().name());
        let listed = index.as_array().unwrap().iter().find(|it| it["file"] == row.file).unwrap();
        assert!(model.id() == row.id && listed["game"] == game && listed["learner"] == learner);
        assert!(row.command.contains(&format!("train {game}")), "{}", row.command);
        assert!(!row.name.ja.is_ascii() && !row.name.en.is_empty(), "{}", row.file);
        assert_eq!(shipped::named(&row.argument()).map(|it| it.id), Some(row.id));
    }
}

#[test]
fn every_file_is_listed_and_together_they_are_at_most_4_mb() {
    let mut bytes = 0;
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/models")).unwrap().flatten() {
        let name = file.file_name().into_string().unwrap();
        let is_listed = shipped::all().iter().any(|row| row.file == name);
        assert!(
            is_listed || name.starts_with('.') || ["index.json", "README.md"].contains(&&*name),
            "{name}"
        );
        bytes += file.metadata().unwrap().len();
    }
    assert!(bytes <= 4_000_000, "{bytes} bytes");
}

#[test]
fn built_in_strategies_name_only_shipped_models_that_fit() {
    for entry in library::entries() {
        if let Document::Strategy(mut strategy) = entry.document() {
            assert!(
                strategy.models().into_iter().all(|id| shipped::with_id(id).is_some()),
                "{}",
                entry.id
            );
            shipped::supply(&mut strategy, &mut Default::default());
            strategy.check_models().unwrap();
        }
    }
}

#[test]
fn the_live_win_rate_meets_no_learned_player_so_the_first_screen_fetches_no_model() {
    for entry in
        sakusen::files::GameId::all().flat_map(|game| library::group_for(library::TOP8, game))
    {
        assert_eq!(library::strategy(&entry.id).unwrap().models(), [], "{}", entry.id);
    }
}

#[test]
fn the_learned_player_is_the_shipped_n_tuple_network_alone_with_5000_positions() {
    let model = shipped::named("models/connect-four-n-tuple").unwrap().id;
    let learned = sakusen::base::json::to_json(&library::strategy("connect-four/learned").unwrap());
    let block = serde_json::json!({ "do": "learned_mcts", "model": model, "positions": 5000 });
    assert_eq!(learned["blocks"], serde_json::json!([block]));
}
