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
fn a_search_goes_on_from_its_checkpoint_to_the_tree_of_one_that_never_stopped() {
    let (resumed, whole) = (Samples::new(), Samples::new());
    resumed.write("tree.json.checkpoint", resumed.read("search-1.checkpoint"));
    let (found, remarks) = resumed.json_and_remarks(SEARCH);
    assert!(remarks.contains("after 540 matches"), "{remarks}");
    assert_eq!(found["mean"], 1.0);
    assert_eq!(found, whole.json(SEARCH));
}
