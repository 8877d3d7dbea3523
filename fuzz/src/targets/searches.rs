//! A search's requests, checkpoints, jobs and results. The inputs are their bodies, sealed here.

use sakusen::MODEL_VERSION;
use sakusen::base::json::to_json;
use sakusen::play::MatchHash;
use sakusen::tools::search::{Done, Job, Search, SearchRequest};
use sakusen::tools::work::Resumable;
use sakusen::tools::work::Work;
use serde_json::{Value, json};

use super::{Target, accepted, json_in, texts};

pub const JOB: Target = Target { name: "search-job", run: job, seeds: jobs };
pub const CHECKPOINT: Target = Target { name: "search-state", run: state, seeds: states };

/// A job is only run if it asks for no more matches, or seeds, than this.
const CHEAP: u64 = 100;

fn hash(body: &Value) -> String {
    MatchHash::default().then(body).to_string()
}

fn sealed(format: &str, body: &Value) -> String {
    let (format, model) = (format!("sakusen-{format}"), MODEL_VERSION);
    json!({ "format": format, "version": 2, "model": model, "hash": hash(body), "body": body })
        .to_string()
}

fn body(sealed: &str) -> Value {
    json_in(sealed.as_bytes()).unwrap()["body"].take()
}

/// One of each kind of search, as small as can be.
fn requests() -> Vec<Value> {
    let strategy = |game, block: Value| json!({ "format": "sakusen-strategy", "game": game, "blocks": [block] });
    let rock = strategy("janken", json!({ "do": "throw", "hand": "rock" }));
    let mixed = strategy("janken", json!({ "do": "weighted", "rock": 5, "paper": 2 }));
    let die = strategy("robocon", json!({ "do": "set_die" }));
    let throws = json!({ "rules": { "format": "sakusen-rules", "game": "janken", "throws": 3 } });
    let seconds = json!({ "rules": { "format": "sakusen-rules", "match_seconds": 10, "removed_sakura": "held" } });
    let mut requests = vec![
        json!({ "search": "tree", "opponents": [rock, mixed], "settings": throws, "matches": 40 }),
        json!({ "search": "tune", "subject": mixed, "opponents": [rock], "settings": throws, "matches": 40 }),
        json!({ "search": "coevolve", "game": "janken", "generations": 2, "settings": throws, "matches": 60 }),
        json!({ "search": "designs", "designs": [2, 3], "opponents": [die], "settings": seconds, "matches": 620 }),
        json!({ "search": "advise", "robots": [{}, { "speed": 2 }], "opponents": [die], "settings": seconds, "matches": 40 }),
        json!({ "search": "rivals", "teams": 2, "matches": 20 }),
    ];
    for request in &mut requests {
        request["report_seeds"] = json!({ "start": 0, "end": 3 });
        request["max_blocks"] = 4.into();
    }
    requests
}

/// Before each step of each search, and after its last: its request, checkpoint, jobs and results.
fn steps() -> Vec<Value> {
    let mut steps = Vec::new();
    for request in requests() {
        let mut search = Search::new(SearchRequest::check(&request).unwrap()).unwrap();
        loop {
            let (checkpoint, jobs) =
                (body(str::from_utf8(&search.checkpoint()).unwrap()), search.jobs());
            let results: Vec<_> = jobs.iter().map(|job| job.run().unwrap()).collect();
            steps.push(json!({
                "request": request, "checkpoint": checkpoint, "results": results, "jobs": jobs
            }));
            if search.is_finished() {
                break;
            }
            results.into_iter().for_each(|done| search.hand_in(done).unwrap());
        }
    }
    steps
}

fn jobs() -> Vec<Vec<u8>> {
    texts(steps().iter().filter_map(|step| step["jobs"].get(0)))
}

fn job(input: &[u8]) -> Option<()> {
    let job = accepted(Job::parse(&sealed("job", &json_in(input)?)))?;
    assert_eq!(Job::parse(&job.to_text()).unwrap().to_text(), job.to_text());
    if is_cheap(&to_json(&job)) {
        let done = accepted(job.run())?.to_text();
        assert_eq!(Done::parse(&done).unwrap().to_text(), done);
    }
    Some(())
}

fn is_cheap(json: &Value) -> bool {
    let number = |key: &str| json[key].as_u64().unwrap_or(0);
    let asked = ["matches", "budget", "throws"].map(number);
    let members = json.as_object().into_iter().flat_map(|members| members.values());
    asked.into_iter().chain([number("end").saturating_sub(number("start"))]).all(|it| it <= CHEAP)
        && members.chain(json.as_array().into_iter().flatten()).all(is_cheap)
}

fn states() -> Vec<Vec<u8>> {
    texts(steps().into_iter().map(|mut step| {
        step["jobs"].take();
        step
    }))
}

/// Resumes the checkpoint as one of the request, and hands in the results.
fn state(input: &[u8]) -> Option<()> {
    let mut json = json_in(input)?;
    let request = accepted(SearchRequest::check(&json["request"]))?;
    let name = Value::from(hash(&to_json(&request)));
    *json.pointer_mut("/checkpoint/search")? = name.clone();
    let checkpoint = sealed("checkpoint", &json["checkpoint"]);
    let mut search = accepted(Search::resume(request.clone(), checkpoint.as_bytes()))?;
    for mut result in json["results"].as_array()?.clone() {
        *result.pointer_mut("/ticket/search")? = name.clone();
        accepted(search.hand_in(accepted(Done::parse(&sealed("job-result", &result)))?))?;
    }
    let written = search.checkpoint();
    assert_eq!(Search::resume(request, &written).unwrap().checkpoint(), written);
    search.so_far();
    if let Some(job) = search.jobs().first().filter(|job| is_cheap(&to_json(job))) {
        accepted(job.run());
    }
    search.stop();
    search.findings(Some("sakusen"));
    Some(())
}
