//! `review`: why one match was lost.

use clap::ValueEnum;
use sakusen::base::Side;
use sakusen::files::MatchRequest;
use sakusen::text;
use sakusen::tools::review::{Review, Reviewing};

use crate::console::Console;
use crate::failure::Failure;
use crate::figures;
use crate::link::{LOCAL_APP, match_link};
use crate::match_args::MatchArgs;
use crate::progress::Bar;
use crate::threads::ThreadArgs;

#[derive(clap::Args)]
pub struct Args {
    /// Whose match to review [default: the loser's; in a draw, red's]
    #[arg(long, ignore_case = true)]
    side: Option<SideArg>,
    /// Add a link to each better line, for the app at this address [default: where `cargo xtask serve` has it]
    #[arg(long, value_name = "ADDRESS", num_args = 0..=1, require_equals = true, default_missing_value = LOCAL_APP, conflicts_with = "json")]
    link: Option<String>,
    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    contest: MatchArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum SideArg {
    Red,
    Blue,
}

pub fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    let request = args.contest.load(console)?;
    let side = args.side.map(|side| Side::BOTH[side as usize]);
    let mut work = Reviewing::new(request.clone(), request.record()?, side)?;
    args.threads.drive(&mut work, &Bar::open_ended(), |_| Ok(()))?;
    let review = work.findings();
    if console.json {
        return console.print_json_in_lang(&review);
    }
    let (who, name) = (review.side.label(), [&request.red, &request.blue][review.side].title());
    let mut lines = vec![console.words(&text!("{who}: {name}", "{who}: {name}", who, name))];
    lines.extend(review.text.iter().map(|text| console.words(text)));
    for (number, moment) in (1..).zip(&review.moments) {
        lines.push(String::new());
        lines.push(format!("{number}. {}", console.words(&moment.text)));
        if let Some(path) = &moment.path {
            lines.push(console.words(&text!("   ブロック {path}", "   block {path}")));
        }
        if let Some((app, line)) = args.link.as_ref().zip(moment.line.clone()) {
            let better = MatchRequest { takeover: Some(line), ..request.clone() };
            lines.push(format!("   {}", match_link(app, &better, better.replay()?.report().hash)));
        }
    }
    lines.push(String::new());
    console.print(lines.into_iter().chain(chances(&review, &work, console)))
}

fn chances(review: &Review, work: &Reviewing, console: &Console) -> Vec<String> {
    let titles = [text!("場面", "Moment"), text!("作戦のまま", "As played"), text!("最善", "Best")];
    let rows = review.chances.iter().map(|chance| {
        let marks = [
            chance.exact.then(|| text!("読み切り", "exact")),
            (review.lost_at_ms == Some(chance.ms))
                .then(|| text!("← ここではもう負け", "← lost by now")),
        ];
        let marks: Vec<_> = marks.iter().flatten().map(|it| console.words(it)).collect();
        let [as_played, best] =
            [chance.as_played, chance.best].map(|it| format!("{:.0}%", 100.0 * it));
        vec![
            console.words(&work.when(chance.ms)),
            as_played,
            best,
            figures::bar(chance.best),
            marks.join(" "),
        ]
    });
    console.titled_table(&titles, rows)
}
