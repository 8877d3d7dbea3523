//! Advice on what to build.

use sakusen::files::rivals::{GAME, Half, Rivals};
use sakusen::files::{Settings, library};
use sakusen::tools::search::{Advice, Search, SearchFindings, SearchKind, SearchRequest};
use sakusen::tools::work::Work;
use serde_json::{Value, json};

use crate::search::trees::{blocks_in, is_flat};
use crate::search::{built_in, explored, request, run, step};

/// It picks one bottle at a time, and has no other function.
fn bare(more: Value) -> Value {
    let mut robot =
        json!({ "speed": 0.7, "capacity": 4, "without": ["die", "herbicide", "weeds", "removal"] });
    robot.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    robot
}

fn asking(robots: &[Value], matches: u64) -> SearchRequest {
    let request = json!({ "search": "advise", "robots": robots, "rivals": { "teams": [] }, "matches": matches });
    SearchRequest::check(&request).unwrap()
}

fn advise(request: SearchRequest) -> Advice {
    let SearchFindings::Advise(advice) = run(request) else { panic!("no advice") };
    advice
}

#[test]
fn it_names_the_option_that_matters_with_its_break_even_and_reports_unseen_rivals() {
    // With a die it carries four times as much. A quicker declaration changes next to nothing.
    let die = bare(json!({ "name": "die", "without": ["herbicide", "weeds", "removal"] }));
    let request =
        asking(&[bare(json!({})), bare(json!({ "seconds": { "declare": 0.9 } })), die], 36_000);
    let advice = advise(request.clone());
    assert_eq!((advice.winner, advice.partial, advice.unseen), (Some(2), false, true));
    assert!(advice.verdict.en.starts_with("\"die\" gains most: +"), "{}", advice.verdict.en);
    let [low, high] = advice.robots[1].figures.gain_interval.unwrap();
    assert!(low < 0.0 && 0.0 < high && advice.robots[0].figures.gain.is_none());

    let break_even = advice.break_even.unwrap();
    assert_eq!(
        (break_even.robot, break_even.number, break_even.points[0][0]),
        (2, "seconds.die", 3.0)
    );
    // One turn of the die, however slow, is less than the trips that it saves.
    let without = advice.robots[0].figures.rate;
    assert!(break_even.points.is_sorted_by(|a, b| a[0] < b[0]) && break_even.value.is_none());
    assert!(break_even.points.iter().all(|[_, rate]| *rate > without + 0.2));

    for reading in Settings::default().each_reading(GAME) {
        let unseen = Rivals::default().strategies(Half::Unseen, &reading.settings);
        let [base, _, die] =
            [0, 1, 2].map(|robot| &advice.robots[robot].readings[&reading.choice.name]);
        let measured = explored(&die.strategy, &unseen, &reading.settings, request.report_seeds);
        assert_eq!(measured.mean, Some(die.figures.rate));
        assert!((die.figures.gain.unwrap() - (die.figures.rate - base.figures.rate)).abs() < 1e-9);
        // The rivals and the search add their luck to that of the seeds.
        let (own, seeds_alone) = (die.figures.interval, measured.interval.unwrap());
        assert!(own[0] < seeds_alone[0] && seeds_alone[1] < own[1]);
        assert!(base.if_known.unwrap() < base.figures.rate);
        assert!(is_flat(&die.strategy) && blocks_in(&die.strategy) <= 12);
    }
}

#[test]
fn two_of_the_same_robot_cannot_be_told_apart() {
    let advice = advise(asking(&[bare(json!({})), bare(json!({}))], 8000));
    assert_eq!((advice.winner, advice.leaders.len(), advice.break_even), (None, 2, None));
    assert!(advice.verdict.en.contains("within the error"));
}

#[test]
fn a_first_answer_comes_after_one_round_and_says_that_it_is_partial() {
    let mut search = Search::new(asking(&[bare(json!({}))], 100_000)).unwrap();
    step(&mut search);
    assert_eq!(search.advice_so_far(), None);
    step(&mut search);
    let (first, progress) = (search.advice_so_far().unwrap(), search.progress());
    assert!(first.partial && first.robots[0].readings["held"].if_known.is_none());
    assert!(progress.done < progress.planned / 10, "{progress:?}");
}

#[test]
fn a_rule_that_is_set_leaves_one_reading_and_named_opponents_are_not_called_unseen() {
    let rules = json!({ "rules": { "removed_sakura": "held" } });
    let settings = Settings::check(&rules, GAME).unwrap();
    let opponents = built_in(&["presets/01"]);
    let advice = advise(SearchRequest {
        settings,
        opponents,
        rivals: None,
        ..asking(&[bare(json!({}))], 1000)
    });
    assert!(advice.robots[0].readings.keys().eq(["held"]) && !advice.unseen);
}

#[test]
fn a_found_tree_and_a_tuning_are_appraised_against_unseen_rivals_under_both_readings() {
    let report_seeds = "10000..10003".parse().unwrap();
    let asked = |kind| SearchRequest {
        appraises: true,
        report_seeds,
        rivals: Some(Rivals::default()),
        ..request(kind, &[], 3000)
    };
    let SearchFindings::Tree(tree) = run(asked(SearchKind::Tree)) else { panic!("no tree") };
    let subject = library::strategy("presets/02").ok();
    let SearchFindings::Tune(tuning) = run(SearchRequest { subject, ..asked(SearchKind::Tune) })
    else {
        panic!("no tuning")
    };
    assert_eq!(tree.measured.mean, tree.rivals.as_ref().unwrap()["dropped"].rate);
    for (strategy, appraisal) in [(tree.strategy, tree.rivals), (tuning.strategy, tuning.rivals)] {
        for reading in Settings::default().each_reading(GAME) {
            let unseen = Rivals::default().strategies(Half::Unseen, &reading.settings);
            let rate = &appraisal.as_ref().unwrap()[&reading.choice.name];
            assert_eq!(
                explored(&strategy, &unseen, &reading.settings, report_seeds).mean,
                Some(rate.rate)
            );
            assert!(rate.if_known <= rate.rate);
        }
    }
}

#[test]
fn a_request_for_advice_that_cannot_be_met_is_refused_with_the_place() {
    for (key, value, part) in [
        ("robots", json!([]), "robots: 0 is out of range"),
        ("robots", json!([{}, { "speed": 99 }]), "robots[1].speed"),
        ("rivals", json!({ "teams": [{ "pace": "quick" }] }), "rivals.teams[0].pace"),
        ("settings", json!({ "red_robot": "rookie" }), "none can be given"),
        ("starts", json!(built_in(&["janken/01"])), "cannot be used in a match of"),
    ] {
        let mut request = json!({ "search": "advise", "robots": [{}], "rivals": { "teams": [] } });
        request[key] = value;
        let refusal =
            SearchRequest::check(&request).and_then(Search::new).err().unwrap().to_string();
        assert!(refusal.contains(part), "{key}: {refusal}");
    }
}
