//! The robot contest's picture shows the match that was played.

use sakusen::base::{Lang, Millis, Side};
use sakusen::files::MatchRequest;
use sakusen::play::replay::Replay;
use sakusen::play::scene::{Label, Look, Outline, Point, Rect, Scene, Shape, Theme};
use sakusen::tools::gif::{GifJob, GifOptions};
use serde_json::{Value, json};

use crate::render::font;
use crate::render::viewer::Viewer;

const JA: Look = Look { lang: Lang::Ja, theme: Theme::Light };
const EN: Look = Look { lang: Lang::En, theme: Theme::Dark };
/// The 7 m field is 560 units wide, around this point.
const CENTRE: Point = Point::new(285.0, 285.0);
const UNITS_PER_MM: f32 = 0.08;

/// A match between two lists of blocks, on robots that do not vary.
fn replay([red, blue]: [Value; 2], robot: Value) -> Replay {
    let file = |kind: &str, mut keys: Value| {
        (keys["format"], keys["version"]) = (format!("sakusen-{kind}").into(), 1.into());
        keys
    };
    let strategy = |blocks| {
        file("strategy", json!({ "game": "robocon", "name": "髙橋の作戦", "blocks": blocks }))
    };
    let robot = file("robot", robot);
    let settings = json!({ "red_robot": robot, "blue_robot": robot, "variation": 0 });
    let request =
        json!({ "red": strategy(red), "blue": strategy(blue), "seed": 1, "settings": settings });
    let request = MatchRequest::check(&request).unwrap();
    request.prepare().unwrap().replay(request.seed)
}

fn placer() -> Value {
    json!([
        { "do": "declare" },
        { "do": "set_die" },
        { "do": "stand_weed" },
        { "if": ["me.at_sakura", ">=", 1], "then": [{ "do": "refill_sakura" }] },
        { "do": "place" },
        { "do": "refill_sakura" }
    ])
}

fn thrower() -> Value {
    json!([{ "do": "throw_herbicide" }, { "do": "refill_herbicide" }, { "do": "remove" }])
}

/// Each of the match's events of this kind, with its time.
fn events(replay: &Replay, kind: &str) -> Vec<(u32, Value)> {
    let report = serde_json::to_value(replay.report()).unwrap();
    let of_kind =
        report["events"].as_array().unwrap().iter().filter(|event| event["event"] == kind);
    let found: Vec<_> =
        of_kind.map(|event| (event["ms"].as_u64().unwrap() as u32, event.clone())).collect();
    assert!(!found.is_empty(), "the match has no {kind}");
    found
}

fn labels(scene: &Scene) -> impl Iterator<Item = &Label> {
    scene.shapes.iter().filter_map(|shape| match shape {
        Shape::Label(label) => Some(label),
        _ => None,
    })
}

/// The words on `side`'s half, in the order drawn, between bars.
fn words(replay: &Replay, ms: u32, side: Side, look: Look) -> String {
    let scene = replay.scene(Millis(ms), look);
    let on_half = labels(&scene).filter(|label| (label.at.x < CENTRE.x) == (side == Side::Red));
    on_half.fold("|".to_owned(), |words, label| words + &label.text + "|")
}

/// The centre of `side`'s robot in mm.
fn robot_at(replay: &Replay, ms: u32, side: Side) -> [f32; 2] {
    let scene = replay.scene(Millis(ms), JA);
    let at = labels(&scene).find(|label| label.text == side.label().ja).unwrap().at;
    [(at.x - CENTRE.x) / UNITS_PER_MM, (CENTRE.y - at.y) / UNITS_PER_MM]
}

fn apart(a: [f32; 2], b: [f32; 2]) -> f32 {
    ((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1])).sqrt()
}

#[test]
fn a_robot_is_at_each_waypoint_when_it_arrives_and_blue_mirrors_red() {
    let field: Value =
        serde_json::from_str(include_str!("../../src/games/robocon/field.json")).unwrap();
    let replay = replay([placer(), thrower()], json!({}));
    for (ms, event) in events(&replay, "arrived") {
        let side: Side = serde_json::from_value(event["side"].clone()).unwrap();
        let [x, y]: [f32; 2] =
            serde_json::from_value(field["waypoints"][event["at"].as_str().unwrap()].clone())
                .unwrap();
        assert!(apart(robot_at(&replay, ms, side), [[x, -x][side], y]) < 1.0, "{event}");
    }
}

#[test]
fn a_robot_moves_without_jumps_or_jolts() {
    let replay = replay([placer(), json!([])], json!({}));
    let way: Vec<_> = (0..3000).map(|tick| robot_at(&replay, tick * 20, Side::Red)).collect();
    let metres_a_second: Vec<_> =
        way.windows(2).map(|pair| apart(pair[0], pair[1]) / 20.0).collect();
    let fastest = metres_a_second.iter().copied().fold(0.0, f32::max);
    assert!((1.0..1.5).contains(&fastest), "{fastest} m/s for a robot of 1 m/s");
    // Starting or stopping at full speed would be a change of 1 m/s.
    assert!(metres_a_second.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.3));
}

#[test]
fn a_robot_is_drawn_at_its_true_width() {
    for width_mm in [200u16, 650, 700] {
        let scene =
            replay([json!([]), json!([])], json!({ "width_mm": width_mm })).scene(Millis(0), JA);
        let width = f32::from(width_mm) * UNITS_PER_MM;
        let body = Rect::centred(
            CENTRE.moved(-3112.0 * UNITS_PER_MM, 3112.0 * UNITS_PER_MM),
            width,
            width,
        );
        assert!(
            scene.shapes.iter().any(
                |shape| matches!(shape, Shape::Fill(Outline::Rect(rect, _), _) if *rect == body)
            )
        );
    }
}

#[test]
fn the_counts_follow_the_match_in_both_languages() {
    let replay = replay([placer(), thrower()], json!({ "chance": { "hit": 1 } }));
    let toppled = events(&replay, "toppled")[0].0;
    let picked =
        events(&replay, "picked").into_iter().find(|(_, event)| event["side"] == "red").unwrap().0;
    let removed = events(&replay, "removed")[0].0;
    let cases = [
        (0, Side::Red, JA, "|桜15|剤5|目 1|避|0|立|3|倒|0|除|0|使|0|赤|なし|"),
        (
            0,
            Side::Blue,
            EN,
            "|15|Sakura|5|Herbicide|Die 1|Shelter|0|Standing|3|Toppled|0|Removed|0|Used|0|B|empty|",
        ),
        (picked, Side::Red, JA, "|桜14|剤5|目 6|"),
        (picked, Side::Red, JA, "|赤|1|"),
        (toppled - 1, Side::Red, JA, "|立|3|倒|0|"),
        (toppled, Side::Red, JA, "|立|2|倒|1|"),
        (toppled, Side::Blue, JA, "|剤4|目 1|避|0|立|3|倒|0|除|0|使|1|"),
        (removed, Side::Blue, EN, "|Removed|1|"),
    ];
    for (ms, side, look, expected) in cases {
        let words = words(&replay, ms, side, look);
        assert!(words.contains(expected), "{words} at {ms} ms lacks {expected}");
    }
}

#[test]
fn a_placed_bottle_is_counted_beside_its_zone_on_its_owners_side() {
    let replay = replay([json!([]), placer()], json!({}));
    let placed = events(&replay, "placed")[1].0;
    let counts_beside_zone_2 = |ms| -> Vec<(bool, String)> {
        let scene = replay.scene(Millis(ms), JA);
        let y = CENTRE.y + 1769.0 * UNITS_PER_MM;
        let beside =
            |at: Point| (at.y - y).abs() < 1.0 && (15.0..40.0).contains(&(at.x - CENTRE.x).abs());
        labels(&scene)
            .filter(|label| beside(label.at))
            .map(|label| (label.at.x > CENTRE.x, label.text.clone()))
            .collect()
    };
    assert_eq!(counts_beside_zone_2(placed - 1), []);
    assert_eq!(counts_beside_zone_2(placed), [(true, "1".to_owned())]);
}

#[test]
fn a_throw_is_marked_where_it_lands_as_a_hit_or_a_miss() {
    for (chance, kind, mark) in [(1, "toppled", "|Hit!|"), (0, "missed", "|Miss|")] {
        let replay = replay([thrower(), json!([])], json!({ "chance": { "hit": chance } }));
        let landed = events(&replay, kind)[0].0;
        let marked = |ms| words(&replay, ms, Side::Blue, EN).contains(mark);
        assert_eq!(
            [landed - 1, landed, landed + 2500, landed + 2501].map(marked),
            [false, true, true, false]
        );
    }
}

#[test]
fn work_that_the_end_cuts_short_is_not_in_the_last_picture() {
    let replay =
        replay([json!([{ "do": "set_die" }]), json!([])], json!({ "seconds": { "die": 180 } }));
    let working = |ms| words(&replay, ms, Side::Red, EN).contains("|Set die|");
    assert_eq!([179_999, 180_000].map(working), [true, false]);
}

#[test]
fn a_foul_gives_a_dotted_rim_until_the_robot_is_back_at_the_start() {
    let replay = replay([placer(), json!([])], json!({ "chance": { "foul": 1 } }));
    let (fouled, restarted) = (events(&replay, "foul")[0].0, events(&replay, "restarted")[0].0);
    let rims = |ms| {
        let is_rim = |shape: &&Shape| matches!(shape, Shape::Stroke(Outline::Rect(..), pen) if pen.dash.is_some() && pen.colour == JA.inks().text);
        replay.scene(Millis(ms), JA).shapes.iter().filter(is_rim).count()
    };
    assert_eq!([fouled - 1, fouled, restarted - 1, restarted].map(rims), [0, 1, 1, 0]);
    assert!(words(&replay, fouled + 5000, Side::Red, JA).contains("|違反|"));
    assert!(apart(robot_at(&replay, restarted - 1, Side::Red), [-3112.0, -3112.0]) < 1.0);
}

#[test]
fn the_font_has_every_character_that_the_picture_and_the_legend_use() {
    let (font, replay) =
        (font(), replay([placer(), thrower()], json!({ "chance": { "foul": 0.05 } })));
    for look in [JA, EN] {
        let scenes = (0..180).map(|second| replay.scene(Millis(second * 1000), look));
        for scene in scenes.chain(replay.legend(look).into_iter().map(|entry| entry.mark)) {
            assert!(labels(&scene).all(|label| label.text.chars().all(|c| font.has(c))));
        }
    }
}

#[test]
fn a_whole_match_is_under_1_mb_and_its_frames_equal_full_redraws() {
    // Both robots drive for the whole 180 s, which is what makes a GIF large.
    let shuttle = json!([
        { "if": ["me.sakura", ">=", 1], "then": [{ "do": "place", "zones": "any", "order": "highest", "per_zone": 15 }] },
        { "do": "refill_sakura" }
    ]);
    let replay = replay([shuttle.clone(), shuttle], json!({}));
    let options = GifOptions::whole_match(JA);
    let bytes = GifJob::new(&replay, &options, font()).unwrap().finish();
    assert!(bytes.len() < 1_000_000, "{} bytes", bytes.len());
    assert_eq!(Viewer(&bytes).size(), (570, 680));
    assert_eq!(Viewer(&bytes).delays().iter().sum::<u32>(), 18_000 + 3000);
    let error = Viewer(&bytes).check_against(&replay, &options, 12);
    assert!(error < 0.1, "the palette is off by {error} levels in 255");
}
