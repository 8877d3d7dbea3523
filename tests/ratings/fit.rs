use sakusen::tools::ratings::{Ladder, Player, System, Winner};

use crate::ratings::{Chance, assert_near, ladder, method};

#[test]
fn known_strengths_lie_within_their_intervals_95_times_in_100() {
    let truth = [1700.0, 1850.0, 1950.0, 2000.0, 2100.0, 2400.0];
    let (mut chance, mut covered) = (Chance(4), 0);
    for _ in 0..300 {
        let mut ladder = ladder(method(System::Fit), &[2000.0; 6]);
        for round in 0..600 {
            let [a, b] = [round % 6, (round + 1 + round / 6 % 5) % 6];
            ladder.play([a, b], chance.game(truth[a] - truth[b]));
        }
        covered += ladder
            .standings()
            .iter()
            .filter(|it| (it.interval[0]..it.interval[1]).contains(&truth[it.index]))
            .count();
    }
    assert_near(covered as f64 / 1800.0, 0.95, 0.015);
}

#[test]
fn three_wins_in_four_are_a_gap_of_400_log_3() {
    let mut ladder = ladder(method(System::Fit), &[2000.0; 2]);
    for game in 0..40_000 {
        ladder.play([0, 1], if game % 4 == 0 { Winner::Second } else { Winner::First });
    }
    let best = &ladder.standings()[0];
    assert_near(best.rating, 2000.0 + 190.85 / 2.0, 0.1);
    // Half of 1.96 × 173.7 / √(40000 × ¾ × ¼).
    assert_near(best.interval[1] - best.rating, 1.966, 0.06);
}

#[test]
fn the_unbeaten_are_finite_and_groups_that_never_met_are_ranked_apart() {
    let mut ladder = ladder(method(System::Fit), &[2000.0; 5]);
    for _ in 0..200 {
        ladder.play([0, 1], Winner::First);
        ladder.play([2, 3], Winner::First);
    }
    let report = ladder.report();
    let places: Vec<_> = report.players.iter().map(|it| (it.index, it.pool, it.rank)).collect();
    assert_eq!(places, [(0, 0, 1), (1, 0, 2), (2, 1, 1), (3, 1, 2), (4, 2, 1)]);
    let ratings: Vec<_> = report.players.iter().map(|it| it.rating).collect();
    assert!((2400.0..2700.0).contains(&ratings[0]), "{ratings:?}");
    assert_eq!((ratings[2], ratings[4]), (ratings[0], 2000.0));
    assert!(report.warnings[0].message.en.contains("3 pools that never met"));

    ladder.play([1, 2], Winner::Draw);
    ladder.play([4, 3], Winner::Draw);
    assert!(ladder.warnings().is_empty() && ladder.standings().iter().map(|it| it.rank).eq(1..=5));
}

#[test]
fn a_long_chain_of_wins_keeps_its_order() {
    let mut ladder = ladder(method(System::Fit), &[2000.0; 12]);
    for game in 0..11_000 {
        ladder.play([game % 11, game % 11 + 1], Winner::First);
    }
    assert!(ladder.standings().iter().map(|it| it.index).eq(0..12));
}

#[test]
fn the_order_of_games_and_of_entering_changes_nothing() {
    let mut chance = Chance(5);
    let games: Vec<_> =
        (0..300).map(|it| ([it % 7, (it + 1 + it % 5) % 7], chance.game(80.0))).collect();
    let mut forwards = ladder(method(System::Fit), &[2000.0; 7]);
    let mut backwards = Ladder::new(method(System::Fit));
    for index in (0..7).rev() {
        backwards.enter(Player::named(&index.to_string()));
    }
    for (&(players, winner), &(last, last_winner)) in games.iter().zip(games.iter().rev()) {
        forwards.play(players, winner);
        backwards.play(last.map(|index| 6 - index), last_winner);
    }
    let shown = |ladder: Ladder| {
        ladder
            .standings()
            .into_iter()
            .map(|it| (it.name, it.rating, it.interval))
            .collect::<Vec<_>>()
    };
    assert_eq!(shown(forwards), shown(backwards));
}
