//! Reviews, held to the solver, to arithmetic, and to the matches that they claim.

use sakusen::base::json::to_json;
use sakusen::base::{Seed, Side};
use sakusen::files::{GameId, MatchRequest, library};
use sakusen::games::connect_four::solver::{PLAY_TABLE_BYTES, Position, Solver};
use sakusen::play::Takeover;
use sakusen::tools::bench::remembering_match;
use sakusen::tools::review::{Cause, Review, Reviewing};
use sakusen::tools::work::Work;
use serde_json::{Value, json};

fn request(red: &str, blue: &str, more: Value) -> MatchRequest {
    let [red, blue] = [red, blue].map(|name| library::strategy(name).unwrap());
    let mut json = json!({ "red": red, "blue": blue, "seed": 0 });
    json.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    MatchRequest::check(&json).unwrap()
}

fn review(request: &MatchRequest, side: Option<Side>) -> Review {
    let mut work = Reviewing::new(request.clone(), request.record().unwrap(), side).unwrap();
    work.finish().unwrap();
    work.findings()
}

/// The share of the points that `side` takes in the match with `line`, over some other lucks.
fn rate_of(request: &MatchRequest, line: &Takeover, lucks: u32) -> f64 {
    let points = |luck: u32| {
        let takeover = Some(Takeover { luck: Some(luck.into()), ..line.clone() });
        let replay = MatchRequest { takeover, ..request.clone() }.replay().unwrap();
        f64::from(replay.report().outcome.points(line.side))
    };
    (0..lucks).map(points).sum::<f64>() / f64::from(2 * lucks)
}

#[test]
fn a_better_line_can_be_watched_and_wins_as_often_as_it_claims() {
    for (red, blue, seed) in [
        ("presets/01", "presets/03", 0),
        ("presets/05", "presets/05", 2),
        ("janken/01", "janken/02", 0),
    ] {
        let request = request(red, blue, json!({ "seed": seed }));
        let (found, played) = (review(&request, None), request.replay().unwrap());
        assert_eq!(found.cause, Some(Cause::Decisions));
        let (mistake, line) = (&found.moments[0], found.moments[0].line.as_ref().unwrap());
        let shown =
            MatchRequest { takeover: Some(line.clone()), ..request.clone() }.replay().unwrap();
        assert_eq!(shown.report().outcome.winner, Some(found.side));
        let before = |events: &[Value]| {
            events
                .iter()
                .filter(|it| it["ms"].as_u64() < Some(line.from_ms.0.into()))
                .cloned()
                .collect::<Vec<_>>()
        };
        assert_eq!(before(&shown.report().events), before(&played.report().events));
        // Four standard errors of 60 matches, and a little for a claim of 100%.
        let margin = 4.0 * (mistake.rate * (1.0 - mistake.rate) / 60.0).sqrt() + 0.04;
        assert!((rate_of(&request, line, 60) - mistake.rate).abs() <= margin, "{mistake:?}");
    }
}

#[test]
fn the_chances_at_the_start_are_the_plan_s_win_rate_and_it_is_lost_where_the_best_last_falls() {
    let request = request("presets/05", "presets/05", json!({ "seed": 2 }));
    let (found, mut contest) = (review(&request, None), request.prepare().unwrap());
    let points: u32 =
        (0..1000).map(|seed| u32::from(contest.play(seed.into()).points(found.side))).sum();
    assert!((found.chances[0].as_played - f64::from(points) / 2000.0).abs() < 0.16);
    let lost = found.chances.iter().position(|it| Some(it.ms) == found.lost_at_ms).unwrap();
    assert!(
        found.chances[lost - 1].best >= 0.5 && found.chances[lost..].iter().all(|it| it.best < 0.5)
    );
    assert!(
        found.moments.iter().any(|it| it.text.en.contains("with one load")),
        "{:?}",
        found.moments
    );
}

#[test]
fn it_says_when_a_match_was_won_drawn_lost_by_luck_or_never_to_be_won() {
    let cause = |red, blue, more, side| review(&request(red, blue, more), side).cause.unwrap();
    assert_eq!(cause("presets/01", "presets/02", json!({}), Some(Side::Red)), Cause::Won);
    assert_eq!(cause("tic-tac-toe/perfect", "tic-tac-toe/perfect", json!({}), None), Cause::Drawn);
    assert_eq!(cause("janken/random", "janken/random", json!({}), None), Cause::Luck);
    let crawling = json!({ "settings": { "red_robot": { "speed": 0.1 } } });
    assert_eq!(cause("presets/02", "presets/02", crawling, None), Cause::Hopeless);
}

#[test]
fn exact_values_agree_with_the_solver_and_the_move_that_threw_the_game_is_named() {
    let request = request("connect-four/01", "connect-four/02", json!({}));
    let (found, report) = (review(&request, None), request.replay().unwrap().report().clone());
    let cells: Vec<_> = report.events.iter().filter_map(|it| it["cell"].as_str()).collect();
    let (mut solver, mut checked) = (Solver::new(PLAY_TABLE_BYTES), 0);
    assert_eq!(found.chances.len(), cells.len() + 1);
    for (ply, chance) in found.chances[..cells.len()].iter().enumerate().filter(|(_, it)| it.exact)
    {
        let position =
            Position::from_columns(cells[..ply].iter().map(|it| it.as_bytes()[0] - b'a')).unwrap();
        let own = i32::from(solver.score(position).signum())
            * if Side::BOTH[ply % 2] == found.side { 1 } else { -1 };
        assert_eq!(chance.best, f64::from(own + 1) / 2.0, "after {ply} moves");
        checked += 1;
    }
    let thrown = found.lost_at_ms.unwrap().0 as usize / 1000 - 1;
    assert!(
        checked > 10 && found.moments[0].text.en.contains(&format!("played {}", cells[thrown]))
    );
    assert!(found.text.unwrap().en.contains(&format!("losing move came at move {}", thrown + 1)));
}

/// The worth of a position of tic-tac-toe for the side to move, by trying everything.
fn minimax(own: u16, other: u16) -> i32 {
    const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
    if LINES.iter().any(|line| line & other == *line) {
        return -1;
    }
    let free = (0..9).map(|cell| 1 << cell).filter(|cell| (own | other) & cell == 0);
    free.map(|cell| -minimax(other, own | cell)).max().unwrap_or(0)
}

#[test]
fn in_tic_tac_toe_every_value_is_exact_and_a_better_line_keeps_it() {
    for seed in 0..6 {
        let request = request("tic-tac-toe/random", "tic-tac-toe/02", json!({ "seed": seed }));
        let (found, replay) = (review(&request, Some(Side::Red)), request.replay().unwrap());
        let mut cells =
            replay.report().events.iter().filter_map(|it| it["cell"].as_str()).map(str::as_bytes);
        let (mut own, mut other, mut sign) = (0, 0, 1);
        for chance in &found.chances {
            assert!(chance.exact && chance.best == f64::from(sign * minimax(own, other) + 1) / 2.0);
            let cell = cells.next().map_or(0, |it| 1 << (3 * (it[0] - b'a') + it[1] - b'1'));
            (own, other, sign) = (other, own | cell, -sign);
        }
        for mistake in &found.moments {
            assert!(rate_of(&request, mistake.line.as_ref().unwrap(), 8) >= mistake.rate);
        }
    }
}

#[test]
fn a_driver_who_stands_still_is_told_that_the_plan_would_have_won() {
    let takeover =
        json!({ "side": "red", "from_ms": 0, "orders": [{ "do": "set_die" }], "at_ms": [0] });
    let found = review(&request("presets/01", "presets/02", json!({ "takeover": takeover })), None);
    assert!(found.chances[0].as_played > 0.9 && found.cause == Some(Cause::Decisions));
    assert!(
        found.moments[0].path.is_none() && found.moments[0].text.en.contains("waited"),
        "{found:?}"
    );
}

#[test]
fn a_match_that_waits_for_an_order_is_refused() {
    let request =
        request("presets/01", "presets/02", json!({ "takeover": { "side": "red", "orders": [] } }));
    let refusal = Reviewing::new(request.clone(), request.record().unwrap(), None).err().unwrap();
    assert!(refusal.to_string().contains("played to its end"));
}

#[test]
fn any_match_gets_a_review_whose_lines_are_good_requests() {
    for (game, seed) in GameId::all().flat_map(|game| (0..2).map(move |seed| (game, seed))) {
        let request = remembering_match(game, Seed::from(seed));
        let found = review(&request, None);
        assert!(found.chances.is_sorted_by_key(|it| it.ms) && found.text.is_some());
        assert!(
            found
                .chances
                .iter()
                .all(|it| [it.best, it.as_played].iter().all(|it| (0.0..=1.0).contains(it)))
        );
        for takeover in found.moments.into_iter().map(|it| it.line) {
            let json = to_json(&MatchRequest { takeover, ..request.clone() });
            let replay = MatchRequest::check(&json).unwrap().replay().unwrap();
            assert!(replay.at(replay.duration()).over);
        }
    }
}
