//! The sequential test.

use sakusen::base::Seed;
use sakusen::files::Strategy;
use sakusen::tools::ratings::{Hypothesis, Sprt};
use sakusen::tools::tournament::{EntrantKind, Format, Tournament, TournamentPlan};
use serde_json::json;

use crate::tournament::{plain, plan, play, strategy};

const UNBEATABLE: u32 = 1_000_000_000;

fn test(rounds: u32, elo1: f64, strengths: [u32; 2]) -> TournamentPlan {
    plain(Format::Sprt { rounds, test: Sprt { elo1, ..Sprt::default() } }, &strengths)
}

fn accepted(tournament: &Tournament) -> Option<Hypothesis> {
    tournament.test().unwrap().status.accepted
}

#[test]
fn it_stops_by_itself_on_only_wins_only_losses_and_only_draws() {
    let cases = [
        ([UNBEATABLE, 0], Hypothesis::H1, 4),
        ([0, UNBEATABLE], Hypothesis::H0, 0),
        ([0, 0], Hypothesis::H0, 2),
    ];
    for (strengths, expected, points) in cases {
        let tournament = play(test(100_000, 10.0, strengths));
        let (games, test) = (tournament.played().len() as u64, tournament.test().unwrap());
        assert_eq!(accepted(&tournament), Some(expected));
        assert_eq!(2 * test.pairs[points], games);
        // 10 Elo is a score of 0.5144, so each such pair tells about ln(0.5144 / 0.5) of ln 19.
        assert!((200..=220).contains(&games), "{games}");
        assert!(
            [test.status.llr, test.status.gap.elo, test.status.gap.error]
                .iter()
                .all(|it| it.is_finite())
        );
    }
}

#[test]
fn repeats_of_one_pair_of_games_decide_nothing() {
    let format = Format::Sprt { rounds: 100_000, test: Sprt::default() };
    let always = |hand: &str| {
        let blocks = json!([{"do": "throw", "hand": hand}]);
        let file =
            json!({"format": "sakusen-strategy", "version": 1, "game": "janken", "blocks": blocks});
        EntrantKind::Strategy(Box::new(Strategy::check(&file).unwrap()))
    };
    let tournament = play(plan(format, ["paper", "rock"].map(always)));
    let test = tournament.test().unwrap();
    assert_eq!((test.pairs[4], test.distinct, test.repeating), (101, 1, true));
    assert_eq!(accepted(&tournament), None);

    let format = Format::Sprt { rounds: 20, test: Sprt::default() };
    let varied = plan(format, ["presets/01", "presets/02"].map(strategy));
    assert!(play(varied).test().unwrap().distinct > 10);
}

#[test]
fn it_tells_nothing_if_its_limit_comes_first() {
    let tournament = play(test(5, 10.0, [UNBEATABLE, 0]));
    assert_eq!((tournament.played().len(), accepted(&tournament)), (10, None));
}

#[test]
fn a_pair_of_games_has_one_seed_and_both_colours() {
    let fixtures: Vec<_> = play(test(9, 10.0, [500; 2])).games().map(|it| it.fixture).collect();
    for pair in fixtures.chunks(2) {
        assert_eq!(
            (pair[0].seed, pair[0].players, pair[1].players),
            (pair[1].seed, [0, 1], [1, 0])
        );
    }
    assert_ne!(fixtures[0].seed, fixtures[2].seed);
}

#[test]
fn it_errs_about_as_seldom_as_it_promises() {
    let gains = |strengths| {
        let run = |seed: u32| {
            play(TournamentPlan { seed: Seed::from(seed), ..test(100_000, 70.0, strengths) })
        };
        (0..200).filter(|&seed| accepted(&run(seed)) == Some(Hypothesis::H1)).count()
    };
    // Against 4/5 of its strength a player scores 0.6, which is 70 Elo. 5% of 200 is 10 ± 3.
    assert!(gains([1_000_000; 2]) <= 20);
    assert!(gains([1_000_000, 800_000]) >= 180);
}
