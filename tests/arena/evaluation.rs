//! An evaluation's figures are those of its matches, played one by one.

use sakusen::base::{Seed, Side};
use sakusen::files::{GameId, Settings, Strategy, library, prepare_match};
use sakusen::tools::evaluation::{Candidate, Evaluation, other_readings};
use serde_json::json;

use crate::arena::{
    assert_close, evaluation, first_of, mean_and_error, preset, results, score, seeds, strategy,
};

/// The subject's score on `seed`, seated as an evaluation promises.
fn seated_score(subject: &Strategy, opponent: &Strategy, seed: Seed) -> f64 {
    if subject.game().catalogue().takes_turns && seed.get() % 2 == 1 {
        score([opponent, subject], Side::Blue, seed)
    } else {
        score([subject, opponent], Side::Red, seed)
    }
}

#[test]
fn errors_come_from_per_seed_means_and_per_seed_differences_in_every_game() {
    for game in GameId::all() {
        let (all, seeds) = (first_of(game, 4), seeds(3, 23));
        let (candidates, opponents) = all.split_at(2);
        let found = results(&evaluation(candidates, opponents, seeds)).candidates;
        let per_seed = |subject, opponents: &[Strategy]| -> Vec<f64> {
            let sum =
                |seed| opponents.iter().map(|it| seated_score(subject, it, seed)).sum::<f64>();
            seeds.iter().map(|seed| sum(seed) / opponents.len() as f64).collect()
        };
        let differences = |opponents| -> Vec<f64> {
            let [first, second] = [0, 1].map(|index| per_seed(&candidates[index], opponents));
            second.iter().zip(first).map(|(second, first)| second - first).collect()
        };

        let (second, means) = (&found[1], per_seed(&candidates[1], opponents));
        assert_close(
            second.mean.zip(second.standard_error).unwrap(),
            mean_and_error(&means),
            1e-12,
        );
        let overall = second.difference.unwrap();
        assert_close(
            (overall.change, overall.standard_error),
            mean_and_error(&differences(opponents)),
            1e-12,
        );
        for (row, opponent) in second.opponents.iter().zip(opponents.chunks(1)) {
            let (rate, paired) = (row.rate, row.difference.unwrap());
            assert_close(
                (rate.rate, rate.standard_error),
                mean_and_error(&per_seed(&candidates[1], opponent)),
                1e-12,
            );
            assert_close(
                (paired.change, paired.standard_error),
                mean_and_error(&differences(opponent)),
                1e-12,
            );
            assert!(second.minimum.unwrap() <= rate.rate);
        }
        let mut worst = second.opponents.iter().filter(|row| Some(row.rate.rate) == second.minimum);
        assert_eq!(second.minimum_opponent.as_ref(), Some(&worst.next().unwrap().name));
        assert_eq!(found[0].difference, None);
    }
}

#[test]
fn a_seeds_replay_is_seated_as_it_was_played() {
    for game in GameId::all() {
        let all = first_of(game, 2);
        let evaluation = evaluation(&all[..1], &all[1..], seeds(0, 2));
        let red = |seed: u32| evaluation.match_of(0, 0, seed.into()).unwrap().red;
        assert_eq!(red(0), all[0]);
        assert_eq!(red(1), all[usize::from(game.catalogue().takes_turns)]);
        assert_eq!(evaluation.match_of(0, 1, 0.into()), None);
    }
}

#[test]
fn an_opponent_that_is_the_same_as_one_candidate_is_skipped_for_all() {
    let found = results(&evaluation(&[1, 2].map(preset), &[2, 3, 1].map(preset), seeds(0, 2)));
    assert_eq!(found.skipped, [preset(2).title(), preset(1).title()]);
    for standing in found.candidates {
        assert_eq!(standing.opponents.iter().map(|row| row.index).collect::<Vec<_>>(), [1]);
    }
}

#[test]
fn with_every_opponent_skipped_there_is_no_mean() {
    let found = results(&evaluation(&[preset(1)], &[preset(1)], seeds(0, 5)).with_details());
    let own = &found.candidates[0];
    assert_eq!((found.matches, own.mean, own.standard_error, own.minimum), (0, None, None, None));
}

#[test]
fn details_change_no_result_and_each_kind_of_loss_has_a_match_of_that_kind() {
    // More seeds than blocks are counted on.
    let (opponents, seeds) = ([3, 4, 5].map(preset), seeds(0, 1100));
    let plain = results(&evaluation(&[preset(1)], &opponents, seeds)).candidates.remove(0);
    let evaluation = evaluation(&[preset(1)], &opponents, seeds).with_details();
    let own = results(&evaluation).candidates.remove(0);
    assert_eq!(own.opponents, plain.opponents);

    let lost: u64 = own.opponents.iter().map(|row| row.counts.losses).sum();
    assert!(lost > 0);
    assert_eq!(own.losses.iter().map(|kind| kind.count).sum::<u64>(), lost);
    for kind in own.losses {
        let request = evaluation.match_of(0, kind.opponent, kind.seed).unwrap();
        let outcome = request.prepare().unwrap().play(kind.seed);
        assert_eq!((outcome.winner, outcome.decided_by), (Some(Side::Blue), &*kind.decided_by));
    }
}

#[test]
fn a_loss_keeps_the_score_and_the_time_from_the_subjects_side() {
    let [idle, dicer] = [json!([]), json!([{ "do": "set_die" }])]
        .map(|blocks| strategy(json!({ "blocks": blocks })));
    let found = results(&evaluation(&[idle], &[dicer], seeds(4, 9)).with_details());
    let [kind] = &found.candidates[0].losses[..] else { panic!("one kind") };
    assert_eq!(
        (kind.count, kind.score, kind.end_ms, kind.seed),
        (5, [0.0, 20.0], 180_000.0, 4.into())
    );
}

#[test]
fn block_usage_is_listed_by_path_and_leaves_out_disabled_blocks() {
    let subject = strategy(json!({ "blocks": [
        { "do": "place", "disabled": true },
        { "if": ["elapsed", "<", 0], "then": [{ "do": "retry" }], "else": [{ "do": "wait", "seconds": 10 }] },
    ] }));
    let idle = strategy(json!({ "blocks": [] }));
    let found = results(&evaluation(&[subject], &[idle], seeds(7, 1057)).with_details());
    assert_eq!(found.candidates[0].blocks[1].count, 18 * 1000, "only 1,000 seeds are counted");
    let used =
        found.candidates[0].blocks.iter().map(|it| (it.path.as_deref(), it.per_match, it.share));
    assert_eq!(
        used.collect::<Vec<_>>(),
        [
            (Some("blocks[1].then[0]"), 0.0, 0.0),
            (Some("blocks[1].else[0]"), 18.0, 1.0),
            (None, 0.0, 0.0)
        ]
    );
}

#[test]
fn each_other_reading_changes_one_option_of_the_chosen_rules() {
    let game = GameId::ROBOCON;
    let rules = json!({ "format": "sakusen-rules", "version": 1, "removed_sakura": "held", "start_face": 3 });
    let settings = Settings::check(&json!({ "rules": rules, "variation": 0.3 }), game).unwrap();
    let readings = other_readings(game, &settings);
    let changes: Vec<_> =
        readings.iter().map(|it| format!("{}={}", it.option, it.value).replace('"', "")).collect();
    assert_eq!(
        changes.join(" "),
        "stage=league zone_room=1 keep_half_bloom=false standing_weeds=free standing_weeds=retry_only \
         shelter_allows_placing=false removed_sakura=dropped tie=draw"
    );
    for reading in readings {
        let rules = settings.rules.as_ref().unwrap().with(&reading.option, reading.value).unwrap();
        assert_eq!(reading.settings, Settings { rules: Some(rules), ..settings.clone() });
    }
}

#[test]
fn each_opponent_drives_its_own_robot_under_each_candidates_settings() {
    let on = |robot: &str| strategy(json!({ "robot": robot, "blocks": preset(2).blocks() }));
    let opponents = [on("robots/rookie"), on("robots/sprinter"), preset(2)];
    let fast =
        Settings::check(&json!({ "red_robot": "robots/sprinter" }), GameId::ROBOCON).unwrap();
    let candidates =
        [Settings::default(), fast].map(|settings| Candidate::new(preset(3), settings));
    let found =
        results(&Evaluation::new(candidates.to_vec(), opponents.to_vec(), seeds(0, 30)).unwrap());
    for (candidate, standing) in candidates.iter().zip(found.candidates) {
        for (opponent, row) in opponents.iter().zip(standing.opponents) {
            let mut contest =
                prepare_match([&candidate.strategy, opponent], &candidate.settings).unwrap();
            let won =
                seeds(0, 30).iter().filter(|&seed| contest.play(seed).winner == Some(Side::Red));
            assert_eq!(row.counts.wins, won.count() as u64);
        }
    }
}

#[test]
fn every_game_has_its_own_built_in_groups() {
    for game in GameId::all() {
        let [top8, presets, standard] = ["top8", "presets", "standard"].map(|name| {
            let members = library::group_for(name, game);
            assert!(members.iter().all(|entry| entry.document().game() == game));
            members.iter().map(|entry| &entry.id).collect::<Vec<_>>()
        });
        assert_eq!(top8.len(), presets.len().min(8), "{game:?}");
        assert!(top8.iter().all(|id| presets.contains(id)) && standard.starts_with(&presets));
        assert_eq!(library::group(&format!("{}/top8", game.name())).len(), top8.len());
    }
}
