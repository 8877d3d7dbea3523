//! The trees and designs that are built in.

use sakusen::base::Side;
use sakusen::base::json::to_json;
use sakusen::files::rivals::{GAME, Half, Rivals};
use sakusen::files::{Settings, Strategy, prepare_match};
use sakusen::language::actions;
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

#[test]
fn no_found_plan_is_stranded_by_a_toppled_weed_or_asks_for_more_than_its_robot_holds() {
    let throws = serde_json::json!({
        "format": "sakusen-strategy", "game": "robocon", "robot": { "chance": { "hit": 1 } },
        "blocks": [{ "times": 1, "then": [{ "do": "throw_herbicide" }] }, { "do": "refill_herbicide", "up_to": 1 }],
    });
    let throws = Strategy::check(&throws).unwrap();
    let unseen = Rivals::default().strategies(Half::Unseen, &Settings::default());
    let experts = unseen.iter().filter(|it| it.title().en.contains("expert")).cloned();
    for plan in group("trees").into_iter().chain(group("designs")).chain(experts) {
        let report =
            prepare_match([&plan, &throws], &Settings::default()).unwrap().report(0.into());
        let has = |side: &str, name: &str| {
            report.events.iter().any(|it| it["side"] == side && it["event"] == name)
        };
        let is_mended = ["weed_stood", "restarted", "declared"].iter().any(|it| has("red", it));
        assert!(is_mended || !has("blue", "toppled"), "{}", plan.title().en);
        let robot = to_json(&Settings::default().robot(Side::Red, &plan).unwrap());
        let refills = actions(plan.blocks())
            .into_iter()
            .filter_map(|(_, it)| it.call())
            .filter(|it| it.name == "refill_sakura");
        let most =
            refills.map(|it| it.args.get("up_to").map_or(6, |it| it.as_u64().unwrap())).max();
        assert!(most <= robot["capacity"].as_u64().or(Some(6)), "{}", plan.title().en);
    }
}
