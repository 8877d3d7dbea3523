//! `tree-coevolve`: trees that play each other, and the best mix of their champions.

use std::path::{Path, PathBuf};

use sakusen::base::Text;
use sakusen::text;
use sakusen::tools::search::{Coevolved, SearchFindings, SearchKind};

use crate::console::Console;
use crate::failure::Failure;
use crate::figures;
use crate::match_args::between;
use crate::output::{self, Output};
use crate::search_args::{SearchArgs, TreeArgs, command};
use crate::search_run::{checkpoint_within, footnotes, numbered, write_report, write_strategy};

const MOST_CHAMPIONS: u64 = 50;

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write: a file for each champion, and report/ with the mix and its exploiter
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// How many champions to breed, 1 to 50
    #[arg(long, value_name = "N", default_value = "8", value_parser = between(1, MOST_CHAMPIONS))]
    generations: u64,
    #[command(flatten)]
    tree: TreeArgs,
    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    let Args { output, generations, tree, search } = args;
    let mut asked = tree.request(SearchKind::Coevolve, search, &[], console)?;
    asked.request.generations = *generations;
    let (checkpoint, command) = (checkpoint_within(output), command("champions"));
    let folder = Folder::claim(output, *generations as usize, console)?;
    let write = |findings: &SearchFindings| folder.write(findings, console);
    let Some(findings) = search.run.drive(asked, checkpoint, &command, console, write)? else {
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

/// The files of the folder.
struct Folder<'a> {
    path: &'a Path,
    champions: Vec<Output>,
    exploiter: Output,
    mix: Output,
}

impl<'a> Folder<'a> {
    fn claim(path: &'a Path, champions: usize, console: &Console) -> Result<Self, Failure> {
        let claim = |file: PathBuf| Output::claim(&file, console);
        let champions = (1..=champions).map(|number| claim(numbered(path, number)));
        Ok(Self {
            path,
            champions: champions.collect::<Result<_, _>>()?,
            exploiter: claim(path.join("report/exploiter.json"))?,
            mix: claim(path.join("report/mix.json"))?,
        })
    }

    fn write(&self, findings: &SearchFindings, console: &Console) -> Result<(), Failure> {
        let found = found(findings);
        let strategies = self.champions.iter().zip(&found.champions);
        let strategies = strategies.chain([(&self.exploiter, &found.exploiter)]);
        let written = strategies.map(|(output, strategy)| write_strategy(output, strategy));
        Failure::of_all(written.chain([write_report(&self.mix, findings)]))?;
        // The folder is used as a group of opponents, which an earlier run's champions would join.
        for number in found.champions.len() + 1..=MOST_CHAMPIONS as usize {
            let path = numbered(self.path, number);
            output::remove_stale(&path, console);
            if path.exists() {
                let path = path.display();
                console.remark(&console.words(&text!(
                    "注意: {path} は今回のチャンピオンではありませんが、消さずに残しました",
                    "warning: {path} is not one of these champions, and was left in place"
                )));
            }
        }
        Ok(())
    }
}

fn found(findings: &SearchFindings) -> &Coevolved {
    let SearchFindings::Coevolve(found) = findings else {
        unreachable!("a coevolution was asked for")
    };
    found
}
