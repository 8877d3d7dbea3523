//! The trees and designs that are built in.

use sakusen::base::json::to_json;
use sakusen::files::rivals::{GAME, Half, Rivals};
use sakusen::files::{Settings, Strategy};
use sakusen::tools::evaluation::Seeds;
use serde_json::Value;

use crate::search::trees::{blocks_in, is_flat};
use crate::search::{explored, group};

#[test]
fn six_different_trees_win_what_their_notes_say_against_unseen_rivals_under_both_readings() {
    let trees = group("trees");
    assert_eq!(trees.len(), 6);
    for (index, tree) in trees.iter().enumerate() {
        assert!(
            blocks_in(tree) <= 25 && trees[..index].iter().all(|earlier| !earlier.is_same_as(tree))
        );
        assert_eq!(tree.warnings(&Settings::default()).unwrap(), []);
        let notes = tree.file().header.notes.as_ref().unwrap().text().en;
        for reading in Settings::default().each_reading(GAME) {
            let (before, _) = notes
                .split_once(&format!("% if removed sakura are {}", reading.choice.name))
                .unwrap();
            let said: f64 = before.rsplit(' ').next().unwrap().parse().unwrap();
            // A part of the notes' seeds, whose own error is up to three points.
            let unseen = Rivals::default().strategies(Half::Unseen, &reading.settings);
            let mean =
                explored(tree, &unseen, &reading.settings, Seeds::new(10_000, 10_030).unwrap())
                    .mean
                    .unwrap();
            assert!((100.0 * mean - said).abs() < 4.0, "tree {index}: {mean}, {said}");
        }
    }
}

#[test]
fn the_ranking_holds_all_62_designs_as_they_score_against_each_other() {
    let ranking = std::fs::read_to_string("strategies/designs/report/ranking.json").unwrap();
    let ranking: Value = serde_json::from_str(&ranking).unwrap();
    let (places, designs) = (ranking["ranking"].as_array().unwrap(), group("designs"));
    let seeds = serde_json::from_value(ranking["seeds"].clone()).unwrap();
    assert_eq!([places.len(), designs.len()], [62, 62]);
    assert_eq!(ranking["model"], sakusen::MODEL_VERSION);
    for (index, place) in places.iter().enumerate() {
        let number = place["number"].as_u64().unwrap() as usize;
        assert_eq!(place["strategy"], to_json(&designs[number - 1]));
        assert!(is_flat(&designs[number - 1]));
        // Each design meets another one, which checks the table at a small part of its cost.
        let other = &places[(index + 7) % places.len()];
        let rates = Settings::default().each_reading(GAME).into_iter().map(|reading| {
            let [own, theirs] = [place, other].map(|it| {
                Strategy::check(&it["readings"][&reading.choice.name]["strategy"]).unwrap()
            });
            explored(&own, &[theirs], &reading.settings, seeds).mean.unwrap()
        });
        let listed =
            place["rates"][other["number"].as_u64().unwrap() as usize - 1].as_f64().unwrap();
        assert!((rates.sum::<f64>() / 2.0 - listed).abs() < 1e-9, "design {number}");
    }
}
