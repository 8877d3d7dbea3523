//! The tables' values are those of fastchess's tests.

use sakusen::tools::ratings::{Hypothesis, Score, Sprt, Winner};

use crate::ratings::{Chance, assert_near};

#[test]
fn the_gap_its_error_and_superiority_match_fastchess() {
    let cases = [
        (Score::games([96, 111, 136]), [40.70, 30.43, 99.60]),
        (Score::pairs([332, 433, 498, 333, 334]), [-8.64, 10.33, 5.05]),
    ];
    for (score, [elo, error, percent]) in cases {
        assert_near(score.elo().elo, elo, 0.005);
        assert_near(score.elo().error, error, 0.005);
        assert_near(score.elo().superiority * 100.0, percent, 0.005);
    }
}

#[test]
fn the_ratio_matches_fastchess() {
    let cases = [
        (Score::games([21184, 40708, 21404]), 0.5, 2.5, -1.57),
        (Score::games([57030, 106_593, 57433]), 0.0, 2.0, -2.59),
        (Score::pairs([223, 9863, 21279, 10037, 246]), 0.5, 2.5, -3.07),
    ];
    for (score, elo0, elo1, llr) in cases {
        assert_near(Sprt { elo0, elo1, ..Sprt::default() }.status(score).llr, llr, 0.005);
    }
}

#[test]
fn results_that_never_vary_stop_the_test() {
    let accepted = |score| Sprt::default().status(score).accepted;
    assert_eq!(accepted(Score::games([0, 0, 200])), Some(Hypothesis::H1));
    assert_eq!(accepted(Score::games([200, 0, 0])), Some(Hypothesis::H0));
    assert_eq!(accepted(Score::games([0, 200, 0])), Some(Hypothesis::H0));
    assert_eq!(accepted(Score::pairs([0, 0, 0, 0, 200])), Some(Hypothesis::H1));
    assert_eq!(accepted(Score::games([0, 0, 3])), None);
}

#[test]
fn lopsided_and_tiny_scores_give_finite_numbers() {
    for counts in [[726, 1, 1], [0, 0, 0], [0, 0, 1], [0, 5, 0], [1, 0, 1], [0, 0, 1_000_000_000]] {
        let status = Sprt::default().status(Score::games(counts));
        let numbers = [status.llr, status.gap.elo, status.gap.error, status.gap.superiority];
        assert!(numbers.iter().all(|it| it.is_finite()) && status.gap.error > 0.0, "{status:?}");
    }
}

#[test]
fn the_test_errs_about_as_often_as_alpha_and_beta_allow() {
    let (test, mut chance) = (Sprt { elo1: 60.0, ..Sprt::default() }, Chance(6));
    for (gap, wrong) in [(0.0, Hypothesis::H1), (60.0, Hypothesis::H0)] {
        let mut run = || {
            let mut counts = [0; 3];
            loop {
                counts[if chance.game(gap) == Winner::First { 2 } else { 0 }] += 1;
                if let Some(accepted) = test.status(Score::games(counts)).accepted {
                    return accepted;
                }
            }
        };
        let errors = (0..300).filter(|_| run() == wrong).count();
        assert!((4..=25).contains(&errors), "{errors} of 300");
    }
}

#[test]
fn a_test_that_cannot_work_is_refused() {
    let usual = Sprt::default();
    assert!(usual.check().is_ok());
    for test in [
        Sprt { elo1: 0.0, ..usual },
        Sprt { elo0: f64::NAN, ..usual },
        Sprt { alpha: 0.0, ..usual },
        Sprt { beta: 0.5, ..usual },
    ] {
        assert!(test.check().is_err(), "{test:?}");
    }
}
