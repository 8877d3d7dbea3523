//! However a schedule is cut up and handed in, it comes to the same tally.

use proptest::prelude::*;
use sakusen::base::Dice;
use sakusen::tools::evaluation::Tallying;
use sakusen::tools::work::Work;

use crate::arena::{evaluation, preset, seeds};

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn any_number_of_players_in_any_order_gives_the_same_tally(luck: u64, players in 1..9_usize) {
        let evaluation = evaluation(&[1, 2].map(preset), &[3, 4, 5].map(preset), seeds(7, 47)).with_details();
        let (schedule, mut dice) = (evaluation.schedule(), Dice::new(luck, 0));
        let (mut work, mut out) = (Tallying::new(schedule), Vec::new());
        loop {
            out.extend(std::iter::from_fn(|| work.take()).take(players - out.len()));
            if out.is_empty() {
                break;
            }
            let chunk = out.swap_remove(dice.below(out.len() as u32) as usize);
            let played = schedule.play(chunk, || dice.chance(0.2));
            // As it travels from a worker.
            work.hand_in(serde_json::from_value(serde_json::to_value(played)?)?).unwrap();
        }
        prop_assert_eq!(work.into_tally(), schedule.play_all());
    }
}

#[test]
fn slow_matches_fill_in_seed_by_seed_across_the_opponents() {
    let evaluation = evaluation(&[preset(1)], &[2, 3, 4].map(preset), seeds(0, 100));
    let (schedule, mut work) = (evaluation.schedule(), Tallying::new(evaluation.schedule()));
    let mut play_one = || {
        let chunk = work.take().unwrap();
        work.hand_in(schedule.play(chunk, || true)).unwrap();
        evaluation.results(work.tally()).candidates.remove(0)
    };
    let standings: Vec<_> = (0..9).map(|_| play_one()).collect();
    assert!(standings[1].mean.is_none() && standings[2].mean.is_some());
    assert!(standings[8].opponents.iter().all(|row| row.counts.matches() == 3));
}

#[test]
fn a_player_that_stalls_keeps_the_others_from_running_far_ahead() {
    let evaluation = evaluation(&[preset(1)], &[preset(2)], seeds(0, 1_000_000_000));
    let mut work = Tallying::new(evaluation.schedule());
    let taken = std::iter::from_fn(|| work.take()).take(1000);
    assert!(taken.last().unwrap().seeds.end() < 40_000);
}
