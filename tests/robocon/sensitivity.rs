//! What to improve first. Each expected gain is worked out from the rules.

use proptest::prelude::*;
use sakusen::files::{GameId, Settings, Strategy, library};
use sakusen::language::catalogue::{Kind, Values};
use sakusen::tools::evaluation::{Candidate, Evaluation, Seeds};
use sakusen::tools::sensitivity::{Effect, Findings, Sensitivity, Sign, Trial};
use serde_json::{Value, json};

fn strategy(blocks: Value) -> Strategy {
    let file = json!({ "format": "sakusen-strategy", "game": "robocon", "blocks": blocks });
    Strategy::check(&file).unwrap()
}

fn preset(number: u8) -> Strategy {
    library::strategy(&format!("presets/{number}")).unwrap()
}

fn turning_the_die() -> Strategy {
    strategy(json!([{ "do": "set_die" }]))
}

fn idle() -> Strategy {
    strategy(json!([]))
}

fn subject(strategy: Strategy, settings: Value) -> Candidate {
    Candidate::new(strategy, Settings::check(&settings, GameId::ROBOCON).unwrap())
}

fn seeds(count: u64) -> Seeds {
    Seeds::new(0, count).unwrap()
}

fn study(subject: &Candidate, opponents: &[Strategy], count: u64, curve: Option<&str>) -> Findings {
    let study = Sensitivity::new(subject, opponents.to_vec(), seeds(count), curve).unwrap();
    study.findings(&study.schedule().play_all())
}

fn effect<'a>(findings: &'a Findings, name: &str) -> &'a Effect {
    findings.numbers.iter().chain(&findings.functions).find(|it| it.name == name).unwrap()
}

fn better<'a>(findings: &'a Findings, name: &str) -> &'a Trial {
    effect(findings, name).better.as_ref().unwrap()
}

fn says(findings: &Findings, words: &str) -> bool {
    findings.conclusions.iter().any(|sentence| sentence.en.contains(words))
}

#[test]
fn each_step_is_the_stated_one_and_stays_in_range() {
    let findings = study(&subject(idle(), json!({})), &[idle()], 1, None);
    for (name, worse_and_better) in [
        ("speed", json!([0.8, 1.25])),
        ("seconds.place", json!([2.5, 1.6])),
        ("width_mm", json!([700, 520])),
        ("capacity", json!([5, null])),
        ("grab", json!([null, 2])),
        ("chance.hit", json!([0.4, 0.6])),
        ("chance.foul", json!([0.02, null])),
        ("throw_from", json!([null, "herbicide"])),
        ("removal", json!(["without", "boosted"])),
        ("drive", json!([null, "boosted"])),
    ] {
        let Effect { worse, better, .. } = effect(&findings, name);
        let values = [worse, better].map(|trial| trial.as_ref().map(|it| &it.value));
        assert_eq!(json!(values), worse_and_better, "{name}");
    }
}

#[test]
fn what_only_the_opponents_use_gains_exactly_nothing() {
    let opponents = [
        strategy(
            json!([{ "do": "remove" }, { "do": "set_die" }, { "do": "place", "zones": "any" }, { "do": "refill_sakura" }]),
        ),
        strategy(
            json!([{ "do": "throw_herbicide" }, { "do": "refill_herbicide" }, { "do": "place" }, { "do": "refill_sakura" }]),
        ),
        preset(2),
    ];
    let findings = study(&subject(preset(1), json!({})), &opponents, 30, None);
    for name in
        ["seconds.remove", "seconds.throw", "chance.hit", "throw_from", "herbicide", "removal"]
    {
        let Effect { worse, better, dips, leads, .. } = effect(&findings, name);
        for Trial { gain, sign, .. } in worse.iter().chain(better) {
            assert_eq!(
                (gain.change, gain.standard_error, *sign),
                (0.0, 0.0, Sign::Unchanged),
                "{name}"
            );
        }
        assert!(!dips && !leads);
    }
    assert_ne!(better(&findings, "drive").sign, Sign::Unchanged);
}

#[test]
fn against_its_double_the_quicker_robot_wins_every_race_and_the_slower_none() {
    let subject = subject(turning_the_die(), json!({ "variation": 0 }));
    let findings = study(&subject, &[turning_the_die()], 40, None);
    let Effect { better: Some(better), worse: Some(worse), leads, .. } =
        effect(&findings, "seconds.die")
    else {
        panic!("the time can go both ways")
    };
    assert_eq!((better.mean.rate, worse.mean.rate, leads), (1.0, 0.0, &true));
    assert!((better.gain.change - (1.0 - findings.base.rate)).abs() < 1e-12);
    assert!((worse.gain.change + findings.base.rate).abs() < 1e-12);
    // Getting to the die sooner wins the same races, so neither can be put first.
    assert!(effect(&findings, "acceleration").leads && says(&findings, "within the error"));
    assert!(!effect(&findings, "seconds.place").leads);
}

#[test]
fn a_gained_function_turns_every_draw_into_a_win() {
    let subject = subject(turning_the_die(), json!({ "red_robot": "-die" }));
    let findings = study(&subject, &[idle()], 10, None);
    let (die, gained) = (&findings.functions[0], better(&findings, "die"));
    assert_eq!(
        (die.name, &die.now.value, &gained.value),
        ("die", &json!("without"), &json!("standard"))
    );
    assert_eq!((gained.gain.change, gained.sign), (0.5, Sign::Gain));
    assert!(says(&findings, "No number shows a clear gain"));
}

#[test]
fn a_chance_gains_what_arithmetic_says_with_a_paired_error() {
    // There is time for one turn. A failed one shows the old face 1 time in 5, which is a draw, so
    // the win rate is 1 − (1 − p) / 10.
    let robot = json!({ "variation": 0, "seconds": { "die": 6 }, "chance": { "die": 0.5 } });
    let settings = json!({ "red_robot": robot, "rules": { "match_seconds": 10 } });
    let findings =
        study(&subject(turning_the_die(), settings), &[idle()], 3000, Some("chance.die"));
    let curve = findings.curve.unwrap();
    assert_eq!((curve.points.len(), curve.now, curve.dips.len()), (11, 5, 0));
    for Trial { value, gain, .. } in &curve.points {
        let expected = (value.as_f64().unwrap() - 0.5) / 10.0;
        assert!((gain.change - expected).abs() <= 3.5 * gain.standard_error, "{value}: {gain:?}");
    }
    // Unpaired, the difference would be less certain than either rate.
    assert!(curve.points[6].gain.standard_error < 0.6 * findings.base.standard_error);
}

/// Stands still for good if its die is ready before 19.9 s, and else places a sakura and wins.
fn spoiled_by_speed() -> Candidate {
    let too_early = json!({ "all": [["me.die", ">=", 6], ["elapsed", "<", 19.9]] });
    let blocks = json!([
        { "if": too_early, "then": [{ "do": "wait", "seconds": 180 }] },
        { "do": "set_die" }, { "do": "place" }, { "do": "refill_sakura" }
    ]);
    subject(strategy(blocks), json!({ "red_robot": { "seconds": { "die": 20 } }, "variation": 0 }))
}

#[test]
fn a_strategy_that_a_quicker_robot_spoils_is_said_to_dip() {
    let findings = study(&spoiled_by_speed(), &[turning_the_die()], 8, None);
    let quicker = better(&findings, "seconds.die");
    assert_eq!((findings.base.rate, quicker.gain.change, quicker.sign), (1.0, -1.0, Sign::Loss));
    assert!(effect(&findings, "seconds.die").dips && says(&findings, "dips for"));

    let findings = study(&spoiled_by_speed(), &[turning_the_die()], 8, Some("サイコロの時間"));
    let curve = findings.curve.as_ref().unwrap();
    let [dip] = &curve.dips[..] else { panic!("{:?}", curve.dips) };
    assert_eq!((dip.to - dip.from, dip.difference.change), (1, -1.0));
    assert!(
        (curve.now..curve.now + 2).contains(&dip.from) && says(&findings, "The curve dips from")
    );
}

#[test]
fn each_robot_can_be_judged_with_a_strategy_that_suits_it() {
    let suited =
        strategy(json!([{ "do": "set_die" }, { "do": "place" }, { "do": "refill_sakura" }]));
    let (subject, opponents) = (spoiled_by_speed(), vec![turning_the_die()]);
    let study = Sensitivity::new(&subject, opponents, seeds(8), None).unwrap();
    let robots = study.tunings(1, None).len();
    let study = study.with_strategies(vec![suited; robots]).unwrap();
    let findings = study.findings(&study.schedule().play_all());
    assert_eq!(better(&findings, "seconds.die").mean.rate, 1.0);
}

#[test]
fn every_rate_is_that_of_an_evaluation_on_that_robot() {
    let opponents = [preset(1), preset(2), preset(3)];
    let findings = study(&subject(preset(1), json!({ "variation": 0.3 })), &opponents, 25, None);
    assert_eq!((findings.skipped.len(), findings.opponents.len()), (1, 2));
    // The double stays out even for the robots that make it no double, and blue keeps its 0.3.
    let evaluate = |red: Value| {
        let settings = json!({ "red_robot": red, "blue_robot": { "variation": 0.3 } });
        let candidate = subject(preset(1), settings);
        let evaluation =
            Evaluation::new(vec![candidate], opponents[1..].to_vec(), seeds(25)).unwrap();
        evaluation.results(&evaluation.schedule().play_all()).candidates[0].mean_rate().unwrap()
    };
    assert_eq!(findings.base, evaluate(json!({ "variation": 0.3 })));
    for (name, robot) in [
        ("variation", json!({ "variation": 0.25 })),
        ("speed", json!({ "variation": 0.3, "speed": 1.25 })),
        ("sakura", json!({ "variation": 0.3, "boosted": ["sakura"] })),
    ] {
        assert_eq!(better(&findings, name).mean, evaluate(robot), "{name}");
    }
}

#[test]
fn a_curve_passes_through_both_steps() {
    let (subject, opponents) = (subject(preset(1), json!({})), [preset(2)]);
    let [steps, curve] =
        [None, Some("seconds.place")].map(|it| study(&subject, &opponents, 12, it));
    let (steps, points) = (effect(&steps, "seconds.place"), curve.curve.unwrap().points);
    for step in steps.worse.iter().chain(&steps.better) {
        let point = points.iter().find(|point| point.value == step.value).unwrap();
        assert_eq!((point.mean, point.gain), (step.mean, step.gain));
    }
}

#[test]
fn bad_requests_say_what_is_wrong() {
    let refusal = |subject: Strategy, opponents: &[Strategy], curve| {
        let subject = Candidate::new(subject, Settings::default());
        let refused =
            Sensitivity::new(&subject, opponents.to_vec(), seeds(1), curve).err().unwrap();
        refused.problems[0].message.en.clone()
    };
    let janken = json!({ "format": "sakusen-strategy", "game": "janken", "blocks": [] });
    let janken = [Strategy::check(&janken).unwrap()];
    assert!(refusal(idle(), &[idle()], Some("sped")).contains("did you mean \"speed\""));
    assert!(refusal(idle(), &[], None).contains("there are 0 opponents"));
    assert!(refusal(idle(), &janken, None).contains("cannot be used"));
    assert!(refusal(janken[0].clone(), &janken, None).contains("has no robots"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 6, rng_seed: proptest::test_runner::RngSeed::Fixed(4), ..Default::default() })]

    #[test]
    fn any_robot_has_curves_that_run_one_way_through_its_own_value(
        share in prop_oneof![Just(0.0), Just(1.0), 0.0..0.001, 0.0..1.0],
    ) {
        let (mut robot, mut numbers) = (Values::new(), Vec::new());
        for param in &GameId::ROBOCON.catalogue().robot {
            let value = match param.kind {
                Kind::Integer { min, max, .. } => f64::round(min + share * (max - min)),
                Kind::Number { min, max, .. } => f64::min(min + share * (max - min), max),
                _ => continue,
            };
            param.set_in(&mut robot, value.into());
            numbers.push((&param.name, value));
        }
        let subject = subject(idle(), json!({ "red_robot": robot, "rules": { "match_seconds": 10 } }));
        for (name, value) in numbers {
            let curve = study(&subject, &[idle()], 1, Some(name)).curve.unwrap();
            let values: Vec<_> = curve.points.iter().filter_map(|it| it.value.as_f64()).collect();
            prop_assert_eq!(values[curve.now], value);
            prop_assert!(values.is_sorted_by(|a, b| a < b) || values.is_sorted_by(|a, b| a > b), "{values:?}");
        }
    }
}
