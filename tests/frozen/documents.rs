//! Strategies, robots and rules.

use serde_json::{Value, json};

use crate::frozen::{Samples, each};

#[test]
fn three_rocks_and_seven_papers_meet_ten_scissors() {
    let command = "duel-json strategy-1.json strategy-unversioned.json --rules rules-1.json";
    let report = Samples::new().json(command);
    let rounds = [vec![["rock", "scissors"]; 3], vec![["paper", "scissors"]; 7]].concat();
    assert_eq!(each(&report["events"], "hand"), json!(rounds.concat()));
    assert_eq!(report["score"], json!([3, 7]));
}

#[test]
fn a_strategy_keeps_its_names_notes_and_disabled_block() {
    let samples = Samples::new();
    let written: Value = serde_json::from_str(&samples.text("strategy-1.json")).unwrap();
    assert_eq!(samples.json("show strategy-1.json"), written);
}

#[test]
fn a_robot_takes_its_own_seconds_and_the_defaults_for_the_rest() {
    let samples = Samples::new();
    samples
        .write("idle.json", r#"{"format": "sakusen-strategy", "game": "robocon", "blocks": []}"#);
    let report =
        samples.json("duel-json strategy-1-contest.json idle.json --red-robot robot-1.json");
    let events = report["events"].as_array().unwrap();
    let ms_for = |name: &str| {
        let at = events.iter().position(|it| it["event"] == name).unwrap();
        events[at]["ms"].as_u64().unwrap() - events[at - 1]["ms"].as_u64().unwrap()
    };
    assert_eq!(["die_set", "picked", "placed"].map(ms_for), [3000, 1500, 7000]);
    assert_eq!(each(&report["events"], "face"), json!([6]));
    assert_eq!(each(&report["events"], "zone"), json!([1]));

    let written: Value = serde_json::from_str(&samples.text("robot-1.json")).unwrap();
    assert_eq!(samples.json("show robot-1.json"), written);
}

#[test]
fn blocks_that_remember_take_one_herbicide_and_place_three_loads_of_three() {
    let samples = Samples::new();
    samples
        .write("idle.json", r#"{"format": "sakusen-strategy", "game": "robocon", "blocks": []}"#);
    let events = &samples.json("duel-json strategy-1-memory.json idle.json")["events"];
    assert_eq!(each(events, "bottle"), json!([&["herbicide"][..], &["sakura"; 9]].concat()));
    assert_eq!(each(events, "zone").as_array().unwrap().len(), 9);
}
