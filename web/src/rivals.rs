//! The rivals that figures are measured against.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use sakusen::base::json::Source;
use sakusen::files::rivals::{GAME, Half, Rivals, Style};
use sakusen::files::{Settings, Strategy};
use sakusen::tools::evaluation::Panel;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::boundary::{Fallible, to_js, to_json};

/// Enough for both readings of the user's own team, and of one that they visit.
const MOST_KEPT: usize = 4;

/// What was made last, the most recently used at the end.
type Recent<Key, Made> = RefCell<Vec<(Key, Made)>>;

thread_local! {
    /// Filling in sketches takes longer than the matches of a live win rate.
    static FILLED_IN: Recent<(Rivals, usize), Arc<[Strategy]>> = RefCell::default();
    static PANELS: Recent<(Rivals, Settings), Rc<Panel>> = RefCell::default();
}

fn remembered<Key: PartialEq, Made: Clone>(
    recent: &Recent<Key, Made>,
    key: Key,
    make: impl FnOnce() -> Made,
) -> Made {
    let mut recent = recent.borrow_mut();
    let at = recent.iter().position(|(known, _)| *known == key);
    let made = at.map_or_else(make, |at| recent.remove(at).1);
    if recent.len() == MOST_KEPT {
        recent.remove(0);
    }
    recent.push((key, made.clone()));
    made
}

/// Those that no search meets, with their plans for the reading of `settings`.
pub fn unseen(rivals: &Rivals, settings: &Settings) -> Arc<[Strategy]> {
    let key = (rivals.clone(), settings.reading(GAME));
    FILLED_IN.with(|recent| remembered(recent, key, || rivals.strategies(Half::Unseen, settings)))
}

/// The same, compiled.
pub fn panel(rivals: &Rivals, settings: &Settings) -> Rc<Panel> {
    let theirs = Settings { red_robot: None, ..settings.clone() };
    let key = (rivals.clone(), theirs.clone());
    let make = || Rc::new(Panel::new(unseen(rivals, settings), theirs));
    PANELS.with(|recent| remembered(recent, key, make))
}

/// Reads the text of a file of rivals, or of just its `teams` and `others`.
#[wasm_bindgen(js_name = readRivals, unchecked_return_type = "Rivals")]
pub fn read_rivals(text: &str) -> Fallible<JsValue> {
    Ok(to_js(&Source::of_text(text)?.read(Rivals::check)?))
}

/// The text of their file.
#[wasm_bindgen(js_name = writeRivals)]
pub fn write_rivals(
    #[wasm_bindgen(unchecked_param_type = "Rivals")] rivals: &JsValue,
) -> Fallible<String> {
    Ok(Rivals::check(&to_json(rivals)?)?.write(None))
}

/// The unseen rival that a `lot` from 0 to 1 draws.
#[wasm_bindgen(js_name = drawRival, unchecked_return_type = "StrategyFile")]
pub fn draw_rival(
    #[wasm_bindgen(unchecked_param_type = "Rivals")] rivals: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Settings")] settings: &JsValue,
    lot: f64,
) -> Fallible<JsValue> {
    let settings = Settings::check(&to_json(settings)?, GAME)?;
    let all = unseen(&Rivals::check(&to_json(rivals)?)?, &settings);
    Ok(to_js(&all[(lot * all.len() as f64) as usize % all.len()]))
}

/// The ways in which a rival may drive.
#[wasm_bindgen(js_name = rivalStyles, unchecked_return_type = "{ name: Style; label: Text }[]")]
pub fn rival_styles() -> JsValue {
    to_js(&Style::ALL.map(|style| json!({ "name": style, "label": style.label() })))
}
