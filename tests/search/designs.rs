//! The search over designs.

use sakusen::files::RobotRef;
use sakusen::tools::evaluation::{Candidate, Evaluation, Verdict};
use sakusen::tools::search::{DesignRanking, SearchFindings, SearchKind, SearchRequest};

use crate::search::{request, run};

fn search(designs: &[u64]) -> (SearchRequest, DesignRanking) {
    let request = request(SearchKind::Designs, &["presets/01", "presets/02"], 62 * 1500);
    let request = SearchRequest { designs: designs.to_vec(), ..request };
    let SearchFindings::Designs(found) = run(request.clone()) else { panic!("not a ranking") };
    (request, found)
}

#[test]
fn the_means_and_the_ties_are_those_of_a_comparison() {
    let (request, found) = search(&[1, 2, 7, 11, 30, 61, 62]);
    assert!(found.ranking.is_sorted_by(|a, b| a.mean >= b.mean));
    let candidates: Vec<_> = (found.ranking.iter())
        .map(|place| Candidate::new(place.strategy.clone(), Default::default()))
        .collect();
    for (first, place) in found.ranking.iter().enumerate() {
        let all = [&candidates[first..=first], &candidates].concat();
        let evaluation =
            Evaluation::new(all, request.opponents.clone(), request.report_seeds).unwrap();
        let standings = evaluation.results(&evaluation.schedule().play_all()).candidates;
        let is_tied =
            |rank: &usize| standings[*rank].difference.unwrap().verdict == Verdict::TooClose;
        let tied: Vec<_> = (1..=7).filter(|&rank| rank != place.rank).filter(is_tied).collect();
        assert_eq!((standings[0].mean_rate(), &tied), (Some(place.rate()), &place.tied_with));
        assert_eq!(place.strategy.file().robot, Some(RobotRef::Named(place.design.clone())));
    }
}

#[test]
fn a_design_comes_out_the_same_alone() {
    let tree = |designs| search(designs).1.ranking.into_iter().find(|it| it.number == 7).unwrap();
    assert_eq!(tree(&[7]).strategy, tree(&[3, 7]).strategy);
}
