//! A person's orders.

use sakusen::base::{Millis, Problems, Seed, Side};
use sakusen::files::{GameId, Settings, Strategy, library, prepare_match};
use sakusen::play::Takeover;
use sakusen::play::replay::Replay;
use serde_json::{Value, json};

use crate::games::pennies::Pennies;
use crate::games::toys::seat;

/// Preset 2 against itself without variation, with red taken over.
fn driven(from_ms: u32, orders: Value, hand_back: bool) -> Result<Replay, Problems> {
    let racer = library::strategy("presets/02")?;
    let mut contest =
        prepare_match([&racer, &racer], &Settings { variation: Some(0.0), ..Settings::default() })?;
    let takeover =
        json!({ "side": "red", "from_ms": from_ms, "orders": orders, "hand_back": hand_back });
    let record = contest
        .take_over(Seed::from(0), &Takeover::check(&takeover, GameId::ROBOCON.catalogue())?)?;
    contest.replay_of(record)
}

#[test]
fn an_order_lasts_until_it_is_done() {
    let replay = driven(
        0,
        json!([{ "do": "set_die" }, { "do": "refill_sakura" }, { "do": "place" }]),
        false,
    )
    .unwrap();
    // The times of the first worked match, whose strategy gives the same three orders.
    let person = replay.summary().person.unwrap();
    assert_eq!(
        (person.ordered_at[1], replay.duration(), person.waiting),
        (Millis(5779), Millis(32_449), true)
    );
    assert!(!replay.at(replay.duration()).over);
    assert_eq!(replay.names()[Side::Red].en, "By hand");
}

#[test]
fn the_strategy_decides_before_the_moment_and_after_the_hand_back() {
    let replay = driven(5000, json!([{ "do": "wait", "seconds": 2 }]), true).unwrap();
    let by_hand = [5778, 5779, 7778, 7779]
        .map(|ms| replay.at(Millis(ms)).decisions[Side::Red].as_ref().unwrap().blocks.is_empty());
    assert_eq!(by_hand, [false, true, true, false]);
    assert!(!replay.is_waiting());
}

/// Connect Four between two strategies without blocks, in which a move lasts a second.
fn in_spells(takeover: Value) -> Result<Replay, Problems> {
    let file =
        json!({ "format": "sakusen-strategy", "version": 1, "game": "connect-four", "blocks": [] });
    let idle = Strategy::check(&file)?;
    let mut contest = prepare_match([&idle, &idle], &Settings::default())?;
    let takeover = Takeover::check(&takeover, idle.game().catalogue())?;
    let record = contest.take_over(Seed::from(0), &takeover)?;
    contest.replay_of(record)
}

#[test]
fn an_earlier_spell_lasts_until_the_next_begins() {
    let drop = |column: &str| json!({ "do": "play", "column": column });
    let red = json!({ "side": "red", "from_ms": 0, "orders": [drop("a"), drop("g"), drop("a")] });
    let blue = |from_ms: u32, earlier: Value| {
        in_spells(
            json!({ "side": "blue", "from_ms": from_ms, "orders": [drop("b")], "earlier": [earlier] }),
        )
    };
    let (before, after) = (in_spells(red.clone()).unwrap(), blue(2500, red.clone()).unwrap());
    let decisions = |replay: &Replay, ms| replay.at(Millis(ms)).decisions;
    assert_eq!(decisions(&after, 2500), decisions(&before, 2500));
    assert_ne!(decisions(&after, 4000)[Side::Red], decisions(&before, 4000)[Side::Red]);
    assert_eq!(after.summary().person.unwrap().ordered_at, [Millis(3000)]);
    assert_eq!((after.duration(), after.is_waiting()), (Millis(5000), true));
    assert!(after.names().iter().all(|name| name.en.ends_with("+ by hand")));

    assert!(blue(0, red.clone()).err().unwrap().to_string().starts_with("earlier: "));
    assert!(blue(9, json!({ "side": "red", "orders": [], "earlier": [red] })).is_err());
}

#[test]
fn what_is_not_doable_says_why_and_cannot_be_ordered() {
    let orders = driven(0, json!([]), false).unwrap().orders();
    let declare = orders.iter().find(|order| order.call.name == "declare").unwrap();
    assert_eq!(declare.refusal.as_ref().unwrap().en, "no full bloom yet");
    let refused = driven(0, json!([{ "do": "wait" }, { "do": "declare" }]), false).err().unwrap();
    assert_eq!(refused.to_string(), "orders[1]: this order is not doable: no full bloom yet");
    assert!(driven(0, json!([{ "do": "fly" }]), false).is_err());
}

#[test]
fn a_waiting_match_hides_the_opponents_throw() {
    let mut contest = seat::<Pennies>(3, [json!([]), json!([])]);
    let takeover = Takeover {
        side: Side::Blue,
        from_ms: Millis::ZERO,
        orders: Vec::new(),
        at_ms: None,
        plan: None,
        luck: None,
        hand_back: false,
        earlier: Vec::new(),
    };
    let record = contest.take_over(Seed::from(0), &takeover).unwrap();
    assert_eq!(contest.replay_of(record).unwrap().at(Millis::ZERO).decisions, [None, None]);
}

#[test]
fn twenty_thousand_orders_are_the_most() {
    let check = |count| {
        let takeover = json!({ "side": "red", "orders": vec![json!({ "do": "retry" }); count] });
        Takeover::check(&takeover, GameId::ROBOCON.catalogue())
    };
    assert_eq!(check(20_000).unwrap().orders.len(), 20_000);
    assert!(format!("{:?}", check(20_001).unwrap_err()).contains("too many orders"));
}
