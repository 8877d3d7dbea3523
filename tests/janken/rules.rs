use sakusen::base::json::to_json;
use sakusen::base::{Lang, Millis, Seed, Side};
use sakusen::files::{GameId, Settings, library, prepare_match};
use sakusen::play::Match;
use sakusen::play::scene::{Look, Theme};
use serde_json::{Value, json};

use crate::janken::{answers, contest, script, strategy};

fn scripted(red: &str, blue: &str) -> Match {
    let [one, other] = [red, blue].map(|hands| strategy(script(hands, Value::Null)));
    contest(&one, &other, red.len())
}

#[test]
fn rock_beats_scissors_beats_paper_beats_rock_and_more_throws_won_wins() {
    for (red, blue, score, winner) in [
        ("rsp", "spr", [3, 0], Some(Side::Red)),
        ("spr", "rsp", [0, 3], Some(Side::Blue)),
        ("rsp", "rsp", [0, 0], None),
        ("rrr", "spr", [1, 1], None),
        ("r", "p", [0, 1], Some(Side::Blue)),
    ] {
        let outcome = scripted(red, blue).play(Seed::from(0));
        assert_eq!((outcome.score, outcome.winner), (score, winner), "{red} against {blue}");
    }
}

#[test]
fn a_match_has_100_throws_unless_the_rules_say_1_to_10000() {
    let random = library::strategy("janken/random").unwrap();
    let report =
        prepare_match([&random, &random], &Settings::default()).unwrap().report(Seed::from(0));
    assert_eq!(report.events.len(), 200);
    for throws in [0, 10_001] {
        let rules = json!({ "rules": { "game": "janken", "throws": throws } });
        assert!(Settings::check(&rules, GameId::named("janken").unwrap()).is_err());
    }
}

#[test]
fn no_strategy_sees_the_throw_that_it_answers() {
    let champion = to_json(&library::strategy("janken/champion").unwrap())["blocks"].take();
    for blocks in [champion, json!([{ "do": "beat_last" }]), json!([{ "do": "beat_frequent" }])] {
        let [one, other] = ["rpsrrpr", "rpsrrps"].map(|foe| answers(blocks.clone(), foe, 1));
        assert_eq!(one, other);
    }
}

#[test]
fn the_log_tells_of_wins_ties_and_the_lead_changing_hands() {
    let log = scripted("rrrr", "srpp").replay(Seed::from(0)).log();
    let said = |words: &str| log.iter().filter(|row| row.text.ja.contains(words)).count();
    assert_eq!([said("グーでチョキに勝った"), said("あいこ"), said("パーでグーに")], [1, 2, 2]);
    let marked: Vec<_> = log.iter().filter(|row| row.key).map(|row| (row.ms, row.side)).collect();
    assert_eq!(marked, [(Millis(4000), Side::Blue)]);
}

#[test]
fn with_no_doable_block_the_hand_is_random_and_the_log_says_so() {
    let empty = strategy(json!([]));
    let log = contest(&empty, &empty, 1).replay(Seed::from(0)).log();
    assert!(log[0].text.en.contains("at random, as no block is doable"));
}

#[test]
fn the_longest_match_can_be_seen_at_any_round_with_no_more_shapes_than_a_short_one() {
    let [rock, paper] = ['r', 'p'].map(|hand| strategy(json!([crate::janken::throw(hand)])));
    let replay = contest(&rock, &paper, 10_000).replay(Seed::from(0));
    assert_eq!(replay.at(Millis::ZERO).score, [0, 0]);
    let moment = replay.at(Millis(7_654_321));
    assert_eq!((moment.score, moment.clock.as_str()), ([0, 7654], "7654/10000"));
    let shapes = |ms| replay.scene(ms, Look { lang: Lang::Ja, theme: Theme::Light }).shapes.len();
    assert_eq!(shapes(replay.duration() - Millis(1000)), shapes(Millis(20_000)));
}
