//! Catalogues, built-in files, and users' files.

use sakusen::MODEL_VERSION;
use sakusen::base::Problems;
use sakusen::base::json::Source;
use sakusen::files::{Document, Format, GameId, MatchRequest, RobotRef, Settings, library};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::boundary::{self, Fallible, to_js, to_json};
use crate::cards;

/// The versions of the app and of the model that plays matches.
#[wasm_bindgen(unchecked_return_type = "{ app: string; model: number }")]
pub fn version() -> JsValue {
    to_js(&json!({ "app": env!("CARGO_PKG_VERSION"), "model": MODEL_VERSION }))
}

/// Every game's catalogue.
#[wasm_bindgen(unchecked_return_type = "Catalogue[]")]
pub fn games() -> JsValue {
    to_js(&GameId::all().map(GameId::catalogue).collect::<Vec<_>>())
}

/// The built-in strategies and robots.
#[wasm_bindgen(unchecked_return_type = "{ id: string; game: string; document: Document }[]")]
pub fn builtins() -> JsValue {
    let builtin = |entry: &library::Entry| {
        let document = entry.document();
        json!({ "id": entry.id, "game": document.game(), "document": document })
    };
    to_js(&library::entries().iter().map(builtin).collect::<Vec<_>>())
}

/// The names of the built-in files in a group of `game`, such as `top8`, `presets` or `standard`.
#[wasm_bindgen(js_name = builtinGroup)]
pub fn builtin_group(game: &str, name: &str) -> Fallible<Vec<String>> {
    let members = library::group_for(name, boundary::game(game)?);
    Ok(members.iter().map(|entry| entry.id.clone()).collect())
}

/// Reads the text of a file of any kind.
#[wasm_bindgen(js_name = readText, unchecked_return_type = "Document")]
pub fn read_text(text: &str) -> Fallible<JsValue> {
    Ok(to_js(&Source::of_text(text)?.read(Document::check)?))
}

/// The text of a file to export.
#[wasm_bindgen(js_name = writeFile)]
pub fn write_file(
    #[wasm_bindgen(unchecked_param_type = "Document")] document: &JsValue,
) -> Fallible<String> {
    let document = to_json(document)?;
    let format = match document["kind"].as_str() {
        Some("robot") => Format::Robot,
        Some("rules") => Format::Rules,
        _ => Format::Strategy,
    };
    Ok(Document::check_as(&document["file"], format)?.write()?)
}

/// The errors of a draft; or, if it has none, its warnings on `robot` or else its own robot.
#[wasm_bindgen(js_name = checkStrategy, unchecked_return_type = "Problem[]")]
pub fn check_strategy(
    #[wasm_bindgen(unchecked_param_type = "unknown")] draft: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "RobotRef")] robot: JsValue,
) -> JsValue {
    let warnings = || -> Result<_, Problems> {
        let strategy = cards::strategy(draft)?;
        strategy
            .warnings(&Settings::check(&json!({ "red_robot": to_json(&robot)? }), strategy.game())?)
    };
    to_js(&warnings().unwrap_or_else(|errors| errors.problems))
}

/// Checks a match that came from outside, such as a link's, and gives it in its proper spelling.
#[wasm_bindgen(js_name = checkMatch, unchecked_return_type = "MatchRequest")]
pub fn check_match(
    #[wasm_bindgen(unchecked_param_type = "unknown")] request: &JsValue,
) -> Fallible<JsValue> {
    let request = cards::supplied(MatchRequest::check(&to_json(request)?)?);
    request.settings.admit([&request.red, &request.blue])?;
    Ok(to_js(&request))
}

/// A strategy as yes/no branches.
#[wasm_bindgen(js_name = treeOf, unchecked_return_type = "DecisionTree")]
pub fn tree_of(
    #[wasm_bindgen(unchecked_param_type = "StrategyFile")] file: &JsValue,
) -> Fallible<JsValue> {
    Ok(to_js(&cards::strategy(file)?.tree()))
}

/// A robot with every key filled in.
#[wasm_bindgen(js_name = robotInFull, unchecked_return_type = "RobotFile")]
pub fn robot_in_full(
    game: &str,
    #[wasm_bindgen(unchecked_param_type = "RobotRef")] robot: &JsValue,
) -> Fallible<JsValue> {
    let game = boundary::game(game)?;
    Ok(to_js(&RobotRef::check(&to_json(robot)?, game)?.resolve(game)?.in_full()))
}
