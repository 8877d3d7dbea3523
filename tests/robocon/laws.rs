//! What holds in every match, recounted from nothing but its events.

use sakusen::base::Side;
use serde_json::{Value, json};

use crate::robocon::duel::{Duel, assert_share, number, racer, side_of};
use crate::robocon::reference::robot::in_full;
use crate::robocon::reference::rules_in_full;

const MATCHES: u32 = 2000;

/// Where one team's things are. A count that went below zero would panic.
#[derive(Default)]
struct Ledger {
    /// Sakura, then herbicide.
    supply: [u32; 2],
    held: [u32; 2],
    spent: [u32; 2],
    in_zone: [u32; 13],
    /// The opponent's sakura that it has removed, and those of them still in its hold.
    removed: u32,
    removed_held: u32,
    weeds: [&'static str; 3],
    die: u32,
    entered: bool,
    changed_die: bool,
    half_bloom: bool,
    full_bloom: bool,
}

impl Ledger {
    fn zones(&self) -> usize {
        self.in_zone.iter().filter(|&&count| count > 0).count()
    }

    fn weeds_that_are(&self, state: &str) -> u32 {
        self.weeds.iter().filter(|weed| **weed == state).count() as u32
    }

    fn load(&self) -> u32 {
        self.held[0] + self.held[1] + self.removed_held + self.weeds_that_are("held")
    }

    fn score(&self, rules: &Value) -> i32 {
        let half_bloom = self.zones() >= 5 || (self.half_bloom && rules["keep_half_bloom"] == true);
        let bonuses =
            [(self.entered, 10), (self.changed_die, 20), (half_bloom, 90), (self.full_bloom, 180)];
        bonuses.into_iter().map(|(earned, points)| i32::from(earned) * points).sum::<i32>()
            + 30 * self.in_zone.iter().sum::<u32>() as i32
            - 15 * (3 - self.weeds_that_are("standing") as i32)
    }
}

/// Books one event, and asserts that the rules allow it.
fn book(me: &mut Ledger, foe: &mut Ledger, event: &Value, rules: &Value, capacity: u32) {
    let zone = event["zone"].as_u64().unwrap_or(0) as usize;
    let move_weed = |owner: &mut Ledger, from: &[&str], to| {
        let weed = &mut owner.weeds[number(&event["weed"]) as usize - 1];
        assert!(from.contains(weed), "{event} of a weed that is {weed}");
        *weed = to;
    };
    let load_before = me.load();
    match event["event"].as_str().unwrap() {
        "entered_area2" => me.entered = true,
        "die_set" => {
            me.changed_die |= me.die != number(&event["face"]);
            me.die = number(&event["face"]);
        }
        "picked" => {
            let kind = usize::from(event["bottle"] == "herbicide");
            me.supply[kind] -= number(&event["count"]);
            me.held[kind] += number(&event["count"]);
        }
        name @ ("placed" | "lost") => {
            let bottles = |zone: usize| me.in_zone[zone] + foe.in_zone[zone];
            let sheltered = u32::from(rules["shelter_allows_placing"] == true);
            let upright =
                me.weeds_that_are("standing") + sheltered * me.weeds_that_are("sheltered");
            assert_eq!(upright, 3, "{event} with a weed not upright");
            assert!((1..zone).all(|lower| bottles(lower) > 0), "{event} above a gap");
            assert!(zone < 12 || me.zones() >= 5, "{event} without five zones");
            assert!(bottles(zone) < number(&rules["zone_room"]), "{event} in a full zone");
            me.held[0] -= 1;
            *(if name == "placed" { &mut me.in_zone[zone] } else { &mut me.spent[0] }) += 1;
            me.half_bloom |= me.zones() >= 5;
            me.full_bloom |= me.in_zone[12] > 0;
        }
        "removed" => {
            foe.in_zone[zone] -= 1;
            me.removed += 1;
            me.removed_held += u32::from(rules["removed_sakura"] == "held");
        }
        name @ ("toppled" | "missed") => {
            me.held[1] -= 1;
            me.spent[1] += 1;
            if name == "toppled" {
                move_weed(foe, &["standing"], "down");
            }
        }
        "weed_stood" => move_weed(me, &["down"], "standing"),
        "weed_taken" => move_weed(me, &["standing", "sheltered"], "held"),
        "weed_sheltered" => move_weed(me, &["held"], "sheltered"),
        "weed_returned" => move_weed(me, &["held"], "standing"),
        "restarted" => {
            me.supply = [0, 1].map(|kind| me.supply[kind] + me.held[kind]);
            foe.supply[0] += me.removed_held;
            me.removed -= me.removed_held;
            (me.held, me.removed_held, me.weeds) = ([0; 2], 0, ["standing"; 3]);
        }
        "declared" => assert!(me.full_bloom, "{event} without full bloom"),
        _ => {}
    }
    assert!(me.load() <= load_before.max(me.die.min(capacity)), "{event} overfills the hold");
}

/// Both teams' ledgers at the end of `events`.
fn recount(duel: &Duel, events: &[Value]) -> [Ledger; 2] {
    let rules = rules_in_full(&duel.rules);
    let capacity = duel.robots.each_ref().map(|robot| number(&in_full(robot)["capacity"]));
    let [mut red, mut blue] = [(); 2].map(|()| Ledger {
        supply: [15, 5],
        weeds: ["standing"; 3],
        die: number(&rules["start_face"]),
        ..Ledger::default()
    });
    for event in events {
        match side_of(event) {
            Side::Red => book(&mut red, &mut blue, event, &rules, capacity[0]),
            Side::Blue => book(&mut blue, &mut red, event, &rules, capacity[1]),
        }
    }
    [red, blue]
}

#[test]
fn every_match_ends_in_time_with_nothing_unlawful_and_the_score_of_a_recount() {
    for index in 0..MATCHES {
        let duel = Duel::random(index);
        let (report, rules) = (duel.report(index), rules_in_full(&duel.rules));
        let last_ms = (rules["match_seconds"].as_f64().unwrap() * 1000.0).round() as u32;
        let times = report.events.iter().map(|event| number(&event["ms"]));
        assert!(times.chain([report.outcome.end_ms.0, last_ms]).is_sorted(), "match {index}");
        assert!(report.outcome.end_ms.0 == last_ms || report.outcome.decided_by == "declaration");
        let scores = recount(&duel, &report.events).map(|ledger| ledger.score(&rules));
        assert_eq!(report.outcome.score, scores, "match {index}");
    }
}

/// The core's own counts of bottles are read through conditions, at each side's last decision.
#[test]
fn no_bottle_appears_or_vanishes() {
    const COUNTS: [&str; 6] =
        ["sakura_left", "herbicide_left", "sakura", "herbicide", "placed", "removed_held"];
    for index in 0..MATCHES / 4 {
        let mut duel = Duel::random(index);
        let mut contest = duel.prepare();
        let replay = contest.replay(index.into());
        let now = replay.at(replay.duration()).decisions[Side::Red].take().unwrap().ms;
        let events = &replay.report().events;
        let so_far = events.partition_point(|event| number(&event["ms"]) <= now.0);
        let ledgers = recount(&duel, &events[..so_far]);

        let mut claims = Vec::new();
        for (side, who) in [(Side::Red, "me"), (Side::Blue, "foe")] {
            let Ledger { supply, held, spent, in_zone, removed_held, .. } = ledgers[side];
            let placed = in_zone.iter().sum();
            assert_eq!(supply[0] + held[0] + spent[0] + placed + ledgers[side.foe()].removed, 15);
            assert_eq!(supply[1] + held[1] + spent[1], 5);
            let counts = COUNTS.iter().zip([supply, held, [placed, removed_held]].concat());
            claims
                .extend(counts.map(|(name, count)| json!([format!("{who}.{name}"), "==", count])));
        }
        let question = json!({ "if": { "all": claims }, "then": [] });
        duel.blocks[Side::Red].as_array_mut().unwrap().insert(0, question);
        let decision = duel.prepare().replay(index.into()).at(now).decisions[0].take().unwrap();
        let answer = &decision.blocks[0].note.en;
        assert!(answer.ends_with("yes"), "match {index}: {answer}");
    }
}

#[test]
fn neither_colour_has_an_advantage_in_random_matches() {
    let (mut swayed, mut to_red) = (0, 0);
    for index in 0..MATCHES {
        let duel = Duel::random(index);
        let [first, second] =
            [duel.clone(), duel.swapped()].map(|duel| duel.prepare().play(index.into()).winner);
        // One colour won with either strategy, so luck decided, and that should be even.
        if first.is_some() && first == second {
            swayed += 1;
            to_red += usize::from(first == Some(Side::Red));
        }
    }
    assert!(swayed > 150, "only {swayed} matches turned on luck");
    assert_share(to_red, swayed, 0.5);
}

#[test]
fn neither_colour_has_an_advantage_between_twins_that_tie_at_every_step() {
    let mut twins = Duel::new(racer(), racer()).prepare();
    let winners = (0..2000).map(|seed| twins.play(seed.into()).winner.unwrap());
    assert_share(winners.filter(|&side| side == Side::Red).count(), 2000, 0.5);
}
