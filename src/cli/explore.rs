//! `explore`: one strategy against some opponents.

use sakusen::base::Text;
use sakusen::base::json::to_json;
use sakusen::files::Strategy;
use sakusen::language::Block;
use sakusen::text;
use sakusen::tools::evaluation::{
    Candidate, Evaluation, Reading, Results, Standing, other_readings,
};
use serde_json::{Value, json};

use crate::console::Console;
use crate::evaluation_args::EvaluationArgs;
use crate::failure::Failure;
use crate::figures;
use crate::roster::{Roster, subjects};

#[derive(clap::Args)]
pub struct Args {
    /// The strategy to measure. It plays red; in a game of turns, red on even seeds and blue on odd
    subject: String,
    /// Up to 1,000 strategies: files, folders, or built-in names such as top8 and presets [default: standard]
    #[arg(value_name = "OPPONENT")]
    opponents: Vec<String>,
    /// Also measure it under each other reading of the rules
    #[arg(long)]
    readings: bool,
    /// Also show how often each block was chosen
    #[arg(long, conflicts_with = "csv")]
    blocks: bool,
    /// Also show how the losses came about, each kind with a match to replay
    #[arg(long, conflicts_with = "csv")]
    losses: bool,
    #[command(flatten)]
    evaluation: EvaluationArgs,
}

pub fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    let shared = &args.evaluation;
    let [subject] = subjects([&args.subject], console)?;
    let roster = Roster::opponents(&args.opponents, subject.game(), console)?;
    let settings = shared.settings.load(subject.game(), console)?;
    let Roster { strategies, origins, rivals } = roster.with_rivals_under(&settings);
    let readings =
        if args.readings { other_readings(subject.game(), &settings) } else { Vec::new() };

    let under =
        |Reading { name, settings, .. }| Candidate { name, settings, strategy: subject.clone() };
    let mut candidates = vec![Candidate::new(subject.clone(), settings)];
    candidates.extend(readings.iter().cloned().map(under));
    let mut evaluation =
        Evaluation::new(candidates, strategies, shared.seeds)?.of_a_sample(rivals.is_some());
    if args.blocks || args.losses {
        evaluation = evaluation.with_details();
    }
    let results = evaluation.results(&shared.threads.play(evaluation.schedule(), console)?);

    if console.json {
        return console.print_json_in_lang(&as_json(args, &results, &readings, &origins));
    }
    if console.csv {
        return console.print_csv(&results.sheet());
    }
    let own = &results.candidates[0];
    let mut sections =
        vec![vec![console.words(&own.name)], rates(own, console), summary(own, console)];
    if own.mean.is_some() {
        sections.extend(args.readings.then(|| under_readings(&results.candidates[1..], console)));
        sections.extend(args.blocks.then(|| blocks(own, &subject, console)));
        sections.extend(args.losses.then(|| losses(own, &origins, console)));
    }
    sections.push(figures::footnotes(&results).iter().map(|line| console.words(line)).collect());
    sections.retain(|lines| !lines.is_empty());
    console.print(sections.join(&String::new()))
}

/// A standing as JSON without its details, where each opponent has its `file`.
pub fn standing_json(standing: &Standing, origins: &[String]) -> Value {
    let mut json = to_json(standing);
    for (place, row) in standing.opponents.iter().enumerate() {
        json["opponents"][place]["file"] = origins[row.index].as_str().into();
    }
    if let Some(members) = json.as_object_mut() {
        members.retain(|key, _| key != "blocks" && key != "losses");
    }
    json
}

fn as_json(args: &Args, results: &Results, readings: &[Reading], origins: &[String]) -> Value {
    let own = &results.candidates[0];
    let mut json = standing_json(own, origins);
    json["skipped"] = to_json(&results.skipped);
    if args.readings {
        let under = readings.iter().zip(&results.candidates[1..]).map(|(reading, standing)| {
            let mut json = standing_json(standing, origins);
            json["rules"] = json!({ &reading.option: reading.value });
            json
        });
        json["readings"] = under.collect();
    }
    if args.blocks {
        json["blocks"] = to_json(&own.blocks);
    }
    if args.losses {
        json["losses"] = to_json(&own.losses);
    }
    json["seeds"] = to_json(&results.seeds);
    json["matches"] = results.matches.into();
    json["model"] = results.model.into();
    json
}

/// The table of its rates against each opponent.
pub fn rates(own: &Standing, console: &Console) -> Vec<String> {
    let titles = [
        text!("相手", "Opponent"),
        text!("勝ち", "Won"),
        text!("分け", "Drawn"),
        text!("負け", "Lost"),
        text!("勝率", "Win rate"),
    ];
    let rows = own.opponents.iter().map(|row| {
        let counts =
            [row.counts.wins, row.counts.draws, row.counts.losses].map(|it| it.to_string());
        let rate = [figures::rate(row.rate), figures::bar(row.rate.rate)];
        [&[console.words(&row.name)][..], &counts, &rate].concat()
    });
    console.titled_table(&titles, rows)
}

/// The lines of its mean and its minimum.
pub fn summary(own: &Standing, console: &Console) -> Vec<String> {
    let Some((mean, (minimum, who))) =
        own.mean_rate().zip(own.minimum.zip(own.minimum_opponent.as_ref()))
    else {
        return vec![console.words(&text!(
            "試合できる相手がいないので、勝率はありません。",
            "There is no opponent left to play, so there is no win rate."
        ))];
    };
    let (mean, minimum) = (figures::rate_in_words(mean), figures::percent(minimum));
    let lines = [
        text!("平均 {mean}", "Mean    {mean}", mean),
        text!("最低 {minimum}（相手: {who}）", "Minimum {minimum}, against {who}", who),
    ];
    lines.iter().map(|line| console.words(line)).collect()
}

fn under_readings(standings: &[Standing], console: &Console) -> Vec<String> {
    if standings.is_empty() {
        let none = text!(
            "このゲームのルールに、ほかの読み方はありません。",
            "These rules have no other reading."
        );
        return vec![console.words(&none)];
    }
    let titles = [
        text!("ルールのほかの読み方", "Other reading of the rules"),
        text!("平均", "Mean"),
        text!("最低", "Minimum"),
        text!("平均の差", "Change"),
    ];
    let rows = standings.iter().filter_map(|standing| {
        let difference = standing.difference?;
        Some(vec![
            console.words(&standing.name),
            figures::rate(standing.mean_rate()?),
            figures::percent(standing.minimum?),
            figures::change(difference),
            console.words(&difference.label()),
        ])
    });
    console.titled_table(&titles, rows)
}

fn blocks(own: &Standing, subject: &Strategy, console: &Console) -> Vec<String> {
    let titles =
        [text!("ブロック", "Block"), text!("1 試合あたり", "A match"), text!("割合", "Share")];
    let mut lines = Vec::new();
    outline(subject, subject.blocks(), 0, &mut lines);
    lines.push((text!("（実行できるブロックがない）", "(no block is doable)"), true));
    let mut uses = own.blocks.iter();
    let rows = lines.iter().map(|(words, is_counted)| {
        let counted = is_counted.then(|| uses.next()).flatten();
        let figures =
            counted.map(|it| [format!("{:.2}", it.per_match), figures::percent(it.share)]);
        [console.words(words)].into_iter().chain(figures.into_iter().flatten()).collect()
    });
    console.titled_table(&titles, rows)
}

/// Adds a line for each enabled block, and says of each whether it is an action.
fn outline(subject: &Strategy, blocks: &[Block], depth: usize, lines: &mut Vec<(Text, bool)>) {
    let indent = "  ".repeat(depth);
    for block in blocks.iter().filter(|block| block.is_enabled()) {
        let words = block.in_words(subject.game().catalogue());
        let line = text!("{indent}{words}", "{indent}{words}", words);
        lines.push((line, block.call().is_some()));
        for (key, inside) in block.lists().filter(|(_, inside)| !inside.is_empty()) {
            if key == "else" {
                lines.push((text!("{indent}でなければ", "{indent}else"), false));
            }
            outline(subject, inside, depth + 1, lines);
        }
    }
}

fn losses(own: &Standing, origins: &[String], console: &Console) -> Vec<String> {
    if own.losses.is_empty() {
        return vec![console.words(&text!("負けた試合はありません。", "No match was lost."))];
    }
    let titles = [
        text!("相手の勝ち方", "How the opponent won"),
        text!("試合", "Matches"),
        text!("平均得点", "Mean score"),
        text!("例の相手", "For example"),
        text!("シード", "Seed"),
    ];
    let rows = own.losses.iter().map(|kind| {
        vec![
            console.words(&kind.ruling),
            kind.count.to_string(),
            format!("{:.0} : {:.0}", kind.score[0], kind.score[1]),
            origins[own.opponents[kind.opponent].index].clone(),
            kind.seed.to_string(),
        ]
    });
    console.titled_table(&titles, rows)
}
