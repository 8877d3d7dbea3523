use sakusen::base::{Seed, Side};
use sakusen::files::{Settings, Strategy, library};
use serde_json::json;

use crate::janken::{contest, hands, script, strategy};

const LADDER: [&str; 6] = ["01", "02", "03", "04", "05", "champion"];

fn built_in(name: &str) -> Strategy {
    library::strategy(&format!("janken/{name}")).unwrap()
}

/// Red's mean lead over some seeds.
fn lead(red: &Strategy, blue: &Strategy, throws: usize, seeds: u32) -> i32 {
    let mut contest = contest(red, blue, throws);
    let scores = (0..seeds).map(|seed| contest.play(Seed::from(seed)).score);
    scores.map(|[won, lost]| won - lost).sum::<i32>() / seeds as i32
}

#[test]
fn each_rung_of_the_ladder_beats_the_one_below() {
    for rungs in LADDER.windows(2) {
        // By luck alone, the mean of 20 leads has a standard error under 2.
        let lead = lead(&built_in(rungs[1]), &built_in(rungs[0]), 100, 20);
        assert!(lead > 10, "{rungs:?}: {lead}");
    }
}

#[test]
fn the_champion_beats_every_simple_strategy_by_a_wide_margin() {
    for name in &LADDER[..5] {
        let lead = lead(&built_in("champion"), &built_in(name), 1000, 2);
        assert!(lead > 150, "{name}: {lead}");
    }
}

#[test]
fn the_mixer_throws_at_random_once_it_is_losing() {
    // With the seed fixed, an opponent can be written who beats each of its hands in advance.
    let (champion, mut foe) = (built_in("champion"), String::new());
    let against = |foe: &str, throws| contest(&champion, &strategy(script(foe, json!([]))), throws);
    for round in 1..=20 {
        let hand = hands(&mut against(&foe, round), Side::Red, 0).pop();
        foe.extend("rpsr".chars().skip_while(|&letter| Some(letter) != hand).nth(1));
    }
    let replay = against(&foe, 20).replay(Seed::from(0));
    assert_eq!(replay.report().outcome.score, [0, 20]);
    let at_random =
        |row: &&sakusen::play::replay::LogRow| row.text.en.contains("no forecast to trust");
    let log = replay.log();
    let rounds: Vec<_> = log.iter().filter(at_random).map(|row| row.ms.0 / 1000).collect();
    assert!(rounds[0] == 1 && rounds[1] > 5, "{rounds:?}");
}

#[test]
fn no_built_in_strategy_has_a_warning() {
    for name in LADDER.into_iter().chain(["random"]) {
        assert_eq!(built_in(name).warnings(&Settings::default()).unwrap(), [], "{name}");
    }
}
