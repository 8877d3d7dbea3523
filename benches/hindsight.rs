//! What a review and a suggestion cost in plain matches, and whether reviews and cards keep their
//! word: `cargo bench --bench hindsight`.

use std::hint::black_box;
use std::time::Instant;

use sakusen::base::Seed;
use sakusen::files::rivals::Rivals;
use sakusen::files::{MatchRequest, Settings, Strategy, library, prepare_match};
use sakusen::play::Takeover;
use sakusen::tools::coaching::{Briefing, Card};
use sakusen::tools::review::{Mistake, Reviewing};
use sakusen::tools::search::suggest::{SuggestRequest, Suggesting};
use sakusen::tools::work::{Slice, Work};
use serde_json::json;

/// A better line is played again on so many lucks, none of which its review has seen.
const LUCKS: u32 = 400;

fn main() {
    let preset = |number| library::strategy(&format!("presets/{number:02}")).unwrap();
    let presets: Vec<Strategy> = (1..=36).map(preset).collect();
    let rivals = Rivals::check(&json!({ "teams": [] })).unwrap();
    let [mut reviews, mut suggestions, mut gaps, mut cards] = [(); 4].map(|()| Vec::new());
    for (number, own) in presets.iter().enumerate() {
        // Measured anew each time, since the machine's speed drifts.
        let plain = plain_match(&presets);
        let json = json!({ "red": own, "blue": presets[(number + 11) % 36], "seed": number });
        let request = MatchRequest::check(&json).unwrap();
        let (moments, seconds) = timed(|| review(&request));
        reviews.push(seconds / plain);
        gaps.extend(moments.iter().map(|it| 100.0 * (it.rate - played_rate(&request, it))));
        let (found, seconds) = timed(|| first_suggestion(own, &rivals));
        suggestions.extend(found.then_some(seconds / plain));
        let (strategy, rivals) = (own.clone(), rivals.clone());
        let card = Card::of(&Briefing { strategy, settings: Settings::default(), rivals });
        cards.push(100.0 * card.unwrap().coverage);
    }
    print_spread("plain matches for a review", reviews);
    print_spread("plain matches until the first suggestion", suggestions);
    print_spread("% of decisions on the card", cards);
    println!(
        "better lines overstate by {:.2} points",
        gaps.iter().sum::<f64>() / gaps.len() as f64
    );
    print_spread("points between a claim and its line", gaps.iter().map(|it| it.abs()).collect());
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64())
}

/// The seconds of a match between two presets, where each pairing is warm.
fn plain_match(presets: &[Strategy]) -> f64 {
    const SEEDS: u32 = 500;
    let play = |pair: &[Strategy]| {
        let mut contest = prepare_match([&pair[0], &pair[1]], &Settings::default()).unwrap();
        (0..SEEDS).for_each(|seed| _ = black_box(contest.play(seed.into())));
    };
    timed(|| presets.windows(2).for_each(play)).1 / f64::from(SEEDS) / (presets.len() - 1) as f64
}

fn review(request: &MatchRequest) -> Vec<Mistake> {
    let mut work = Reviewing::new(request.clone(), request.record().unwrap(), None).unwrap();
    work.finish().unwrap();
    work.findings().moments
}

fn played_rate(request: &MatchRequest, mistake: &Mistake) -> f64 {
    let (mut contest, line) = (request.prepare().unwrap(), mistake.line.as_ref().unwrap());
    let points = |luck: u32| {
        let takeover = Takeover { luck: Some(luck.into()), ..line.clone() };
        let record = contest.take_over(request.seed, &takeover).unwrap();
        f64::from(contest.replay_of(record).unwrap().report().outcome.points(line.side))
    };
    (0..LUCKS).map(points).sum::<f64>() / f64::from(2 * LUCKS)
}

/// Works until one is confirmed, and says whether one was.
fn first_suggestion(subject: &Strategy, rivals: &Rivals) -> bool {
    let mut work = Suggesting::new(SuggestRequest {
        subject: subject.clone(),
        opponents: Vec::new(),
        rivals: Some(rivals.clone()),
        settings: Settings::default(),
        seed: Seed::from(0),
        matches: None,
        turning: None,
    })
    .unwrap();
    let run = work.runner().unwrap();
    while let Some(job) = work.take() {
        work.hand_in(run(job, Slice::ENDLESS).unwrap()).unwrap();
        if !work.findings().suggestions.is_empty() {
            return true;
        }
    }
    false
}

fn print_spread(what: &str, mut values: Vec<f64>) {
    values.sort_by(f64::total_cmp);
    let count = values.len();
    let [least, median, most] = [0, count / 2, count - 1].map(|at| values[at]);
    println!("{what}: median {median:.1}, from {least:.1} to {most:.1}, of {count}");
}
