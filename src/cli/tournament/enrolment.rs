//! The plan that the arguments describe.

use sakusen::arena::ratings::Players;
use sakusen::arena::tournament::{Entrant, Kind, Plan};
use sakusen::{Strategy, Text, text};

use super::args::{Args, EngineArgs, Shape};
use crate::console::Console;
use crate::failure::Failure;
use crate::roster::Roster;

/// Reads all that `args` name. Engines come first, and those who are `known` start at their ratings.
pub fn plan(args: &Args, known: &Players, console: &Console) -> Result<Plan, Failure> {
    let strategies = Roster::load(&args.strategies, args.game, console)?.strategies;
    let game = args.game.or(strategies.first().map(Strategy::game));
    if game.is_none() && !args.engines.engine.is_empty() {
        let message = text!(
            "どのゲームかわかりません。--game か作戦を指定してください",
            "nothing tells which game the engines play; add --game, or a strategy"
        );
        return Err(Failure::of("--engine", message));
    }
    let demonstration = args.demo.map(|demo| Plan::demonstration(demo.into(), console.lang));
    let demonstrators = demonstration.into_iter().flat_map(|plan| plan.entrants);
    let plain = args.strength.iter().map(|(name, most)| (Text::same(name), Kind::Strength(*most)));
    let named = engines(&args.engines)?
        .chain(strategies.into_iter().map(|it| (it.title(), Kind::Strategy(Box::new(it)))))
        .chain(plain)
        .chain(demonstrators.map(|it| (Text::same(it.player.name), it.kind)));
    let entrant = |(name, kind): (Text, Kind)| {
        // A strategy with a name in each language is one player, whichever language enters it.
        let own = name.get(console.lang);
        let stored = [own, &name.ja, &name.en].into_iter().find(|it| known.find(it).is_some());
        Entrant { player: known.entrant(stored.unwrap_or(own)), kind }
    };
    let entrants: Vec<_> = named.map(entrant).collect();
    let usual = if args.demo.is_some() { Shape::Random } else { Shape::RoundRobin };
    let game = game.unwrap_or_default();
    Ok(Plan {
        game,
        format: args.format.format(usual, entrants.len())?,
        entrants,
        settings: args.settings.load(game)?,
        seed: args.seed,
        method: args.rating.method(),
    })
}

fn engines(args: &EngineArgs) -> Result<impl Iterator<Item = (Text, Kind)>, Failure> {
    /// Of a longer command, the end tells more than the folders at its start.
    const LONGEST_NAME: usize = 60;
    let (commands, names) = (&args.engine, &args.engine_name);
    if names.len() > commands.len() {
        let message = text!("名前がエンジンより多くあります", "there are more names than engines");
        return Err(Failure::of("--engine-name", message));
    }
    let shortened = |command: &String| match command.char_indices().nth_back(LONGEST_NAME) {
        Some((at, _)) => format!("…{}", &command[at..]),
        None => command.clone(),
    };
    Ok(commands.iter().enumerate().map(move |(index, command)| {
        let alike = commands[..index].iter().filter(|it| shortened(it) == shortened(command));
        let name = match (names.get(index), alike.count()) {
            (Some(name), _) => name.clone(),
            (None, 0) => shortened(command),
            (None, earlier) => format!("{} ({})", shortened(command), earlier + 1),
        };
        (Text::same(name), Kind::Engine(command.clone()))
    }))
}
