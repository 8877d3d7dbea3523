//! `tree-search`: a decision tree against some opponents.

use std::path::PathBuf;

use sakusen::text;
use sakusen::tools::search::{FoundTree, SearchFindings, SearchKind};

use crate::console::Console;
use crate::failure::Failure;
use crate::figures;
use crate::output::Output;
use crate::search_args::{SearchArgs, TreeArgs, command};
use crate::search_run::{appraisal, footnotes, write_strategy};

#[derive(clap::Args)]
pub struct Args {
    /// Up to 1,000 strategies: files, folders, or built-in names such as presets [default: rivals, or in other games standard]
    #[arg(value_name = "OPPONENT")]
    opponents: Vec<String>,
    /// The strategy file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    tree: TreeArgs,
    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    let Args { opponents, output, tree, search } = args;
    let asked = tree.request(SearchKind::Tree, search, opponents, console)?;
    let named = asked.request.opponents.len();
    let file = Output::claim(output, console)?;
    let write = |findings: &SearchFindings| write_strategy(&file, &found(findings).strategy);
    let (checkpoint, command) = (file.checkpoint(), command("tree.json"));
    let Some(findings) = search.run.drive(asked, checkpoint, &command, console, write)? else {
        return Ok(());
    };
    if console.json {
        return console.print_json_in_lang(&findings);
    }

    let FoundTree { account, measured, rivals, blocks, strategy } = found(&findings);
    // The rivals come last, and are too many to list.
    let rows = measured.opponents.iter().take(named).map(|row| {
        vec![console.words(&row.name), figures::rate(row.rate), figures::bar(row.rate.rate)]
    });
    let rates = console.titled_table(&[text!("相手", "Opponent"), text!("勝率", "Win rate")], rows);
    let (mean, minimum) =
        (figures::rate_in_words(measured.rate()), figures::percent(measured.minimum));
    let who = &measured.minimum_opponent;
    let summary = [
        text!("平均 {mean}", "Mean    {mean}", mean),
        text!("最低 {minimum}（相手: {who}）", "Minimum {minimum}, against {who}", who),
        text!("ブロック {blocks} 個", "Blocks  {blocks}"),
    ];
    let summary = summary.into_iter().chain(appraisal(rivals)).chain(footnotes(account, output));
    let summary = summary.map(|line| console.words(&line)).collect();
    console.print([strategy.as_tree(console.lang), rates, summary].join(&String::new()))
}

fn found(findings: &SearchFindings) -> &FoundTree {
    let SearchFindings::Tree(found) = findings else { unreachable!("a tree was asked for") };
    found
}
