//! `tree-coevolve`: trees that play each other, and the best mix of their champions.

use std::path::{Path, PathBuf};

use sakusen::search::{Coevolved, Findings, Kind, Request};
use sakusen::{Text, text};

use crate::console::Console;
use crate::failure::Failure;
use crate::figures;
use crate::search_args::{SearchArgs, TreeArgs, command};
use crate::search_run::{Checkpoint, footnotes, numbered, write_report, write_strategy};

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write: a file for each champion, and report/ with the mix and its exploiter
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// How many champions to breed, 1 to 50
    #[arg(long, value_name = "N", default_value = "8", value_parser = clap::value_parser!(u64).range(1..=50))]
    generations: u64,
    #[command(flatten)]
    tree: TreeArgs,
    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    let Args { output, generations, tree, search } = args;
    let (request, _) = tree.request(Kind::Coevolve, search, &[], console)?;
    let request = Request { generations: *generations, ..request };
    let (checkpoint, command) = (Checkpoint::within(output), command("champions"));
    let write = |findings: &Findings| write(output, findings);
    let Some(findings) = search.run.drive(request, &checkpoint, &command, console, write)? else {
        return Ok(());
    };
    if console.json {
        return console.print_json_in_lang(&findings);
    }

    let found = found(&findings);
    let numbers = (1..=found.champions.len()).map(|number| Text::same(number.to_string()));
    let titles = [text!("行が列に勝つ率", "Row beats column"), text!("使う割合", "Mix")];
    let titles: Vec<_> = titles.into_iter().chain(numbers).collect();
    let rows = found.champions.iter().zip(&found.mix).zip(&found.cross_table);
    let rows = rows.map(|((champion, share), rates)| {
        let figures = [share].into_iter().chain(rates).map(|rate| figures::percent(*rate));
        [console.words(&champion.title())].into_iter().chain(figures).collect()
    });
    let rate = figures::rate_in_words(found.exploiter_rate);
    let lines = [
        text!(
            "「使う割合」は、相手がわからないときの最善の混ぜ方（ナッシュ均衡）です。どのチャンピオンもこれには勝ち越せません。",
            "The mix is the best to play against an unknown opponent (a Nash equilibrium): no champion beats it."
        ),
        text!(
            "この混ぜ方に対して一から探索した決定木の勝率: {rate}",
            "A fresh search against that mix wins {rate}.",
            rate
        ),
    ];
    let lines = lines.into_iter().chain(footnotes(&found.account, output));
    let lines = lines.map(|line| console.words(&line)).collect();
    console.print([console.titled_table(&titles, rows), lines].join(&String::new()))
}

fn write(folder: &Path, findings: &Findings) -> Result<(), Failure> {
    for (index, champion) in found(findings).champions.iter().enumerate() {
        write_strategy(&numbered(folder, index + 1), champion)?;
    }
    write_strategy(&folder.join("report/exploiter.json"), &found(findings).exploiter)?;
    write_report(&folder.join("report/mix.json"), findings)
}

fn found(findings: &Findings) -> &Coevolved {
    let Findings::Coevolve(found) = findings else { unreachable!("a coevolution was asked for") };
    found
}
