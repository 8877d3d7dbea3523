use boon::{Compiler, Schemas};
use sakusen::base::json::MAX_BYTES;
use sakusen::base::{Dice, Problems};
use sakusen::files::schema::schema;
use sakusen::files::{Format, Strategy};
use sakusen::tools::learn::bundle::{self, Bundle};
use serde_json::{Value, json};

use super::{FOUR, LINES, POLICY, random, strategy};

fn two_models() -> Strategy {
    let early = json!({ "do": "policy_table", "model": POLICY.id() });
    let late = json!({ "do": "alpha_beta", "evaluator": LINES.id() });
    strategy(FOUR, json!([{ "if": ["move_number", "<", 5], "then": [early] }, late, late]))
}

fn open(text: &[u8]) -> Result<(Strategy, Vec<String>), Problems> {
    let Bundle { source, models } =
        Bundle::parse(text)?.ok_or(sakusen::base::Text::same("no bundle"))?;
    let ids = models.iter().map(|(model, _)| model.id().to_string()).collect();
    Ok((source.read(Strategy::check)?, ids))
}

fn bundle_json() -> Value {
    serde_json::from_str(&Bundle::write(&two_models()).unwrap()).unwrap()
}

#[test]
fn a_bundle_gives_back_its_strategy_and_each_model_once_however_it_was_saved() {
    let text = Bundle::write(&two_models()).unwrap();
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let reversed: serde_json::Map<_, _> =
        bundle_json().as_object().unwrap().clone().into_iter().rev().collect();
    let forms = [
        json!(reversed).to_string().into_bytes(),
        text.clone().into_bytes(),
        format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(),
        utf16(&format!("\u{feff}{text}")),
        bundle_json().to_string().replace("\"strategy\"", "\"Strategy\"").into_bytes(),
    ];
    let ids = [POLICY.id(), LINES.id()].map(|id| id.to_string());
    for form in forms {
        assert_eq!(open(&form).unwrap(), (two_models(), ids.to_vec()));
    }
}

#[test]
fn a_strategy_without_models_stays_a_plain_file_whatever_its_name() {
    let plain = random().named(sakusen::base::Text::same(bundle::FORMAT));
    let text = Bundle::write(&plain).unwrap();
    assert!(Bundle::parse(text.as_bytes()).unwrap().is_none());
    assert_eq!(Strategy::parse(text.as_bytes()).unwrap(), plain);
}

#[test]
fn damage_to_a_carried_model_is_told_at_the_blocks_that_use_it() {
    let whole = bundle_json();
    let data = whole["models"][1]["data"].as_str().unwrap();
    let mut dice = Dice::new(1, 0);
    let changed = (0..20).map(|_| {
        let at = dice.below(data.len() as u32 - 4) as usize;
        let other = if &data[at..=at] == "A" { "B" } else { "A" };
        json!([&data[..at], other, &data[at + 1..]].concat())
    });
    let others = [json!(&data[..400]), json!("!"), json!(7), whole["models"][0]["data"].clone()];
    for damaged in changed.chain(others) {
        let mut file = whole.clone();
        file["models"][1]["data"] = damaged;
        let found = open(file.to_string().as_bytes()).unwrap_err().problems;
        let paths: Vec<_> = found.iter().map(|it| it.path.to_string()).collect();
        assert_eq!(paths, ["strategy.blocks[1].evaluator", "strategy.blocks[2].evaluator"]);
        assert!(found[0].message.en.contains("is damaged"));
    }
}

#[test]
fn a_bundle_may_be_larger_than_a_strategy_but_its_strategy_may_not() {
    let text = Bundle::write(&two_models()).unwrap();
    let padded = |size: usize| text.clone() + &" ".repeat(size - text.len());
    assert!(open(padded(MAX_BYTES + 1).as_bytes()).is_ok());
    let (mut wordy, mut newer) = (bundle_json(), bundle_json());
    wordy["strategy"]["notes"] = "x".repeat(MAX_BYTES).into();
    newer["version"] = 2.into();
    let cases = [
        (padded(bundle::MOST_BYTES + 1), "the limit is 32 MB"),
        (wordy.to_string(), "strategy: the file is too large; the limit is 2 MB"),
        (newer.to_string(), "newer Sakusen"),
        (text[..text.len() / 2].to_owned(), "cut off"),
    ];
    for (file, words) in cases {
        let said = open(file.as_bytes()).unwrap_err().to_string();
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn the_published_schema_is_current_and_takes_what_is_written() {
    let published: Value =
        serde_json::from_str(include_str!("../../../schemas/bundle.schema.json")).unwrap();
    assert!(
        published == bundle::schema(),
        "run: cargo run -- schema bundle > schemas/bundle.schema.json"
    );
    let (mut schemas, mut compiler) = (Schemas::new(), Compiler::new());
    compiler.add_resource("sakusen:/strategy.schema.json", schema(Format::Strategy)).unwrap();
    compiler.add_resource("sakusen:/bundle.schema.json", published).unwrap();
    let index = compiler.compile("sakusen:/bundle.schema.json", &mut schemas).unwrap();
    assert!(schemas.validate(&bundle_json(), index).is_ok());
    for block in
        [json!({ "do": "policy_table" }), json!({ "do": "alpha_beta", "evaluator": "a.csv" })]
    {
        let mut file = bundle_json();
        file["strategy"]["blocks"][1] = block;
        assert!(schemas.validate(&file, index).is_err());
    }
}
