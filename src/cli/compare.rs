//! `compare`: two strategies against the same opponents, seed by seed.

use sakusen::base::Text;
use sakusen::text;
use sakusen::tools::evaluation::{Candidate, Difference, Evaluation, Results, Standing, Verdict};
use serde_json::{Value, json};

use crate::console::Console;
use crate::evaluation_args::EvaluationArgs;
use crate::explore::standing_json;
use crate::failure::Failure;
use crate::figures;
use crate::roster::{Roster, subjects};

#[derive(clap::Args)]
pub struct Args {
    /// One strategy, such as the new one. Differences are A less B
    a: String,
    /// The strategy to compare it with
    b: String,
    /// Up to 1,000 strategies that both meet; one that is the same as A or B is skipped [default: standard]
    #[arg(value_name = "OPPONENT")]
    opponents: Vec<String>,
    #[command(flatten)]
    evaluation: EvaluationArgs,
}

pub fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    let shared = &args.evaluation;
    let [a, b] = subjects([&args.a, &args.b], console)?;
    let roster = Roster::opponents(&args.opponents, a.game(), console)?;
    let settings = shared.settings.load(a.game(), console)?;
    let Roster { strategies, origins, rivals } = roster.with_rivals_under(&settings);
    let same = a.is_same_as(&b);
    let candidates = [b, a].map(|strategy| Candidate::new(strategy, settings.clone()));
    let evaluation =
        Evaluation::new(candidates.into(), strategies, shared.seeds)?.of_a_sample(rivals.is_some());
    let mut results = evaluation.results(&shared.threads.play(evaluation.schedule(), console)?);
    results.candidates.reverse();

    if console.json {
        return console.print_json_in_lang(&as_json(&results, &origins));
    }
    if console.csv {
        return console.print_csv(&results.sheet());
    }
    let (a, b) = (&results.candidates[0], &results.candidates[1]);
    let words = |lines: Vec<Text>| lines.iter().map(|line| console.words(line)).collect();
    let mut sections: Vec<Vec<String>> = vec![
        vec![format!("A: {}", console.words(&a.name)), format!("B: {}", console.words(&b.name))],
        rates(a, b, console),
        words(conclusion(a, b, same)),
        words(figures::footnotes(&results)),
    ];
    sections.retain(|lines| !lines.is_empty());
    console.print(sections.join(&String::new()))
}

fn as_json(results: &Results, origins: &[String]) -> Value {
    let (a, b) = (&results.candidates[0], &results.candidates[1]);
    json!({
        "verdict": a.difference.map(|it| it.verdict),
        "difference": a.difference.map(|it| it.change),
        "standard_error": a.difference.map(|it| it.standard_error),
        "interval": a.difference.map(|it| it.interval),
        "a": standing_json(a, origins),
        "b": standing_json(b, origins),
        "skipped": results.skipped,
        "seeds": results.seeds,
        "matches": results.matches,
        "model": results.model,
    })
}

fn rates(a: &Standing, b: &Standing, console: &Console) -> Vec<String> {
    let titles = [text!("相手", "Opponent"), Text::same("A"), Text::same("B"), Text::same("A − B")];
    let row = |name: &Text, rates: [Option<_>; 2], difference: Option<Difference>| {
        let [a, b] = rates.map(|rate| rate.map(figures::rate));
        Some(vec![console.words(name), a?, b?, figures::change(difference?)])
    };
    let pairs = a.opponents.iter().zip(&b.opponents);
    let rows = pairs.map(|(a, b)| row(&a.name, [Some(a.rate), Some(b.rate)], a.difference));
    let mean = row(&text!("平均", "Mean"), [a, b].map(Standing::mean_rate), a.difference);
    console.titled_table(&titles, rows.chain([mean]).flatten())
}

fn conclusion(a: &Standing, b: &Standing, same: bool) -> Vec<Text> {
    if same {
        return vec![text!("A と B は同じ作戦です。", "A and B are the same strategy.")];
    }
    let Some(difference) = a.difference else {
        return vec![text!(
            "試合できる相手がいないので、比べられません。ほかの相手を指定してください。",
            "There is no opponent left for both to meet; name some others."
        )];
    };
    let (a, b) = (&a.name, &b.name);
    let verdict = match difference.verdict {
        Verdict::Better => text!("A（{a}）のほうが強いと言えます。", "A ({a}) is better.", a),
        Verdict::Worse => text!("B（{b}）のほうが強いと言えます。", "B ({b}) is better.", b),
        Verdict::TooClose if difference.interval == [0.0; 2] => {
            text!("どのシードでも成績は同じでした。", "They did equally well on every seed.")
        }
        Verdict::TooClose => text!(
            "差があるとは言えません。--seeds を 4 倍にすると、誤差は半分になります。",
            "Too close to tell. Four times as many --seeds halve the error."
        ),
    };
    let change = figures::change_in_words(difference);
    vec![text!("A − B = {change}", "A − B = {change}", change), verdict]
}
