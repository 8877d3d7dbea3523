//! The search for a tree.

use sakusen::base::Seed;
use sakusen::base::json::to_json;
use sakusen::files::{GameId, RobotRef, Strategy, library, prepare_match};
use sakusen::language::actions;
use sakusen::language::{Block, Body};
use sakusen::tools::evaluation::Seeds;
use sakusen::tools::search::{
    FIRST_SEARCH_SEED, FoundTree, Goal, Search, SearchFindings, SearchKind, SearchRequest, is_quick,
};
use serde_json::json;

use crate::search::{built_in, explored, finish, group, request, run, step};

fn tree(request: SearchRequest) -> FoundTree {
    let SearchFindings::Tree(found) = run(request) else { panic!("not a tree") };
    found
}

/// Whether it is `declare`, and then actions, perhaps in a `times`, perhaps in an `if`.
pub fn is_flat(strategy: &Strategy) -> bool {
    let is_counted = |block: &Block| match &block.body {
        Body::Times { then, .. } => then.iter().all(|it| it.call().is_some()),
        _ => block.call().is_some(),
    };
    let is_rule = |block: &Block| match &block.body {
        Body::If(it) => it.otherwise.is_none() && it.then.iter().all(is_counted),
        _ => is_counted(block),
    };
    let (head, rest) = strategy.blocks().split_first().unwrap();
    to_json(head) == json!({"do": "declare"}) && rest.iter().all(is_rule)
}

/// How many blocks its JSON has.
pub fn blocks_in(strategy: &Strategy) -> usize {
    let text = to_json(&strategy.blocks()).to_string();
    ["\"do\":", "\"if\":", "\"times\":"].iter().map(|key| text.matches(key).count()).sum()
}

#[test]
fn it_finds_what_beats_one_opponent_and_reports_as_an_evaluation_does() {
    let request = request(SearchKind::Tree, &["presets/01"], 20_000);
    let found = tree(request.clone());
    let standing =
        explored(&found.strategy, &request.opponents, &request.settings, request.report_seeds);
    assert!(found.measured.mean >= 0.9, "{}", found.measured.mean);
    assert_eq!(standing.mean_rate(), Some(found.measured.rate()));
    assert!(is_flat(&found.strategy));
    assert_eq!(found.blocks, blocks_in(&found.strategy));
}

#[test]
fn no_action_of_a_found_tree_goes_unused() {
    let request = request(SearchKind::Tree, &["presets/02", "presets/04"], 30_000);
    let found = tree(request.clone());
    let mut counts = Vec::new();
    for opponent in &request.opponents {
        let mut game = prepare_match([&found.strategy, opponent], &request.settings).unwrap();
        for seed in 0..100 {
            game.play_counting(seed.into(), sakusen::base::Side::Red, &mut counts);
        }
    }
    // Every tree has `declare`, and `retry` for a toppled weed.
    for ((_, block), count) in actions(found.strategy.blocks()).into_iter().zip(&counts) {
        let name = block.call().unwrap().name.as_str();
        assert!(*count > 0 || ["declare", "retry"].contains(&name), "{name}: {counts:?}");
    }
}

#[test]
fn it_keeps_within_any_budget_and_size() {
    for (matches, max_blocks) in [(1, 25), (7, 2), (100, 3), (999, 100), (4321, 5)] {
        for goal in [Goal::Mean, Goal::Worst] {
            let opponents = ["presets/01", "presets/03", "presets/35"];
            let found = tree(SearchRequest {
                max_blocks,
                goal,
                ..request(SearchKind::Tree, &opponents, matches)
            });
            assert!(found.account.matches <= matches);
            assert!(blocks_in(&found.strategy) as u64 <= max_blocks && is_flat(&found.strategy));
        }
    }
}

#[test]
fn the_seeds_of_the_report_have_no_bearing_on_the_tree_but_the_searchs_seed_has() {
    let first = request(SearchKind::Tree, &["presets/01", "presets/03"], 3000);
    let blocks = |request| tree(request).strategy.blocks().to_vec();
    let report_seeds = Seeds::new(0, 5).unwrap();
    assert_eq!(blocks(first.clone()), blocks(SearchRequest { report_seeds, ..first.clone() }));
    assert_ne!(blocks(first.clone()), blocks(SearchRequest { seed: 1.into(), ..first }));
}

#[test]
fn a_tree_is_made_for_its_robot_and_has_no_block_that_it_cannot_do() {
    let mut request = request(SearchKind::Tree, &["presets/01"], 5000);
    let robot = RobotRef::Named("-removal -die +sakura +drive".into());
    request.settings.red_robot = Some(robot.clone());
    let found = tree(request).strategy;
    let text = to_json(&found.blocks()).to_string();
    assert!(!text.contains("\"remove\"") && !text.contains("set_die"), "{text}");
    assert_eq!(found.file().robot, Some(robot));
}

#[test]
fn it_serves_every_game_with_quick_blocks_only() {
    for game in GameId::all().skip(1) {
        let presets = library::group_for("presets", game);
        let mut presets = presets.iter().map(|entry| Strategy::parse(entry.bytes).unwrap());
        let opponents = vec![presets.find(is_quick).unwrap()];
        let request = SearchRequest { game, opponents, ..request(SearchKind::Tree, &[], 1500) };
        let found = tree(request.clone());
        let standing =
            explored(&found.strategy, &request.opponents, &request.settings, request.report_seeds);
        assert!(is_quick(&found.strategy) && found.measured.mean > 0.5, "{game:?}");
        assert_eq!(standing.mean, Some(found.measured.mean), "{game:?}");
    }
    assert!(!is_quick(&built_in(&["connect-four/perfect"])[0]));
}

/// A search of one match has none to spare for changing its start.
#[test]
fn any_strategy_that_a_search_starts_from_plays_as_it_did() {
    // Any other is given a retry, for a toppled weed.
    let has_the_remedy = |it: &Strategy| {
        let calls = actions(it.blocks()).into_iter().filter_map(|(_, it)| it.call());
        calls
            .map(|it| it.name.as_str())
            .take_while(|it| !it.contains("wait") && *it != "go_to")
            .any(|it| it == "retry")
    };
    let starts: Vec<_> = group("standard").into_iter().filter(has_the_remedy).collect();
    assert!(starts.len() > 20);
    for start in starts {
        let starts = vec![start.clone()];
        let found = tree(SearchRequest {
            starts,
            max_blocks: 100,
            ..request(SearchKind::Tree, &["presets/01"], 1)
        });
        let declares_first = to_json(&start.blocks()[0])["do"] == "declare";
        for (seed, foe) in (0..).zip(built_in(&["presets/03", "presets/04", "presets/35"])) {
            let hash = |it| {
                prepare_match([it, &foe], &Default::default())
                    .unwrap()
                    .report(Seed::from(seed))
                    .hash
            };
            assert!(
                declares_first && hash(&found.strategy) == hash(&start),
                "{}",
                start.title().en
            );
        }
    }
}

#[test]
fn a_stopped_search_measures_its_best_so_far() {
    let mut search = Search::new(request(SearchKind::Tree, &["presets/01"], 40_000)).unwrap();
    assert_eq!(search.so_far().best, None);
    step(&mut search);
    let progress = search.so_far();
    search.stop();
    let SearchFindings::Tree(found) = finish(search) else { panic!("not a tree") };
    assert_eq!(found.strategy.blocks(), progress.best.unwrap().blocks());
    assert_eq!((found.account.matches, progress.history.len()), (progress.matches, 1));
}

#[test]
fn a_request_that_cannot_be_met_is_refused_with_the_reason() {
    let opponent = to_json(&built_in(&["presets/01"])[0]);
    let other = to_json(&built_in(&["janken/01"])[0]);
    let searched = json!({"start": FIRST_SEARCH_SEED, "end": FIRST_SEARCH_SEED + 1});
    for (key, value, part) in [
        ("matches", json!(0), "matches: 0 is out of range"),
        ("matches", json!(1.5), "a whole number"),
        ("max_blocks", json!(101), "use 2 to 100"),
        ("opponents", json!([]), "opponents: 0 is out of range"),
        ("opponents", json!([opponent, other]), "cannot be used in a match of"),
        ("report_seeds", searched, "the search itself uses"),
        ("search", json!("tune"), "needs a subject"),
        ("search", json!("coevolve"), "takes no opponent"),
        ("goal", json!("wurst"), "worst"),
    ] {
        let mut request = json!({"search": "tree", "opponents": [opponent]});
        request[key] = value;
        let refusal =
            SearchRequest::check(&request).and_then(Search::new).err().unwrap().to_string();
        assert!(refusal.contains(part), "{key}: {refusal}");
    }
}
