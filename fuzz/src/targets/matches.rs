//! Match requests with their take-overs and transcripts, and records.

use sakusen::base::json::to_json;
use sakusen::base::{Lang, Millis};
use sakusen::files::{GameId, MatchRequest};
use sakusen::play::Record;
use sakusen::play::replay::Replay;
use sakusen::play::scene::{Look, Theme};
use sakusen::tools::search::is_quick;
use serde_json::{Value, json};

use super::documents::quick_player;
use super::{Target, accepted, json_in, texts};

pub const REQUEST: Target = Target { name: "request", run: request, seeds: || texts(requests()) };
pub const RECORD: Target = Target { name: "record", run: record, seeds: records };

fn requests() -> Vec<Value> {
    let request = |game: &str, rules: Value, key: &str, part: Value| {
        let player = quick_player(GameId::named(game).unwrap());
        let mut request = json!({ "red": player, "blue": player, "seed": 7, key: part });
        request["settings"] = json!({ "rules": rules });
        request["settings"]["rules"]["format"] = "sakusen-rules".into();
        request["settings"]["rules"]["game"] = game.into();
        request
    };
    let orders = |orders: Value, hand_back| json!({ "side": "red", "from_ms": 0, "orders": orders, "hand_back": hand_back });
    let moves = |moves: &str, fault: Value| json!({ "moves": moves, "faults": [null, fault], "spent_ms": [5, 900], "opening": 1 });
    let contest = || json!({ "match_seconds": 30 });
    let clock = || json!({ "clock": "byoyomi", "main_time": 1 });
    let throws = || json!({ "throws": 3 });
    let chores = json!([{ "do": "set_die" }, { "do": "wait", "seconds": 1 }]);
    let rock = json!([{ "do": "throw", "hand": "rock" }]);
    let mut robots = request("robocon", contest(), "takeover", Value::Null);
    robots["settings"]["red_robot"] = "-herbicide +weeds".into();
    robots["settings"]["variation"] = 0.5.into();
    vec![
        robots,
        request("robocon", contest(), "takeover", orders(chores.clone(), true)),
        request("robocon", contest(), "takeover", orders(chores, false)),
        request("janken", throws(), "takeover", orders(rock, false)),
        request("janken", throws(), "transcript", moves("rp ss", json!({ "fault": "crash" }))),
        request("connect-four", clock(), "takeover", orders(json!([{ "do": "centre" }]), false)),
        request("connect-four", clock(), "transcript", moves("d c d c d c d", Value::Null)),
        request(
            "tic-tac-toe",
            clock(),
            "transcript",
            moves("b2 a1 c3", json!({ "fault": "illegal", "move": "z9" })),
        ),
    ]
}

fn request(input: &[u8]) -> Option<()> {
    let request = accepted(MatchRequest::check(&json_in(input)?))?;
    assert_eq!(MatchRequest::check(&to_json(&request)).as_ref(), Ok(&request));
    if is_quick(&request.red) && is_quick(&request.blue) {
        watch(&accepted(request.replay())?);
    }
    Some(())
}

/// Each is a line with a request, and a line with its record.
fn records() -> Vec<Vec<u8>> {
    texts(requests().into_iter().map(|json| {
        let record = MatchRequest::check(&json).unwrap().record().unwrap();
        format!("{json}\n{}", to_json(&record))
    }))
}

fn record(input: &[u8]) -> Option<()> {
    let (request, record) = str::from_utf8(input).ok()?.split_once('\n')?;
    let record: Record = serde_json::from_str(record).ok()?;
    assert_eq!(serde_json::from_value::<Record>(to_json(&record)).unwrap(), record);
    let request = accepted(MatchRequest::check(&json_in(request.as_bytes())?))?;
    watch(&accepted(accepted(request.prepare())?.replay_of(record))?);
    Some(())
}

/// Asks for all that the Match screen shows.
fn watch(replay: &Replay) {
    let look = Look { lang: Lang::Ja, theme: Theme::Dark };
    drop((replay.log(), replay.summary(), replay.orders(), replay.result()));
    for ms in [0, replay.duration().0 / 2, u32::MAX].map(Millis) {
        drop((replay.at(ms), replay.scene(ms, look)));
    }
}
