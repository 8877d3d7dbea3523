//! `sensitivity`: which of a robot's numbers to improve first.

use sakusen::base::Seed;
use sakusen::base::Text;
use sakusen::files::rivals::{Half, Rivals};
use sakusen::text;
use sakusen::tools::evaluation::Candidate;
use sakusen::tools::search::{Search, SearchFindings, SearchRequest};
use sakusen::tools::sensitivity::{
    ADAPTING_MATCHES, Curve, Effect, Findings, Sensitivity, TUNING_MATCHES, Trial,
};

use crate::console::Console;
use crate::evaluation_args::EvaluationArgs;
use crate::failure::Failure;
use crate::figures;
use crate::match_args::seed;
use crate::progress::Bar;
use crate::roster::subjects;
use crate::search_args::{budget, opponents, searchable};

#[derive(clap::Args)]
pub struct Args {
    /// The strategy whose robot is changed. It plays red, on --red-robot or else its own robot
    subject: String,
    /// Up to 1,000 strategies, whose robots never change [default: rivals]
    #[arg(value_name = "OPPONENT")]
    opponents: Vec<String>,
    /// Try one number or function over its range, such as speed, seconds.place or removal
    #[arg(long, value_name = "KEY")]
    curve: Option<String>,
    /// Keep the strategy as it is, in place of adapting a plan to each robot
    #[arg(long, conflicts_with_all = ["tune", "matches"])]
    fixed_plan: bool,
    /// Keep the strategy's blocks, and only tune their numbers for each robot
    #[arg(long)]
    tune: bool,
    /// The budget of each robot's search [default: 100,000, or 20,000 with --tune]
    #[arg(long, value_name = "N", value_parser = budget)]
    matches: Option<u64>,
    /// The number that fixes the search's own luck, below 2^53
    #[arg(long, value_name = "N", default_value = "0", value_parser = seed, allow_negative_numbers = true)]
    seed: Seed,
    #[command(flatten)]
    evaluation: EvaluationArgs,
}

pub fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    let shared = &args.evaluation;
    let [subject] = subjects([&args.subject], console)?;
    let mut roster = opponents(&args.opponents, Some(subject.game()), console)?;
    let settings = shared.settings.load(subject.game(), console)?;
    let rivals = roster.rivals.clone().map(searchable).transpose()?;
    roster.rivals.iter_mut().for_each(|named| named.half = Some(Half::Unseen));
    let opponents = roster.with_rivals_under(&settings).strategies;
    let subject = Candidate::new(subject, settings);
    let study = Sensitivity::new(&subject, opponents, shared.seeds, args.curve.as_deref())?;
    let study = suited(study.of_a_sample(rivals.is_some()), rivals, args, console)?;
    let findings = study.findings(&shared.threads.play(study.schedule(), console)?);

    if console.json {
        return console.print_json_in_lang(&findings);
    }
    if console.csv {
        return console.print_csv(&findings.sheet());
    }
    let words = |lines: &[Text]| lines.iter().map(|line| console.words(line)).collect();
    let mut sections: Vec<Vec<String>> = vec![
        words(&heading(&findings)),
        steps(text!("数値", "Number"), &findings.numbers, console),
        steps(text!("機能", "Function"), &findings.functions, console),
        findings.curve.iter().flat_map(|it| curve(it, console)).collect(),
        words(&findings.conclusions),
        words(&findings.caveats),
    ];
    sections.retain(|lines| !lines.is_empty());
    console.print(sections.join(&String::new()))
}

/// `study` with the strategy for each robot that `args` ask for.
fn suited(
    study: Sensitivity,
    rivals: Option<Rivals>,
    args: &Args,
    console: &Console,
) -> Result<Sensitivity, Failure> {
    let found = |request: SearchRequest| -> Result<_, Failure> {
        let mut search = Search::new(SearchRequest { seed: args.seed, ..request })?;
        args.evaluation.threads.drive(&mut search, &Bar::of_matches(console), |_| Ok(()))?;
        Ok(search.findings(None))
    };
    if args.fixed_plan {
        return Ok(study);
    } else if !args.tune {
        let Some(SearchFindings::Adapt(adapted)) =
            found(study.adapting(args.matches.unwrap_or(ADAPTING_MATCHES), rivals))?
        else {
            unreachable!("plans were asked for")
        };
        return Ok(study.adapted(adapted)?);
    }
    let mut strategies = Vec::new();
    for request in study.tunings(args.matches.unwrap_or(TUNING_MATCHES), rivals) {
        let Some(SearchFindings::Tune(tuning)) = found(request)? else {
            unreachable!("a tuning was asked for")
        };
        strategies.push(tuning.strategy);
    }
    Ok(study.with_strategies(strategies)?)
}

fn heading(findings: &Findings) -> Vec<Text> {
    let Findings { subject, seeds, matches, .. } = findings;
    let (base, opponents) = (figures::rate_in_words(findings.base), findings.opponents.len());
    let mut lines = vec![
        text!(
            "{subject}: いまの機体での勝率 {base}",
            "{subject}: {base} on the robot as it is",
            subject,
            base
        ),
        text!(
            "相手 {opponents} 個、シード {seeds}、{matches} 試合。差の単位はポイント（%）です。",
            "Opponents: {opponents}. Seeds {seeds}, {matches} matches. Gains are in percentage points."
        ),
    ];
    if !findings.skipped.is_empty() {
        let names = Text::join(&findings.skipped, &text!("、", ", "));
        lines.push(text!(
            "同じ作戦なので除いた相手: {names}",
            "Skipped as the same strategy: {names}",
            names
        ));
    }
    lines
}

fn steps(kind: Text, effects: &[Effect], console: &Console) -> Vec<String> {
    let gain = text!("勝率の差", "Gain");
    let titles = [
        kind,
        text!("いま", "Now"),
        text!("改良", "Better"),
        gain.clone(),
        Text::default(),
        text!("悪化", "Worse"),
        gain,
    ];
    let rows = effects.iter().map(|effect| {
        let step = |trial: &Option<Trial>| match trial {
            Some(it) => [
                console.words(&it.words),
                figures::change(it.gain),
                console.words(&it.sign.label()),
            ],
            None => ["-".to_owned(), String::new(), String::new()],
        };
        let name = format!("{} ({})", console.words(&effect.label), effect.name);
        [&[name, console.words(&effect.now.words)][..], &step(&effect.better), &step(&effect.worse)]
            .concat()
    });
    console.titled_table(&titles, rows)
}

fn curve(curve: &Curve, console: &Console) -> Vec<String> {
    let titles = [
        curve.label.clone(),
        text!("勝率", "Win rate"),
        Text::default(),
        text!("いまとの差", "Gain"),
    ];
    let rows = curve.points.iter().enumerate().map(|(at, point)| {
        let compared = if at == curve.now {
            [String::new(), console.words(&text!("← いま", "← now"))]
        } else {
            [figures::change(point.gain), console.words(&point.sign.label())]
        };
        let rate = point.mean.rate;
        let own = [console.words(&point.words), figures::percent(rate), figures::bar(rate)];
        [&own[..], &compared].concat()
    });
    console.titled_table(&titles, rows)
}
