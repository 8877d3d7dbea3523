//! Tuning a strategy's numbers.

use sakusen::base::json::to_json;
use sakusen::files::Strategy;
use sakusen::tools::evaluation::{Seeds, Verdict};
use sakusen::tools::search::{Search, SearchFindings, SearchKind, SearchRequest, Tuning};
use serde_json::{Value, json};

use crate::search::{built_in, explored, request, run};

/// The fastest racer, which sets its die to `face`.
fn racer(face: u32) -> Strategy {
    let blocks = json!([
        {"do": "declare", "comment": "まず宣言"},
        {"do": "wait", "seconds": 3, "disabled": true},
        {"do": "set_die", "at_least": face},
        {"if": ["me.at_sakura", ">=", 1], "then": [{"do": "refill_sakura"}]},
        {"do": "place", "zones": "any"},
        {"do": "refill_sakura"},
    ]);
    with_blocks(blocks)
}

fn with_blocks(blocks: Value) -> Strategy {
    let file =
        json!({"format": "sakusen-strategy", "game": "robocon", "name": "私の", "blocks": blocks});
    Strategy::check(&file).unwrap()
}

fn tune(request: SearchRequest, subject: &Strategy) -> Tuning {
    let request = SearchRequest { subject: Some(subject.clone()), ..request };
    let SearchFindings::Tune(tuning) = run(request) else { panic!("not a tuning") };
    tuning
}

#[test]
fn it_mends_a_bad_number_and_changes_nothing_but_what_it_lists() {
    let (subject, request) =
        (racer(2), request(SearchKind::Tune, &["presets/02", "presets/06"], 8000));
    let tuning = tune(request.clone(), &subject);
    assert!(tuning.improved && tuning.difference.verdict == Verdict::Better);
    assert!(tuning.changes.iter().any(|it| it.path == "blocks[2].at_least" && it.to > it.from));

    let mut expected = to_json(&subject);
    for change in &tuning.changes {
        let keys = change.path.split(['.', '[', ']']).filter(|key| !key.is_empty());
        let place = keys.fold(&mut expected, |json, key| match key.parse::<usize>() {
            Ok(index) => &mut json[index],
            Err(_) => &mut json[key],
        });
        *place = change.to.into();
    }
    assert_eq!(tuning.strategy, Strategy::check(&expected).unwrap());

    let mean = |it| explored(it, &request.opponents, &request.settings, request.report_seeds).mean;
    assert_eq!(mean(&subject), Some(tuning.before.mean));
    assert_eq!(mean(&tuning.strategy), Some(tuning.after.mean));
}

#[test]
fn a_gain_that_unseen_seeds_do_not_show_is_not_claimed_or_kept() {
    let report_seeds = Seeds::new(10_000, 10_001).unwrap();
    let request = SearchRequest {
        report_seeds,
        ..request(SearchKind::Tune, &["presets/02", "presets/06"], 8000)
    };
    let tuning = tune(request, &racer(2));
    assert!(!tuning.changes.is_empty() && !tuning.improved);
    assert_eq!(tuning.strategy, racer(2));
}

#[test]
fn no_candidate_is_played_twice_so_a_small_space_leaves_the_budget_unspent() {
    for blocks in [json!([{"do": "set_die"}]), json!([{"do": "declare"}]), json!([])] {
        let tuning = tune(request(SearchKind::Tune, &["presets/01"], 20_000), &with_blocks(blocks));
        assert!(tuning.account.matches < 8000, "{}", tuning.account.matches);
    }
}

#[test]
fn the_subject_is_no_opponent_of_its_own() {
    let subject = built_in(&["presets/01"]).pop();
    let alone = SearchRequest {
        subject: subject.clone(),
        ..request(SearchKind::Tune, &["presets/01"], 100)
    };
    assert!(Search::new(alone).err().unwrap().to_string().contains("give another"));
    let tuning =
        tune(request(SearchKind::Tune, &["presets/01", "presets/02"], 100), &subject.unwrap());
    assert_eq!([tuning.before.opponents.len(), tuning.after.opponents.len()], [1, 1]);
}
