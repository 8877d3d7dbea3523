//! `appraise`: what a plan is worth against unseen rivals, under both readings, and if they know it.

use sakusen::files::rivals::{GAME, RIVALS};
use sakusen::text;
use sakusen::tools::evaluation::Seeds;
use sakusen::tools::search::{Search, SearchFindings, SearchKind, SearchRequest};

use crate::console::Console;
use crate::evaluation_args::seeds;
use crate::failure::Failure;
use crate::inputs;
use crate::match_args::SettingsArgs;
use crate::progress::Bar;
use crate::threads::ThreadArgs;

#[derive(clap::Args)]
pub struct Args {
    /// The strategy to measure, on --red-robot or else its own robot
    subject: String,
    /// A file of rivals
    #[arg(default_value = RIVALS)]
    rivals: String,
    /// The seeds on which it meets each rival
    #[arg(long, value_name = "N|A..B", default_value = "10000..10200", value_parser = seeds)]
    seeds: Seeds,
    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    settings: SettingsArgs,
}

pub fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    let subject = inputs::strategy(&args.subject, console)?;
    let named = inputs::rivals(&args.rivals, console)?.ok_or_else(|| {
        let message = text!(
            "ライバルのファイルではありません。ほかの相手には explore を使ってください",
            "this is not a file of rivals; for other opponents, use explore"
        );
        Failure::of(&args.rivals, message)
    })?;
    let mut search = Search::new(SearchRequest {
        settings: args.settings.load(subject.game(), console)?,
        game: subject.game(),
        subject: Some(subject),
        rivals: Some(named.rivals),
        report_seeds: args.seeds,
        ..SearchRequest::new(SearchKind::Appraise, GAME)
    })?;
    args.threads.drive(&mut search, &Bar::of_matches(console), |_| Ok(()))?;
    let Some(SearchFindings::Appraise(found)) = search.findings(None) else {
        unreachable!("an appraisal was asked for")
    };
    if console.json {
        console.print_json_in_lang(&found)
    } else {
        console.print([console.words(&found.text)])
    }
}
