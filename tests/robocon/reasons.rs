//! The reasons that a replay gives for passing over a block are true.

use std::collections::BTreeSet;

use sakusen::base::{Millis, Path, Side, Step};
use sakusen::play::replay::BlockState;
use serde_json::Value;

use crate::robocon::duel::Duel;
use crate::robocon::reference::state::{Contest, Weed};
use crate::robocon::reference::{self, range};

const MATCHES: u32 = 500;

/// How many reasons `true_reasons` knows, apart from the numbers in them.
const REASONS: usize = 32;

#[test]
fn every_block_passed_over_gives_a_true_reason_and_every_reason_is_given() {
    let (mut given, mut possible) = (BTreeSet::new(), BTreeSet::new());
    for index in 0..MATCHES {
        let duel = Duel::random(index);
        let replay = duel.prepare().replay(index.into());
        let mut events_seen = [None; 2];
        reference::play(&duel, index.into(), |contest, side, passed| {
            // While nothing happens, most decisions repeat the one before.
            if events_seen[side].replace(contest.events.len()) == Some(contest.events.len()) {
                return;
            }
            let decision = replay.at(Millis(contest.now)).decisions[side].take().unwrap();
            let notes = decision.blocks.iter().filter(|note| note.state == BlockState::Passed);
            let (blocks, reasons): (Vec<_>, Vec<_>) = notes
                .map(|note| (block_at(&duel.blocks[side], &note.path), &note.note.en))
                .filter(|(block, _)| block.get("do").is_some())
                .unzip();
            assert_eq!(blocks, passed, "match {index} at {} ms", contest.now);
            for (block, reason) in blocks.into_iter().zip(reasons) {
                let true_ones = true_reasons(contest, side, block);
                assert!(true_ones.contains(reason), "match {index}: {reason:?} for {block}");
                given.insert(without_numbers(reason));
                possible.extend(true_ones.iter().map(|reason| without_numbers(reason)));
            }
        });
    }
    assert_eq!(given, possible);
    assert_eq!(given.len(), REASONS, "{given:#?}");
}

fn without_numbers(reason: &str) -> String {
    reason.replace(|character: char| character.is_ascii_digit(), "")
}

fn block_at<'a>(blocks: &'a Value, path: &Path) -> &'a Value {
    path.0[1..].iter().fold(blocks, |json, step| match step {
        Step::Key(key) => &json[key],
        Step::Index(index) => &json[index],
    })
}

/// Everything that stands in the way of `block`, in the replay's English.
fn true_reasons(contest: &Contest, side: Side, block: &Value) -> Vec<String> {
    let team = &contest.teams[side];
    let argument = |key: &str, default| block[key].as_u64().map_or(default, |given| given as u32);
    let none = |state| team.count(state) == 0;
    let rule = &contest.rules["standing_weeds"];
    let considered: Vec<_> = range(block)
        .filter(|&zone| block["order"] != "here" || team.at_zone() == Some(zone))
        .collect();
    let mut reasons = Vec::new();
    let mut claim = |holds: bool, reason: &str| reasons.extend(holds.then(|| reason.to_owned()));

    let name = block["do"].as_str().unwrap();
    let (function, word, needs_room) = match name {
        "set_die" => ("die", "die", false),
        "refill_sakura" => ("", "", true),
        "refill_herbicide" | "throw_herbicide" => {
            ("herbicide", "herbicide", name != "throw_herbicide")
        }
        "remove" => ("removal", "removal", true),
        "stand_weed" => ("weeds", "weed", rule == "needs_room"),
        "shelter_weed" | "return_weed" => ("weeds", "weed", none(Weed::Held)),
        _ => ("", "", false),
    };
    claim(team.robot.lacks(function), &format!("this robot has no {word} mechanism"));
    claim(needs_room && team.room() == 0, "no room in the hold");
    claim(considered.is_empty(), "not at a zone in range");
    match name {
        "declare" => claim(!team.full_bloom, "no full bloom yet"),
        "set_die" => {
            claim(
                team.die >= argument("at_least", 6),
                &format!("the die already shows {}", team.die),
            );
        }
        "refill_sakura" | "refill_herbicide" => {
            let (bottle, held, left, up_to) = match name {
                "refill_sakura" => ("sakura", team.sakura, team.sakura_left, 6),
                _ => ("herbicide", team.herbicide, team.herbicide_left, 2),
            };
            claim(held >= argument("up_to", up_to), &format!("already holds {held} {bottle}"));
            claim(left == 0, &format!("no {bottle} is left in the supply"));
        }
        "place" => {
            claim(team.sakura == 0, "holds no sakura");
            claim(!none(Weed::Down), "cannot place while a weed is down");
            claim(!none(Weed::Held), "cannot place while holding a weed");
            claim(
                !none(Weed::Sheltered) && contest.rules["shelter_allows_placing"] == false,
                "these rules forbid placing while a weed is sheltered",
            );
            // Each condition on the zones is to blame if it rules out all that were left.
            let mut zones = considered;
            let mut narrow = |keeps: &dyn Fn(usize) -> bool, reason: &str| {
                let had_some = !zones.is_empty();
                zones.retain(|&zone| keeps(zone));
                claim(had_some && zones.is_empty(), reason);
            };
            let company = block["zones"].as_str().unwrap_or("empty");
            let gap = contest.lowest_empty().unwrap_or(13);
            narrow(
                &|zone| company != "empty" || contest.zones[zone].is_empty(),
                "no zone in question is empty",
            );
            narrow(
                &|zone| contest.bottles(side, zone) < argument("per_zone", 1) as usize,
                "the zones in question already have enough of its own",
            );
            narrow(
                &|zone| company != "no_foe" || contest.bottles(side.foe(), zone) == 0,
                "the opponent is in every remaining zone",
            );
            narrow(&|zone| contest.has_space(zone), "the zones in question are full");
            narrow(&|zone| zone <= gap, &format!("cannot place above the empty zone {gap}"));
            narrow(
                &|zone| zone < 12 || contest.zones_held(side) >= 5,
                "zone 12 needs its colour in five zones first",
            );
        }
        "remove" => claim(
            considered.iter().all(|&zone| contest.bottles(side.foe(), zone) == 0),
            "no opposing sakura in the zones in question",
        ),
        "throw_herbicide" => {
            claim(team.herbicide == 0, "holds no herbicide");
            let standing = contest.teams[side.foe()].count(Weed::Standing);
            claim(standing == 0, "no opposing weed stands in its weed zone");
        }
        "stand_weed" => {
            claim(rule == "retry_only", "under these rules only a retry stands a weed up");
            claim(none(Weed::Down), "no weed is down");
        }
        "shelter_weed" => claim(none(Weed::Standing), "no weed stands in the weed zone"),
        "return_weed" => claim(none(Weed::Sheltered), "no weed is sheltered"),
        "retry" => claim(
            team.count(Weed::Standing) == 3 && team.removed_held == 0,
            "a retry would mend nothing",
        ),
        "wait_at_next_zone" => claim(contest.lowest_empty().is_none(), "no zone is empty"),
        "go_to" => claim(block["place"].as_str().unwrap_or("start") == team.at, "already there"),
        _ => {}
    }
    reasons
}
