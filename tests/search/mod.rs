//! The searches, on small budgets.

mod advice;
mod command;
mod designs;
mod jobs;
mod mixes;
mod rivals;
mod shipped;
mod suggest;
mod trees;
mod tuning;

use sakusen::files::{GameId, Settings, Strategy, library};
use sakusen::tools::evaluation::{Candidate, Evaluation, Seeds, Standing};
use sakusen::tools::search::{Search, SearchFindings, SearchKind, SearchRequest};
use sakusen::tools::work::Work;

fn built_in(names: &[&str]) -> Vec<Strategy> {
    names.iter().map(|name| library::strategy(name).unwrap()).collect()
}

fn group(name: &str) -> Vec<Strategy> {
    library::group(name).iter().map(|entry| Strategy::parse(entry.bytes).unwrap()).collect()
}

/// A request against built-in `opponents`, measured on 50 seeds and against them alone.
fn request(search: SearchKind, opponents: &[&str], matches: u64) -> SearchRequest {
    let opponents = built_in(opponents);
    let game = GameId::or_implied(opponents.first().map(Strategy::game));
    let report_seeds = Seeds::new(10_000, 10_050).unwrap();
    SearchRequest {
        opponents,
        matches,
        report_seeds,
        appraises: false,
        ..SearchRequest::new(search, game)
    }
}

fn step(search: &mut Search) {
    for job in search.jobs() {
        search.hand_in(job.run().unwrap()).unwrap();
    }
}

fn finish(mut search: Search) -> SearchFindings {
    search.finish().unwrap();
    search.findings(None).unwrap()
}

fn run(request: SearchRequest) -> SearchFindings {
    finish(Search::new(request).unwrap())
}

/// What `explore` says of `strategy`, which shares no counting with the searches.
fn explored(
    subject: &Strategy,
    opponents: &[Strategy],
    settings: &Settings,
    seeds: Seeds,
) -> Standing {
    let candidate = Candidate::new(subject.clone(), settings.clone());
    let evaluation = Evaluation::against_all(vec![candidate], opponents.to_vec(), seeds).unwrap();
    evaluation.results(&evaluation.schedule().play_all()).candidates.remove(0)
}
