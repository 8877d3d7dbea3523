//! The trees and designs that are built in.

use sakusen::base::json::to_json;
use sakusen::files::{Settings, Strategy};
use sakusen::tools::evaluation::Seeds;
use serde_json::Value;

use crate::search::trees::{blocks_in, is_a_tree};
use crate::search::{explored, group};

fn report_seeds() -> Seeds {
    Seeds::new(10_000, 10_400).unwrap()
}

fn notes(strategy: &Strategy) -> String {
    strategy.file().header.notes.as_ref().unwrap().text().en
}

#[test]
fn six_different_trees_score_what_their_notes_say_and_the_best_at_least_85_per_cent() {
    let (trees, presets, mut best) = (group("trees"), group("presets"), 0.0);
    assert_eq!(trees.len(), 6);
    for (index, tree) in trees.iter().enumerate() {
        assert!(is_a_tree(tree) && blocks_in(tree) <= 25);
        assert!(trees[..index].iter().all(|earlier| !earlier.is_same_as(tree)));
        assert!(notes(tree).lines().last().unwrap().contains("sakusen tree-search "));
        assert_eq!(tree.warnings(&Settings::default()).unwrap(), []);
        let mean = explored(tree, &presets, &Settings::default(), report_seeds()).mean.unwrap();
        assert!(notes(tree).contains(&format!("{:.1}%", 100.0 * mean)), "{index}: {mean}");
        best = mean.max(best);
    }
    assert!(best >= 0.85);
    assert!(trees.iter().any(|tree| notes(tree).contains("--removed-sakura held")));
}

#[test]
fn the_ranking_holds_all_62_designs_as_they_score_against_the_42() {
    let ranking = std::fs::read_to_string("strategies/designs/report/ranking.json").unwrap();
    let ranking: Value = serde_json::from_str(&ranking).unwrap();
    let (places, designs) = (ranking["ranking"].as_array().unwrap(), group("designs"));
    let standard = group("standard");
    assert_eq!([places.len(), designs.len(), standard.len()], [62, 62, 42]);
    assert_eq!(
        ranking["opponents"],
        to_json(&standard.iter().map(Strategy::title).collect::<Vec<_>>())
    );
    for (index, place) in places.iter().enumerate() {
        let number = place["number"].as_u64().unwrap() as usize;
        let tree = &designs[number - 1];
        assert_eq!(place["strategy"], to_json(tree));
        assert!(is_a_tree(tree) && notes(tree).ends_with(&format!("--designs {number}")));
        // Each design meets another opponent, which checks the table at a small part of its cost.
        let opponent = index % standard.len();
        let rate =
            explored(tree, &standard[opponent..=opponent], &Settings::default(), report_seeds());
        assert_eq!(rate.mean, place["rates"][opponent].as_f64(), "design {number}");
    }
}
