use proptest::prelude::*;
use sakusen::tools::evaluation::Counts;
use sakusen::tools::ratings::Winner::{self, Draw, First, Second};
use sakusen::tools::ratings::{Draws, Glicko, Method, Player, System};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2, glicko2_rating_period};

use crate::ratings::{Chance, assert_near, ladder, method};

const SYSTEMS: [System; 4] = [System::Elo, System::Stepped, System::Glicko2, System::Fit];

fn moved(method: Method, gap: f64, winner: Winner) -> [f64; 2] {
    ladder(method, &[2000.0 + gap, 2000.0]).play([0, 1], winner).moved
}

#[test]
fn elo_moves_k_times_the_surprise_in_whole_points() {
    // At 400 the expected score is 10/11: 32/11 = 2.9, 320/11 = 29.1 and 32 × 9/22 = 13.1.
    let cases = [
        (0.0, First, 16.0),
        (0.0, Draw, 0.0),
        (400.0, First, 3.0),
        (400.0, Second, -29.0),
        (400.0, Draw, -13.0),
        (-400.0, Draw, 13.0),
    ];
    for (gap, winner, points) in cases {
        assert_eq!(moved(Method::default(), gap, winner), [points, -points], "{gap} {winner:?}");
    }
    assert_eq!(moved(Method { k: 10, ..Method::default() }, 0.0, Second), [-5.0, 5.0]);
}

#[test]
fn an_ignored_draw_moves_nothing() {
    for system in SYSTEMS {
        assert_eq!(moved(Method { draws: Draws::Ignore, ..method(system) }, 400.0, Draw), [0.0; 2]);
    }
}

#[test]
fn stepped_moves_by_whole_odds() {
    let stepped = method(System::Stepped);
    let cases = [
        (0, 16, 16),
        (120, 16, 16),
        (121, 10, 21),
        (190, 10, 21),
        (191, 8, 24),
        (400, 2, 29),
        (603, 0, 31),
        (900_000, 0, 31),
    ];
    for (gap, favourite, upset) in cases {
        let [gap, favourite, upset] = [gap, favourite, upset].map(f64::from);
        assert_eq!(moved(stepped, gap, First), [favourite, -favourite], "{gap}");
        assert_eq!(moved(stepped, -gap, Second), [-favourite, favourite], "{gap}");
        assert_eq!(moved(stepped, gap, Second), [-upset, upset], "{gap}");
        assert_eq!(moved(stepped, -gap, First), [upset, -upset], "{gap}");
        assert_eq!(moved(stepped, gap, Draw), [0.0; 2]);
    }
}

#[test]
fn glicko2_gives_glickmans_worked_example() {
    let player = |rating, deviation| Glicko { rating, deviation, volatility: 0.06 };
    let games = [(1400.0, 30.0, 1.0), (1550.0, 100.0, 0.0), (1700.0, 300.0, 0.0)];
    let games = games.map(|(rating, deviation, score)| (player(rating, deviation), score));
    let after = player(1500.0, 200.0).after(&games);
    // The paper rounds each step, so its last digits may be off by one.
    assert_near(after.rating, 1464.06, 0.01);
    assert_near(after.deviation, 151.52, 0.01);
    assert_near(after.volatility, 0.05999, 0.00001);
}

#[test]
fn rounding_keeps_glicko2_within_a_hundredth_of_skillratings() {
    let (mut ladder, mut chance) = (ladder(method(System::Glicko2), &[2000.0; 2]), Chance(1));
    let start = Glicko2Rating { rating: 2000.0, ..Glicko2Rating::new() };
    let mut plain = (start, start);
    for _ in 0..200 {
        let winner = chance.game(150.0);
        ladder.play([0, 1], winner);
        let outcome = if winner == First { Outcomes::WIN } else { Outcomes::LOSS };
        plain = glicko2(&plain.0, &plain.1, &outcome, &Glicko2Config::new());
    }
    assert_near(ladder.rating(0), plain.0.rating, 0.01);
    assert_near(ladder.player(1).deviation.unwrap(), plain.1.deviation, 0.01);
}

#[test]
fn the_interval_of_elo_covers_what_luck_does_to_equal_players() {
    let (mut chance, mut covered) = (Chance(2), 0);
    for _ in 0..100 {
        let mut ladder = ladder(Method::default(), &[2000.0; 6]);
        for round in 0..600 {
            ladder.play([round % 6, (round + 1 + round / 6 % 5) % 6], chance.game(0.0));
        }
        covered += ladder
            .standings()
            .iter()
            .filter(|it| (it.interval[0]..it.interval[1]).contains(&2000.0))
            .count();
    }
    assert!((555..595).contains(&covered), "{covered} of 600");
}

#[test]
fn the_working_shows_the_gap_the_odds_the_expectation_and_the_points() {
    let working = |system| {
        method(system).working(&ladder(method(system), &[1800.0, 2200.0]).play([0, 1], First))
    };
    for working in [working(System::Elo), working(System::Stepped)] {
        assert_eq!((working.gap, working.games_for_one_win, working.k), (-400.0, 11.0, Some(32)));
        assert_near(working.expected, 1.0 / 11.0, 1e-12);
        assert_eq!(working.moved, [29.0, -29.0]);
    }
    assert!(working(System::Elo).steps[3].en.contains("32 × (1 − 0.091) = 29.09"));
    assert!(working(System::Stepped).steps[3].en.contains("32 × 10 ÷ (10 + 1)"));
    assert_eq!(working(System::Glicko2).k, None);
}

#[test]
fn the_cross_table_counts_a_pair_in_either_seat() {
    let mut ladder = ladder(Method::default(), &[2000.0; 3]);
    for (players, winner) in [([0, 2], First), ([2, 0], Second), ([2, 0], Draw), ([2, 0], First)] {
        ladder.play(players, winner);
    }
    let pairs = ladder.report().pairs;
    assert_eq!(pairs.len(), 1);
    assert_eq!(
        (pairs[0].players, pairs[0].counts),
        ([0, 2], Counts { wins: 2, draws: 1, losses: 1 })
    );
}

#[test]
fn the_history_stays_short_and_true() {
    let (mut ladder, mut chance) = (ladder(Method::default(), &[2000.0; 2]), Chance(3));
    let mut truth: Vec<_> =
        (0..5000).map(|_| ladder.play([0, 1], chance.game(0.0)).before[0]).collect();
    truth.push(ladder.rating(0));
    ladder.enter(Player::named("late"));
    let history = ladder.report().history;
    assert!((128..=256).contains(&history.games.len()));
    assert_eq!((history.games[0], history.games.last()), (0, Some(&5000)));
    for (&games, &rating) in history.games.iter().zip(&history.ratings[0]) {
        assert_eq!(rating, Some(truth[games as usize]));
    }
    assert_eq!(history.ratings[2].iter().flatten().count(), 1);
}

fn games() -> impl Strategy<Value = Vec<([usize; 2], Winner)>> {
    let game = (0..4_usize, 1..4_usize, 0..3_usize);
    let game = game.prop_map(|(first, step, result)| {
        ([first, (first + step) % 4], [Draw, First, Second][result])
    });
    prop::collection::vec(game, 0..200)
}

fn glicko() -> impl Strategy<Value = Glicko> {
    (1000.0..3000.0, 1.0..300.0, 0.001..0.3).prop_map(|(rating, deviation, volatility)| Glicko {
        rating,
        deviation,
        volatility,
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: prop::test_runner::RngSeed::Fixed(6), failure_persistence: None, ..Default::default() })]

    #[test]
    fn glicko2_agrees_with_skillratings(player in glicko(), games in prop::collection::vec((glicko(), 0..3_usize), 0..4)) {
        let theirs = |Glicko { rating, deviation, volatility }| Glicko2Rating { rating, deviation, volatility };
        let outcomes = [Outcomes::LOSS, Outcomes::DRAW, Outcomes::WIN];
        let results: Vec<_> = games.iter().map(|&(foe, halves)| (theirs(foe), outcomes[halves])).collect();
        let config = Glicko2Config { tau: 0.5, convergence_tolerance: 1e-12 };
        let expected = glicko2_rating_period(&theirs(player), &results, &config);
        let found = player.after(&games.iter().map(|&(foe, halves)| (foe, halves as f64 / 2.0)).collect::<Vec<_>>());
        assert_near(found.rating, expected.rating, 1e-7);
        assert_near(found.deviation, expected.deviation, 1e-7);
        assert_near(found.volatility, expected.volatility, 1e-10);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: prop::test_runner::RngSeed::Fixed(6), failure_persistence: None, ..Default::default() })]

    #[test]
    fn elo_and_stepped_conserve_the_total(games in games(), starts in [0..4000, 0..4000, 0..4000, 0..4000], k in 1..400_u32) {
        for system in [System::Elo, System::Stepped] {
            let mut ladder = ladder(Method { k, ..method(system) }, &starts.map(f64::from));
            for &(players, winner) in &games {
                ladder.play(players, winner);
            }
            let total: f64 = ladder.standings().iter().map(|it| it.rating).sum();
            prop_assert_eq!(total, f64::from(starts.iter().sum::<i32>()));
        }
    }

    #[test]
    fn every_system_stays_finite_across_any_gap(games in games()) {
        for system in SYSTEMS {
            let mut ladder = ladder(method(system), &[-1e6, 0.0, 2000.0, 1e6]);
            for &(players, winner) in &games {
                let working = method(system).working(&ladder.play(players, winner));
                prop_assert!(working.games_for_one_win.is_finite());
            }
            prop_assert!(ladder.standings().iter().all(|it| it.interval.iter().all(|end| end.is_finite())));
        }
    }
}
