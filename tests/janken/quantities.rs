use serde_json::json;

use crate::janken::{answers, script, throw};

/// Whether `quantity` is `value` after these rounds, in a match that has two more.
fn reads(own: &str, foe: &str, quantity: &str, value: f64) -> bool {
    let probe = json!([{ "if": [quantity, "==", value], "then": [throw('p')] }, throw('r')]);
    answers(script(own, probe), &format!("{foe}rr"), 0)[own.len()..].starts_with('p')
}

#[test]
fn every_quantity_reads_the_rounds_so_far() {
    // Won, tied, lost, lost, lost.
    let (own, foe) = ("rrspp", "srrss");
    for (quantity, value) in [
        ("round", 6),
        ("remaining", 2),
        ("lead", -2),
        ("last_result", -1),
        ("streak", -3),
        ("ties", 1),
        ("tie_streak", 0),
        ("me.wins", 1),
        ("foe.wins", 3),
        ("me.last_hand", 3),
        ("foe.last_hand", 2),
        ("me.repeats", 2),
        ("foe.repeats", 2),
        ("me.rock_percent", 40),
        ("me.scissors_percent", 20),
        ("me.paper_percent", 40),
        ("foe.rock_percent", 40),
        ("foe.scissors_percent", 60),
        ("foe.paper_percent", 0),
    ] {
        assert!(reads(own, foe, quantity, value.into()), "{quantity}");
        assert!(!reads(own, foe, quantity, (value + 1).into()), "{quantity}");
    }
}

#[test]
fn a_tie_ends_a_streak_and_the_first_round_has_no_last_hand() {
    assert!(reads("rr", "ss", "streak", 2.0));
    assert!(reads("rrp", "srp", "streak", 0.0) && reads("rrp", "srp", "tie_streak", 2.0));
    assert!(reads("", "", "foe.last_hand", 0.0) && reads("", "", "foe.rock_percent", 0.0));
}
