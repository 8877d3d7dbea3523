//! `advise`: what to build, and how to drive it.

use std::path::{Path, PathBuf};

use sakusen::base::{Problems, Seed, Text};
use sakusen::files::rivals::GAME;
use sakusen::files::{RobotFile, RobotRef};
use sakusen::text;
use sakusen::tools::evaluation::Seeds;
use sakusen::tools::search::{
    Advice, AdvisedPlan, Figures, SearchFindings, SearchKind, SearchRequest, reading_in_words,
};
use sakusen::tools::sensitivity::single_changes;

use crate::console::Console;
use crate::evaluation_args::seeds;
use crate::failure::Failure;
use crate::match_args::{SettingsArgs, seed};
use crate::output::Output;
use crate::roster::Roster;
use crate::search_args::{Asked, budget, command, opponents, searchable};
use crate::search_run::{RunArgs, checkpoint_within, write_report, write_strategy};
use crate::{figures, inputs};

#[derive(clap::Args)]
pub struct Args {
    /// Your robot: a file, a built-in name, or a design such as "-herbicide +weeds"
    #[arg(allow_hyphen_values = true)]
    robot: String,
    /// A file of rivals, or up to 1,000 strategies [default: rivals]
    #[arg(value_name = "OPPONENT")]
    opponents: Vec<String>,
    /// A robot that you could build instead; may be repeated [default: each single change to yours]
    #[arg(long = "option", value_name = "ROBOT", allow_hyphen_values = true)]
    options: Vec<String>,
    /// A strategy of yours, or a folder of them, to start from; may be repeated
    #[arg(long = "start", value_name = "STRATEGY")]
    starts: Vec<String>,
    /// The folder to write: each plan, report/ with the advice as JSON and as CSV, and a checkpoint
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    /// The most matches to search with; measuring comes on top [default: 6,000,000 for five robots]
    #[arg(long, value_name = "N", value_parser = budget)]
    matches: Option<u64>,
    /// The number that fixes the search's own luck, below 2^53
    #[arg(long, value_name = "N", default_value = "0", value_parser = seed, allow_negative_numbers = true)]
    seed: Seed,
    /// The seeds on which the plans are measured [default: up to 200 from 10000, to suit --matches]
    #[arg(long, value_name = "N|A..B", value_parser = seeds)]
    seeds: Option<Seeds>,
    /// Print the result as CSV, for a spreadsheet
    #[arg(long, conflicts_with = "json", help_heading = "Output")]
    csv: bool,
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    settings: SettingsArgs,
}

pub fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    let asked = args.request(console)?;
    if !args.options.is_empty() {
        differences(&asked.request)?.iter().for_each(|line| console.remark(&console.words(line)));
    }
    let folder = args
        .output
        .as_deref()
        .map(|path| Folder::claim(path, &asked.request, console))
        .transpose()?;
    let write =
        |findings: &SearchFindings| folder.iter().try_for_each(|it| it.write(findings, console));
    let checkpoint = args.output.as_deref().and_then(checkpoint_within);
    let Some(findings) = args.run.drive(asked, checkpoint, &command("advice"), console, write)?
    else {
        return Ok(());
    };
    let advice = found(&findings);
    if console.json {
        return console.print_json_in_lang(&findings);
    } else if console.csv {
        return console.print_csv(&advice.sheet());
    }
    let words = |lines: Vec<Text>| lines.iter().map(|line| console.words(line)).collect::<Vec<_>>();
    let verdict =
        [&advice.verdict].into_iter().chain(advice.break_even.as_ref().map(|it| &it.text));
    let mut sections = vec![words(verdict.cloned().collect()), table(advice, console)];
    let best = Some(advice.leaders[0]).filter(|_| !advice.leaders.contains(&0));
    for plan in [0].into_iter().chain(best).flat_map(|robot| advice.robots[robot].readings.values())
    {
        sections.push(
            [words(vec![plan.strategy.title()]), plan.strategy.as_list(console.lang)].concat(),
        );
    }
    sections.push(words(footnotes(advice, args.output.as_deref())));
    console.print(sections.join(&String::new()))
}

impl Args {
    fn request(&self, console: &Console) -> Result<Asked, Failure> {
        let mut failures = Vec::new();
        let named = [&self.robot].into_iter().chain(&self.options);
        let mut robots: Vec<_> = named
            .filter_map(|it| robot(it, console).map_err(|it| failures.push(Err(it))).ok())
            .collect();
        let roster =
            opponents(&self.opponents, Some(GAME), console).map_err(|it| failures.push(Err(it)));
        Failure::of_all(failures)?;
        let Roster { strategies, origins, rivals } = roster.unwrap_or_default();
        if self.options.is_empty() {
            robots.extend(single_changes(&robots[0].0)?.into_iter().map(|robot| (robot, "")));
        }
        let mut request = SearchRequest {
            robots: told_apart(robots),
            opponents: strategies,
            rivals: rivals.map(searchable).transpose()?,
            starts: Roster::load(&self.starts, Some(GAME), console)?.strategies,
            settings: self.settings.load(GAME, console)?,
            seed: self.seed,
            ..SearchRequest::new(SearchKind::Advise, GAME)
        };
        request.size_advice(self.matches, self.seeds);
        Ok(Asked { request, origins })
    }
}

fn robot<'a>(argument: &'a str, console: &Console) -> Result<(RobotFile, &'a str), Failure> {
    let robot = inputs::robot(argument, GAME, console)?.resolve(GAME);
    Ok((robot.map_err(|found| Failure::of(argument, found))?, argument))
}

/// Calls one without a name after its file, and adds that to a name that another has too.
fn told_apart(robots: Vec<(RobotFile, &str)>) -> Vec<RobotRef> {
    let titles: Vec<_> = robots.iter().map(|(robot, _)| robot.header().title()).collect();
    let named = robots.into_iter().zip(&titles).map(|((robot, argument), title)| {
        let stem = Path::new(argument).file_stem().unwrap_or_default().to_string_lossy();
        let name = match (&robot.header().name, titles.iter().filter(|it| *it == title).count()) {
            (None, _) => Text::same(stem),
            (_, 2..) => text!("{title}（{stem}）", "{title} ({stem})", title),
            _ => return robot,
        };
        robot.named(name.into())
    });
    named.map(|robot| RobotRef::Given(Box::new(robot))).collect()
}

/// How each option differs from the robot. A file that gives only its change is otherwise the standard robot.
fn differences(request: &SearchRequest) -> Result<Vec<Text>, Problems> {
    let robots: Vec<_> =
        request.robots.iter().map(|it| it.resolve(GAME)).collect::<Result<_, _>>()?;
    let line = |option: &RobotFile| {
        let changes = option.params().iter().filter_map(|param| {
            let [from, to] =
                [&robots[0], option].map(|it| param.words_for(&param.value_in(it.values())));
            let label = &param.label;
            (from != to)
                .then(|| text!("{label} {from} → {to}", "{label} {from} → {to}", label, from, to))
        });
        let (name, changes) = (option.header().title(), changes.collect::<Vec<_>>());
        let changes = match changes.is_empty() {
            true => text!("なし", "nothing"),
            false => Text::join(&changes, &text!("、", "; ")),
        };
        text!("「{name}」の違い: {changes}", "\"{name}\" changes: {changes}", name, changes)
    };
    Ok(robots[1..].iter().map(line).collect())
}

fn table(advice: &Advice, console: &Console) -> Vec<String> {
    let titles = [
        text!("番号", "No."),
        text!("除去した桜", "Removed"),
        text!("勝率", "Win rate"),
        text!("95% 区間", "95% interval"),
        text!("差", "Gain"),
        text!("95% 区間", "95% interval"),
        text!("知られたら", "If known"),
        text!("機体", "Robot"),
    ];
    let to = console.words(&text!("〜", " to "));
    let rows = (1..).zip(&advice.robots).flat_map(|(number, robot): (usize, _)| {
        robot.readings.iter().map(move |(reading, plan)| (number, &robot.name, reading, plan))
    });
    let rows = rows.map(|(number, name, reading, AdvisedPlan { figures, if_known, .. })| {
        let Figures { rate, interval, gain, gain_interval } = *figures;
        let points = |share: f64| format!("{:+.1}", 100.0 * share);
        vec![
            number.to_string(),
            console.words(&reading_in_words(reading)),
            figures::percent(rate),
            interval.map(figures::percent).join(&to),
            gain.map(points).unwrap_or_default(),
            gain_interval.map(|it| it.map(points).join(&to)).unwrap_or_default(),
            if_known.map(figures::percent).unwrap_or_default(),
            console.words(name),
        ]
    });
    console.titled_table(&titles, rows)
}

fn footnotes(advice: &Advice, output: Option<&Path>) -> Vec<Text> {
    let (count, matches) = (advice.opponents, advice.account.matches);
    let measured = match advice.unseen {
        true => text!(
            "探索（{matches} 試合）で一度も会っていないライバル {count} チームで測りました。区間には試合・ライバル・探索の運が入っています。",
            "Measured against {count} rivals that the search of {matches} matches never met. Intervals cover the luck of matches, rivals and the search."
        ),
        false => text!(
            "探索（{matches} 試合）と同じ相手 {count} 組で測ったので、ほかの相手にはこれほど勝てません。相手を省くと、会っていないライバルで測ります。",
            "Measured against the {count} opponents that the search of {matches} matches met, so expect less against others. Name none to meet unseen rivals."
        ),
    };
    let saved = match output.map(Path::display) {
        Some(output) => {
            text!("すべての作戦を {output} に保存しました。", "Every plan is saved in {output}.")
        }
        None => {
            text!("-o DIR を付けると、すべての作戦を保存します。", "Add -o DIR to save every plan.")
        }
    };
    let known = text!(
        "「知られたら」は、相手がこの作戦を知り、自分の機体で対策を探した場合の勝率です。",
        "\"If known\" is the rate once they know the plan, and have searched for an answer on their own robots."
    );
    vec![measured, known, saved]
}

/// The files of the folder.
struct Folder {
    /// By robot and then by reading.
    plans: Vec<Output>,
    report: Output,
    sheet: Output,
}

impl Folder {
    fn claim(path: &Path, request: &SearchRequest, console: &Console) -> Result<Self, Failure> {
        let (claim, readings) = (
            |name: &str| Output::claim(&path.join(name), console),
            request.settings.open_readings(GAME),
        );
        let names = (1..=request.robots.len()).flat_map(|number| {
            readings.iter().map(move |it| format!("{number:02}-{}.json", it.choice.name))
        });
        Ok(Self {
            plans: names.map(|name| claim(&name)).collect::<Result<_, _>>()?,
            report: claim("report/advice.json")?,
            sheet: claim("report/advice.csv")?,
        })
    }

    fn write(&self, findings: &SearchFindings, console: &Console) -> Result<(), Failure> {
        let advice = found(findings);
        let plans =
            self.plans.iter().zip(advice.robots.iter().flat_map(|robot| robot.readings.values()));
        let sheet = self.sheet.write(advice.sheet().to_csv(console.lang).as_bytes());
        let written = plans.map(|(output, plan)| write_strategy(output, &plan.strategy));
        Failure::of_all(written.chain([write_report(&self.report, findings), sheet]))
    }
}

fn found(findings: &SearchFindings) -> &Advice {
    let SearchFindings::Advise(advice) = findings else { unreachable!("advice was asked for") };
    advice
}
