//! Each preset plays the idea that its note describes.

use sakusen::base::Side::{Blue, Red};
use serde_json::json;

use super::standard;
use crate::robocon::duel::{Duel, Played};

const JUMP: u32 = 1;
const IN_ORDER: u32 = 2;
const SWAP: u32 = 3;
const HERBICIDE: u32 = 4;
const SHELTER: u32 = 5;
const STACK: u32 = 6;
const GUARD: u32 = 7;
const TWO_WAYS: u32 = 8;
const ONLY_REMOVE: u32 = 9;
const HALF_BLOOM_FIRST: u32 = 10;

fn unopposed(red: u32) -> Duel {
    let mut duel = standard(red, red);
    duel.blocks[Blue] = json!([]);
    duel
}

fn throws(played: &Played) -> Vec<u32> {
    [played.times(Red, "toppled"), played.times(Red, "missed")].concat()
}

#[test]
fn the_first_match_is_a_jump_over_the_opponents_zones_to_a_declaration() {
    let played = standard(JUMP, IN_ORDER).play();
    assert_eq!(played.placed(Red), [1, 2, 3, 4, 5, 12]);
    assert_eq!(played.placed(Blue).last(), Some(&11));
    assert_eq!((played.outcome.winner, played.outcome.decided_by), (Some(Red), "declaration"));
}

#[test]
fn fastest_jump_fills_the_zones_itself_if_the_opponent_fills_none() {
    for played in unopposed(JUMP).plays(20) {
        assert_eq!(played.placed(Red), Vec::from_iter(1..=12));
        assert_eq!(played.outcome.decided_by, "declaration");
    }
}

#[test]
fn in_order_fills_every_zone_in_two_trips() {
    let played = unopposed(IN_ORDER).play();
    assert_eq!(played.placed(Red), Vec::from_iter(1..=12));
    assert_eq!(played.path(Red).iter().filter(|at| **at == "sakura").count(), 2);
}

#[test]
fn swap_puts_its_own_sakura_where_it_removed_one() {
    let played = standard(SWAP, IN_ORDER).play();
    let swaps = played.deeds(Red).windows(2).filter(|pair| pair == &["removed", "placed"]).count();
    assert!(swaps >= 3);
}

#[test]
fn herbicide_first_throws_all_five_before_it_places() {
    let played = standard(HERBICIDE, IN_ORDER).play();
    let before = played.deeds(Red).into_iter().take_while(|deed| *deed != "placed");
    assert_eq!(before.filter(|deed| ["toppled", "missed"].contains(deed)).count(), 5);
    assert!(played.count(Blue, "restarted") > 0);
}

#[test]
fn shelter_first_shelters_all_three_before_it_places() {
    let played = unopposed(SHELTER).play();
    assert!(played.times(Red, "weed_sheltered")[2] < played.times(Red, "placed")[0]);
    assert_eq!(played.outcome.score[Red], 660 - 45);
}

#[test]
fn stack_up_piles_all_fifteen_into_five_zones() {
    let played = unopposed(STACK).play();
    assert_eq!(played.placed(Red).into_iter().max(), Some(5));
    assert_eq!(played.outcome.score[Red], 10 + 20 + 15 * 30 + 90);
}

#[test]
fn guard_the_lead_takes_five_zones_and_then_removes_from_the_lowest() {
    let played = standard(GUARD, JUMP).play();
    assert!(played.times(Red, "half_bloom")[0] < played.times(Red, "removed")[0]);
    assert_eq!(played.numbers(Red, "removed", "zone")[..5], [1, 2, 3, 4, 5]);
    assert_eq!(played.outcome.decided_by, "score");
}

#[test]
fn two_ways_fills_the_zones_against_a_jumper_and_waits_against_a_second_load() {
    assert_eq!(standard(TWO_WAYS, JUMP).play().placed(Red), [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12]);
    let waiting = standard(TWO_WAYS, STACK).play();
    assert_eq!((waiting.path(Red).pop(), waiting.count(Red, "full_bloom")), (Some("zone12"), 0));
}

#[test]
fn only_remove_places_two_and_removes_the_rest_of_the_time() {
    let played = standard(ONLY_REMOVE, IN_ORDER).play();
    assert_eq!(played.placed(Red), [1, 1]);
    assert!(played.count(Red, "removed") >= 10);
}

#[test]
fn early_bird_places_before_it_turns_the_die() {
    let played = unopposed(11).play();
    assert_eq!(played.deeds(Red)[..3], ["picked", "placed", "die_set"]);
}

#[test]
fn wait_fully_loaded_leaves_zone_6_to_the_opponent_for_120_s() {
    let played = unopposed(12).play();
    assert_eq!(played.placed(Red)[5], 6);
    assert!(played.times(Red, "placed")[5] > 120_000);
}

#[test]
fn hold_back_zone_11_makes_the_jumper_fill_it() {
    let played = standard(13, JUMP).play();
    assert!(played.placed(Blue).contains(&11) && !played.placed(Red).contains(&11));
    assert_eq!(played.outcome.winner, Some(Red));
}

#[test]
fn two_in_each_doubles_every_zone() {
    assert_eq!(unopposed(15).play().placed(Red)[..6], [1, 1, 2, 2, 3, 3]);
}

#[test]
fn each_herbicide_plan_throws_at_its_own_moment() {
    let [two_throws, ambush, second_load, last_throw] =
        [16, 17, 19, 20].map(|number| standard(number, STACK).play());
    assert_eq!(throws(&two_throws).len(), 2);
    assert!(throws(&ambush).into_iter().min().unwrap() > ambush.times(Blue, "picked")[5]);
    assert!(
        throws(&second_load).into_iter().min().unwrap() > second_load.times(Blue, "picked")[11]
    );
    assert!(throws(&last_throw).into_iter().min().unwrap() > 170_000);
}

#[test]
fn shelter_if_needed_shelters_only_against_herbicide() {
    let sheltered = |blue| standard(21, blue).play().count(Red, "weed_sheltered");
    assert_eq!([sheltered(HERBICIDE), sheltered(IN_ORDER)], [3, 0]);
}

#[test]
fn shelter_and_return_wins_its_45_points_back() {
    let played = unopposed(22).play();
    assert_eq!(played.count(Red, "weed_sheltered"), 3);
    assert_eq!(played.outcome.score[Red], 10 + 20 + 15 * 30 + 90);
}

#[test]
fn tower_places_only_in_zone_1_and_no_sakura_at_all_places_nowhere() {
    assert_eq!(unopposed(27).play().placed(Red), [1; 15]);
    let played = standard(29, IN_ORDER).play();
    assert!(played.placed(Red).is_empty() && played.count(Red, "removed") > 0);
}

#[test]
fn remove_and_retry_empties_its_hold_only_where_removed_sakura_stay_in_it() {
    let duel = standard(31, HALF_BLOOM_FIRST);
    assert_eq!(duel.play().count(Red, "restarted"), 0);
    let held = duel.rules(json!({ "removed_sakura": "held" })).play();
    assert!(held.count(Red, "restarted") >= 2 && held.count(Red, "removed") > 6);
}

#[test]
fn read_their_hold_waits_against_a_remover_and_races_the_others() {
    let first_placing = |blue| standard(33, blue).play().times(Red, "placed")[0];
    assert!(first_placing(ONLY_REMOVE) > 166_000 && first_placing(IN_ORDER) < 40_000);
}

#[test]
fn plan_b_removes_only_when_its_race_has_failed() {
    assert_eq!(unopposed(34).play().outcome.decided_by, "declaration");
    assert!(standard(34, ONLY_REMOVE).play().times(Red, "removed")[0] > 55_000);
}

#[test]
fn buzzer_beater_places_only_in_the_last_12_s() {
    let played = standard(35, SWAP).play();
    assert!(played.times(Red, "placed")[0] > 168_000);
}

#[test]
fn bank_and_close_has_half_bloom_before_it_removes() {
    let played = standard(36, JUMP).play();
    assert!(played.times(Red, "half_bloom")[0] < played.times(Red, "removed")[0]);
    assert!(played.times(Red, "placed")[5] > 168_000);
}
