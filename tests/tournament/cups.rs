//! League groups, the knockout, and the chances of the title.

use std::collections::BTreeSet;

use sakusen::base::json::to_json;
use sakusen::tools::tournament::{EntrantKind, Format, Stage, Tournament};

use crate::tournament::{plain, plan, play, strategy};

fn cups(rounds: u32, groups: u32, advance: u32) -> Format {
    Format::Cup { rounds, groups, advance }
}

#[test]
fn the_best_of_each_group_go_on_and_each_winner_to_the_next_tie() {
    for (count, groups, advance) in
        [(2, 1, 2), (5, 2, 2), (9, 3, 1), (11, 3, 2), (12, 4, 3), (16, 4, 2)]
    {
        let tournament = play(plain(cups(40, groups, advance), &vec![600; count]));
        for bracket in (0..40).map(|round| tournament.cup(round).unwrap()) {
            let entered: BTreeSet<_> =
                bracket.groups.iter().flatten().map(|it| it.player).collect();
            assert_eq!(entered.len(), count);
            for group in &bracket.groups {
                assert!(group.is_sorted_by_key(|it| (
                    -2 * it.counts.wins as i64 - it.counts.draws as i64,
                    -it.score
                )));
                assert!(group.iter().all(|it| it.counts.matches() == 2 * (group.len() as u64 - 1)));
            }
            let best = bracket.groups.iter().flat_map(|group| &group[..advance as usize]);
            let mut left: Vec<_> =
                bracket.rounds[0].iter().flat_map(|it| it.players).flatten().collect();
            assert_eq!(BTreeSet::from_iter(left.clone()), best.map(|it| it.player).collect());
            for ties in &bracket.rounds {
                assert_eq!(
                    ties.iter().flat_map(|it| it.players).flatten().collect::<Vec<_>>(),
                    left
                );
                left = ties.iter().map(|tie| tie.winner).collect();
            }
            assert_eq!(left, [bracket.champion]);
            for tie in bracket
                .rounds
                .iter()
                .flatten()
                .filter(|it| !it.by_league && it.players[1].is_some())
            {
                let last = tournament.game(*tie.games.last().unwrap()).unwrap();
                let seat = last.fixture.players.iter().position(|&it| it == tie.winner).unwrap();
                assert!(last.played.score[seat] > last.played.score[1 - seat] + 100);
            }
        }
    }
}

#[test]
fn group_winners_have_the_byes_and_group_mates_do_not_meet_at_once() {
    let tournament = play(plain(cups(50, 3, 2), &[600; 12]));
    for bracket in (0..50).map(|round| tournament.cup(round).unwrap()) {
        let group =
            |player| bracket.groups.iter().find(|it| it.iter().any(|it| it.player == player));
        for tie in &bracket.rounds[0] {
            let first = tie.players[0].unwrap();
            match tie.players[1] {
                None => assert_eq!(group(first).unwrap()[0].player, first),
                Some(second) => assert_ne!(group(first), group(second)),
            }
        }
    }
}

#[test]
fn a_tie_that_stays_level_goes_to_the_better_league_record() {
    let bracket = play(plain(cups(1, 1, 2), &[0, 100, 0])).cup(0).unwrap();
    let tie = &bracket.rounds[0][0];
    assert_eq!((tie.games.len(), tie.wins, tie.by_league), (3, [0, 0], true));
    assert_eq!(bracket.champion, 1, "every game is drawn, and only it ever scores");
}

#[test]
fn in_a_game_of_turns_each_starts_once_in_a_tie() {
    let tournament = play(plan(cups(1, 1, 2), [(); 2].map(|()| strategy("tic-tac-toe/perfect"))));
    let games = &tournament.cup(0).unwrap().rounds[0][0].games;
    let reds: Vec<_> =
        games.iter().map(|&it| tournament.game(it).unwrap().fixture.players[0]).collect();
    assert_eq!(reds.len(), 6);
    assert!(reds.chunks(2).all(|legs| legs[0] != legs[1]));
}

#[test]
fn only_the_groups_are_played_by_the_games_league_rules() {
    let tournament = play(plan(cups(1, 1, 2), ["presets/01", "presets/02"].map(strategy)));
    let stage = |game: sakusen::tools::tournament::Game| {
        let settings = to_json(&tournament.match_of(game.fixture.number).unwrap().settings);
        (game.fixture.stage, settings["rules"]["stage"] == "league")
    };
    let stages: Vec<_> = tournament.games().map(stage).collect();
    assert_eq!(stages, [(Stage::League, true), (Stage::League, true), (Stage::Knockout, false)]);
}

#[test]
fn equals_share_the_title_and_one_who_cannot_lose_takes_it() {
    let titles = play(plain(cups(2000, 2, 2), &[0; 7])).report().titles;
    assert_eq!(
        titles.iter().map(|it| [it.titles, it.finals, it.knockouts]).fold([0; 3], add),
        [2000, 4000, 8000]
    );
    // The standard error of a seventh is 0.008.
    assert!(titles.iter().all(|it| (it.chance - 1.0 / 7.0).abs() < 0.03), "{titles:?}");

    let sure = &play(plain(cups(50, 2, 2), &[0, 0, 1_000_000_000, 0, 0])).report().titles[0];
    assert_eq!((sure.player, sure.chance), (2, 1.0));
    assert!(sure.interval[0] < 0.95);
}

fn add(sum: [u64; 3], more: [u64; 3]) -> [u64; 3] {
    [0, 1, 2].map(|at| sum[at] + more[at])
}

#[test]
fn the_planned_games_are_those_of_a_cup_without_level_ties() {
    let plan = plan(cups(2, 2, 2), [1_000_000_000; 7].map(EntrantKind::Strength));
    assert_eq!(Tournament::new(plan.clone()).unwrap().planned(), 2 * (12 + 6 + 3));
    assert_eq!(play(plan).played().len(), 42);
}
