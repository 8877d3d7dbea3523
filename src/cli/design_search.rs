//! `design-search`: a tree for each design, and their ranking.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use sakusen::base::Text;
use sakusen::text;
use sakusen::tools::search::{DesignRanking, SearchFindings, SearchKind, SearchRequest};

use crate::console::Console;
use crate::failure::Failure;
use crate::figures;
use crate::match_args::count;
use crate::output::Output;
use crate::search_args::{SearchArgs, TreeArgs, command};
use crate::search_run::{checkpoint_within, footnotes, numbered, write_report, write_strategy};

#[derive(clap::Args)]
pub struct Args {
    /// Up to 1,000 strategies: files, folders, or built-in names such as presets [default: the designs meet each other]
    #[arg(value_name = "OPPONENT")]
    opponents: Vec<String>,
    /// The folder to write: a file for each design, held/ with its other plan, and report/ with the ranking as JSON and as CSV
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// Only the designs of these numbers, such as 1,5,9; each has a 62nd of --matches
    #[arg(long, value_name = "N,…", value_delimiter = ',', value_parser = count)]
    designs: Vec<u64>,
    /// Print the ranking as CSV, for a spreadsheet
    #[arg(long, conflicts_with = "json", help_heading = "Output")]
    csv: bool,
    #[command(flatten)]
    tree: TreeArgs,
    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    let Args { opponents, output, designs, csv, tree, search } = args;
    let mut asked = tree.request(SearchKind::Designs, search, opponents, console)?;
    let all = sakusen::files::designs(asked.request.game).into_iter().map(|design| design.number);
    let wanted = all.filter(|&number| designs.is_empty() || designs.contains(&(number as u64)));
    let folder = Folder::claim(output, wanted, &asked.request, console)?;
    let mut command = command("designs");
    if !designs.is_empty() {
        let numbers: Vec<_> = designs.iter().map(u64::to_string).collect();
        command += &format!(" --designs {}", numbers.join(","));
    }
    asked.request.designs = designs.clone();
    let (checkpoint, write) =
        (checkpoint_within(output), |it: &SearchFindings| folder.write(it, console));
    let Some(findings) = search.run.drive(asked, checkpoint, &command, console, write)? else {
        return Ok(());
    };
    let found = found(&findings);
    if console.json {
        return console.print_json_in_lang(&findings);
    }
    if *csv {
        return console.print_csv(&found.sheet());
    }

    let titles = [text!("順位", "Rank"), text!("番号", "Number"), text!("平均", "Mean")];
    let readings = found.ranking[0].readings.keys().map(Text::same);
    let last = [
        text!("標準の相手", "standard"),
        text!("区別できない順位", "Cannot be told from"),
        text!("設計", "Design"),
    ];
    let titles: Vec<_> = titles.into_iter().chain(readings).chain(last).collect();
    let rows = found.ranking.iter().map(|place| {
        let first = [place.rank.to_string(), place.number.to_string(), figures::rate(place.rate())];
        let rates =
            place.readings.values().map(|it| it.rate).chain([place.standard]).map(figures::percent);
        first
            .into_iter()
            .chain(rates)
            .chain([&place.ties_in_words(), &place.title].map(|it| console.words(it)))
            .collect()
    });
    let each = found.matches_each;
    let caveat = text!(
        "各設計の探索は {each} 試合までです。誤差には試合の運と探索の運が入っています。",
        "Each design was searched with up to {each} matches. The errors cover the luck of the matches and of the search."
    );
    let lines = [caveat].into_iter().chain(footnotes(&found.account, output));
    let lines = lines.map(|line| console.words(&line)).collect();
    console.print([console.titled_table(&titles, rows), lines].join(&String::new()))
}

/// The files of the folder. Those of designs that were not asked for stay, since each stands alone.
struct Folder {
    /// By number, a file for each reading.
    designs: BTreeMap<usize, Vec<Output>>,
    report: Output,
    sheet: Output,
}

impl Folder {
    fn claim(
        path: &Path,
        numbers: impl Iterator<Item = usize>,
        request: &SearchRequest,
        console: &Console,
    ) -> Result<Self, Failure> {
        let claim = |file: PathBuf| Output::claim(&file, console);
        let others = request.settings.open_readings(request.game).into_iter().skip(1);
        let folders: Vec<_> = [path.to_owned()]
            .into_iter()
            .chain(others.map(|it| path.join(&it.choice.name)))
            .collect();
        let files = |number| {
            folders.iter().map(|folder| claim(numbered(folder, number))).collect::<Result<_, _>>()
        };
        let designs = numbers.map(|number| Ok((number, files(number)?)));
        Ok(Self {
            designs: designs.collect::<Result<_, Failure>>()?,
            report: claim(path.join("report/ranking.json"))?,
            sheet: claim(path.join("report/ranking.csv"))?,
        })
    }

    fn write(&self, findings: &SearchFindings, console: &Console) -> Result<(), Failure> {
        let found = found(findings);
        let places = found.ranking.iter();
        let written =
            places.flat_map(|it| self.designs[&it.number].iter().zip(it.readings.values()));
        let written = written.map(|(output, tree)| write_strategy(output, &tree.strategy));
        let sheet = self.sheet.write(found.sheet().to_csv(console.lang).as_bytes());
        Failure::of_all(written.chain([write_report(&self.report, findings), sheet]))
    }
}

fn found(findings: &SearchFindings) -> &DesignRanking {
    let SearchFindings::Designs(found) = findings else { unreachable!("designs were asked for") };
    found
}
