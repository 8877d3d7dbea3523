//! `duel-json`: one match.

use crate::figures;
use sakusen::base::Side;
use sakusen::files::Strategy;
use sakusen::play::replay::{LogKind, LogRow, Replay};
use sakusen::text;
use sakusen::tools::learn::shipped;

use crate::console::{Console, table};
use crate::failure::Failure;
use crate::link::{LOCAL_APP, match_link};
use crate::match_args::MatchArgs;

#[derive(clap::Args)]
pub struct Args {
    /// List every decision and event
    #[arg(long)]
    log: bool,
    /// Add a link that opens the match in the app at this address [default: where `cargo xtask serve` has it]
    #[arg(long, value_name = "ADDRESS", num_args = 0..=1, require_equals = true, default_missing_value = LOCAL_APP)]
    link: Option<String>,
    #[command(flatten)]
    contest: MatchArgs,
}

pub fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    let request = args.contest.load(console)?;
    let replay = request.replay()?;
    let link = args.link.as_ref().map(|app| match_link(app, &request, replay.report().hash));
    let mut models = [&request.red, &request.blue].into_iter().flat_map(Strategy::models);
    if link.is_some() && models.any(|id| shipped::with_id(id).is_none()) {
        console.remark(&console.words(&text!(
            "注意: リンクには学習したモデルが入りません。先にアプリでそのファイルを開いてください",
            "warning: a link cannot carry a learned model; open its file in the app first"
        )));
    }
    if request.settings.model.is_some() {
        console.remark(&console.words(&figures::older_model()));
    }
    if console.json {
        let mut report = sakusen::base::json::to_json(replay.report());
        report["model"] = request.settings.model().into();
        if args.log {
            report["log"] = sakusen::base::json::to_json(&replay.log());
        }
        if let Some(link) = link {
            report["link"] = link.into();
        }
        return console.print_json(&report);
    }
    if args.log {
        let rows: Vec<_> = replay.log().iter().map(|row| log_row(row, console)).collect();
        console.print(table(&rows).iter().map(String::as_str).chain([""]))?;
    }
    console.print(result(&replay, console).into_iter().chain(link))
}

fn log_row(row: &LogRow, console: &Console) -> Vec<String> {
    let mark = if row.kind == LogKind::Decision { "→" } else { "●" };
    let repeats = if row.repeats > 1 { format!(" ×{}", row.repeats) } else { String::new() };
    vec![
        row.ms.to_string(),
        console.words(&row.side.label()),
        format!("{mark} {}{repeats}", console.words(&row.text)),
    ]
}

fn result(replay: &Replay, console: &Console) -> Vec<String> {
    let report = replay.report();
    let (end, seed, hash) = (replay.clock(replay.duration()), report.seed, report.hash);
    let row = |label: String, points: [i32; 2]| {
        vec![label, points[Side::Red].to_string(), points[Side::Blue].to_string()]
    };

    let mut sheet = vec![vec![
        String::new(),
        console.words(&Side::Red.label()),
        console.words(&Side::Blue.label()),
    ]];
    let parts = replay.at(replay.duration()).breakdown;
    sheet.extend(
        parts
            .iter()
            .map(|part| row(format!("{} {}", part.mark, console.words(&part.label)), part.points)),
    );
    sheet.push(row(console.words(&text!("得点", "Score")), report.outcome.score));

    let names = Side::BOTH.map(|side| {
        format!("{}: {}", console.words(&side.label()), console.words(&replay.names()[side]))
    });
    let ending = [
        String::new(),
        console.words(&replay.result()),
        console.words(&text!(
            "終了 {end}、シード {seed}、ハッシュ {hash}",
            "ended at {end}, seed {seed}, hash {hash}"
        )),
    ];
    [&names[..], &[String::new()], &table(&sheet), &ending].concat()
}
