//! Every registered game keeps the same laws, over random strategies, robots and rules.

use sakusen::base::json::to_json;
use sakusen::base::{Dice, Lang, Millis, Seed, Side, Text};
use sakusen::files::{GameId, MatchRequest};
use sakusen::play::Takeover;
use sakusen::play::replay::{BlockState, Replay};
use sakusen::play::scene::{Look, Theme};
use sakusen::tools::bench::{random_match, remembering_match};

/// Holds `law` to `count` random matches of each game, of which every third has blocks that remember.
fn for_every_game(count: u32, law: impl Fn(&MatchRequest)) {
    for game in GameId::all() {
        for seed in 0..count {
            println!("{game:?}, random match {seed}");
            let make = if seed % 3 == 2 { remembering_match } else { random_match };
            law(&make(game, Seed::from(seed)));
        }
    }
}

fn replay(request: &MatchRequest) -> Replay {
    request.prepare().unwrap().replay(request.seed)
}

/// The start, the end, and some moments between.
fn moments(replay: &Replay) -> impl Iterator<Item = Millis> {
    let duration = u64::from(replay.duration().0);
    (0..=7).map(move |step| Millis((duration * step / 7) as u32))
}

fn is_in_both_languages(text: &Text) -> bool {
    !text.ja.is_empty() && !text.en.is_empty()
}

#[test]
fn a_match_is_a_pure_function_however_it_is_played() {
    for_every_game(60, |request| {
        let fresh = request.prepare().unwrap().report(request.seed);
        let mut reused = request.prepare().unwrap();
        reused.play(Seed::MAX);
        assert_eq!(reused.play(request.seed), fresh.outcome);
        let record = serde_json::from_value(to_json(&reused.record(request.seed))).unwrap();
        assert_eq!(reused.replay_of(record).unwrap().report(), &fresh);
    });
}

#[test]
fn events_are_named_and_in_order_and_the_replay_ends_with_the_result() {
    for_every_game(60, |request| {
        let replay = replay(request);
        let (report, summary) = (replay.report(), replay.summary());
        assert!(
            report
                .events
                .iter()
                .all(|event| event["event"].is_string() && event["side"].is_string())
        );
        assert!(report.events.is_sorted_by_key(|event| event["ms"].as_u64()));
        assert!(summary.log.is_sorted_by_key(|row| row.ms));
        assert!(
            summary
                .log
                .iter()
                .all(|row| row.ms <= summary.duration_ms && is_in_both_languages(&row.text))
        );
        let end = replay.at(replay.duration());
        assert!(end.over && is_in_both_languages(&summary.result));
        assert_eq!(end.score, report.outcome.score);
    });
}

#[test]
fn every_decision_is_explained_down_to_its_one_block() {
    for_every_game(40, |request| {
        let replay = replay(request);
        for decision in moments(&replay).flat_map(|ms| replay.at(ms).decisions).flatten() {
            let chosen = decision.blocks.iter().position(|block| block.state == BlockState::Chosen);
            assert!(chosen.is_none_or(|chosen| chosen == decision.blocks.len() - 1));
            let entered = decision.blocks.iter().filter(|block| block.state == BlockState::Entered);
            assert_eq!(decision.chain.len(), entered.count() + 1);
            assert!(decision.blocks.iter().all(|block| is_in_both_languages(&block.note)));
        }
    });
}

#[test]
fn every_quantity_stays_in_its_declared_range() {
    for_every_game(25, |request| {
        let plain = request.prepare().unwrap().report(request.seed);
        let game = request.red.game();
        let outside = game.catalogue().quantities.iter().flat_map(|quantity| {
            [
                serde_json::json!([quantity.name, "<", quantity.min]),
                serde_json::json!([quantity.name, ">", quantity.max]),
            ]
        });
        // Red would stop playing its own blocks as soon as a quantity strayed.
        let mut guarded = to_json(request);
        let blocks = guarded["red"]["blocks"].take();
        guarded["red"]["blocks"] = serde_json::json!([{ "if": { "any": outside.collect::<Vec<_>>() }, "then": [], "else": blocks }]);
        let guarded = MatchRequest::check(&guarded).unwrap();
        assert_eq!(guarded.prepare().unwrap().report(request.seed).hash, plain.hash);
    });
}

#[test]
fn every_moment_has_a_picture_of_the_same_size() {
    for_every_game(20, |request| {
        let replay = replay(request);
        let frame = replay.scene(Millis::ZERO, Look { lang: Lang::Ja, theme: Theme::Light }).frame;
        for ms in moments(&replay) {
            let scene = replay.scene(ms, Look { lang: Lang::En, theme: Theme::Dark });
            assert!(scene.frame == frame && !scene.shapes.is_empty());
        }
    });
}

#[test]
fn a_takeover_without_orders_that_is_handed_back_changes_nothing() {
    for_every_game(20, |request| {
        let mut contest = request.prepare().unwrap();
        let plain = contest.report(request.seed);
        let from_ms = Millis(plain.outcome.end_ms.0 / 2);
        let mut takeover = Takeover {
            side: Side::Blue,
            from_ms,
            orders: Vec::new(),
            at_ms: None,
            plan: None,
            luck: None,
            hand_back: false,
            earlier: Vec::new(),
        };
        contest.take_over(request.seed, &takeover).unwrap();
        takeover.hand_back = true;
        let record = contest.take_over(request.seed, &takeover).unwrap();
        assert_eq!(contest.replay_of(record).unwrap().report(), &plain);
    });
}

#[test]
fn a_person_can_always_go_on_and_order_by_order_equals_all_at_once() {
    for_every_game(8, |request| {
        let (seed, mut dice) = (request.seed, Dice::new(request.seed.get(), 0));
        let mut contest = request.prepare().unwrap();
        let mut takeover = Takeover {
            earlier: Vec::new(),
            side: *dice.pick(&Side::BOTH),
            from_ms: Millis::ZERO,
            orders: Vec::new(),
            at_ms: None,
            plan: None,
            luck: None,
            hand_back: false,
        };
        loop {
            let record = contest.take_over(seed, &takeover).unwrap();
            let replay = contest.replay_of(record.clone()).unwrap();
            if !replay.is_waiting() || takeover.orders.len() == 25 {
                let shared =
                    Takeover::check(&to_json(&takeover), request.red.game().catalogue()).unwrap();
                return assert_eq!(
                    request.prepare().unwrap().take_over(seed, &shared).unwrap(),
                    record
                );
            }
            let mut orders = replay.orders();
            let on_the_picture = |[left, top, width, height]: [f32; 4]| {
                left.min(top) >= 0.0 && (left + width).max(top + height) <= 1.001
            };
            assert!(orders.iter().filter_map(|order| order.spot).all(on_the_picture));
            orders.retain(|order| order.refusal.is_none());
            takeover.orders.push(dice.pick(&orders).call.clone());
        }
    });
}
