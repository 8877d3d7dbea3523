//! Plays a tournament's games, with any outside engines, and tells how it goes.

use std::collections::HashSet;
use std::mem::discriminant;

use sakusen::play::Fault;
use sakusen::text;
use sakusen::tools::tournament::{FixturePlayer, Played, PlayedBatch, Tournament};

use super::engines::Engines;
use super::tables;
use crate::console::Console;
use crate::failure::Failure;
use crate::progress::Bar;
use crate::threads::ThreadArgs;

/// Plays `tournament` to its end, and gives `keep` the results as they are counted.
pub fn finish(
    tournament: &mut Tournament,
    (fixture_player, engines): (FixturePlayer, Option<Engines>),
    threads: &ThreadArgs,
    console: &Console,
    mut keep: impl FnMut(&[Played]) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let play = |fixture: &_| match fixture_player.play(fixture) {
        Some(played) => Ok(played),
        None => engines.as_ref().expect("an engine is in it").play(fixture),
    };
    let bar =
        if tournament.test().is_some() { Bar::open_ended() } else { Bar::of_matches(console) };
    let (mut news, mut kept) =
        (News { bar: &bar, told: HashSet::new() }, tournament.played().len());
    // An engine's first game may take minutes, and the terminal would be blank until then.
    news.tell(tournament, kept, console);
    threads.drive_with(
        tournament,
        |batch, slice| PlayedBatch::of(batch, slice, play),
        &bar,
        |tournament| {
            let first = std::mem::replace(&mut kept, tournament.played().len());
            news.tell(tournament, first, console);
            keep(&tournament.played()[first..])
        },
    )
}

/// What is said on standard error while games are played.
struct News<'a> {
    bar: &'a Bar,
    /// Each entrant's first fault of a kind is told at once, and the rest only in the end.
    told: HashSet<(usize, std::mem::Discriminant<Fault>)>,
}

impl News<'_> {
    /// Tells of the games from the number `first` on.
    fn tell(&mut self, tournament: &Tournament, first: usize, console: &Console) {
        let games = tournament.played().len();
        if let Some(test) = tournament.test() {
            self.bar.show(console.words(&tables::test_so_far(test)));
        }
        let faults = (first..games).flat_map(|number| tables::faults(tournament, number));
        for (number, player, fault) in faults {
            if self.told.insert((player, discriminant(fault))) {
                let (name, game) = (&tournament.ladder().player(player).name, number + 1);
                let what = fault.text();
                let warning = text!(
                    "注意: 第 {game} 試合: {name} が{what}",
                    "warning: game {game}: {name} {what}",
                    what
                );
                self.bar.aside(|| console.remark(&console.words(&warning)));
            }
        }
    }
}
