//! The 62 designs and the built-in robots.

use std::collections::BTreeSet;

use sakusen::files::{GameId, RobotFile, RobotRef, designs, library};
use sakusen::language::catalogue::Kind;
use serde_json::json;

#[test]
fn the_designs_drop_k_functions_and_boost_k_others() {
    let designs = designs(GameId::ROBOCON);
    let count =
        |shape| designs.iter().filter(|it| (it.without.len(), it.boosted.len()) == shape).count();
    // 4·5, C(4,2)·C(4,2), C(4,3)·C(3,3), and only two functions are left to the last.
    assert_eq!([(0, 0), (1, 1), (2, 2), (3, 3), (4, 2)].map(count), [1, 20, 36, 4, 1]);
    let different: BTreeSet<_> = designs.iter().map(|it| (&it.without, &it.boosted)).collect();
    assert_eq!((designs.len(), different.len()), (62, 62));
}

#[test]
fn a_design_keeps_its_number_and_name() {
    let designs = designs(GameId::ROBOCON);
    for (number, name, title) in [
        (1, "robots/standard", "標準機"),
        (2, "-die +herbicide", "−サイコロ +除草剤"),
        (8, "-herbicide +weeds", "−除草剤 +雑草"),
        (21, "-removal +drive", "−除去 +移動"),
        (22, "-die -herbicide +weeds +removal", "−サイコロ −除草剤 +雑草 +除去"),
        (
            62,
            "-die -herbicide -weeds -removal +sakura +drive",
            "−サイコロ −除草剤 −雑草 −除去 +桜 +移動",
        ),
    ] {
        let design = &designs[number - 1];
        assert_eq!((design.number, &*design.name, &*design.title.ja), (number, name, title));
    }
}

#[test]
fn each_name_of_a_design_gives_the_standard_robot_with_its_functions() {
    let game = GameId::ROBOCON;
    for design in designs(game) {
        let mut expected = library::robot("standard").unwrap().values().clone();
        expected["without"] = json!(design.without);
        expected["boosted"] = json!(design.boosted);
        for name in [&design.name, &design.title.ja, &design.title.en] {
            let robot = RobotRef::Named(name.clone()).resolve(game).unwrap();
            assert_eq!(*robot.in_full().values(), expected, "{name}");
        }
    }
}

#[test]
fn the_built_in_robots_are_described_and_differ_in_at_least_five_numbers() {
    let robots: Vec<RobotFile> =
        library::group("robots").iter().map(|entry| library::robot(&entry.id).unwrap()).collect();
    assert!(robots.len() >= 6);
    for (index, robot) in robots.iter().enumerate() {
        let header = robot.header();
        for words in [header.title(), header.notes.as_ref().unwrap().text()] {
            assert!(!words.ja.is_ascii() && words.en.is_ascii(), "{words:?}");
        }
        for other in &robots[..index] {
            let params = robot.params().iter();
            let differing =
                params.filter(|it| it.value_in(robot.values()) != it.value_in(other.values()));
            assert!(differing.count() >= 5, "{:?}", header.title());
        }
    }
}

#[test]
fn every_robot_number_says_how_it_improves() {
    for param in GameId::all().flat_map(|game| &game.catalogue().robot) {
        assert_eq!(
            param.improve.is_none(),
            matches!(param.kind, Kind::Set { .. }),
            "{}",
            param.name
        );
    }
}
