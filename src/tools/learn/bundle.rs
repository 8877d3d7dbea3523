//! A strategy and its models in one file, which plays the same on a machine that has nothing else.
//!
//! It is a format of its own, so that a strategy keeps its limit of 2 MB beside larger models.

use crate::language::models::Models;
use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde_json::{Value, json};

use super::{Model, ModelId};
use crate::base::encoding::{folded, skimmed};
use crate::base::json::{Checker, MAX_BYTES, Part, Source, too_large};
use crate::base::{Path, Problems, Text};
use crate::files::schema::{model_id, object};
use crate::files::{Document, Strategy, VERSION};
use crate::text;

/// What follows `"format":` in a bundle.
pub const FORMAT: &str = "sakusen-bundle";

/// The largest bundle that is read or written.
pub const MOST_BYTES: usize = 32 << 20;

/// Where a bundle usually names its format.
const HEAD_BYTES: usize = 1024;

/// A bundle that was read.
pub struct Bundle {
    /// The text of its strategy, unchecked, with the lines of the whole file.
    pub source: Source,
    /// Its models, each with the name that it was given.
    pub models: Vec<(Model, Option<Text>)>,
}

impl Bundle {
    /// Reads `bytes` if they say that they are a bundle.
    pub fn parse(bytes: &[u8]) -> Result<Option<Self>, Problems> {
        // A file that is too large is refused whatever it is, so only its start need be searched.
        let searched = if bytes.len() > MOST_BYTES { &bytes[..HEAD_BYTES] } else { bytes };
        if !skimmed(searched).to_ascii_lowercase().contains(FORMAT) {
            return Ok(None);
        }
        if bytes.len() > MOST_BYTES {
            return Err(too_much().into());
        }
        let source = Source::of_any_size(bytes)?;
        let mut key = String::new();
        let models = source.read(|json| {
            let file = Part::root(json);
            let format = file.member("format").and_then(|part| part.json.as_str());
            if format.is_none_or(|format| folded(format) != folded(FORMAT)) {
                return Ok(None);
            }
            key = file.member("strategy").map(|part| part.path.to_string()).unwrap_or_default();
            Checker::run(|checker| models(checker, &file)).map(Some)
        })?;
        Ok(models.map(|models| Self { source: source.within(key), models }))
    }

    /// The text of the file for `strategy`: a bundle, or a plain strategy if it needs no model.
    pub fn write(strategy: &Strategy) -> Result<String, Problems> {
        strategy.check_models()?;
        let own = Document::Strategy(strategy.clone()).write()?;
        let supplied = Models::held_by(&mut strategy.clone());
        let packed = |id: ModelId| {
            let lost = || text!("モデル {id} がありません", "the model {id} is missing");
            let card = supplied.get(id).ok_or_else(lost)?;
            let data = BASE64.encode(Model::of(card).ok_or_else(lost)?.packed());
            let name = card.name.as_ref().map(|name| match name.ja == name.en {
                true => json!(name.ja),
                false => json!(name),
            });
            let name = name.map(|name| format!("\"name\": {name}, ")).unwrap_or_default();
            Ok(format!("    {{ \"id\": \"{id}\", {name}\"data\": \"{data}\" }}"))
        };
        let models: Vec<_> =
            strategy.models().into_iter().map(packed).collect::<Result<_, Text>>()?;
        if models.is_empty() {
            return Ok(own);
        }
        let (own, models) = (own.trim_end().replace('\n', "\n  "), models.join(",\n"));
        let head = format!("\"format\": \"{FORMAT}\",\n  \"version\": {VERSION}");
        let text =
            format!("{{\n  {head},\n  \"strategy\": {own},\n  \"models\": [\n{models}\n  ]\n}}\n");
        if text.len() > MOST_BYTES { Err(too_much().into()) } else { Ok(text) }
    }
}

fn models(checker: &mut Checker, file: &Part) -> Option<Vec<(Model, Option<Text>)>> {
    checker.version(file)?;
    let members = checker.object(file, &["format", "version", "strategy", "models", "$schema"])?;
    let strategy = checker.required(file, &members, "strategy")?;
    if strategy.json.to_string().len() > MAX_BYTES {
        return checker.fail(&strategy.path, too_large());
    }
    let list = checker.required(file, &members, "models")?;
    checker.list(list, |checker, part| {
        let members = checker.object(part, &["id", "name", "data"])?;
        let name = members.get("name").and_then(|part| checker.name(part)).map(|name| name.text());
        let id = checker.required(part, &members, "id")?;
        let id = id
            .json
            .as_str()
            .and_then(|id| folded(id).parse().ok())
            .or_else(|| checker.expected(id, &text!("16 桁の ID ", "an id of 16 digits")))?;
        let data = checker.required(part, &members, "data")?;
        let why = match unpack(data.json, id) {
            Ok(model) => return Some((model, name)),
            Err(why) => why,
        };
        // Told at the blocks that lose by it, if the strategy can be read.
        let paths = Strategy::check(strategy.json).map(|it| it.paths_of(id)).unwrap_or_default();
        for path in &paths {
            let steps = strategy.path.0.iter().chain(&path.0).cloned().collect();
            checker.report(&Path(steps), why.clone());
        }
        if paths.is_empty() { checker.fail(&data.path, why) } else { None }
    })
}

fn unpack(data: &Value, id: ModelId) -> Result<Model, Text> {
    let bytes = data.as_str().and_then(|data| BASE64.decode(data).ok());
    let why = match bytes.as_deref().map(Model::parse) {
        Some(Ok(model)) if model.id() == id => return Ok(model),
        Some(Ok(_)) => text!("中身が ID と合いません", "its contents do not match its id"),
        Some(Err(found)) => Text::from_fn(|lang| found.problems[0].in_words(lang)),
        None => text!("データが Base64 ではありません", "its data is not Base64"),
    };
    Err(text!(
        "このファイルに入っているモデル {id} が壊れています（{why}）。書き出し直してください",
        "the model {id} in this file is damaged ({why}); export it again",
        why
    ))
}

fn too_much() -> Text {
    text!(
        "モデルを含めたファイルが大きすぎます。上限は 32 MB です",
        "the file is too large with its models; the limit is 32 MB"
    )
}

/// The JSON Schema of a bundle, which refers to that of a strategy beside it.
pub fn schema() -> Value {
    let name = json!({ "$ref": "strategy.schema.json#/$defs/text" });
    let data = json!({ "type": "string", "contentEncoding": "base64" });
    let model = object([("id", model_id()), ("name", name), ("data", data)], &["id", "data"]);
    let members = [
        ("$schema", json!({ "type": "string" })),
        ("format", json!({ "const": FORMAT })),
        ("version", json!({ "const": VERSION })),
        ("strategy", json!({ "$ref": "strategy.schema.json" })),
        ("models", json!({ "type": "array", "items": model })),
    ];
    json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Sakusen strategy with its models",
        "allOf": [object(members, &["format", "strategy", "models"])],
    })
}
