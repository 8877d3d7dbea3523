//! Who meets whom, and that one seed fixes it all.

use sakusen::tools::work::{Slice, Work};
use std::collections::BTreeMap;

use proptest::prelude::*;
use sakusen::base::json::to_json;
use sakusen::base::{Lang, Seed};
use sakusen::files::{GameId, library};
use sakusen::tools::ratings::{Sprt, System, Winner};
use sakusen::tools::tournament::{
    Demonstration, EntrantKind, FixturePlayer, Format, Tournament, TournamentPlan,
};

use crate::tournament::{finish, plain, plan, play, strategy};

fn every_format() -> [TournamentPlan; 5] {
    let strengths = [900, 700, 500, 300, 200, 150, 120];
    [
        plain(Format::RoundRobin { rounds: 2 }, &strengths),
        plain(Format::Random { rounds: 20 }, &strengths),
        plain(Format::Close { rounds: 60 }, &strengths),
        plain(Format::Cup { rounds: 3, groups: 2, advance: 3 }, &strengths),
        plain(Format::Sprt { rounds: 500, test: Sprt::default() }, &[900, 300]),
    ]
}

#[test]
fn a_round_robin_has_every_pair_once_a_round_in_each_colour() {
    for count in 2..=9 {
        let mut meetings = BTreeMap::<_, u32>::new();
        for game in play(plain(Format::RoundRobin { rounds: 3 }, &vec![500; count])).games() {
            *meetings.entry(game.fixture.players).or_default() += 1;
        }
        assert_eq!(meetings.len(), count * (count - 1));
        assert!(meetings.iter().all(|([red, blue], &times)| red != blue && times == 3));
    }
}

#[test]
fn random_matching_shares_out_the_byes_and_the_opponents() {
    let report = play(plain(Format::Random { rounds: 1000 }, &[500; 5])).report().ratings;
    assert!(report.players.iter().all(|player| player.games == 800));
    assert_eq!(report.pairs.len(), 10);
    // Each of ten pairs expects 200 of the 2,000 games, give or take 13.
    assert!(report.pairs.iter().all(|pair| (150..250).contains(&pair.counts.matches())));
}

/// The fewest pairs 400 or more apart, by trying every way.
fn fewest_far(ratings: &[f64]) -> usize {
    let [first, rest @ ..] = ratings else { return 0 };
    let with = |at: usize| {
        let mut others = rest.to_vec();
        usize::from((first - others.remove(at)).abs() >= 400.0) + fewest_far(&others)
    };
    let sitting_out = (rest.len() % 2 == 0).then(|| fewest_far(rest));
    (0..rest.len()).map(with).chain(sitting_out).min().unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn close_matching_has_as_few_far_pairs_as_there_can_be(
        hundreds in prop::collection::vec(10..35u32, 2..10),
        seed: u32,
    ) {
        let ratings: Vec<_> = hundreds.iter().map(|&it| f64::from(it) * 100.0).collect();
        let mut plan = plain(Format::Close { rounds: 1 }, &vec![500; ratings.len()]);
        plan.entrants.iter_mut().zip(&ratings).for_each(|(it, &rating)| it.player.rating = rating);
        plan.seed = Seed::from(seed);
        let pairs: Vec<_> = play(plan).games().map(|game| game.fixture.players).collect();
        let far = pairs.iter().filter(|&&[a, b]| (ratings[a] - ratings[b]).abs() >= 400.0);
        prop_assert_eq!((pairs.len(), far.count()), (ratings.len() / 2, fewest_far(&ratings)));
    }
}

#[test]
fn close_matching_follows_the_ratings_as_they_move() {
    let far_games = |format| {
        let tournament = play(plain(format, &[100_000, 100_000, 200, 200]));
        tournament
            .games()
            .filter(|it| (it.rated.before[0] - it.rated.before[1]).abs() >= 400.0)
            .count()
    };
    assert_eq!(far_games(Format::Close { rounds: 300 }), 0);
    assert!(far_games(Format::Random { rounds: 300 }) > 200);
}

#[test]
fn the_order_in_which_results_come_changes_nothing_and_the_seed_does() {
    for plan in every_format() {
        let expected = play(plan.clone());
        let shuffled = finish(Tournament::new(plan.clone()).unwrap(), 37);
        assert_eq!(to_json(&shuffled.report()), to_json(&expected.report()));
        assert_eq!(shuffled.log(), expected.log());
        assert_ne!(play(TournamentPlan { seed: Seed::from(2), ..plan }).log(), expected.log());
    }
}

#[test]
fn a_tournament_resumes_from_its_json_after_any_game() {
    for plan in every_format() {
        let whole = play(plan.clone());
        for games in 0..=whole.played().len() {
            let saved: Vec<_> = serde_json::from_value(to_json(&&whole.played()[..games])).unwrap();
            let resumed =
                Tournament::resume(TournamentPlan::check(&to_json(&plan)).unwrap(), saved).unwrap();
            assert_eq!(finish(resumed, 5).log(), whole.log());
        }
        let twice = [whole.played(), whole.played()].concat();
        assert!(Tournament::resume(plan, twice).is_err());
    }
}

#[test]
fn games_that_a_slice_has_no_time_for_are_handed_out_again_and_count_once() {
    let plan = plain(Format::RoundRobin { rounds: 9 }, &[500; 3]);
    let (fixture_player, mut tournament) =
        (FixturePlayer::new(&plan).unwrap(), Tournament::new(plan.clone()).unwrap());
    let (run, mut batches) = (tournament.runner().unwrap(), Vec::new());
    while let Some(batch) = tournament.take() {
        batches.push(batch.len());
        // Every fourth slice is over after one game.
        let slice = Slice { is_over: &|| batches.len() % 4 == 0, ..Slice::ENDLESS };
        tournament.enter_result(fixture_player.play(&batch[0]).unwrap());
        tournament.hand_in(run(batch, slice).unwrap()).unwrap();
    }
    assert_eq!(batches[..6], [1, 2, 4, 8, 1, 2]);
    assert_eq!(tournament.played(), play(plan).played());
}

#[test]
fn a_plain_player_wins_by_a_margin_over_100() {
    let tournament = play(plain(Format::RoundRobin { rounds: 2000 }, &[101, 0]));
    let decided = tournament.games().filter(|game| game.played.winner != Winner::Draw);
    // One of 102 numbers wins: 39 of 4,000 games, give or take 6.
    assert!(
        (20..60).contains(&decided.inspect(|it| assert!(it.played.score.contains(&101))).count())
    );
    let never = play(plain(Format::RoundRobin { rounds: 2000 }, &[100, 0]));
    assert!(never.played().iter().all(|played| played.winner == Winner::Draw));
}

#[test]
fn the_demonstration_sorts_unequal_players_and_spreads_equal_ones_less() {
    for system in [System::Elo, System::Stepped] {
        let [equal, unequal] = [Demonstration::Equal, Demonstration::Unequal].map(|which| {
            let mut plan = TournamentPlan::demonstration(which, Lang::En);
            plan.method.system = system;
            play(plan).report().ratings.players
        });
        for players in [&equal, &unequal] {
            assert_eq!(players.iter().map(|it| it.games).collect::<Vec<_>>(), [100; 6]);
            assert_eq!(players.iter().map(|it| it.rating).sum::<f64>(), 12_000.0);
        }
        assert_eq!(
            [&unequal[0].name, &unequal[5].name],
            ["A (strength 10000)", "F (strength 312)"]
        );
        let [luck, skill] = [equal, unequal].map(|it| it[0].rating - it[5].rating);
        assert!(0.0 < luck && luck < skill / 2.0, "{luck}, {skill}");
    }
}

#[test]
fn every_game_of_every_game_opens_the_match_that_was_counted() {
    for game in GameId::all() {
        let built_in = library::group_for(library::STANDARD, game);
        let kinds = built_in.iter().take(4).map(|entry| strategy(&entry.id));
        let tournament = play(plan(Format::Cup { rounds: 1, groups: 2, advance: 1 }, kinds));
        for counted in tournament.games() {
            let request = tournament.match_of(counted.fixture.number).unwrap();
            let outcome = request.prepare().unwrap().play(request.seed);
            assert_eq!(
                (counted.played.winner, counted.played.score),
                (outcome.winner.into(), outcome.score)
            );
        }
    }
}

#[test]
fn a_plan_that_cannot_be_played_is_refused_in_words() {
    let once = Format::RoundRobin { rounds: 1 };
    let mut namesakes = plain(once.clone(), &[1, 2]);
    namesakes.entrants[1].player.name = "P0".into();
    let cup = |groups, advance| plain(Format::Cup { rounds: 1, groups, advance }, &[1; 5]);
    let cases = [
        (plain(once.clone(), &[1]), "2 to 300"),
        (namesakes, "different names"),
        (plain(once.clone(), &[1, u32::MAX]), "a strength from 0"),
        (plan(once.clone(), [EntrantKind::Strength(1), strategy("presets/01")]), "only one kind"),
        (plan(once.clone(), [strategy("presets/01"), strategy("janken/random")]), "cannot enter"),
        (plan(once, [strategy("presets/01"), EntrantKind::Engine("x".into())]), "has no engine"),
        (plain(Format::Random { rounds: 0 }, &[1, 2]), "at least one round"),
        (plain(Format::RoundRobin { rounds: u32::MAX }, &[1, 2]), "the limit is 1000000"),
        (plain(Format::Sprt { rounds: 9, test: Sprt::default() }, &[1; 3]), "between two"),
        (cup(0, 2), "use 1 to 2"),
        (cup(3, 1), "use 1 to 2"),
        (cup(2, 3), "cannot advance"),
        (cup(1, 1), "use 2 to 5"),
    ];
    for (plan, expected) in cases {
        let message = Tournament::new(plan).err().unwrap().to_string();
        assert!(message.contains(expected), "{message}");
    }
}
