//! Robot files, rules files and designs.

use sakusen::base::{Problems, Side};
use sakusen::files::{Format, GameId, ParamFile, RobotFile, RobotRef, Settings, Strategy, library};
use serde_json::{Value, json};

use crate::language::{assert_problems, file};

fn robot(json: Value) -> Result<RobotFile, Problems> {
    RobotRef::check(&json, GameId::ROBOCON)?.resolve(GameId::ROBOCON)
}

#[track_caller]
fn check(json: Value, path: &str, part: &str) {
    assert_problems(&robot(json).unwrap_err().problems, &[(path, part)]);
}

#[test]
fn the_standard_robot_gives_every_default() {
    let standard = library::robot("robots/standard").unwrap();
    assert_eq!(standard.values(), robot(json!({})).unwrap().in_full().values());
    for name in ["standard", "標準機", "Robots/Standard"] {
        assert_eq!(robot(json!(name)), Ok(standard.clone()));
    }
}

#[test]
fn a_group_may_be_given_in_part() {
    let full = robot(json!({ "seconds": { "PICK": "２" } })).unwrap().in_full();
    assert_eq!(
        (&full.values()["seconds"]["pick"], &full.values()["seconds"]["retry"]),
        (&json!(2), &json!(12))
    );
}

#[test]
fn a_robot_keeps_to_its_ranges() {
    check(json!({ "speed": 0 }), "speed", "use 0.05 to 10");
    check(json!({ "width_mm": 701 }), "width_mm", "use 200 to 700");
    check(json!({ "seconds": { "place": 0 } }), "seconds.place", "use 0.1 to 180");
    check(json!({ "chance": { "hit": 50 } }), "chance.hit", "use 0 to 1");
    check(json!({ "chance": { "hti": 1 } }), "chance.hti", "did you mean \"hit\"");
    check(json!({ "seconds": 3 }), "seconds", "keys and values");
    check(json!({ "without": ["drive"] }), "without[0]", "no choice \"drive\"");
    check(json!({ "without": ["die", "die"] }), "without[1]", "twice");
    check(json!({ "without": ["die"], "boosted": ["die"] }), "boosted", "in both");
    assert!(robot(json!({ "seconds": { "abort": 0 } })).is_ok());
}

#[test]
fn a_design_is_read_in_either_language_and_any_order() {
    for name in ["-herbicide +weeds", "−除草剤 +雑草", "＋雑草　ー除草剤", "+WEEDS,-Herbicide"]
    {
        let design = robot(json!(name)).unwrap();
        assert_eq!(
            json!(design.values()),
            json!({ "without": ["herbicide"], "boosted": ["weeds"] }),
            "{name}"
        );
        assert_eq!(design.header().title().ja, "−除草剤 +雑草");
    }
    check(json!("-herbicid"), "", "did you mean \"herbicide\"");
    check(json!("-die +die"), "", "in both");
    check(json!("robots/standrad"), "", "did you mean \"robots/standard\"");
}

#[test]
fn a_strategy_drives_its_own_robot_unless_another_is_chosen() {
    let strategy = Strategy::parse(
        file("").replace("\"blocks\"", r#""robot": {"speed": 2}, "blocks""#).as_bytes(),
    )
    .unwrap();
    let settings = Settings::check(
        &json!({ "blue_robot": { "speed": 3 }, "variation": 0.5 }),
        GameId::ROBOCON,
    )
    .unwrap();
    let driven =
        Side::BOTH.map(|side| json!(settings.robot(side, &strategy).unwrap().unwrap().values()));
    assert_eq!(
        driven,
        [json!({ "speed": 2, "variation": 0.5 }), json!({ "speed": 3, "variation": 0.5 })]
    );
}

#[test]
fn rules_keep_to_their_ranges() {
    let rules = json!({ "format": "sakusen-rules", "version": 1, "match_seconds": 601, "stage": "semi", "zone_room": 0 });
    assert_problems(
        &ParamFile::check(&rules, Format::Rules).unwrap_err().problems,
        &[
            ("match_seconds", "use 10 to 600"),
            ("stage", "one of final, league"),
            ("zone_room", "use 1 to 30"),
        ],
    );
}
