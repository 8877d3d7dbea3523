//! The published JSON Schemas agree with the checker, as an independent validator reads them.

use boon::{Compiler, Schemas};
use sakusen::base::Seed;
use sakusen::base::json::to_json;
use sakusen::files::schema::schema;
use sakusen::files::{Format, GameId, library};
use sakusen::tools::bench::random_match;
use serde_json::{Value, json};

use crate::language::file;

fn validator(format: Format) -> impl Fn(&Value) -> bool {
    let (mut schemas, mut compiler) = (Schemas::new(), Compiler::new());
    compiler.add_resource("urn:schema", schema(format)).unwrap();
    let index = compiler.compile("urn:schema", &mut schemas).unwrap();
    move |json| schemas.validate(json, index).is_ok()
}

#[test]
fn the_published_schemas_are_current() {
    for format in Format::ALL {
        let kind = format.label().en;
        let path = format!("{}/schemas/{kind}.schema.json", env!("CARGO_MANIFEST_DIR"));
        let published: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
        assert!(
            published == schema(format),
            "run: cargo run -- schema {kind} > schemas/{kind}.schema.json"
        );
    }
}

#[test]
fn built_in_and_random_files_are_valid() {
    for format in Format::ALL {
        let is_valid = validator(format);
        for entry in
            library::entries().iter().filter(|entry| entry.document().header().format == format)
        {
            assert!(is_valid(&serde_json::from_slice(entry.bytes).unwrap()), "{}", entry.id);
        }
        for request in GameId::all()
            .flat_map(|game| (0..50).map(move |seed| random_match(game, Seed::from(seed))))
        {
            let json = match format {
                Format::Strategy => to_json(&request.red),
                Format::Robot => to_json(&request.red.file().robot),
                Format::Rules => to_json(&request.settings.rules),
            };
            assert!(json.is_null() || is_valid(&json), "{json}");
        }
    }
}

#[test]
fn what_the_checker_refuses_is_invalid() {
    let is_strategy = validator(Format::Strategy);
    for blocks in [
        r#"{"do": "fly"}"#,
        r#"{"do": "set_die", "at_least": 7}"#,
        r#"{"do": "retry", "up_to": 1}"#,
        r#"{"if": ["nothing", ">", 1], "then": []}"#,
        r#"{"if": ["lead", ">", 1]}"#,
    ] {
        assert!(!is_strategy(&serde_json::from_str(&file(blocks)).unwrap()), "{blocks}");
    }
    assert!(!validator(Format::Robot)(
        &json!({ "format": "sakusen-robot", "chance": { "hit": 2 } })
    ));
    assert!(!validator(Format::Rules)(&json!({ "format": "sakusen-rules", "stage": "semi" })));
}
