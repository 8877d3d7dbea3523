//! Rates, errors and intervals against worked values.

use proptest::prelude::*;
use sakusen::tools::evaluation::{Counts, Difference, Seeds, Sums, Verdict};

use crate::arena::{assert_close, mean_and_error};

fn counts(wins: u64, draws: u64, losses: u64) -> Counts {
    Counts { wins, draws, losses }
}

fn difference(one: &[u8], other: &[u8]) -> Difference {
    Difference::between(&[Some(one.to_vec())], &[Some(other.to_vec())]).unwrap()
}

#[test]
fn a_draw_is_half_a_win_and_the_error_is_the_sample_deviation_over_the_root() {
    let rate = counts(6, 2, 2).rate();
    // The squared deviations from 0.7 add up to 1.6, and 1.6 / 9 / 10 is (2/15)².
    assert_close((rate.rate, rate.standard_error), (0.7, 2.0 / 15.0), 1e-12);
}

#[test]
fn without_draws_the_interval_is_wilsons() {
    // Newcombe (1998), "Two-sided confidence intervals for the single proportion", table II.
    for (wins, seeds, interval) in [
        (81, 263, (0.2553, 0.3662)),
        (15, 148, (0.0624, 0.1605)),
        (0, 20, (0.0, 0.1611)),
        (1, 29, (0.0061, 0.1718)),
    ] {
        assert_close(counts(wins, 0, seeds - wins).rate().interval.into(), interval, 6e-5);
    }
}

#[test]
fn a_hundred_wins_of_a_hundred_are_no_certainty() {
    let rate = counts(100, 0, 0).rate();
    assert_eq!((rate.rate, rate.standard_error), (1.0, 0.0));
    assert_close(rate.interval.into(), (100.0 / 103.8415, 1.0), 1e-5);
}

#[test]
fn a_differences_interval_is_by_students_t() {
    for (seeds, t) in [(2, 12.706), (6, 2.571), (7, 2.447), (11, 2.228), (31, 2.042), (121, 1.980)]
    {
        // One opponent in a hundred differs on one seed, so that the interval stays within ±1.
        let even = vec![Some(vec![1; seeds]); 100];
        let mut one = even.clone();
        one[0].as_mut().unwrap()[0] = 2;
        let found = Difference::between(&one, &even).unwrap();
        let margin = (found.interval[1] - found.change) / found.standard_error;
        assert!((margin - t).abs() < 0.001, "{seeds} seeds: {margin}");
    }
}

#[test]
fn seeds_that_all_agree_are_a_verdict_only_from_six_on() {
    assert_eq!(difference(&[2], &[0]).verdict, Verdict::TooClose);
    assert_eq!(difference(&[2; 5], &[0; 5]).verdict, Verdict::TooClose);
    assert_eq!(difference(&[2; 6], &[0; 6]).verdict, Verdict::Better);
    assert_eq!(difference(&[1; 6], &[2; 6]).verdict, Verdict::Worse);
    assert_eq!(difference(&[2; 100], &[2; 100]).verdict, Verdict::TooClose);
}

#[test]
fn a_change_counts_only_the_opponents_and_seeds_that_both_played() {
    let one = [Some(vec![2, 2, 2]), Some(vec![2, 0]), Some(vec![2, 2, 2])];
    let other = [Some(vec![0, 2, 0]), Some(vec![2, 0, 0]), None];
    assert_eq!(Difference::between(&one, &other).unwrap().change, 0.25);
    assert_eq!(Difference::between(&[Some(vec![2]), None], &[None, Some(vec![2])]), None);
    assert_eq!(Difference::between(&[Some(vec![])], &[Some(vec![2])]), None);
}

#[test]
fn seeds_are_a_count_or_a_range_without_its_end() {
    let read = |typed: &str| typed.parse::<Seeds>().ok().map(|it| (it.start(), it.count()));
    assert_eq!(read("100"), Some((0, 100)));
    assert_eq!(read("10000..10400"), Some((10000, 400)));
    assert_eq!(read(" ５．．８ "), Some((5, 3)));
    assert_eq!(read("9007199254740991..9007199254740992"), Some(((1 << 53) - 1, 1)));
    for bad in ["0", "5..5", "8..5", "-1", "1.5", "..", "", "1..2..3", "1000000001"] {
        assert_eq!(read(bad), None, "{bad}");
    }
    assert_eq!(read("9007199254740992..9007199254740993"), None);
}

proptest! {
    #[test]
    fn no_counts_give_nan_or_certainty(wins in 0..4_u64, draws in 0..4_u64, losses in 0..4_u64) {
        let rate = counts(wins, draws, losses).rate();
        let [low, high] = rate.interval;
        prop_assert!(rate.standard_error.is_finite());
        prop_assert!(0.0 <= low && low <= rate.rate && rate.rate <= high && high <= 1.0 && low < high);
    }

    #[test]
    fn whole_sums_give_the_textbooks_mean_and_error(points in prop::collection::vec(0..=16_u64, 2..50)) {
        let mut sums = Sums::new(8);
        points.iter().for_each(|&sample| sums.add(sample));
        let shares: Vec<_> = points.iter().map(|&sample| sample as f64 / 16.0).collect();
        let rate = sums.rate();
        assert_close((rate.rate, rate.standard_error), mean_and_error(&shares), 1e-12);
    }
}
