//! The presets' league: all against all, in both colours, on the default 100 seeds.

use std::sync::OnceLock;

use sakusen::base::Side::{Blue, Red};
use sakusen::files::library;
use serde_json::json;

use super::{ALL, actions_of, standard};
use crate::robocon::duel::Duel;

const SEEDS: u32 = 100;

/// What becomes of a removed sakura.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reading {
    Dropped,
    Held,
}

/// Red's win rate.
pub fn red_rate(duel: &Duel) -> f64 {
    let mut contest = duel.prepare();
    let points = (0..SEEDS).map(|seed| match contest.play(seed.into()).winner {
        Some(Red) => 1.0,
        None => 0.5,
        Some(Blue) => 0.0,
    });
    points.sum::<f64>() / f64::from(SEEDS)
}

/// The win rate of `subject` against `other`, over both colours.
pub fn rate(reading: Reading, subject: u32, other: u32) -> f64 {
    static PLAYED: [[[OnceLock<f64>; 36]; 36]; 2] =
        [const { [const { [const { OnceLock::new() }; 36] }; 36] }; 2];
    let as_red = |red: u32, blue: u32| {
        *PLAYED[reading as usize][red as usize - 1][blue as usize - 1].get_or_init(|| {
            let option = if reading == Reading::Held { "held" } else { "dropped" };
            red_rate(&standard(red, blue).rules(json!({ "removed_sakura": option })))
        })
    };
    (as_red(subject, other) + 1.0 - as_red(other, subject)) / 2.0
}

fn mean_against(reading: Reading, subject: u32, others: impl Iterator<Item = u32>) -> f64 {
    let rates: Vec<_> = others
        .filter(|&other| other != subject)
        .map(|other| rate(reading, subject, other))
        .collect();
    rates.iter().sum::<f64>() / rates.len() as f64
}

fn mean(reading: Reading, subject: u32) -> f64 {
    mean_against(reading, subject, ALL)
}

#[test]
fn top8_is_the_first_eight_of_the_league_in_order() {
    let best = |reading| {
        let mut ranking = Vec::from_iter(ALL);
        ranking.sort_by(|&a, &b| mean(reading, b).total_cmp(&mean(reading, a)));
        Vec::from_iter(ranking[..8].iter().map(|number| format!("presets/{number:02}")))
    };
    let listed: Vec<_> = library::group("top8").iter().map(|entry| entry.id.as_str()).collect();
    assert_eq!(listed, best(Reading::Dropped));
    let held = include_str!("../../../strategies/top8-held.txt").lines();
    assert_eq!(Vec::from_iter(held.filter(|line| !line.starts_with('#'))), best(Reading::Held));
}

#[test]
fn plans_that_keep_removing_are_strong_only_while_removed_sakura_are_dropped() {
    for subject in [3, 9, 35] {
        assert!(mean(Reading::Dropped, subject) > 0.7, "{subject}");
        assert!(mean(Reading::Held, subject) < 0.15, "{subject}");
    }
}

#[test]
fn plans_that_ration_their_removals_are_strong_under_both_readings() {
    for subject in [30, 31, 32] {
        assert!(mean(Reading::Dropped, subject) > 0.7, "{subject}");
        assert!(mean(Reading::Held, subject) > 0.7, "{subject}");
    }
}

#[test]
fn fastest_jump_and_two_ways_lose_to_plans_that_remove() {
    let removes = |number: &u32| actions_of(*number).iter().any(|call| call["do"] == "remove");
    for subject in [1, 8] {
        assert!(mean_against(Reading::Dropped, subject, ALL.filter(removes)) < 0.25, "{subject}");
    }
}

#[test]
fn a_refill_of_3_in_fastest_jump_still_beats_in_order_but_is_worse_against_all_presets() {
    let with_three = |other| {
        let mut duel = standard(1, other);
        let text = duel.blocks[Red].to_string();
        assert_eq!(text.matches(r#""up_to":6"#).count(), 1);
        duel.blocks[Red] = text.replace(r#""up_to":6"#, r#""up_to":3"#).parse().unwrap();
        duel
    };
    let trips = |duel: Duel| duel.play().path(Red).iter().filter(|at| **at == "sakura").count();
    assert_eq!([trips(standard(1, 2)), trips(with_three(2))], [1, 2]);
    assert!(red_rate(&with_three(2)) > 0.9);

    let loss = |other| red_rate(&standard(1, other)) - red_rate(&with_three(other));
    assert!(ALL.skip(1).map(loss).sum::<f64>() / 35.0 > 0.05);
}
