//! A game of a tournament that `--output` has saved, for its replay.

use std::path::Path;

use sakusen::base::Problems;
use sakusen::base::json::to_json;
use sakusen::files::MatchRequest;
use sakusen::text;
use sakusen::tools::tournament::{Tournament, TournamentPlan};

use super::folder::{Entry, JOURNAL};
use super::{journal, terms};
use crate::failure::Failure;

/// The match of game `number`, from 1, of the tournament in `folder`, which need not be over.
pub fn saved_match(folder: &Path, number: usize) -> Result<MatchRequest, Failure> {
    let path = folder.join(JOURNAL);
    let entries = if path.exists() { journal::read(&path)? } else { Vec::new() };
    match_in(entries, number).map_err(|found| Failure::of(&folder.display().to_string(), found))
}

fn match_in(entries: Vec<Entry>, number: usize) -> Result<MatchRequest, Problems> {
    let mut entries = entries.into_iter();
    let Some(Entry::Start { mut terms, players, .. }) = entries.next() else {
        return Err(text!(
            "ここに大会は保存されていません。tournament の -o に指定したフォルダーを指定してください",
            "no tournament is saved here; give the folder that was given to tournament -o"
        )
        .into());
    };
    let Some(model) = terms::model(&terms) else {
        return Err(text!(
            "この大会は別の版のシミュレーションで行われたので、同じ試合を再生できません",
            "another version of the simulation played this tournament, so its games cannot be replayed"
        )
        .into());
    };
    terms::entrants(&mut terms)
        .zip(players)
        .for_each(|(it, player)| it["player"] = to_json(&player));
    let played: Vec<_> = entries
        .filter_map(|it| if let Entry::Game(game) = it { Some(game) } else { None })
        .collect();
    let games = played.len();
    if !(1..=games).contains(&number) {
        return Err(text!(
            "第 {number} 試合はありません。保存されているのは {games} 試合で、番号は 1 からです",
            "there is no game {number}; {games} are saved, numbered from 1"
        )
        .into());
    }
    let mut plan = TournamentPlan::check(&terms["plan"])?;
    plan.settings = plan.settings.as_of(Some(model));
    let tournament = Tournament::resume(plan, played.into_iter().take(number))?;
    tournament.match_of(number - 1).ok_or_else(|| {
        text!(
            "強さだけのプレイヤーは数を引くだけなので、再生する試合がありません",
            "plain players only draw a number, so there is nothing to replay"
        )
        .into()
    })
}
