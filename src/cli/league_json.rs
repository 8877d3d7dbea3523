//! `league-json`: all against all.

use sakusen::base::Text;
use sakusen::base::json::to_json;
use sakusen::files::GameId;
use sakusen::text;
use sakusen::tools::evaluation::{League, LeagueTable};

use crate::console::Console;
use crate::evaluation_args::EvaluationArgs;
use crate::failure::Failure;
use crate::figures;
use crate::roster::Roster;

#[derive(clap::Args)]
pub struct Args {
    /// 2 to 300 strategies: files, folders, or built-in names such as presets and janken/top8
    #[arg(required = true, value_name = "STRATEGY")]
    strategies: Vec<String>,
    #[command(flatten)]
    evaluation: EvaluationArgs,
}

pub fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    let shared = &args.evaluation;
    let roster = Roster::load(&args.strategies, None, console)?;
    let settings = shared.settings.load(GameId::or_implied(roster.game()), console)?;
    let Roster { strategies, origins, .. } = roster.with_rivals_under(&settings);
    let league = League::new(strategies, &settings, shared.seeds)?;
    let table = league.table(&shared.threads.play(league.schedule(), console)?);

    if console.json {
        let mut json = to_json(&table);
        for (row, place) in table.ranking.iter().enumerate() {
            json["ranking"][row]["file"] = origins[place.index].as_str().into();
        }
        return console.print_json_in_lang(&json);
    }
    if console.csv {
        return console.print_csv(&table.sheet());
    }
    let (seeds, matches) = (table.seeds, table.matches);
    let footnote = text!(
        "シード {seeds} を赤と青の両方で、{matches} 試合。引き分けは半分の勝ち、± は標準誤差です。",
        "Seeds {seeds} in both colours, {matches} matches. A draw is half a win, and ± is the standard error."
    );
    let sections =
        [ranking(&table, console), cross_table(&table, console), vec![console.words(&footnote)]];
    console.print(sections.join(&String::new()))
}

fn ranking(table: &LeagueTable, console: &Console) -> Vec<String> {
    let titles = [
        text!("順位", "Rank"),
        text!("作戦", "Strategy"),
        text!("勝ち", "Won"),
        text!("分け", "Drawn"),
        text!("負け", "Lost"),
        text!("勝率", "Win rate"),
        text!("最低", "Minimum"),
        text!("その相手", "Against"),
    ];
    let rows = table.ranking.iter().map(|place| {
        vec![
            place.rank.to_string(),
            console.words(&place.name),
            place.counts.wins.to_string(),
            place.counts.draws.to_string(),
            place.counts.losses.to_string(),
            figures::rate(place.rate),
            figures::percent(place.minimum),
            console.words(&place.minimum_opponent),
        ]
    });
    console.titled_table(&titles, rows)
}

fn cross_table(table: &LeagueTable, console: &Console) -> Vec<String> {
    let numbers = (1..=table.ranking.len()).map(|number| Text::same(number.to_string()));
    let corner = [Text::default(), text!("行の作戦の勝率（%）", "Row's win rate (%)")];
    let titles: Vec<_> = corner.into_iter().chain(numbers).collect();
    let rows =
        table.ranking.iter().zip(&table.cross_table).zip(1..).map(|((place, rates), number)| {
            let cell = |rate: &Option<f64>| {
                rate.map_or("-".to_owned(), |it| (it * 100.0).round().to_string())
            };
            let label = [u32::to_string(&number), console.words(&place.name)];
            label.into_iter().chain(rates.iter().map(cell)).collect()
        });
    console.titled_table(&titles, rows)
}
