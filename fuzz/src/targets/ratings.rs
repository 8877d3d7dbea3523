//! Game logs, player databases and saved tournaments.

use sakusen::base::Lang;
use sakusen::base::json::to_json;
use sakusen::files::GameId;
use sakusen::tools::ratings::{
    LOG_HEADER, Method, Players, Repeats, System, rate_log, rate_log_for, summary,
};
use sakusen::tools::search::is_quick;
use sakusen::tools::tournament::{
    Demonstration, FixturePlayer, Played, Tournament, TournamentPlan,
};
use serde_json::{Value, json};

use super::documents::quick_player;
use super::{Target, accepted, encodings, json_in, texts};

pub const LOG: Target = Target { name: "game-log", run: log, seeds: logs };
pub const PLAYERS: Target = Target { name: "players", run: players, seeds: databases };
pub const TOURNAMENT: Target = Target { name: "tournament", run: tournament, seeds: tournaments };

const SYSTEMS: [System; 4] = [System::Elo, System::Stepped, System::Glicko2, System::Fit];

fn logs() -> Vec<Vec<u8>> {
    let written = format!("{LOG_HEADER}A,2000,'=B,\"2,000\",1,16\r\n'=B,1984,C,2000.5,0,1\r\n");
    let typed = "春の大会\n# memo\n赤\t青\t勝者\n---\nさくら\tうめ\tさくら\nうめ\t\"も\"\"も\"\t引き分け\n\nＡ\tうめ\t２\n";
    let table = "| red | blue | winner |\n|---|---|---|\n| a | b | 1 |\n| B | a | draw |\n";
    [texts([&*written, table]), encodings(typed)].concat()
}

/// The log that is written of its games gives the same ladder, and a database takes it once.
fn log(input: &[u8]) -> Option<()> {
    let method = Method { system: SYSTEMS[input.len() % SYSTEMS.len()], ..Method::default() };
    let (mut database, mut games) = (Players::default(), Vec::new());
    let ladder = accepted(rate_log(input, method, &database, |_, game| games.push(*game)))?.ladder;
    games.iter().for_each(|game| _ = method.working(game));
    let standings = ladder.standings();
    assert!(standings.iter().all(|player| player.rating.is_finite()));
    summary(&standings).to_csv(Lang::Ja);

    let rows: String = games.iter().map(|game| ladder.log_row(game)).collect();
    let written = format!("{LOG_HEADER}{rows}");
    let again = rate_log(written.as_bytes(), method, &database, |_, _| {}).unwrap().ladder;
    assert_eq!(again.games(), ladder.games());
    database.record(&ladder);
    let stored = Players::read(database.to_csv().as_bytes()).unwrap();
    assert_eq!(names(&stored), names(&database));

    let saved =
        |database: &Players| rate_log_for(input, method, database, Repeats::Skip, |_, _| {});
    let mut database = Players::default();
    database.record(&saved(&database).unwrap().ladder);
    assert_eq!(saved(&database).unwrap().ladder.repeated(), ladder.games());
    Some(())
}

fn names(players: &Players) -> Vec<[&str; 2]> {
    players.all().iter().map(|player| [&*player.id, &*player.name]).collect()
}

fn databases() -> Vec<Vec<u8>> {
    let written =
        "id,display_name,rating,deviation,volatility\r\n1,A,2016,350,0.06\r\n7,'@B,-3.5,,\r\n";
    let typed = "sep=;\n名簿\n名前;レート;学年;番号\nさくら;２０１６,５;\"1;\n年\";007\nうめ;;2;\n";
    [texts([written]), encodings(typed)].concat()
}

fn players(input: &[u8]) -> Option<()> {
    let mut players = accepted(Players::read(input))?;
    players.warnings();
    accepted(players.add("newcomer", 1500.0));
    let written = players.to_csv();
    let again = Players::read(written.as_bytes()).unwrap();
    assert_eq!(names(&again), names(&players));
    assert_eq!(again.to_csv(), written);
    Some(())
}

/// Each is what a journal holds: a plan, and its first games.
fn tournaments() -> Vec<Vec<u8>> {
    let plain = to_json(&TournamentPlan::demonstration(Demonstration::Unequal, Lang::En));
    let mut pair = plain.clone();
    let strategy = quick_player(GameId::named("tic-tac-toe").unwrap());
    let entrant = |name| {
        let player =
            json!({ "id": "1", "name": name, "rating": 1900, "deviation": 80, "volatility": 0.06 });
        json!({ "player": player, "strategy": strategy })
    };
    pair["entrants"] = json!(["A", "B"].map(entrant));
    let test = json!({ "elo0": 0, "elo1": 10, "alpha": 0.05, "beta": 0.05 });
    let kinds = [
        (&plain, "elo", json!({ "kind": "random", "rounds": 2 })),
        (&plain, "stepped", json!({ "kind": "close", "rounds": 3 })),
        (&plain, "fit", json!({ "kind": "cup", "rounds": 1, "groups": 3, "advance": 1 })),
        (&pair, "glicko2", json!({ "kind": "round_robin", "rounds": 3 })),
        (&pair, "elo", json!({ "kind": "sprt", "rounds": 4, "test": test })),
    ];
    texts(kinds.map(|(plan, system, format)| {
        let mut plan = plan.clone();
        (plan["format"], plan["method"]["system"]) = (format, system.into());
        let mut tournament = Tournament::new(TournamentPlan::check(&plan).unwrap()).unwrap();
        play_on(&mut tournament, 4);
        json!({ "plan": plan, "played": tournament.played() })
    }))
}

fn play_on(tournament: &mut Tournament, games: usize) {
    let fixture_player = FixturePlayer::new(tournament.plan()).unwrap();
    for _ in 0..games {
        let played =
            tournament.next_fixtures(1).pop().and_then(|fixture| fixture_player.play(&fixture));
        played.into_iter().for_each(|played| tournament.enter_result(played));
    }
}

fn tournament(input: &[u8]) -> Option<()> {
    let json: Value = json_in(input)?;
    let plan = accepted(TournamentPlan::check(&json["plan"]))?;
    assert_eq!(to_json(&TournamentPlan::check(&to_json(&plan)).unwrap()), to_json(&plan));
    let played: Vec<Played> = serde_json::from_value(json["played"].clone()).ok()?;
    let is_cheap = plan.entrants.iter().filter_map(|entrant| entrant.strategy()).all(is_quick);
    let mut tournament = accepted(Tournament::resume(plan, played))?;
    if is_cheap {
        play_on(&mut tournament, 8);
        tournament.match_of(0).map(|request| accepted(request.replay()));
    }
    let standings = tournament.ladder().standings();
    assert!(standings.iter().all(|player| player.rating.is_finite()));
    drop((tournament.report(), tournament.log(), summary(&standings)));
    Some(())
}
