//! `tree-coevolve`: trees that play each other, and the best mix of their champions.

use std::path::{Path, PathBuf};

use sakusen::base::Text;
use sakusen::text;
use sakusen::tools::search::{
    Coevolved, MOST_GENERATIONS, SearchFindings, SearchKind, most_champions,
};

use crate::console::Console;
use crate::failure::Failure;
use crate::figures;
use crate::match_args::between;
use crate::output::{self, Output};
use crate::search_args::{SearchArgs, TreeArgs, command};
use crate::search_run::{checkpoint_within, footnotes, numbered, write_report, write_strategy};

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write: a file for each champion, and report/ with the mix and its exploiter
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// How many generations to breed, and champions to keep, 1 to 99 [default: until their mix is worth playing]
    #[arg(long, value_name = "N", value_parser = between(1, MOST_GENERATIONS))]
    generations: Option<u64>,
    #[command(flatten)]
    tree: TreeArgs,
    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    let Args { output, tree, search, .. } = args;
    let mut asked = tree.request(SearchKind::Coevolve, search, &[], console)?;
    if let Some(generations) = args.generations {
        asked.request.breed_for(generations, search.matches);
    }
    let (checkpoint, command) = (checkpoint_within(output), command("champions"));
    let folder = Folder::claim(output, most_champions(&asked.request), console)?;
    let write = |findings: &SearchFindings| folder.write(findings, console);
    let Some(findings) = search.run.drive(asked, checkpoint, &command, console, write)? else {
        return Ok(());
    };
    if console.json {
        return console.print_json_in_lang(&findings);
    }

    let found = found(&findings);
    // Champions outside the mix would make the table too wide to read. The JSON has them all.
    let mixed: Vec<_> =
        (0..found.mix.len()).filter(|&at| found.mix[at] > 0.0 || found.mix.len() <= 12).collect();
    let numbers = mixed.iter().map(|at| Text::same((at + 1).to_string()));
    let titles = [text!("行が列に勝つ率", "Row beats column"), text!("使う割合", "Mix")];
    let titles: Vec<_> = titles.into_iter().chain(numbers).collect();
    let rows = mixed.iter().map(|&at| {
        let rates = mixed.iter().map(|&other| found.cross_table[at][other]);
        let figures = [found.mix[at]].into_iter().chain(rates).map(figures::percent);
        [console.words(&found.champions[at].title())].into_iter().chain(figures).collect()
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
        match found.worth_playing {
            true => text!(
                "手の内を知られても大きくは崩れないので、この混ぜ方は使えます。",
                "So the mix holds up even against someone who knows it."
            ),
            false => text!(
                "混ぜ方を知っている相手には崩されます。--generations を付けずに --matches を増やすと強くなります。",
                "So someone who knows the mix can beat it. More --matches, without --generations, make that harder."
            ),
        },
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
        for number in found.champions.len() + 1..=MOST_GENERATIONS as usize {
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
