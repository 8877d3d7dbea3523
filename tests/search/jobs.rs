//! Jobs and checkpoints.

use sakusen::files::RobotRef;
use sakusen::tools::search::{Done, Job, Search, SearchKind, SearchRequest};
use sakusen::tools::work::Resumable;
use sakusen::tools::work::Work;

use crate::search::{built_in, request, run, step};

fn one_of_each() -> [SearchRequest; 6] {
    let opponents = ["presets/01", "presets/03"];
    [
        request(SearchKind::Tree, &opponents, 4000),
        SearchRequest {
            subject: built_in(&["presets/07"]).pop(),
            ..request(SearchKind::Tune, &opponents, 4000)
        },
        SearchRequest { generations: 2, ..request(SearchKind::Coevolve, &[], 3000) },
        SearchRequest {
            designs: vec![1, 62],
            report_seeds: "0..2".parse().unwrap(),
            ..request(SearchKind::Designs, &[], 62 * 300)
        },
        SearchRequest {
            robots: ["-die", "robots/standard"].map(|name| RobotRef::Named(name.into())).into(),
            ..request(SearchKind::Advise, &opponents[..1], 1000)
        },
        SearchRequest { teams: 4, ..request(SearchKind::Rivals, &[], 1000) },
    ]
}

#[test]
fn a_search_is_the_same_with_its_jobs_sent_as_text_in_reverse_and_resumed_after_each() {
    for request in one_of_each() {
        let mut search = Search::new(request.clone()).unwrap();
        while let Some(job) = search.jobs().pop() {
            let done = Job::parse(&job.to_text()).unwrap().run().unwrap().to_text();
            for _ in 0..2 {
                search.hand_in(Done::parse(&done).unwrap()).unwrap();
            }
            search = Search::resume(request.clone(), &search.checkpoint()).unwrap();
        }
        assert!(search.progress().done <= search.progress().planned);
        assert_eq!(search.findings(None), Some(run(request)));
    }
}

#[test]
fn a_checkpoint_of_another_search_or_version_or_a_damaged_one_is_refused() {
    let [request, ..] = one_of_each();
    let mut search = Search::new(request.clone()).unwrap();
    step(&mut search);
    let saved = String::from_utf8(search.checkpoint()).unwrap();
    let other_opponents = SearchRequest { opponents: built_in(&["presets/02"]), ..request.clone() };
    for (request, text, part) in [
        (&SearchRequest { seed: 1.into(), ..request.clone() }, &*saved, "another search"),
        (&SearchRequest { matches: 4001, ..request.clone() }, &saved, "another search"),
        (&other_opponents, &saved, "another search"),
        (&request, &saved.replacen("\"version\":2", "\"version\":99", 1), "another version"),
        (&request, &saved.replacen("\"round\":1", "\"round\":2", 1), "cut short or changed"),
        (&request, &saved[..saved.find("\"lines\"").unwrap()], "cut short or changed"),
        (&request, &search.jobs()[0].to_text(), "not a search's checkpoint"),
    ] {
        let refusal = Search::resume(request.clone(), text.as_bytes()).err().unwrap().to_string();
        assert!(refusal.contains(part), "{refusal}");
    }
}

#[test]
fn the_result_of_another_searchs_job_is_refused() {
    let [tree, tune, ..] = one_of_each().map(|request| Search::new(request).unwrap());
    let (mut search, done) = (tree, tune.jobs()[0].run().unwrap());
    assert!(search.hand_in(done).unwrap_err().to_string().contains("not waiting for this"));
}
