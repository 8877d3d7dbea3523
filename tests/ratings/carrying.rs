//! Logs that are saved to a database.

use sakusen::tools::ratings::{Players, RatedLog, Repeats, System, rate_log_for};

use crate::ratings::{Chance, assert_near, method};

const HEADER: &str = "player1,player2,winner\n";
const WITH_RATINGS: &str = "player1,player1rating,player2,player2rating,winner\n";
const SYSTEMS: [System; 4] = [System::Elo, System::Stepped, System::Glicko2, System::Fit];

fn database(rows: &str) -> Players {
    Players::read(format!("display_name,rating\n{rows}").as_bytes()).unwrap()
}

/// Saves `log` through the database's file.
fn save_as(players: &mut Players, system: System, repeats: Repeats, log: &str) -> RatedLog {
    let rated = rate_log_for(log.as_bytes(), method(system), players, repeats, |_, _| {}).unwrap();
    players.record(&rated.ladder);
    *players = Players::read(players.to_csv().as_bytes()).unwrap();
    rated
}

/// Gives how many games were new.
fn save(players: &mut Players, system: System, rows: &[String]) -> u64 {
    let log = HEADER.to_owned() + &rows.concat();
    let ladder = save_as(players, system, Repeats::Skip, &log).ladder;
    ladder.games() - ladder.repeated()
}

fn ratings<const N: usize>(players: &Players, names: [&str; N]) -> [f64; N] {
    names.map(|name| players.find(name).unwrap().rating)
}

fn season(seed: u64, games: usize) -> Vec<String> {
    let mut chance = Chance(seed);
    let mut below = move |most: f64| (chance.unit() * most) as u32;
    let row = |_| {
        let first = below(6.0);
        format!("P{first},P{},{}\n", (first + 1 + below(5.0)) % 6, below(3.0))
    };
    (0..games).map(row).collect()
}

#[test]
fn an_old_logs_columns_never_roll_stored_ratings_back() {
    // At a gap of 1200 a win is worth 32 / 1001, and a loss costs the rest of 32.
    for (winner, expected) in [(1, [2600.0, 1400.0]), (2, [2568.0, 1432.0])] {
        let mut players = database("A,2600\nB,1400");
        let log = format!("{WITH_RATINGS}A,2000,B,2000,{winner}\nC,1500,D,1500,1");
        save_as(&mut players, System::Elo, Repeats::Skip, &log);
        assert_eq!(ratings(&players, ["A", "B"]), expected);
        assert_eq!(ratings(&players, ["C", "D"]), [1516.0, 1484.0]);
    }
}

#[test]
fn a_stored_player_who_wins_never_drops_and_one_who_loses_never_gains() {
    for system in SYSTEMS {
        for (a, b) in [(2400.04, 2000.0), (2600.0, 1400.0), (1400.0, 2600.0), (9e5, -9e5)] {
            let mut players = database(&format!("A,{a}\nB,{b}"));
            save(&mut players, system, &["A,B,1\n".into(), "A,New,1\n".into()]);
            let [won, lost] = ratings(&players, ["A", "B"]);
            assert!(won >= a && lost <= b, "{system:?}: {a} to {won}, {b} to {lost}");
        }
    }
}

#[test]
fn a_fit_weighs_a_rating_by_the_games_behind_it() {
    let mut players = database("A,2000\nB,2000");
    save(&mut players, System::Fit, &["A,B,1\n".into()]);
    // The gain g solves g = 75² / 173.7 × (1 − E(2g)).
    assert_near(ratings(&players, ["A"])[0], 2014.8, 0.11);

    let mut players = Players::default();
    let even: Vec<_> = (0..1000).map(|game| format!("A,B,{}\n", 1 + game % 2)).collect();
    save(&mut players, System::Fit, &even);
    save(&mut players, System::Fit, &["B,A,1\n".into()]);
    // 1000 even games leave a variance of 173.7² / 250, and a win is half a point of surprise.
    assert_near(ratings(&players, ["B"])[0], 2000.0 + 173.7 / 250.0 / 2.0, 0.06);
}

#[test]
fn a_log_that_is_saved_as_it_grows_ends_as_one_that_is_saved_once() {
    let rows = season(1, 60);
    for system in SYSTEMS {
        let (mut once, mut often) = (Players::default(), Players::default());
        save(&mut once, system, &rows);
        let before = once.to_csv();
        assert_eq!((save(&mut once, system, &rows), once.to_csv()), (0, before));
        let added = [1, 1, 2, 30, 30, 60, 2, 45].map(|end| save(&mut often, system, &rows[..end]));
        assert_eq!(added, [1, 0, 1, 28, 0, 30, 0, 0]);
        if system != System::Fit {
            let names = ["P0", "P1", "P2", "P3", "P4", "P5"];
            assert_eq!(ratings(&often, names), ratings(&once, names));
        }
    }
}

#[test]
fn only_the_new_games_count_wherever_they_are_added_and_whatever_was_corrected() {
    for (seed, games) in (20..50).zip([5, 12, 50].into_iter().cycle()) {
        let [old, other, new] = [0, 100, 200].map(|more| season(seed + more, games));
        let mut stored = Players::default();
        assert_eq!([&old, &other].map(|it| save(&mut stored, System::Elo, it)), [games as u64; 2]);
        let edited = |rows: usize, with: &[&str]| {
            let (mut log, at) = (old.clone(), seed as usize % (games - 2));
            log.splice(at..at + rows, with.iter().map(|it| it.to_string()));
            log
        };
        let logs = [
            [&new[..], &old].concat(),
            [&old[..], &other, &new].concat(),
            [edited(1, &["X,Y,1\n"]), new.clone()].concat(),
            [edited(0, &["X,Y,1\n"]), new.clone()].concat(),
            [edited(1, &[]), new.clone()].concat(),
        ];
        for (case, log) in logs.iter().enumerate() {
            assert_eq!(save(&mut stored.clone(), System::Elo, log), games as u64, "{seed} {case}");
        }
    }
}

#[test]
fn an_equal_result_is_a_new_game_if_its_ratings_or_the_user_say_so() {
    let mut players = Players::default();
    let weeks = [
        ("A,2000,B,2000,1", Repeats::Skip, 2016.0),
        ("A,2016,B,1984,1", Repeats::Skip, 2031.0),
        ("A,2016,B,1984,1", Repeats::Skip, 2031.0),
        ("A,2016,B,1984,1", Repeats::Count, 2044.0),
    ];
    for (row, repeats, expected) in weeks {
        save_as(&mut players, System::Elo, repeats, &format!("{WITH_RATINGS}{row}"));
        assert_eq!(ratings(&players, ["A"]), [expected]);
    }
}

#[test]
fn a_database_without_marks_knows_a_log_that_leads_to_its_ratings() {
    let mut players = database("A,2016\nB,1984");
    let log = format!("{WITH_RATINGS}A,2000,B,2000,1\nA,2016,B,1984,1");
    save_as(&mut players, System::Elo, Repeats::Skip, &log);
    assert_eq!(ratings(&players, ["A", "B"]), [2031.0, 1969.0]);
}

#[test]
fn a_saved_log_does_not_bring_back_an_old_name() {
    let (mut players, rows) = (Players::default(), ["A,B,1\n".to_owned()]);
    save(&mut players, System::Elo, &rows);
    players.rename("A", "C").unwrap();
    assert_eq!((save(&mut players, System::Elo, &rows), players.all().len()), (0, 2));
}

#[test]
fn a_name_finds_its_player_without_its_spaces_unless_both_are_stored() {
    let mut players = database("山田　太郎,2100\n佐藤花,1900\n佐藤 花,1800");
    assert_eq!(ratings(&players, ["山田太郎", "佐藤花", "佐藤　花"]), [2100.0, 1900.0, 1800.0]);
    assert!(players.add("山田太郎", 2000.0).is_err());
}
