//! Advice in plain sentences.

use super::advice::{Figures, Standings};
use crate::base::Text;
use crate::files::OpenReading;
use crate::text;
use crate::tools::evaluation::{Difference, Verdict};

/// More options than this that cannot be told apart are counted rather than named.
const MOST_NAMED: usize = 3;

/// Which option is worth most, or that they cannot be told apart. The first of `names` is the robot as it is.
pub(super) fn of(standings: &Standings, names: &[Text], readings: &[OpenReading]) -> Text {
    let by_reading = |figure: &dyn Fn(usize) -> String| {
        let parts = readings.iter().enumerate().map(|(at, reading)| {
            let (rule, figure) = (rule(reading), figure(at));
            text!("{rule}で {figure}", "{figure} if {rule}", rule)
        });
        Text::join(&parts.collect::<Vec<_>>(), &text!("、", ", "))
    };
    if names.len() == 1 {
        let rates = by_reading(&|at| format!("{:.0}%", 100.0 * standings.rate(0, Some(at)).rate));
        return text!("この機体の勝率は、{rates} です。", "This robot wins {rates}.", rates);
    }
    let leaders = standings.leaders();
    let best = leaders[0];
    let gains = |robot: usize| by_reading(&|at| points(standings.gain(robot, 0, Some(at))));
    let first = match leaders[..] {
        [0] => text!(
            "どの候補も、いまの機体より勝率が下がります。",
            "Every option wins less than the robot as it is."
        ),
        _ if leaders.contains(&0) => text!(
            "いまの機体より強いと言える候補はありません。差は誤差の範囲です。",
            "No option can be told to beat the robot as it is: the gains are within the error."
        ),
        [_] => {
            let (name, gains) = (listed(&leaders, names), gains(best));
            text!(
                "{name}が最も効きます（勝率のポイント: {gains}）。",
                "{name} gains most: {gains}.",
                name,
                gains
            )
        }
        _ => {
            let (all, name, gains) = (listed(&leaders, names), listed(&[best], names), gains(best));
            text!(
                "{all}が効きますが、どれが最も効くかは区別できません（{name}は、{gains}）。",
                "{all} gain most, and cannot be told apart ({name}: {gains}).",
                all,
                name,
                gains
            )
        }
    };
    let exception = readings.iter().enumerate().find_map(|(at, reading)| {
        let other = standings.order(Some(at))[0];
        let lead = Some(standings.gain(other, best, Some(at)))
            .filter(|it| it.verdict == Verdict::Better)?;
        let (rule, lead, [other, best]) =
            (rule(reading), points(lead), [other, best].map(|it| listed(&[it], names)));
        Some(text!(
            "ただし{rule}では、{other}が{best}を上回ります（{lead}）。",
            " But if {rule}, {other} leads {best} by {lead}.",
            rule,
            other,
            best
        ))
    });
    Text::join(&[first, exception.unwrap_or_default()], &Text::default())
}

/// A reading, short enough for a sentence.
pub(super) fn rule(reading: &OpenReading) -> Text {
    reading_in_words(&reading.choice.name)
}

/// The same for the reading of this `name`.
pub fn reading_in_words(name: &str) -> Text {
    match name {
        "dropped" => text!("捨てるルール", "dropped"),
        "held" => text!("持ったままのルール", "held"),
        _ => Text::same(name),
    }
}

/// The notes of a plan's file.
pub(super) fn about_plan(
    figures: Figures,
    if_known: Option<f64>,
    rule: &Text,
    unseen: bool,
) -> Text {
    let [rate, low, high] = [figures.rate, figures.interval[0], figures.interval[1]]
        .map(|it| format!("{:.0}", 100.0 * it));
    let whom = match unseen {
        true => text!("探索で会っていないライバル", "rivals that the search never met"),
        false => text!("指定した相手", "the opponents that were named"),
    };
    let known = if_known.map(|rate| 100.0 * rate).map(|rate| {
        text!(
            "作戦を知られて対策されると {rate:.0}% です。",
            " If they know it and search for an answer, it wins {rate:.0}%."
        )
    });
    let known = known.unwrap_or_default();
    text!(
        "{rule}で、{whom}に対する勝率は {rate}%（{low}〜{high}%）です。{known}",
        "If removed sakura are {rule}, it wins {rate}% ({low} to {high}%) against {whom}.{known}",
        rule,
        whom,
        known
    )
}

/// `+23 ± 6`, with the margin of the 95% interval.
fn points(Difference { change, interval: [low, high], .. }: Difference) -> String {
    format!("{:+} ± {:.0}", (100.0 * change).round() + 0.0, (50.0 * (high - low)).max(1.0))
}

pub(super) fn listed(robots: &[usize], names: &[Text]) -> Text {
    let quoted = robots
        .iter()
        .take(MOST_NAMED)
        .map(|&robot| &names[robot])
        .map(|name| text!("「{name}」", "\"{name}\"", name));
    let named = Text::join(&quoted.collect::<Vec<_>>(), &text!("と", " and "));
    match robots.len().saturating_sub(MOST_NAMED) {
        0 => named,
        more => text!("{named}ほか {more} 件", "{named} and {more} more", named),
    }
}
