//! Bulk play skips waits, keeps to plans and remembers decisions. A replay makes every decision
//! afresh, so the two must agree event for event, however often a pairing has been played.

use sakusen::base::Seed;
use sakusen::files::{GameId, Settings, Strategy, library, prepare_match};
use sakusen::play::Match;
use sakusen::tools::bench::{random_match, remembering_match};
use sakusen::tools::search::{Search, SearchRequest};
use sakusen::tools::work::Work;

#[track_caller]
fn assert_bulk_equals_plain(contest: &mut Match, warm_up: u32, checked: u32, name: &str) {
    for seed in 0..warm_up {
        contest.play(Seed::from(1000 + seed));
    }
    for seed in (0..checked).map(Seed::from) {
        let (outcome, bulk) = (contest.play(seed), contest.report(seed));
        assert_eq!(&bulk, contest.replay(seed).report(), "{name}, seed {seed}");
        assert_eq!(outcome, bulk.outcome, "{name}, seed {seed}");
    }
}

#[test]
fn bulk_play_equals_plain_play_on_random_strategies() {
    // More of them with `SAKUSEN_CASES=100000`, after a change to the loop.
    let cases = std::env::var("SAKUSEN_CASES").map_or(600, |cases| cases.parse().unwrap());
    for case in 0..cases {
        let mut contest = random_match(GameId::ROBOCON, Seed::from(case)).prepare().unwrap();
        assert_bulk_equals_plain(&mut contest, 30, 2, &format!("random match {case}"));
        let mut contest = remembering_match(GameId::ROBOCON, Seed::from(case)).prepare().unwrap();
        assert_bulk_equals_plain(&mut contest, 8, 2, &format!("remembering match {case}"));
    }
}

#[test]
fn bulk_play_equals_plain_play_between_presets() {
    let presets: Vec<_> = library::group("presets")
        .iter()
        .map(|entry| Strategy::parse(entry.bytes).unwrap())
        .collect();
    for (index, red) in presets.iter().enumerate() {
        for blue in &presets[index..] {
            let mut contest = prepare_match([red, blue], &Settings::default()).unwrap();
            assert_bulk_equals_plain(
                &mut contest,
                30,
                1,
                &format!("{} v {}", red.title().en, blue.title().en),
            );
        }
    }
}

/// Random strategies seldom hang on one quantity, so here each in turn decides whether red goes on.
#[test]
fn bulk_play_notices_every_quantity_at_once() {
    let game = GameId::ROBOCON;
    let busy =
        ["presets/03", "presets/04", "presets/05"].map(|name| library::strategy(name).unwrap());
    for quantity in &game.catalogue().quantities {
        for (threshold, blue) in [1, 2, 5, 20]
            .into_iter()
            .flat_map(|threshold| busy.iter().map(move |blue| (threshold, blue)))
        {
            for sign in [">=", "<"] {
                let mut file = sakusen::base::json::to_json(&busy[0]);
                let guard = serde_json::json!({
                    "if": [quantity.name, sign, threshold],
                    "then": [{ "do": "go_to", "place": "zone6" }, { "do": "wait", "seconds": 0.1 }],
                });
                file["blocks"].as_array_mut().unwrap().insert(0, guard);
                let mut contest =
                    prepare_match([&Strategy::check(&file).unwrap(), blue], &Settings::default())
                        .unwrap();
                assert_bulk_equals_plain(
                    &mut contest,
                    8,
                    1,
                    &format!("{} {sign} {threshold}", quantity.name),
                );
            }
        }
    }
}

/// A searcher's mind meets one robot after another. A debug build audits what it remembers.
#[test]
fn what_is_remembered_against_one_robot_is_not_used_against_another() {
    let opponents = [(3, 700), (6, 480)].map(|(capacity, width)| {
        let mut file = sakusen::base::json::to_json(&library::strategy("presets/02").unwrap());
        file["robot"] = serde_json::json!({ "capacity": capacity, "width_mm": width });
        file
    });
    for (quantity, threshold) in
        [("foe.room", 4), ("foe.metres_to_next_zone", 4), ("foe.metres_to_next_zone", 5)]
    {
        let blocks = serde_json::json!([{ "if": [quantity, ">=", threshold], "then": [{ "do": "set_die" }] }]);
        let subject = serde_json::json!({ "format": "sakusen-strategy", "game": "robocon", "blocks": blocks });
        let request = serde_json::json!({ "search": "tune", "subject": subject, "opponents": opponents, "matches": 200, "report_seeds": { "start": 0, "end": 20 }, "appraises": false });
        Search::new(SearchRequest::check(&request).unwrap()).unwrap().finish().unwrap();
    }
}
