//! Game logs, player databases, saved tournaments, and the checkpoint of a search.

use serde_json::json;

use crate::frozen::{Samples, each};

pub const SEARCH: &str = "tree-search strategy-unversioned.json --rules rules-1.json \
    --matches 2000 --seeds 5 --seed 3 --max-blocks 4 -o tree.json";
pub const TOURNAMENT: &str = "tournament strategy-1.json strategy-unversioned.json \
    --rules rules-1.json --rounds 4 --seed 5 -o saved";

/// By Elo with K = 32: 16 between equals, 1 for a draw at a lead of 32, 29 for an upset by 400.
#[test]
fn a_game_log_gives_the_ratings_of_its_win_its_draw_and_its_upset() {
    let rated = Samples::new().json("rate games.csv");
    assert_eq!(each(&rated["players"], "name"), json!(["桃, 二年", "桜", "梅"]));
    assert_eq!(
        each(&rated["players"], "rating"),
        json!([2385 - 29, 2000 + 16 - 1, 2000 - 16 + 1 + 29])
    );
    assert_eq!(rated["disagreements"], 0);
}

#[test]
fn a_player_database_keeps_its_ids_ratings_title_and_added_column() {
    let samples = Samples::new();
    assert_eq!(
        samples.json("players --players players.csv")["players"],
        json!([
            {"id": "7", "name": "桃, 二年", "rating": 2356.5, "deviation": 80.25, "volatility": 0.06},
            {"id": "1", "name": "桜", "rating": 2015},
        ])
    );
    let before = samples.text("players.csv");
    samples.json("players add 梅 --players players.csv");
    assert_eq!(samples.text("players.csv"), before + "8,梅,2000,,,\r\n");
}

#[test]
fn a_saved_tournament_replays_its_games_and_plays_only_the_rest() {
    for sample in ["tournament-1.jsonl", "tournament-unversioned.jsonl"] {
        let samples = Samples::new();
        samples.write("saved/tournament.jsonl", samples.read(sample));
        assert_eq!(samples.json("duel-json --tournament saved --game 1")["score"], json!([7, 3]));
        assert_eq!(samples.json("duel-json --tournament saved --game 2")["score"], json!([3, 7]));

        let players = &samples.json(TOURNAMENT)["ratings"]["players"];
        let gained = 16 + 15 + 13 + 12 + 11 + 10 + 9 + 9;
        assert_eq!(each(players, "wins"), json!([8, 0]));
        assert_eq!(each(players, "rating"), json!([2000 + gained, 2000 - gained]));
        let journal = samples.text("saved/tournament.jsonl");
        assert!(journal.starts_with(&samples.text(sample)));
        assert_eq!(journal.lines().count(), 1 + 8);
    }
}

#[test]
fn an_unfinished_search_of_model_1_goes_on_from_its_best_plan() {
    let samples = Samples::new();
    samples.write("tree.json.checkpoint", samples.read("search-1.checkpoint"));
    let saved: serde_json::Value =
        serde_json::from_str(&samples.text("search-1.checkpoint")).unwrap();
    let best = &saved["body"]["course"]["single"][0]["lines"][0]["strategy"]["blocks"];
    let remarks =
        String::from_utf8(samples.run(&format!("{SEARCH} --list-jobs=jobs")).stderr).unwrap();
    assert!(remarks.contains("older simulation (model 1)"), "{remarks}");
    let job: serde_json::Value =
        serde_json::from_str(samples.text("jobs").lines().next().unwrap()).unwrap();
    assert!(best.is_array() && job["body"]["task"]["climb"]["line"]["strategy"]["blocks"] == *best);
    let found = samples.json(SEARCH);
    assert_eq!([&found["mean"], &found["model"]], [&json!(1.0), &json!(2)]);
}

#[test]
fn a_search_goes_on_from_its_checkpoint_to_a_plan_that_always_wins() {
    let resumed = Samples::new();
    resumed.write("tree.json.checkpoint", resumed.read("search-2.checkpoint"));
    let (found, remarks) = resumed.json_and_remarks(SEARCH);
    assert!(remarks.contains("resuming from") && !remarks.contains("after 0 "), "{remarks}");
    assert_eq!(found["mean"], 1.0);
}

/// In its first game a retry lost some bottles, so today's model would play it otherwise.
#[test]
fn a_tournament_of_model_1_under_held_replays_and_goes_on_as_that_model_played() {
    let samples = Samples::new();
    samples.write("saved/tournament.jsonl", samples.read("tournament-1-held.jsonl"));
    let journal = samples.text("tournament-1-held.jsonl");
    let first: serde_json::Value = serde_json::from_str(journal.lines().nth(1).unwrap()).unwrap();
    let (replayed, remarks) = samples.json_and_remarks("duel-json --tournament saved --game 1");
    assert!(remarks.contains("older simulation") && replayed["model"] == 1);
    assert_eq!(replayed["score"], first["game"]["score"]);
    let seed = &replayed["seed"];
    let today = samples
        .json(&format!("duel-json presets/31 presets/06 --removed-sakura held --seed {seed}"));
    assert_ne!(today["hash"], replayed["hash"]);
    let whole =
        samples.json("tournament presets/31 presets/06 --removed-sakura held --rounds 2 -o saved");
    assert_eq!([&whole["model"], &whole["games"]], [1, 4]);
    assert_eq!(samples.text("saved/tournament.jsonl"), journal);
}

#[test]
fn a_file_of_rivals_keeps_its_weights() {
    let explored = Samples::new().json("explore presets/01 rivals-1.json --seeds 1");
    let names = each(&explored["opponents"], "name");
    let count = |team| {
        names.as_array().unwrap().iter().filter(|it| it.as_str().unwrap().starts_with(team)).count()
    };
    assert_eq!(["桜高専", "梅工業", "Rival"].map(count), [240, 120, 120]);
}
