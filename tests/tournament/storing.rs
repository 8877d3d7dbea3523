//! Entrants in a database: their names, and games that are stored more than once.

use sakusen::base::{Lang, Seed, Text};
use sakusen::tools::ratings::{Method, Players, Repeats, rate_log_for};
use sakusen::tools::tournament::{
    Applicant, EntrantKind, Format, Tournament, TournamentPlan, enrol,
};

use crate::tournament::{plain, play, strategy};

fn league(rounds: u32, strengths: &[u32]) -> TournamentPlan {
    plain(Format::RoundRobin { rounds }, strengths)
}

/// Holds a tournament from the stored ratings, and gives how many games were new to them.
fn hold(mut plan: TournamentPlan, database: &mut Players) -> u64 {
    plan.entrants.iter_mut().for_each(|it| it.player = database.entrant(&it.player.name));
    let tournament = play(plan);
    let added = tournament.store_in(database);
    *database = Players::read(database.to_csv().as_bytes()).unwrap();
    let ladder = tournament.ladder();
    assert_eq!(ladder.games() - ladder.repeated(), added);
    assert!(ladder.standings().iter().all(|it| database.entrant(&it.name).rating == it.rating));
    added
}

fn ratings(database: &Players) -> Vec<f64> {
    database.all().iter().map(|it| it.rating).collect()
}

#[test]
fn a_weekly_tournament_on_one_seed_adds_only_games_that_are_new() {
    let (mut database, usual) = (Players::default(), [900, 800, 700]);
    let weeks = [
        (league(2, &usual), 12),
        (league(2, &usual), 0),
        (league(1, &usual), 0),
        (league(3, &usual), 6),
        (league(3, &[900, 800, 5000]), 12),
        (TournamentPlan { seed: Seed::from(2), ..league(3, &usual) }, 18),
        (plain(Format::Close { rounds: 9 }, &usual), 9),
        (plain(Format::Close { rounds: 9 }, &usual), 0),
    ];
    for (week, (plan, new)) in weeks.into_iter().enumerate() {
        assert_eq!(hold(plan, &mut database), new, "{week}");
    }
}

#[test]
fn two_who_had_the_same_places_in_different_tournaments_have_not_met() {
    let mut database = Players::default();
    for names in [["A", "B"], ["C", "D"], ["A", "D"]] {
        let mut plan = league(1, &[900, 900]);
        plan.entrants.iter_mut().zip(names).for_each(|(it, name)| it.player.name = name.into());
        assert_eq!(hold(plan, &mut database), 2);
    }
}

#[test]
fn a_tournament_that_was_stored_when_stopped_ends_as_one_that_never_was() {
    let plan = league(4, &[9000, 5000, 2000]);
    let whole = play(plan.clone());
    let stopped = Tournament::resume(plan, whole.played()[..7].to_vec()).unwrap();
    let mut expected = Players::default();
    whole.store_in(&mut expected);
    let (mut marked, mut unmarked) = (Players::default(), Players::default());
    assert_eq!(stopped.store_in(&mut marked), 7);
    unmarked.record(stopped.ladder());
    for mut database in [marked, unmarked] {
        assert_eq!([&whole, &whole, &stopped].map(|it| it.store_in(&mut database)), [17, 0, 0]);
        assert_eq!(ratings(&database), ratings(&expected));
    }
}

#[test]
fn the_log_of_a_stored_tournament_is_not_counted_on_top_of_it() {
    let (tournament, mut database) = (play(league(1, &[9000, 5000])), Players::default());
    tournament.store_in(&mut database);
    let (log, method) = (tournament.log(), Method::default());
    let rated = rate_log_for(log.as_bytes(), method, &database, Repeats::Skip, |_, _| {});
    assert_eq!(rated.unwrap().ladder.repeated(), 2);
}

#[test]
fn a_round_robin_is_ranked_by_points() {
    let mut plan = league(10, &[1000; 6]);
    plan.entrants[5].player.rating = 9000.0;
    let standings = play(plan).report().ratings.players;
    let points: Vec<_> = standings.iter().map(|it| 2 * it.wins + it.draws).collect();
    assert!(points.is_sorted_by(|a, b| a >= b) && standings[0].index != 5, "{points:?}");
    for (player, own) in standings.iter().zip(&points) {
        assert_eq!(player.rank, 1 + points.iter().filter(|&it| it > own).count());
    }
}

#[test]
fn namesakes_keep_their_names_in_any_order_and_when_they_enter_alone() {
    let files = [("a.json", 1), ("b.json", 2), ("x.json", 3), ("x.json", 4)];
    let names = |order: &[usize], known: &Players| -> Vec<String> {
        let applicant = |&at: &usize| {
            let kind: EntrantKind = strategy(&format!("presets/0{}", files[at].1));
            Applicant { name: Text::same("改"), origin: files[at].0.into(), kind }
        };
        let applicants: Vec<_> = order.iter().map(applicant).collect();
        enrol(&applicants, known, Lang::En).into_iter().map(|it| it.name).collect()
    };
    let mut known = Players::default();
    let all = names(&[0, 1, 2, 3], &known);
    assert_eq!(all[..2], ["改 (a.json)", "改 (b.json)"]);
    assert!(names(&[3, 2, 1, 0], &known).iter().rev().eq(&all));
    assert_eq!(names(&[0], &known), ["改"]);
    all.iter().for_each(|name| _ = known.add(name, 2000.0).unwrap());
    (0..4).for_each(|at| assert_eq!(names(&[at], &known)[0], all[at]));
}
