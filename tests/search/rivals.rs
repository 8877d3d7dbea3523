//! The built-in rivals, and users' sketches.

use boon::{Compiler, Schemas};
use proptest::prelude::*;
use sakusen::base::Side;
use sakusen::base::json::to_json;
use sakusen::files::rivals::{self, Build, GAME, Half, PLACES, Rivals};
use sakusen::files::schema::schema;
use sakusen::files::{Format, RobotFile, Settings, Strategy};
use sakusen::tools::search::{Search, SearchFindings, SearchKind, SearchRequest};
use serde_json::{Value, json};

use crate::search::trees::blocks_in;
use crate::search::{explored, group, request, run, step};

const BUILT_IN: &str = include_str!("../../strategies/rivals.json");

fn robot(strategy: &Strategy) -> RobotFile {
    Settings::default().robot(Side::Blue, strategy).unwrap().unwrap()
}

fn half(file: Value, half: Half) -> Vec<Strategy> {
    Rivals::check(&file).unwrap().strategies(half, &Settings::default()).to_vec()
}

#[test]
fn each_half_is_mostly_slower_than_the_standard_robot_and_half_of_it_has_searched() {
    for which in Half::BOTH {
        let all = half(json!({ "teams": [] }), which);
        let share = |holds: &dyn Fn(&Strategy) -> bool| {
            all.iter().filter(|it| holds(it)).count() as f64 / PLACES as f64
        };
        assert_eq!(all.len(), PLACES);
        assert!((0.05..0.25).contains(&share(&|it| Build::of(&robot(it)).pace > 1.0)));
        assert!(share(&|it| robot(it).values()["without"] != json!([])) > 0.8);
        assert!((0.45..0.55).contains(&share(&|it| it.title().en.contains("expert"))));
        assert!(all.iter().all(|it| blocks_in(it) <= 12 || !it.title().en.contains("expert")));
    }
}

#[test]
fn the_built_in_robots_are_those_that_their_command_draws() {
    let made = SearchRequest { teams: 12, ..request(SearchKind::Rivals, &[], 600) };
    let SearchFindings::Rivals(made) = run(made) else { panic!("no rivals") };
    let built_in = Rivals::check(&serde_json::from_str(BUILT_IN).unwrap()).unwrap();
    for (made, shipped) in made.teams.iter().zip(&built_in.teams) {
        assert_eq!(
            (&made.robot, made.style, made.half),
            (&shipped.robot, shipped.style, shipped.half)
        );
    }
    assert_eq!(Rivals::check(&serde_json::from_str(&made.write("")).unwrap()), Ok(made));
}

#[test]
fn no_search_meets_a_team_that_is_set_aside() {
    let plan = |blocks: Value| json!({ "dropped": blocks, "held": blocks });
    let file = |unseen: Value| {
        json!({ "others": 0, "teams": [
            { "half": "seen", "plans": plan(to_json(&group("presets")[0].blocks())) },
            { "half": "unseen", "plans": plan(unseen) },
        ]})
    };
    let [idle, strong] = [json!([]), to_json(&group("trees")[0].blocks())].map(|unseen| {
        let rivals = Some(Rivals::check(&file(unseen)).unwrap());
        let SearchFindings::Tree(found) =
            run(SearchRequest { rivals, ..request(SearchKind::Tree, &[], 3000) })
        else {
            panic!("no tree")
        };
        found
    });
    assert_eq!(idle.strategy.blocks(), strong.strategy.blocks());
    assert!(idle.measured.mean == 1.0 && strong.measured.mean < 1.0);
}

#[test]
fn a_job_names_the_built_in_rivals_in_a_few_words() {
    let rivals = Some(Rivals::default());
    let mut search =
        Search::new(SearchRequest { rivals, ..request(SearchKind::Tree, &[], 4000) }).unwrap();
    step(&mut search);
    assert!(search.jobs()[0].to_text().len() < 10_000);
}

#[test]
fn a_team_has_its_weights_share_of_the_places() {
    let teams =
        json!([{ "name": "A", "weight": 3 }, { "name": "B" }, { "name": "C", "weight": 0 }]);
    for (others, expected) in
        [(json!(4), [90, 30, 0, 120]), (json!(0), [180, 60, 0, 0]), (json!(12), [45, 15, 0, 180])]
    {
        let all = half(json!({ "others": others, "teams": teams }), Half::Unseen);
        let count = |name| all.iter().filter(|it| it.title().en.starts_with(name)).count();
        assert_eq!(["A", "B", "C", "Rival"].map(count), expected);
    }
    assert_eq!(
        half(json!({ "teams": teams }), Half::Seen),
        half(json!({ "others": 4, "teams": teams }), Half::Seen)
    );
}

#[test]
fn a_sketch_stands_for_many_robots_that_agree_with_it_and_a_faster_one_is_harder() {
    let sketch = |pace| {
        json!({ "others": 0, "teams": [
            { "pace": pace, "style": "remover", "has": ["die"], "lacks": ["herbicide"], "robot": { "capacity": 3 } },
        ]})
    };
    let [slow, fast] = ["slow", "fast"].map(|pace| half(sketch(pace), Half::Unseen));
    for strategy in &fast {
        let (robot, plan) = (robot(strategy), to_json(&strategy.blocks()).to_string());
        let build = Build::of(&robot);
        assert!((0.85..1.15).contains(&build.pace) && robot.values()["capacity"] == 3, "{build:?}");
        assert!(
            build.has("die")
                && build.has("removal")
                && !build.has("herbicide")
                && plan.contains("remove")
        );
    }
    assert!(fast.iter().filter(|it| robot(it) != robot(&fast[0])).count() > 200);
    assert!(fast.iter().any(|it| it.blocks() != fast[0].blocks()));
    let rate = |field: &[Strategy]| {
        explored(&group("presets")[0], field, &Settings::default(), "2".parse().unwrap())
            .mean
            .unwrap()
    };
    assert!(rate(&slow) > rate(&fast) + 0.15);
}

#[test]
fn a_bad_sketch_is_refused_with_its_place() {
    let plans = json!({ "dropped": [], "held": [] });
    for (team, said) in [
        (json!({ "pace": "fats" }), "teams[1].pace: "),
        (json!({ "pace": 9 }), "teams[1].pace: 9 is out of range"),
        (json!({ "weight": -1 }), "teams[1].weight: -1 is out of range"),
        (json!({ "has": ["remval"] }), "did you mean \"removal\""),
        (json!({ "has": ["die"], "lacks": ["die"] }), "teams[1].lacks: die is in both"),
        (
            json!({ "style": "remover", "lacks": ["removal"] }),
            "teams[1].style: this style needs removal",
        ),
        (json!({ "robot": { "speed": 0 } }), "teams[1].robot.speed: "),
        (json!({ "robot": { "without": [] }, "has": ["die"] }), "teams[1].has: "),
        (json!({ "plans": { "dropped": [] } }), "held"),
        (
            json!({ "plans": { "dropped": [], "held": [{ "do": "fly" }] } }),
            "teams[1].plans.held[0]",
        ),
        (json!({ "plans": plans, "pace": 1 }), "teams[1].pace: a team with plans"),
        (json!({ "stlye": "racer" }), "did you mean \"style\""),
    ] {
        let refusal = Rivals::check(&json!({ "teams": [{}, team] })).unwrap_err().to_string();
        assert!(refusal.contains(said), "{team}: {refusal}");
    }
    let nobody = json!({ "others": 0, "teams": [{ "weight": 0 }] });
    assert!(Rivals::check(&nobody).unwrap_err().to_string().contains("nobody is left"));
}

#[test]
fn the_published_schema_is_current_and_takes_the_built_in_file_and_a_sketch() {
    let published: Value =
        serde_json::from_str(include_str!("../../schemas/rivals.schema.json")).unwrap();
    assert!(
        published == rivals::schema(),
        "run: cargo run -- schema rivals > schemas/rivals.schema.json"
    );
    let (mut schemas, mut compiler) = (Schemas::new(), Compiler::new());
    compiler.add_resource("sakusen:/strategy.schema.json", schema(Format::Strategy)).unwrap();
    compiler.add_resource("sakusen:/rivals.schema.json", published).unwrap();
    let index = compiler.compile("sakusen:/rivals.schema.json", &mut schemas).unwrap();
    let is_valid = |json: &Value| schemas.validate(json, index).is_ok();
    let sketch = |pace| json!({ "format": "sakusen-rivals", "teams": [{ "pace": pace, "robot": { "name": "A" } }] });
    assert!(
        is_valid(&serde_json::from_str(BUILT_IN).unwrap())
            && is_valid(&sketch("fast"))
            && !is_valid(&sketch("quick"))
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: prop::test_runner::RngSeed::Fixed(14), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_sketch_that_is_accepted_gives_teams_that_can_play(
        pace in prop::option::of(0.2..3.0),
        [has, lacks, without, boosted] in [(); 4].map(|()| prop::sample::subsequence(vec!["die", "herbicide", "weeds", "removal"], 0..2)),
        style in prop::option::of(prop::sample::select(vec!["racer", "stacker", "remover", "thrower", "expert"])),
        knows_all: bool,
    ) {
        let mut team = match knows_all {
            true => json!({ "robot": { "without": without, "boosted": boosted } }),
            false => json!({ "has": has, "lacks": lacks, "robot": { "boosted": boosted } }),
        };
        pace.into_iter().for_each(|pace: f64| team["pace"] = pace.into());
        style.into_iter().for_each(|style| team["style"] = style.into());
        if let Ok(rivals) = Rivals::check(&json!({ "others": 23, "teams": [team] })) {
            for reading in Settings::default().each_reading(GAME) {
                let all = rivals.strategies(Half::Seen, &reading.settings);
                prop_assert_eq!(all.len(), PLACES);
                prop_assert!(all[..10].iter().all(|it| Strategy::check(&to_json(it)).is_ok()));
            }
        }
    }
}
