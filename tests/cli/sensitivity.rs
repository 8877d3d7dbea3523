//! `sensitivity`.

use serde_json::{Value, json};

use crate::cli::{Ran, sakusen, strategy};

/// A robot without a die cannot score by turning it, so it draws with one that stands still.
fn without_a_die(more: &[&str]) -> Ran {
    let [turning, idle] = [r#"{"do": "set_die"}"#, ""].map(strategy);
    let args =
        ["sensitivity", "a.json", "b.json", "--red-robot", "-die", "--seeds", "10", "--fixed-plan"];
    sakusen(&[("a.json", &turning), ("b.json", &idle)], &[&args[..], more].concat())
}

#[test]
fn it_names_what_gains_most_in_words_json_and_csv() {
    let words = without_a_die(&[]).out;
    assert!(words.contains("\"die function\": +50.0 ± 0.0 points for none → normal"), "{words}");

    let die = &without_a_die(&["--json"]).json()["functions"][0];
    assert_eq!([&die["name"], &die["better"]["gain"]["change"]], [&json!("die"), &json!(0.5)]);
    assert_eq!(die["worse"], Value::Null);

    let csv = without_a_die(&["--csv", "--lang", "ja"]).out;
    let row = r#""die","サイコロの機能","改良","なし","ふつう",1,0.5,0,0.5,0.5,"上がる""#;
    assert!(csv.starts_with('\u{feff}') && csv.lines().any(|line| line == row), "{csv}");
}

#[test]
fn a_curve_shows_each_value_and_an_unknown_one_is_refused() {
    let curve = &without_a_die(&["--curve", "die", "--json"]).json()["curve"];
    let rates = curve["points"].as_array().unwrap().iter().map(|it| it["mean"]["rate"].as_f64());
    assert_eq!(rates.flatten().collect::<Vec<_>>(), [0.5, 1.0, 1.0]);

    let refused = without_a_die(&["--curve", "sped"]);
    assert!(refused.code == 1 && refused.err.contains("did you mean \"speed\""), "{}", refused.err);
}

#[test]
fn any_number_of_threads_gives_the_same_bytes() {
    let [one, three] = ["1", "3"].map(|threads| {
        let args = [
            "sensitivity",
            "presets/01",
            "presets/02",
            "--seeds",
            "20",
            "--matches",
            "100",
            "--json",
        ];
        sakusen(&[], &[&args[..], &["--threads", threads]].concat()).out
    });
    assert!(one.contains("\"numbers\"") && one == three);
}

#[test]
fn tuning_shows_the_worth_of_a_function_that_the_present_numbers_waste() {
    // It would turn its die only after the match has ended, so a die gains it nothing as it is.
    let late = strategy(r#"{"if": ["elapsed", ">=", 190], "then": [{"do": "set_die"}]}"#);
    let files = [("a.json", &*late), ("b.json", &*strategy(""))];
    let rates = |more: &[&str]| -> Vec<_> {
        let args = ["sensitivity", "a.json", "b.json", "--curve", "die", "--seeds", "10", "--json"];
        let findings = sakusen(&files, &[&args[..], more].concat()).json();
        let points = findings["curve"]["points"].as_array().unwrap();
        points.iter().filter_map(|point| point["mean"]["rate"].as_f64()).collect()
    };
    assert_eq!(rates(&["--fixed-plan"]), [0.5, 0.5, 0.5]);
    assert_eq!(rates(&["--tune", "--matches", "2000"]), [0.5, 1.0, 1.0]);
}

#[test]
fn a_function_that_the_plan_has_no_block_for_shows_its_worth_against_the_rivals() {
    let gain = |more: &[&str]| {
        let args = [
            "sensitivity",
            "presets/02",
            "--red-robot",
            "rookie",
            "--curve",
            "removal",
            "--seeds",
            "4",
        ];
        let findings = sakusen(&[], &[&args[..], more, &["--json"]].concat()).json();
        assert_eq!(findings["opponents"].as_array().unwrap().len(), 240);
        findings["curve"]["points"][1]["sign"].clone()
    };
    assert_eq!([gain(&["--fixed-plan"]), gain(&["--matches", "4000"])], ["unchanged", "gain"]);
}
