//! Reading and writing a file of rivals, and its schema.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer};
use serde_json::{Value, json};

use super::{GAME, Half, Rivals, Style, Team};
use crate::base::encoding::{folded, typed_number};
use crate::base::json::{Checker, Members, Part, to_json};
use crate::base::{Problems, Text};
use crate::files::schema::object;
use crate::files::{Format, HEADER_KEYS, VERSION};
use crate::language::{Block, check_list};
use crate::text;

/// What follows `"format":` in such a file.
const FORMAT: &str = "sakusen-rivals";

/// With the built-in ones, each half then stays within the most opponents of a search.
pub(crate) const MOST_TEAMS: usize = 600;

const MOST_WEIGHT: f64 = 1e6;
const PACE_RANGE: [f64; 2] = [0.2, 3.0];
const PACE_WORDS: [(&str, f64); 4] =
    [("slow", 0.5), ("average", 0.7), ("fast", 1.0), ("very_fast", 1.3)];
const STYLES: [&str; 5] = ["racer", "stacker", "remover", "thrower", "expert"];
const HALVES: [&str; 2] = ["seen", "unseen"];
const TEAM_KEYS: [&str; 10] =
    ["name", "notes", "weight", "pace", "has", "lacks", "style", "robot", "plans", "half"];

impl Rivals {
    /// Whether `json` says that it is a file of rivals.
    pub fn is_meant(json: &Value) -> bool {
        let format = Part::root(json).member("format").and_then(|part| part.json.as_str());
        format.is_some_and(|format| folded(format) == folded(FORMAT))
    }

    /// Checks rivals, as a file or inside a request, where they need not say what they are.
    pub fn check(json: &Value) -> Result<Self, Problems> {
        Checker::run(|checker| {
            let file = Part::root(json);
            let members =
                checker.object(&file, &[&HEADER_KEYS[..], &["others", "teams"]].concat())?;
            if let Some(part) = members.get("format") {
                checker.one_of(part, &[FORMAT], || text!("形式", "format"))?;
            }
            checker.version(&file)?;
            if let Some(part) = members.get("game") {
                checker.one_of(part, &[GAME.name()], || {
                    text!("ライバルのいるゲーム", "game with rivals")
                })?;
            }
            let others =
                members.get("others").and_then(|part| within(checker, part, [0.0, MOST_WEIGHT]));
            let list = checker.required(&file, &members, "teams")?;
            if list.json.as_array().is_some_and(|teams| teams.len() > MOST_TEAMS) {
                let message = text!(
                    "チームは {MOST_TEAMS} までです",
                    "there may be at most {MOST_TEAMS} teams"
                );
                return checker.fail(&list.path, message);
            }
            let teams = checker.list(list, team)?;
            let is_manned = |half| others > Some(0.0) || teams.iter().any(|team| team.is_in(half));
            let is_built_in = teams.is_empty() && others.is_none();
            if !is_built_in && !Half::BOTH.into_iter().all(is_manned) {
                return checker.fail(&list.path, text!(
                    "当たる相手がいません。weight か others を 0 より大きくし、half は seen と unseen の両方にチームを残してください",
                    "nobody is left to meet; give a weight or others above 0, and keep a team in each half"
                ));
            }
            Some(Self { others, teams })
        })
    }

    /// The text of its file, with a line for each team.
    pub fn write(&self, notes: Option<&str>) -> String {
        let line = |team: &Team| {
            let mut json = to_json(team);
            if let Some(robot) = json.get_mut("robot").and_then(Value::as_object_mut) {
                robot.retain(|key, _| key != "format" && key != "version");
            }
            json.to_string()
        };
        let teams: Vec<_> = self.teams.iter().map(line).collect();
        let others = self.others.map(|others| format!("\"others\":{others},")).unwrap_or_default();
        let notes = notes.map(|notes| format!("\"notes\":{},", json!(notes))).unwrap_or_default();
        let head = format!(r#""format":"{FORMAT}","version":{VERSION},{notes}{others}"#);
        format!("{{{head}\"teams\":[\n{}\n]}}\n", teams.join(",\n"))
    }
}

impl<'de> Deserialize<'de> for Rivals {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::check(&Value::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

fn team(checker: &mut Checker, whole: &Part) -> Option<Team> {
    let members = checker.object(whole, &TEAM_KEYS)?;
    let [has, lacks] = ["has", "lacks"].map(|key| functions(checker, members.get(key)));
    let mut choice =
        |key, names: &[&str], noun: Text| checker.one_of(members.get(key)?, names, || noun.clone());
    let style = choice("style", &STYLES, text!("戦い方", "style")).map(|at| Style::ALL[at]);
    let half = choice("half", &HALVES, text!("区分", "half")).map(|at| Half::BOTH[at]);
    let team = Team {
        name: members.get("name").and_then(|part| checker.name(part)),
        weight: members.get("weight").and_then(|part| within(checker, part, [0.0, MOST_WEIGHT])),
        pace: members.get("pace").and_then(|part| pace(checker, part)),
        robot: members.get("robot").and_then(|part| checker.param_file(part, Format::Robot)),
        plans: members.get("plans").and_then(|part| plans(checker, part)),
        has,
        lacks,
        style,
        half,
    };
    contradictions(checker, &team, &members);
    Some(team)
}

fn contradictions(checker: &mut Checker, team: &Team, members: &Members) {
    let mut refuse = |key, message: Text| {
        members.get(key).into_iter().for_each(|it| checker.report(&it.path, message.clone()))
    };
    for name in team.lacks.iter().filter(|name| team.has.contains(name)) {
        refuse(
            "lacks",
            text!(
                "{name} が has と lacks の両方にあります。どちらかにしてください",
                "{name} is in both has and lacks; keep it in one"
            ),
        );
    }
    let boosted =
        team.robot.iter().filter_map(|it| it.values().get("boosted")?.as_array()).flatten();
    for name in boosted.filter(|name| team.lacks.iter().any(|it| *name == it)) {
        refuse(
            "lacks",
            text!(
                "{name} は robot の boosted に入っています。どちらかにしてください",
                "{name} is in the robot's boosted too; keep it in one"
            ),
        );
    }
    if let Some(name) =
        team.style.and_then(Style::needs).filter(|name| team.lacks.iter().any(|it| it == name))
    {
        refuse(
            "style",
            text!(
                "この戦い方には {name} が必要ですが、lacks に入っています",
                "this style needs {name}, which is in lacks"
            ),
        );
    }
    if team.plans.is_some() {
        for key in ["pace", "has", "lacks"] {
            refuse(
                key,
                text!(
                    "plans を書いたチームの機体は robot だけで決まります。これは robot に書いてください",
                    "a team with plans has just the robot that it gives; say this in robot"
                ),
            );
        }
    } else if team.robot.as_ref().is_some_and(|robot| robot.values().contains_key("without")) {
        for key in ["has", "lacks"] {
            refuse(
                key,
                text!(
                    "robot の without と一緒には使えません。どちらかにしてください",
                    "this cannot stand beside the robot's without; keep one of them"
                ),
            );
        }
    }
}

fn function_names() -> Vec<&'static str> {
    let [droppable, _] = GAME.catalogue().functions().expect("the contest has functions");
    droppable.options().iter().map(|option| option.name.as_str()).collect()
}

fn functions(checker: &mut Checker, list: Option<&Part>) -> Vec<String> {
    let names = function_names();
    let function = |checker: &mut Checker, part: &Part| {
        checker.one_of(part, &names, || text!("機能", "function")).map(|at| names[at].to_owned())
    };
    list.and_then(|list| checker.list(list, function)).unwrap_or_default()
}

fn pace(checker: &mut Checker, part: &Part) -> Option<f64> {
    if part.json.as_str().is_none_or(|typed| typed_number(typed).is_some()) {
        return within(checker, part, PACE_RANGE);
    }
    let at = checker.one_of(part, &PACE_WORDS.map(|(word, _)| word), || text!("速さ", "pace"))?;
    Some(PACE_WORDS[at].1)
}

fn within(checker: &mut Checker, part: &Part, [least, most]: [f64; 2]) -> Option<f64> {
    let number = checker.number(part)?;
    if (least..=most).contains(&number) {
        return Some(number);
    }
    checker.fail(
        &part.path,
        text!(
            "{number} は範囲の外です。{least}〜{most} にしてください",
            "{number} is out of range; use {least} to {most}"
        ),
    )
}

/// The names of the open rule's readings.
pub fn readings() -> Vec<&'static str> {
    GAME.open_rule().iter().flat_map(|rule| rule.options()).map(|it| it.name.as_str()).collect()
}

fn plans(checker: &mut Checker, whole: &Part) -> Option<BTreeMap<String, Vec<Block>>> {
    let members = checker.object(whole, &readings())?;
    let mut plan = |reading: &str| {
        let part = checker.required(whole, &members, reading)?;
        Some((reading.to_owned(), check_list(checker, part, GAME.catalogue())?))
    };
    readings().into_iter().map(&mut plan).collect::<Vec<_>>().into_iter().collect()
}

/// The JSON Schema of a file of rivals, which refers to that of a strategy beside it.
pub fn schema() -> Value {
    let shared = |name: &str| json!({ "$ref": format!("strategy.schema.json#/$defs/{name}") });
    let range =
        |[least, most]: [f64; 2]| json!({ "type": "number", "minimum": least, "maximum": most });
    let functions = json!({ "type": "array", "items": { "enum": function_names() } });
    let blocks = shared(&format!("{}-blocks", GAME.name()));
    let team = [
        ("name", shared("text")),
        ("notes", shared("text")),
        ("weight", range([0.0, MOST_WEIGHT])),
        (
            "pace",
            json!({ "anyOf": [{ "enum": PACE_WORDS.map(|(word, _)| word) }, range(PACE_RANGE)] }),
        ),
        ("has", functions.clone()),
        ("lacks", functions),
        ("style", json!({ "enum": STYLES })),
        ("robot", crate::files::schema::inner_robot(GAME)),
        ("plans", object(readings().into_iter().map(|it| (it, blocks.clone())), &readings())),
        ("half", json!({ "enum": HALVES })),
    ];
    let members = [
        ("$schema", json!({ "type": "string" })),
        ("format", json!({ "const": FORMAT })),
        ("version", json!({ "const": VERSION })),
        ("game", json!({ "const": GAME.name() })),
        ("name", shared("text")),
        ("notes", shared("text")),
        ("others", range([0.0, MOST_WEIGHT])),
        ("teams", json!({ "type": "array", "maxItems": MOST_TEAMS, "items": object(team, &[]) })),
    ];
    json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Sakusen rivals file",
        "allOf": [object(members, &["format", "teams"])],
        "$defs": { "text": shared("text") },
    })
}
