//! `tune`: better numbers for a strategy's own blocks.

use std::path::PathBuf;

use sakusen::base::Text;
use sakusen::text;
use sakusen::tools::search::{Measured, SearchFindings, SearchKind, Tuning};

use crate::console::Console;
use crate::failure::Failure;
use crate::output::Output;
use crate::search_args::{SearchArgs, command, opponents};
use crate::search_run::{appraisal, footnotes, write_strategy};
use crate::{figures, inputs};

#[derive(clap::Args)]
pub struct Args {
    /// The strategy whose numbers to improve
    subject: String,
    /// Up to 1,000 strategies: files, folders, or built-in names such as presets [default: rivals, or in other games standard]
    #[arg(value_name = "OPPONENT")]
    opponents: Vec<String>,
    /// The strategy file to write. It has the old numbers unless the new ones are shown to be better
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    let Args { output, search, .. } = args;
    let subject = inputs::strategy(&args.subject, console)?;
    let opponents = opponents(&args.opponents, Some(subject.game()), console)?;
    let mut asked = search.request(SearchKind::Tune, subject.game(), opponents, console)?;
    asked.request.subject = Some(subject);
    let file = Output::claim(output, console)?;
    let write = |findings: &SearchFindings| write_strategy(&file, &found(findings).strategy);
    let (checkpoint, command) = (file.checkpoint(), command("tuned.json"));
    let Some(findings) = search.run.drive(asked, checkpoint, &command, console, write)? else {
        return Ok(());
    };
    if console.json {
        return console.print_json_in_lang(&findings);
    }

    let tuning = found(&findings);
    let titles = [
        text!("場所", "Place"),
        text!("前", "From"),
        text!("後", "To"),
        text!("ブロック", "Block"),
    ];
    let changes = tuning.changes.iter().map(|it| {
        vec![it.path.clone(), it.from.to_string(), it.to.to_string(), console.words(&it.after)]
    });
    let lines = verdict(tuning)
        .into_iter()
        .chain(appraisal(&tuning.rivals))
        .chain(footnotes(&tuning.account, output));
    let mut sections =
        vec![console.titled_table(&titles, changes), lines.map(|it| console.words(&it)).collect()];
    sections.retain(|lines| !lines.is_empty());
    console.print(sections.join(&String::new()))
}

fn verdict(tuning: &Tuning) -> Vec<Text> {
    let figures = |measured: &Measured| {
        let (mean, minimum) = (figures::rate(measured.rate()), figures::percent(measured.minimum));
        text!("平均 {mean}、最低 {minimum}", "mean {mean}, minimum {minimum}")
    };
    let (before, after) = (figures(&tuning.before), figures(&tuning.after));
    if tuning.changes.is_empty() {
        return vec![text!(
            "もっと良い数は見つかりませんでした。作戦は元のままです（{before}）。",
            "No better numbers were found, so the strategy is unchanged ({before}).",
            before
        )];
    }
    let change = figures::change_in_words(tuning.difference);
    vec![
        text!("調整前 {before}", "Before  {before}", before),
        text!("調整後 {after}", "After   {after}", after),
        text!("平均の差 {change}", "Change  {change}", change),
        match tuning.improved {
            true => text!("この変更で強くなります。", "These changes make it stronger."),
            false => text!(
                "強くなったとは言えないので、数は元のままにしました。",
                "These changes were not shown to be a gain, so the old numbers are kept."
            ),
        },
    ]
}

fn found(findings: &SearchFindings) -> &Tuning {
    let SearchFindings::Tune(tuning) = findings else { unreachable!("a tuning was asked for") };
    tuning
}
