//! The search over designs.

use sakusen::files::{GameId, RobotRef, Settings};
use sakusen::tools::search::{
    DesignRanking, DesignTree, SearchFindings, SearchKind, SearchRequest,
};

use crate::search::{explored, group, request, run};

fn search(opponents: &[&str], designs: &[u64]) -> (SearchRequest, DesignRanking) {
    let (designs, report_seeds) = (designs.to_vec(), "10000..10010".parse().unwrap());
    let request = SearchRequest {
        designs,
        report_seeds,
        ..request(SearchKind::Designs, opponents, 62 * 3000)
    };
    let SearchFindings::Designs(found) = run(request.clone()) else { panic!("not a ranking") };
    (request, found)
}

#[test]
fn designs_meet_each_other_under_both_readings_and_the_standard_strategies_beside() {
    let (request, found) = search(&[], &[1, 30, 62]);
    assert!(found.ranking.is_sorted_by(|a, b| a.mean >= b.mean));
    let readings = Settings::default().each_reading(GameId::ROBOCON);
    for place in &found.ranking {
        let mut sum = 0.0;
        for reading in &readings {
            let name = &reading.choice.name;
            let all: Vec<_> =
                found.ranking.iter().map(|it| it.readings[name].strategy.clone()).collect();
            let DesignTree { rate, strategy, .. } = &place.readings[name];
            let measured = explored(strategy, &all, &reading.settings, request.report_seeds);
            assert_eq!(measured.mean, Some(*rate));
            sum += rate;
        }
        assert!((place.mean - sum / 2.0).abs() < 1e-9);
        let standard =
            explored(&place.strategy, &group("standard"), &request.settings, request.report_seeds);
        assert_eq!(standard.mean, Some(place.standard));
        assert_eq!(place.strategy.file().robot, Some(RobotRef::Named(place.design.clone())));
    }
}

#[test]
fn named_opponents_take_the_place_of_the_league_and_a_tie_needs_overlapping_figures() {
    let (request, found) = search(&["presets/03", "presets/04"], &[1, 2, 62]);
    for place in &found.ranking {
        let standing =
            explored(&place.strategy, &request.opponents, &request.settings, request.report_seeds);
        assert_eq!(standing.mean, Some(place.readings["dropped"].rate));
        for other in place.tied_with.iter().map(|rank| &found.ranking[rank - 1]) {
            assert!(other.tied_with.contains(&place.rank));
            assert!(
                other.interval[0] <= place.interval[1] + 0.1
                    && place.interval[0] <= other.interval[1] + 0.1
            );
        }
    }
}
