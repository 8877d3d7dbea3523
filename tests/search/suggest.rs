//! Suggestions, held to evaluations that share no counting with them.

use sakusen::base::json::to_json;
use sakusen::base::{Seed, Side};
use sakusen::files::rivals::{Half, Rivals};
use sakusen::files::{Settings, Strategy, library, prepare_match};
use sakusen::tools::evaluation::Seeds;
use sakusen::tools::search::suggest::{SuggestRequest, Suggesting, Suggestions};
use sakusen::tools::work::Work;
use serde_json::{Value, json};

use crate::search::{built_in, explored};

fn suggest(request: Value) -> Suggestions {
    let mut work = Suggesting::new(SuggestRequest::check(&request).unwrap()).unwrap();
    work.finish().unwrap();
    work.findings()
}

fn plan(blocks: Value) -> Value {
    json!({ "format": "sakusen-strategy", "game": "robocon", "blocks": blocks })
}

#[test]
fn each_suggestion_gains_what_it_says_and_turns_its_example() {
    for (name, opponents) in [
        ("presets/02", ["presets/01", "presets/04"]),
        ("tic-tac-toe/random", ["tic-tac-toe/01", "tic-tac-toe/02"]),
    ] {
        let (subject, opponents, settings) =
            (library::strategy(name).unwrap(), built_in(&opponents), Settings::default());
        let found = suggest(json!({ "subject": subject, "opponents": opponents, "matches": 6000 }));
        let rate = |it: &Strategy| {
            explored(it, &opponents, &settings, Seeds::new(50_000, 50_300).unwrap()).mean.unwrap()
        };
        assert!(
            found.suggestions[0].gain > 0.15
                && found.suggestions.is_sorted_by(|a, b| a.gain >= b.gain)
        );
        for suggestion in &found.suggestions {
            let (edited, example) =
                (&suggestion.proposal.strategy, suggestion.example.as_ref().unwrap());
            let gain = rate(edited) - rate(&subject);
            assert!(
                (suggestion.interval[0] - 0.06..suggestion.interval[1] + 0.06).contains(&gain),
                "{suggestion:?}"
            );
            let wins = |own| {
                let seats = if example.side == Side::Red {
                    [own, &example.opponent]
                } else {
                    [&example.opponent, own]
                };
                prepare_match(seats, &settings).unwrap().play(example.seed).winner
                    == Some(example.side)
            };
            assert_eq!([&subject, edited].map(wins), [false, true]);
        }
    }
}

#[test]
fn the_edited_file_keeps_everything_else() {
    let mut subject = plan(
        json!([{ "do": "place", "comment": "ここが大事" }, { "do": "retry", "disabled": true }, { "do": "set_die" }]),
    );
    (subject["name"], subject["editor"]) = (json!("うちの作戦"), json!({ "x": 40, "y": 8 }));
    let found = suggest(
        json!({ "subject": subject, "opponents": [plan(json!([{ "do": "set_die" }]))], "matches": 2000 }),
    );
    let proposal = &found.suggestions[0].proposal;
    let mut edited = to_json(&proposal.strategy);
    let added: usize =
        proposal.added[0].trim_matches(|it: char| !it.is_ascii_digit()).parse().unwrap();
    edited["blocks"].as_array_mut().unwrap().remove(added);
    assert_eq!(edited, to_json(&Strategy::check(&subject).unwrap()));
}

#[test]
fn a_plan_that_a_toppled_weed_strands_is_warned_with_its_cure() {
    let blocks = json!([{ "do": "declare" }, { "do": "set_die" }, { "do": "place" }, { "do": "refill_sakura", "stick": true }]);
    let throws = plan(
        json!([{ "do": "throw_herbicide" }, { "do": "refill_herbicide" }, { "do": "place" }, { "do": "refill_sakura" }]),
    );
    let warned = |subject: Value| {
        suggest(json!({ "subject": subject, "opponents": [throws], "matches": 2000 })).standstill
    };
    let standstill = warned(plan(blocks)).unwrap();
    assert!(standstill.text.en.contains("after a weed is toppled") && standstill.share > 0.5);
    assert!(standstill.cure.text.en.contains("retry"));
    assert!(
        warned(to_json(&standstill.cure.strategy)).is_none_or(|it| !it.text.en.contains("weed"))
    );
}

#[test]
fn against_the_rivals_an_edit_is_confirmed_on_the_unseen_under_both_readings() {
    let found =
        suggest(json!({ "subject": plan(json!([])), "rivals": { "teams": [] }, "matches": 2000 }));
    let (best, unseen) =
        (&found.suggestions[0], Rivals::default().strategies(Half::Unseen, &Settings::default()));
    assert_eq!(
        best.readings.iter().map(|it| it.name.as_str()).collect::<Vec<_>>(),
        ["dropped", "held"]
    );
    assert!(unseen.contains(&best.example.as_ref().unwrap().opponent));
}

#[test]
fn an_edit_for_one_match_wins_that_match_from_its_side() {
    let [winner, loser] = ["presets/01", "presets/02"].map(|name| library::strategy(name).unwrap());
    let turning = json!({ "seed": 7, "side": "blue" });
    let found = suggest(
        json!({ "subject": loser, "opponents": [winner], "turning": turning, "matches": 6000 }),
    );
    let mut contest =
        prepare_match([&winner, &found.suggestions[0].proposal.strategy], &Settings::default())
            .unwrap();
    assert_eq!(contest.play(Seed::from(7)).winner, Some(Side::Blue));
}

#[test]
fn where_nothing_can_gain_it_says_so() {
    for (subject, opponent, words) in [
        ("presets/02", plan(json!([])), "already won"),
        (
            "tic-tac-toe/perfect",
            to_json(&library::strategy("tic-tac-toe/perfect").unwrap()),
            "No single edit",
        ),
    ] {
        let found = suggest(
            json!({ "subject": library::strategy(subject).unwrap(), "opponents": [opponent], "matches": 2000 }),
        );
        assert!(found.suggestions.is_empty() && found.none.unwrap().en.contains(words));
    }
}
