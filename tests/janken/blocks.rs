use sakusen::base::{Dice, Side};
use sakusen::files::Settings;
use serde_json::{Value, json};

use crate::janken::{answers, contest, hands, script, strategy, throw};

fn shares(hands: &str) -> [usize; 3] {
    ['r', 's', 'p'].map(|hand| hands.matches(hand).count())
}

fn beats(hand: char) -> char {
    match hand {
        'r' => 'p',
        'p' => 's',
        _ => 'r',
    }
}

#[test]
fn each_block_throws_what_it_says_and_scissors_shows_when_it_is_not_doable() {
    for (block, foe, expected) in [
        (json!({ "do": "throw", "hand": "paper" }), "rsp", "ppp"),
        (json!({ "do": "cycle" }), "rrrr", "rspr"),
        (json!({ "do": "cycle", "order": "backward" }), "rrrr", "rpsr"),
        (json!({ "do": "beat_last" }), "rspr", "sprs"),
        (json!({ "do": "beat_last", "aim": "tie" }), "rspr", "srsp"),
        (json!({ "do": "beat_last", "aim": "loss" }), "rspr", "sspr"),
        (json!({ "do": "beat_frequent" }), "rrrssr", "sppppp"),
        (json!({ "do": "beat_frequent", "rounds": 3 }), "rrrssr", "sppppr"),
        (json!({ "do": "beat_history", "length": 1 }), "rsrsr", "sssrp"),
        (json!({ "do": "beat_history", "length": 2 }), "rrsrrsr", "sssssrp"),
        (json!({ "do": "weighted", "rock": 0, "scissors": 0, "paper": 7 }), "rrr", "ppp"),
        (json!({ "do": "weighted", "rock": 0, "scissors": 0, "paper": 0 }), "rrr", "sss"),
    ] {
        assert_eq!(answers(json!([block, throw('s')]), foe, 0), expected, "{block}");
    }
    assert_eq!(answers(json!([{ "do": "repeat" }, throw('p')]), "rrr", 0), "ppp");
    assert_eq!(answers(script("rs", json!([{ "do": "repeat" }])), "pppp", 0), "rsss");
}

#[test]
fn random_hands_come_in_their_proportions() {
    for (block, expected) in [
        (json!({ "do": "random" }), [1000, 1000, 1000]),
        (json!({ "do": "weighted", "rock": 1, "scissors": 2, "paper": 3 }), [500, 1000, 1500]),
    ] {
        let player = strategy(json!([block]));
        let counts = shares(&hands(&mut contest(&player, &player, 3000), Side::Red, 0));
        // Four standard deviations are at most 110.
        assert!((0..3).all(|hand| counts[hand].abs_diff(expected[hand]) < 110), "{counts:?}");
    }
}

#[test]
fn equally_frequent_hands_are_chosen_among_by_the_seed() {
    let third = |seed| answers(json!([{ "do": "beat_frequent" }]), "rsr", seed).remove(2);
    let [rock, scissors, paper] = shares(&(0..30).map(third).collect::<String>());
    assert!(rock > 0 && paper > 0 && scissors == 0);
}

#[test]
fn beat_history_agrees_with_a_plain_search_of_the_rounds() {
    let mut dice = Dice::new(0, 0);
    for case in 0..90 {
        let (whose, length) = (["foe", "me", "both"][case % 3], 1 + case / 3 % 3);
        let [own, foe]: [Vec<char>; 2] =
            [(); 2].map(|()| (0..40).map(|_| *dice.pick(&['r', 'r', 's', 'p'])).collect());
        let same = |hands: &[char], at: usize| hands[at - length..at] == hands[40 - length..];
        let followers = (length..40)
            .filter(|&at| (whose == "me" || same(&foe, at)) && (whose == "foe" || same(&own, at)));
        let counts = shares(&followers.map(|at| foe[at]).collect::<String>());
        let most = counts.into_iter().max().unwrap();
        let commonest = "rsp".chars().zip(counts).filter(|&(_, count)| count == most);
        let allowed: Vec<_> =
            if most == 0 { vec!['s'] } else { commonest.map(|(hand, _)| beats(hand)).collect() };

        let last = json!([{ "do": "beat_history", "whose": whose, "length": length }, throw('s')]);
        let blocks = script(&String::from_iter(own), last);
        let thrown = answers(blocks, &(String::from_iter(foe) + "r"), 0).remove(40);
        assert!(allowed.contains(&thrown), "case {case}");
    }
}

#[test]
fn the_mixer_learns_from_rounds_that_other_blocks_threw() {
    let blocks = script(&"r".repeat(30), json!([{ "do": "mix" }]));
    assert_eq!(&answers(blocks, &"rrsps".repeat(8), 0)[30..], "pprsrpprsr");
}

#[test]
fn weights_that_are_all_zero_are_warned_of() {
    let block: Value = json!({ "do": "weighted", "rock": 0, "scissors": 0, "paper": 0 });
    assert_eq!(strategy(json!([block])).warnings(&Settings::default()).unwrap().len(), 1);
}
