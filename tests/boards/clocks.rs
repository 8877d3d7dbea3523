//! The time controls, the allocations and the move limit.

use proptest::prelude::*;
use sakusen::base::{Millis, Seed, Side};
use sakusen::games::board::{Action, Rules};
use sakusen::games::connect_four::{ConnectFour, Position};
use sakusen::play::players::{Allocation, Clock, Control};
use sakusen::play::{Game, Turn};
use serde_json::json;

use crate::boards::{FOUR, THREE, built_in, seat, strategy};

const CONTROLS: [Control; 4] =
    [Control::SuddenDeath, Control::Byoyomi, Control::Fischer, Control::FischerCsa];

#[test]
fn each_control_gives_the_time_that_its_rule_says() {
    // With 10 s and 3 s extra: what is left after moves of these lengths, or none for a loss.
    for (control, moves, left) in [
        (Control::SuddenDeath, &[4000, 6000][..], Some(0)),
        (Control::SuddenDeath, &[4000, 6001], None),
        (Control::Byoyomi, &[1000], Some(9000)),
        (Control::Byoyomi, &[13_000, 1000, 3000], Some(0)),
        (Control::Byoyomi, &[13_000, 1000, 3001], None),
        (Control::Fischer, &[10_000, 1000], Some(5000)),
        (Control::Fischer, &[10_001], None),
        (Control::FischerCsa, &[13_000, 1000], Some(2000)),
        (Control::FischerCsa, &[13_001], None),
    ] {
        let clock = Clock::new(control, Millis(10_000), Millis(3000));
        let after = moves.iter().try_fold(clock, |clock, &spent| clock.after(Millis(spent)));
        assert_eq!(after.map(|clock| clock.left.0), left, "{control:?} {moves:?}");
    }
}

#[test]
fn even_takes_a_130th_of_the_starting_time_within_its_floors() {
    for (control, main, extra, left, time) in [
        (Control::SuddenDeath, 260_000, 0, 100_000, 2000),
        (Control::SuddenDeath, 10_000, 0, 10_000, 1000),
        (Control::SuddenDeath, 10_000, 0, 400, 400),
        (Control::Byoyomi, 380_000, 10_000, 0, 3000),
        (Control::Byoyomi, 0, 50, 0, 50),
        (Control::FischerCsa, 120_000, 10_000, 5000, 9000),
        (Control::Fischer, 12_500, 500, 5000, 100),
    ] {
        let clock =
            Clock { left: Millis(left), ..Clock::new(control, Millis(main), Millis(extra)) };
        let allowance = Allocation::Even.allowance(clock, 21);
        assert_eq!([allowance.target.0, allowance.hard.0], [time, time], "{clock:?}");
    }
}

proptest! {
    #[test]
    fn no_allocation_takes_more_than_there_is(
        control in prop::sample::select(&CONTROLS[..]),
        [main, extra, left] in [prop_oneof![0..3000u32, any::<u32>()].boxed(), (0..3000u32).boxed(), prop_oneof![0..3000u32, any::<u32>()].boxed()],
        moves_left in 0..22u32,
    ) {
        let clock = Clock { left: Millis(left), ..Clock::new(control, Millis(main), Millis(extra)) };
        for allocation in [Allocation::Adaptive, Allocation::Even, Allocation::Divide] {
            let allowance = allocation.allowance(clock, moves_left);
            prop_assert!(allowance.target <= allowance.hard && clock.after(allowance.hard).is_some());
        }
    }
}

#[test]
fn a_search_within_the_clock_never_loses_on_time() {
    for game in [FOUR, THREE] {
        let players = ["alpha-beta", "mcts", "perfect"].map(|name| built_in(game, name));
        for clock in ["sudden_death", "byoyomi", "fischer", "fischer_csa"] {
            for allocation in ["adaptive", "even", "divide"] {
                for (seed, main) in (0..).zip([0.0, 0.0, 0.0, 0.003, 0.003, 0.003, 0.1, 0.1, 0.1]) {
                    let rules = json!({
                        "clock": clock, "main_time": main, "byoyomi": 0.002, "increment": 0.002, "allocation": allocation,
                    });
                    let sides = [&players[seed % 3], &players[(seed + 1) % 3]];
                    let outcome = seat(sides, rules.clone()).play(Seed::from(seed as u32));
                    assert_ne!(outcome.decided_by, "time", "{game} {rules} {seed}");
                }
            }
        }
    }
}

#[test]
fn a_search_that_ignores_the_clock_loses_when_its_flag_falls() {
    let deep = strategy(FOUR, json!([{ "do": "alpha_beta", "depth": 20 }]));
    let rules = json!({ "clock": "sudden_death", "main_time": 0.5 });
    let report = seat([&built_in(FOUR, "random"), &deep], rules).report(Seed::from(0));
    assert_eq!((report.outcome.winner, report.outcome.decided_by), (Some(Side::Red), "time"));
    assert_eq!(report.events[1..], [json!({ "ms": 2000, "side": "blue", "event": "out_of_time" })]);
}

#[test]
fn the_time_of_a_block_that_was_not_doable_is_spent_too() {
    let (solving, red) = (
        json!([{ "do": "perfect", "thousand_nodes": 20 }]),
        json!([{ "do": "play", "column": "a" }]),
    );
    let rules = json!({ "clock": "fischer", "main_time": 100, "increment": 1, "move_limit": 2 });
    let report =
        seat([&strategy(FOUR, red), &strategy(FOUR, solving)], rules).report(Seed::from(0));
    let [spent, left] = ["spent_ms", "left_ms"].map(|key| report.events[1][key].as_u64().unwrap());
    assert!((200..210).contains(&spent), "{spent}");
    assert_eq!(left, 101_000 - spent);
}

#[test]
fn the_move_limit_draws_unless_its_last_move_wins() {
    let [a, b] =
        ["a", "b"].map(|column| strategy(FOUR, json!([{ "do": "play", "column": column }])));
    for (limit, winner, decided_by) in [(6, None, "move_limit"), (7, Some(Side::Red), "line")] {
        let outcome = seat([&a, &b], json!({ "move_limit": limit })).play(Seed::from(0));
        assert_eq!((outcome.winner, outcome.decided_by), (winner, decided_by));
    }
}

#[test]
fn no_move_or_an_illegal_one_forfeits() {
    let rules = Rules::standard::<Position>();
    for choice in [None, Some(7), Some(255)] {
        let mut state = ConnectFour::start(&rules, Seed::from(0));
        ConnectFour::act(
            &rules,
            &mut state,
            [Some(Action::given(choice, Millis(5))), None],
            &mut (),
        );
        let Turn::Over(outcome) = ConnectFour::advance(&rules, &mut state, &mut ()) else {
            panic!()
        };
        assert_eq!((outcome.winner, outcome.decided_by), (Some(Side::Blue), "forfeit"));
    }
}
