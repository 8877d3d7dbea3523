//! The JSON of `--list`, which is printed as it is made, since a million games would fill the memory.

use sakusen::base::json::{laid_out, to_json};
use sakusen::tools::tournament::{Game, Tournament};
use serde_json::{Value, json};

use crate::console::Console;
use crate::failure::Failure;
use crate::link::{LOCAL_APP, match_link};

const GAMES_AT_ONCE: usize = 256;

/// Prints the object `result` with every game of `tournament` in one more member, `list`.
pub fn print_json(
    result: &Value,
    tournament: &Tournament,
    console: &Console,
) -> Result<(), Failure> {
    const OPENING: &str = "\n  \"list\": [";
    const CLOSING: &str = "\n  ]\n}\n";
    let head = laid_out(result);
    console.write(
        format!("{},{OPENING}", head.trim_end().trim_end_matches('}').trim_end()).as_bytes(),
    )?;
    let (mut games, mut comma) = (tournament.games().peekable(), "");
    while games.peek().is_some() {
        let some: Value =
            games.by_ref().take(GAMES_AT_ONCE).map(|it| listed(tournament, &it)).collect();
        let text = laid_out(&json!({ "list": some }));
        let items = &text["{".len() + OPENING.len()..text.len() - CLOSING.len()];
        console.write([comma, items].concat().as_bytes())?;
        comma = ",";
    }
    console.write(CLOSING.as_bytes())
}

/// A game's JSON. One with an engine has a link, since no seed brings it back.
fn listed(tournament: &Tournament, game: &Game) -> Value {
    let request =
        game.played.outside.as_ref().and_then(|_| tournament.match_of(game.fixture.number));
    let mut json = to_json(game);
    if let Some(request) = request
        && let Ok(replay) = request.replay()
    {
        json["link"] = match_link(LOCAL_APP, &request, replay.report().hash).into();
    }
    json
}
