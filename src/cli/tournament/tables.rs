//! A tournament's results, as a terminal shows them.

use std::collections::BTreeMap;

use sakusen::base::{Side, Text};
use sakusen::play::{Fault, Transcript};
use sakusen::text;
use sakusen::tools::ratings::{self, EloGap, Hypothesis, Sprt, Winner};
use sakusen::tools::tournament::{
    Bracket, Format, Game, Stage, Test, Tie, Tournament, TournamentReport,
};
use serde::Serialize;

use crate::console::Console;
use crate::{figures, rate};

/// A wider cross-table fits no terminal.
const MOST_COLUMNS: usize = 40;

/// A game that a side lost by a fault.
#[derive(Serialize)]
pub struct Forfeit<'a> {
    number: usize,
    player: usize,
    #[serde(flatten)]
    fault: &'a Fault,
}

/// The number of a game with each entrant who did wrong in it, and how.
pub fn faults(
    tournament: &Tournament,
    number: usize,
) -> impl Iterator<Item = (usize, usize, &Fault)> {
    Side::BOTH.into_iter().filter_map(move |side| {
        let fault = tournament.played()[number].outside.as_ref()?.faults[side].as_ref()?;
        let player = tournament.game(number)?.fixture.players[side];
        (*fault != Fault::Resignation).then_some((number, player, fault))
    })
}

pub fn forfeits(tournament: &Tournament) -> Vec<Forfeit<'_>> {
    let all = (0..tournament.played().len()).flat_map(|number| faults(tournament, number));
    all.map(|(number, player, fault)| Forfeit { number, player, fault }).collect()
}

/// A test's figures on one line.
pub fn test_so_far(Test { pairs, status, .. }: &Test) -> Text {
    let (games, llr, [low, high]) = (2 * pairs.iter().sum::<u64>(), status.llr, status.bounds);
    let EloGap { elo, error, superiority } = status.gap;
    let superiority = figures::percent(superiority);
    text!(
        "{games} 試合  Elo 差 {elo:+.1} ± {error:.1}  優位の確率 {superiority}  対数尤度比 {llr:.2}（{low:.2}〜{high:.2}）",
        "{games} games  Elo {elo:+.1} ± {error:.1}  superiority {superiority}  LLR {llr:.2} ({low:.2} to {high:.2})"
    )
}

/// All of the result.
pub fn lines(
    tournament: &Tournament,
    report: &TournamentReport,
    list: bool,
    console: &Console,
) -> Vec<String> {
    let (tables, plan) = (Tables { tournament, console }, tournament.plan());
    let (footnote, seed) = (rate::footnote(plan.method, report.games), plan.seed);
    let verdict = match (&plan.format, &report.test) {
        (Format::Sprt { test, .. }, Some(standing)) => tables.verdict(test, standing),
        _ => Vec::new(),
    };
    let sections = [
        if list { tables.games() } else { Vec::new() },
        report.bracket.as_ref().map(|bracket| tables.groups(bracket)).unwrap_or_default(),
        report.bracket.as_ref().map(|bracket| tables.knockout(bracket)).unwrap_or_default(),
        tables.titles(report),
        rate::standings_lines(console, &report.ratings.players, report.ratings.ranked_by),
        tables.cross_table(&report.ratings),
        tables.forfeits(),
        vec![console.words(&text!(
            "シード {seed}、{footnote}",
            "Seed: {seed}. {footnote}",
            footnote
        ))],
        verdict,
    ];
    sections.into_iter().filter(|lines| !lines.is_empty()).collect::<Vec<_>>().join(&String::new())
}

struct Tables<'a> {
    tournament: &'a Tournament,
    console: &'a Console,
}

impl Tables<'_> {
    fn name(&self, player: usize) -> String {
        self.tournament.ladder().player(player).name.clone()
    }

    fn games(&self) -> Vec<String> {
        let titles = [
            text!("試合", "Game"),
            Side::Red.label(),
            Side::Blue.label(),
            text!("結果", "Result"),
            text!("シード", "Seed"),
            Text::default(),
        ];
        let row = |Game { fixture, played, .. }| {
            let result = match played.winner {
                Winner::First => "1-0",
                Winner::Draw => "½-½",
                Winner::Second => "0-1",
            };
            let stage = match fixture.stage {
                Stage::Open => Text::default(),
                Stage::League => text!("予選", "league"),
                Stage::Knockout => text!("トーナメント", "knockout"),
            };
            let stage = self.console.words(&stage);
            let note = played.outside.map_or(stage, |outside| self.moves_and_faults(&outside));
            let [red, blue] = fixture.players.map(|player| self.name(player));
            vec![
                (fixture.number + 1).to_string(),
                red,
                blue,
                result.into(),
                fixture.seed.to_string(),
                note,
            ]
        };
        self.console.titled_table(&titles, self.tournament.games().map(row))
    }

    fn moves_and_faults(&self, outside: &Transcript) -> String {
        let faults = Side::BOTH.into_iter().filter_map(|side| {
            let (who, what) = (side.label(), outside.faults[side].as_ref()?.text());
            Some(self.console.words(&text!("（{who}が{what}）", " ({who} {what})", who, what)))
        });
        (outside.moves.clone() + &faults.collect::<String>()).trim_start().to_owned()
    }

    fn groups(&self, bracket: &Bracket) -> Vec<String> {
        let titles = [
            text!("組", "Group"),
            text!("第 1 回の予選", "League of the first cup"),
            text!("勝ち", "Won"),
            text!("分け", "Drawn"),
            text!("負け", "Lost"),
            text!("得点", "Score"),
            Text::default(),
        ];
        let places =
            (1..).zip(&bracket.groups).flat_map(|(n, all)| all.iter().map(move |it| (n, it)));
        let rows = places.map(|(group, place): (u32, _)| {
            let counts = [place.counts.wins, place.counts.draws, place.counts.losses];
            let mark = if place.advances { text!("通過", "advances") } else { Text::default() };
            let rest = [place.score.to_string(), self.console.words(&mark)];
            let first = [group.to_string(), self.name(place.player)].into_iter();
            first.chain(counts.map(|count| count.to_string())).chain(rest).collect()
        });
        self.console.titled_table(&titles, rows)
    }

    fn knockout(&self, bracket: &Bracket) -> Vec<String> {
        let titles = [
            text!("トーナメント", "Knockout"),
            text!("勝者", "Winner"),
            Text::default(),
            text!("敗者", "Loser"),
        ];
        let row = |round: usize, tie: &Tie| {
            let stage = match bracket.rounds.len() - round {
                0 => text!("決勝", "Final"),
                1 => text!("準決勝", "Semi-final"),
                2 => text!("準々決勝", "Quarter-final"),
                _ => text!("{round} 回戦", "Round {round}"),
            };
            let loser = self.name(*tie.players.iter().flatten().find(|&&it| it != tie.winner)?);
            let loser = match tie.by_league {
                true => {
                    self.console.words(&text!("{loser}（予選の成績で）", "{loser} (by the league)"))
                }
                false => loser,
            };
            let [one, other] = tie.wins;
            let wins = format!("{}-{}", one.max(other), one.min(other));
            Some(vec![self.console.words(&stage), self.name(tie.winner), wins, loser])
        };
        let ties =
            (1..).zip(&bracket.rounds).flat_map(|(n, ties)| ties.iter().map(move |it| (n, it)));
        self.console.titled_table(&titles, ties.filter_map(|(round, tie)| row(round, tie)))
    }

    fn titles(&self, report: &TournamentReport) -> Vec<String> {
        let cups = report.titles.first().map_or(0, |first| first.cups);
        let titles = [
            text!("{cups} 回の大会", "Cups: {cups}"),
            text!("予選通過", "Knockouts"),
            text!("決勝進出", "Finals"),
            text!("優勝", "Titles"),
            text!("優勝確率", "Title chance"),
            text!("95% 区間", "95% interval"),
        ];
        let rows = report.titles.iter().map(|it| {
            let [low, high] = it.interval.map(figures::percent);
            let interval = self.console.words(&text!("{low}〜{high}", "{low} to {high}"));
            let counts = [it.knockouts, it.finals, it.titles].map(|count| count.to_string());
            let chance = [figures::percent(it.chance), interval];
            [self.name(it.player)].into_iter().chain(counts).chain(chance).collect()
        });
        self.console.titled_table(&titles, rows)
    }

    fn cross_table(&self, ratings: &ratings::RatingReport) -> Vec<String> {
        let players = &ratings.players;
        if !(3..=MOST_COLUMNS).contains(&players.len()) {
            return Vec::new();
        }
        let numbers = (1..=players.len()).map(|number| Text::same(number.to_string()));
        let corner = [Text::default(), text!("行の側の勝率（%）", "Row's win rate (%)")];
        let titles: Vec<_> = corner.into_iter().chain(numbers).collect();
        let rate = |row, column| {
            let pair = |players| ratings.pairs.iter().find(|pair| pair.players == players);
            pair([row, column]).map(|it| it.rate).or(pair([column, row]).map(|it| 1.0 - it.rate))
        };
        let rows = players.iter().zip(1..).map(|(row, number): (_, u32)| {
            let cell =
                |rate: Option<f64>| rate.map_or("-".into(), |it| (it * 100.0).round().to_string());
            let cells = players.iter().map(|column| cell(rate(row.index, column.index)));
            [number.to_string(), row.name.clone()].into_iter().chain(cells).collect()
        });
        self.console.titled_table(&titles, rows)
    }

    fn forfeits(&self) -> Vec<String> {
        let mut counts = BTreeMap::<_, u64>::new();
        for Forfeit { player, fault, .. } in forfeits(self.tournament) {
            *counts.entry((player, self.console.words(&fault.text()))).or_default() += 1;
        }
        let rows =
            counts.into_iter().map(|((it, what), n)| vec![self.name(it), n.to_string(), what]);
        let titles = [text!("反則", "Forfeits"), text!("試合", "Games"), Text::default()];
        self.console.titled_table(&titles, rows)
    }

    fn verdict(&self, &Sprt { elo0, elo1, .. }: &Sprt, test: &Test) -> Vec<String> {
        let [first, second] = [0, 1].map(|player| self.name(player));
        let distinct = test.distinct;
        let verdict = match test.status.accepted {
            Some(Hypothesis::H1) => text!(
                "H1 を採択: {second} に対する {first} の Elo 差は {elo0} より大きいといえます。",
                "H1 is accepted: the lead of {first} over {second} is more than {elo0} Elo."
            ),
            Some(Hypothesis::H0) => text!(
                "H0 を採択: {second} に対する {first} の Elo 差は {elo1} より小さいといえます。",
                "H0 is accepted: the lead of {first} over {second} is less than {elo1} Elo."
            ),
            None if test.repeating => text!(
                "同じ試合の繰り返しになるため、結論は出せません（内容の違う試合は {distinct} 組）。エンジンの試合なら --opening で序盤を変えられます。",
                "The test cannot tell, since the same games keep coming (different pairs: {distinct}). With an engine, --opening varies them."
            ),
            None => text!(
                "結論が出る前に --rounds の上限に達しました。",
                "The limit of --rounds came before the test could tell."
            ),
        };
        [test_so_far(test), verdict].iter().map(|line| self.console.words(line)).collect()
    }
}
