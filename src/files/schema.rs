//! The JSON Schema of each format, made from the catalogues.
//!
//! A schema describes a file as Sakusen writes it. Reading accepts more spellings than that.

use serde_json::{Map, Value, json};

use super::{Format, GameId, VERSION};
use crate::base::json::json_number;
use crate::language::catalogue::{BlockSpec, Catalogue, Kind, Param, keys_of};
use crate::language::{Comparison, MAX_BLOCKS, MAX_TIMES};

/// The schema of `format`, for every game.
pub fn schema(format: Format) -> Value {
    let mut definitions = Map::new();
    let text = json!({ "type": "string" });
    let translated = object([("ja", text.clone()), ("en", text.clone())], &[]);
    definitions.insert("text".into(), json!({ "anyOf": [text, translated] }));

    let has_format = |game: &GameId| format != Format::Robot || game.catalogue().has_robots();
    let files: Vec<_> = GameId::all()
        .filter(has_format)
        .map(|game| match format {
            Format::Strategy => strategy(game, &mut definitions),
            Format::Robot => file(format, game, properties(&game.catalogue().robot), &["format"]),
            Format::Rules => file(format, game, properties(&game.catalogue().rules), &["format"]),
        })
        .collect();
    json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": format!("Sakusen {} file", format.label().en),
        "anyOf": files,
        "$defs": definitions,
    })
}

pub(crate) fn object<'a>(
    properties: impl IntoIterator<Item = (&'a str, Value)>,
    required: &[&str],
) -> Value {
    let properties: Map<_, _> =
        properties.into_iter().map(|(key, schema)| (key.to_owned(), schema)).collect();
    json!({ "type": "object", "properties": properties, "required": required, "additionalProperties": false })
}

fn reference(name: &str) -> Value {
    json!({ "$ref": format!("#/$defs/{name}") })
}

fn file(format: Format, game: GameId, own: Vec<(&str, Value)>, required: &[&str]) -> Value {
    let header = [
        ("$schema", json!({ "type": "string" })),
        ("format", json!({ "const": format.name() })),
        ("version", json!({ "const": VERSION })),
        ("game", json!({ "const": game.name() })),
        ("name", reference("text")),
        ("notes", reference("text")),
    ];
    let mut required = required.to_vec();
    if format == Format::Strategy || !game.is_implied() {
        required.push("game");
    }
    object(header.into_iter().chain(own), &required)
}

fn strategy(game: GameId, definitions: &mut Map<String, Value>) -> Value {
    let catalogue = game.catalogue();
    let [blocks, condition] = ["blocks", "condition"].map(|name| format!("{}-{name}", game.name()));
    let branch =
        [("if", reference(&condition)), ("then", reference(&blocks)), ("else", reference(&blocks))];
    let count = json!({ "type": "integer", "minimum": 1, "maximum": MAX_TIMES });
    let holders = [
        block(branch.into(), &["if", "then"]),
        block(vec![("times", count), ("then", reference(&blocks))], &["times", "then"]),
        block(vec![("in_order", reference(&blocks))], &["in_order"]),
    ];
    let actions = catalogue.blocks.iter().map(|spec| action(spec, catalogue));
    let kinds: Vec<_> = actions.chain(holders).collect();
    definitions.insert(
        blocks.clone(),
        json!({ "type": "array", "maxItems": MAX_BLOCKS, "items": { "anyOf": kinds } }),
    );
    definitions.insert(condition.clone(), conditions(catalogue, &reference(&condition)));

    let mut own = vec![
        ("blocks", reference(&blocks)),
        ("editor", json!({ "description": "Kept for the editor." })),
    ];
    if catalogue.has_robots() {
        own.push(("robot", json!({ "anyOf": [{ "type": "string" }, inner_robot(game)] })));
    }
    file(Format::Strategy, game, own, &["format", "blocks"])
}

/// A robot inside another file.
pub(crate) fn inner_robot(game: GameId) -> Value {
    file(Format::Robot, game, properties(&game.catalogue().robot), &[])
}

fn block(own: Vec<(&str, Value)>, required: &[&str]) -> Value {
    let shared =
        [("disabled", json!({ "type": "boolean" })), ("comment", json!({ "type": "string" }))];
    object(own.into_iter().chain(shared), required)
}

fn action(spec: &BlockSpec, catalogue: &Catalogue) -> Value {
    let mut own = properties(&spec.args);
    own.extend(catalogue.has_robots().then(|| ("stick", json!({ "type": "boolean" }))));
    own.insert(0, ("do", json!({ "const": spec.name, "description": spec.effect.en })));
    let needed = spec.args.iter().filter(|param| param.needs_model()).map(|it| it.name.as_str());
    block(own, &["do"].into_iter().chain(needed).collect::<Vec<_>>())
}

fn conditions(catalogue: &Catalogue, condition: &Value) -> Value {
    let quantities: Vec<_> = catalogue.quantities.iter().map(|quantity| &quantity.name).collect();
    let value = json!({ "anyOf": [{ "type": "number" }, { "enum": quantities }] });
    let list = json!({ "type": "array", "items": condition });
    json!({ "anyOf": [
        { "type": "array", "prefixItems": [value, { "enum": Comparison::ALL }, value], "minItems": 3, "maxItems": 3 },
        object([("all", list.clone())], &["all"]),
        object([("any", list)], &["any"]),
        object([("not", condition.clone())], &["not"]),
        object([("ever", condition.clone())], &["ever"]),
    ] })
}

fn properties(params: &[Param]) -> Vec<(&str, Value)> {
    let property = |key| match params.iter().find(|param| param.name == key) {
        Some(param) => (key, value(param)),
        None => {
            let grouped = params.iter().filter_map(|param| {
                Some((param.name.strip_prefix(key)?.strip_prefix('.')?, value(param)))
            });
            (key, object(grouped, &[]))
        }
    };
    keys_of(params).into_iter().map(property).collect()
}

pub(crate) fn model_id() -> Value {
    json!({ "type": "string", "pattern": "^[0-9a-f]{16}$" })
}

fn value(param: &Param) -> Value {
    let options: Vec<_> = param.options().iter().map(|option| &option.name).collect();
    let range = |kind, min, max| json!({ "type": kind, "minimum": json_number(min), "maximum": json_number(max) });
    let mut schema = match param.kind {
        Kind::Integer { min, max, .. } => range("integer", min, max),
        Kind::Number { min, max, .. } => range("number", min, max),
        Kind::Choice { .. } => json!({ "enum": options }),
        Kind::Model { .. } if options.is_empty() => model_id(),
        Kind::Model { .. } => json!({ "anyOf": [{ "enum": options }, model_id()] }),
        Kind::Flag { .. } => json!({ "type": "boolean" }),
        Kind::Set { .. } => {
            json!({ "type": "array", "items": { "enum": options }, "uniqueItems": true })
        }
    };
    if !param.needs_model() {
        schema["default"] = param.default_value();
    }
    schema["description"] = param.help.as_ref().unwrap_or(&param.label).en.as_str().into();
    schema
}
