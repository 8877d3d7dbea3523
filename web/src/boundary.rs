//! Values cross as JSON, which the browser reads and writes faster than wasm can build objects.

use js_sys::JSON;
use sakusen::base::Problems;
use sakusen::base::json::{Checker, Part};
use sakusen::files::GameId;
use sakusen::text;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const PLAIN_JSON: &str = "export type Json = null | boolean | number | string | Json[] | { [key: string]: Json | undefined };";

/// A failure, thrown to JavaScript as the problems themselves.
pub struct Thrown(Problems);

/// The result of a call that can throw.
pub type Fallible<T> = Result<T, Thrown>;

impl<P: Into<Problems>> From<P> for Thrown {
    fn from(problems: P) -> Self {
        Self(problems.into())
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        to_js(&thrown.0)
    }
}

/// `value` as plain JavaScript data.
pub fn to_js(value: &impl Serialize) -> JsValue {
    let json = serde_json::to_string(value).expect("our types have only text as keys");
    JSON::parse(&json).expect("serde writes JSON")
}

/// Plain JavaScript data as JSON; `undefined` is `null`.
pub fn to_json(value: &JsValue) -> Result<Value, Problems> {
    let unreadable = || {
        text!(
            "データを読めません。入れ子が深すぎるかもしれません",
            "the data cannot be read; it may be nested too deeply"
        )
    };
    let json = JSON::stringify(value).map_err(|_| unreadable())?.as_string();
    json.map_or(Ok(Value::Null), |json| sakusen::base::json::plain_json(&json))
}

/// Plain JavaScript data that the app itself made, as one of our types.
pub fn from_js<T: DeserializeOwned>(value: &JsValue) -> Result<T, Problems> {
    serde_json::from_value(to_json(value)?).map_err(|error| {
        text!("データの形が違います: {error}", "the data has the wrong shape: {error}").into()
    })
}

/// The game that `name` means.
pub fn game(name: &str) -> Result<GameId, Problems> {
    Checker::run(|checker| checker.game(&Part::root(&name.into())))
}
