//! The statistics keep their promises on seeded simulations whose truth is known.

use std::ops::Range;

use sakusen::base::Dice;
use sakusen::files::{Settings, Strategy, library};
use sakusen::tools::evaluation::{Candidate, Counts, Difference, Evaluation, Sums, Verdict};
use serde_json::json;

use crate::arena::{results, seeds};

const TRIALS: u32 = 4000;

/// The share of some trials that succeed. Of [`TRIALS`], one near 95% has an error of 0.35 points.
#[track_caller]
fn assert_share(name: &str, trials: u32, wanted: Range<f64>, trial: impl FnMut(&u32) -> bool) {
    let share = (0..trials).filter(trial).count() as f64 / f64::from(trials);
    println!("{name}: {:.1}%", share * 100.0);
    assert!(wanted.contains(&share), "{name}: {share}");
}

fn covers([low, high]: [f64; 2], truth: f64) -> bool {
    (low..=high).contains(&truth)
}

/// A match against each of some opponents, which mostly turn on one luck that the seed brings.
fn points_of_seed(dice: &mut Dice, shared: f64, rates: &[f64]) -> Vec<u8> {
    let points = |&rate: &f64| {
        let luck = if dice.chance(0.7) { shared } else { dice.fraction() };
        2 * u8::from(luck < rate)
    };
    rates.iter().map(points).collect()
}

const RATES: [f64; 8] = [0.1, 0.3, 0.5, 0.5, 0.6, 0.8, 0.9, 1.0];

#[test]
fn an_opponents_interval_covers_about_95_percent() {
    let mut dice = Dice::new(1, 0);
    for (win, draw, seeds) in
        [(0.5, 0.0, 100), (0.9, 0.0, 100), (0.3, 0.0, 20), (0.3, 0.4, 100), (0.1, 0.8, 400)]
    {
        assert_share(
            &format!("won {win}, drawn {draw}, {seeds} seeds"),
            TRIALS,
            0.92..0.98,
            |_| {
                let mut counts = Counts::default();
                for _ in 0..seeds {
                    match dice.fraction() {
                        luck if luck < win => counts.wins += 1,
                        luck if luck < win + draw => counts.draws += 1,
                        _ => counts.losses += 1,
                    }
                }
                covers(counts.rate().interval, win + draw / 2.0)
            },
        );
    }
}

#[test]
fn the_means_interval_covers_about_95_percent_though_opponents_share_their_luck() {
    let mut dice = Dice::new(2, 0);
    for seeds in [10, 100] {
        assert_share(&format!("mean, {seeds} seeds"), TRIALS, 0.93..0.97, |_| {
            let mut sums = Sums::new(RATES.len());
            for _ in 0..seeds {
                let shared = dice.fraction();
                sums.add(
                    points_of_seed(&mut dice, shared, &RATES).into_iter().map(u64::from).sum(),
                );
            }
            covers(sums.rate().interval, RATES.iter().sum::<f64>() / 8.0)
        });
    }
}

/// The verdict on a candidate with `rates` against one with [`RATES`].
fn verdict(dice: &mut Dice, rates: &[f64], seeds: u32) -> Verdict {
    let mut both = [0, 1].map(|_| vec![Some(Vec::new()); RATES.len()]);
    for _ in 0..seeds {
        let shared = dice.fraction();
        for (kept, rates) in both.iter_mut().zip([rates, &RATES]) {
            for (kept, points) in kept.iter_mut().flatten().zip(points_of_seed(dice, shared, rates))
            {
                kept.push(points);
            }
        }
    }
    Difference::between(&both[0], &both[1]).unwrap().verdict
}

#[test]
fn equally_strong_candidates_are_called_different_about_5_percent_of_the_time() {
    let (mut dice, mut reversed) = (Dice::new(3, 0), RATES);
    reversed.reverse();
    for seeds in [10, 100] {
        assert_share(&format!("false verdicts, {seeds} seeds"), TRIALS, 0.035..0.065, |_| {
            verdict(&mut dice, &reversed, seeds) != Verdict::TooClose
        });
    }
}

#[test]
fn a_gain_of_ten_points_is_found_on_a_hundred_seeds() {
    let (mut dice, weaker) = (Dice::new(4, 0), RATES.map(|rate| rate - 0.1));
    assert_share("found", 200, 0.95..1.01, |_| verdict(&mut dice, &weaker, 100) == Verdict::Worse);
}

/// Whatever meets janken's random player has a true rate of exactly a half.
#[test]
fn real_matches_of_equal_strength_keep_both_promises() {
    let janken = |name: &str| library::strategy(&format!("janken/{name}")).unwrap();
    let rules = json!({ "rules": { "format": "sakusen-rules", "version": 1, "game": "janken", "throws": 5 } });
    let settings = Settings::check(&rules, janken("01").game()).unwrap();
    let candidate = |strategy: Strategy| Candidate::new(strategy, settings.clone());
    let candidates = ["01", "02"].map(janken).map(candidate);
    let trials: Vec<_> = (0..1000)
        .map(|trial| {
            let (opponents, seeds) =
                (vec![janken("random")], seeds(trial * 100, trial * 100 + 100));
            results(&Evaluation::new(candidates.to_vec(), opponents, seeds).unwrap())
        })
        .collect();
    let second = |trial: &u32| &trials[*trial as usize].candidates[1];
    assert_share("janken, covered", 1000, 0.925..0.975, |trial| {
        covers(second(trial).interval.unwrap(), 0.5)
    });
    assert_share("janken, false verdicts", 1000, 0.025..0.075, |trial| {
        second(trial).difference.unwrap().verdict != Verdict::TooClose
    });
}
