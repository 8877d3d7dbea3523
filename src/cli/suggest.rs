//! `suggest`: single edits that make a strategy stronger.

use sakusen::base::{Seed, Text};
use sakusen::text;
use sakusen::tools::search::suggest::{SuggestRequest, Suggesting, Suggestion};

use crate::console::Console;
use crate::failure::Failure;
use crate::inputs;
use crate::match_args::{SettingsArgs, between, seed};
use crate::progress::Bar;
use crate::search_args::{opponents, searchable};
use crate::threads::ThreadArgs;

#[derive(clap::Args)]
pub struct Args {
    /// The strategy to improve, on --red-robot or else its own robot
    subject: String,
    /// Whom to beat: files, folders or built-in names [default: rivals; in the other games, the quick standard ones]
    #[arg(value_name = "OPPONENT")]
    opponents: Vec<String>,
    /// The number that fixes the search's own luck, below 2^53
    #[arg(long, value_name = "N", default_value = "0", value_parser = seed, allow_negative_numbers = true)]
    seed: Seed,
    /// About how many matches to play, 2,000 to 2,000,000 [default: 34,000; in the other games 5,000]
    #[arg(long, value_name = "N", value_parser = between(2000, 2_000_000))]
    matches: Option<u64>,
    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    settings: SettingsArgs,
}

pub fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    let subject = inputs::strategy(&args.subject, console)?;
    let roster = opponents(&args.opponents, Some(subject.game()), console)?;
    let mut work = Suggesting::new(SuggestRequest {
        opponents: roster.strategies,
        rivals: roster.rivals.map(searchable).transpose()?,
        settings: args.settings.load(subject.game(), console)?,
        subject,
        seed: args.seed,
        matches: args.matches,
        turning: None,
    })?;
    args.threads.drive(&mut work, &Bar::of_matches(console), |_| Ok(()))?;
    let found = work.findings();
    if console.json {
        return console.print_json_in_lang(&found);
    }
    let mut lines = Vec::new();
    for (number, suggestion) in (1..).zip(&found.suggestions) {
        let (edit, gain) = (&suggestion.proposal.text, gain(suggestion));
        lines.extend([
            text!("{number}. {edit}", "{number}. {edit}", edit),
            text!("   {gain}", "   {gain}", gain),
        ]);
    }
    lines.extend(found.none);
    if let Some(standstill) = &found.standstill {
        let (what, cure) = (&standstill.text, &standstill.cure.text);
        lines.extend([
            Text::default(),
            text!("注意: {what}。直し方: {cure}", "Warning: {what}. The cure: {cure}", what, cure),
        ]);
    }
    let tried = found.tried;
    lines.extend((!found.suggestions.is_empty()).then(|| {
        [Text::default(), text!(
            "{tried} 通りの変更を試し、選ぶのに使わなかった試合で確かめました。変更後のファイルは --json に入っています。",
            "Of {tried} edits, these were confirmed on matches that took no part in choosing them. --json has the edited files."
        )]
    }).into_iter().flatten());
    console.print(lines.iter().map(|line| console.words(line)))
}

fn gain(suggestion: &Suggestion) -> Text {
    let points = |gain: f64, interval: [f64; 2]| {
        let (gain, [low, high]) = (100.0 * gain, interval.map(|it| 100.0 * it));
        text!(
            "{gain:+.1} ポイント（95% 区間 {low:+.1}〜{high:+.1}）",
            "{gain:+.1} points (95% interval {low:+.1} to {high:+.1})"
        )
    };
    let under = suggestion.readings.iter().map(|reading| {
        let (label, points) = (&reading.label, points(reading.gain, reading.interval));
        text!("{label}: {points}", "{label}: {points}", label, points)
    });
    match &under.collect::<Vec<_>>()[..] {
        [] => points(suggestion.gain, suggestion.interval),
        each => Text::join(each, &text!("、", "; ")),
    }
}
