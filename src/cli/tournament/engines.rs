//! The outside engines of a tournament.

use std::io::ErrorKind;
use std::path::Path;

use sakusen::base::Text;
use sakusen::text;
use sakusen::tools::tournament::outside::{Referee, Wire};
use sakusen::tools::tournament::{EntrantKind, Fixture, Played, TournamentPlan};

use super::args::EngineArgs;
use super::engine_log::EngineLog;
use super::pipes::Pipes;
use crate::console::Console;
use crate::failure::Failure;

/// Starts engines afresh for each game, so that nothing of one game reaches the next.
pub struct Engines {
    referee: Referee,
    /// Each entrant's command, if it is an engine.
    commands: Vec<Option<String>>,
    log: EngineLog,
}

impl Engines {
    /// Those of `plan`, if it has any. Refused if one of them cannot be started.
    pub fn of(
        plan: &TournamentPlan,
        args: &EngineArgs,
        console: &Console,
    ) -> Result<Option<Self>, Failure> {
        let command = |kind: &EntrantKind| match kind {
            EntrantKind::Engine(command) => Some(command.clone()),
            _ => None,
        };
        let commands: Vec<_> = plan.entrants.iter().map(|entrant| command(&entrant.kind)).collect();
        if commands.iter().all(Option::is_none) {
            return Ok(None);
        }
        let referee = Referee::new(plan, args.conditions())?.with_options(args.options()?);
        let log = args.engine_log.as_deref().map(EngineLog::open).transpose()?.unwrap_or_default();
        for (index, command) in commands.iter().enumerate() {
            let Some(command) = command else { continue };
            let log = log.labelled(format!("trial, engine {}", index + 1));
            // A misspelled option would otherwise have an engine tested against itself, unnoticed.
            for option in referee.unlisted_options(index, &mut start(command, log)?) {
                let (engine, name) = (&plan.entrants[index].player.name, &option.name);
                console.remark(&console.words(&text!(
                    "注意: {engine} のオプションの一覧に「{name}」はありません。そのまま送ります",
                    "warning: {engine} lists no option \"{name}\"; it is sent all the same"
                )));
            }
        }
        Ok(Some(Self { referee, commands, log }))
    }

    /// Plays `fixture`. An engine that cannot be started has not lost: the fault may be the machine's.
    pub fn play(&self, fixture: &Fixture) -> Result<Played, Failure> {
        let [red, blue] = fixture.players.map(|player| {
            let label = format!("game {}, engine {}", fixture.number + 1, player + 1);
            self.commands[player].as_deref().map(|it| start(it, self.log.labelled(label)))
        });
        let mut pipes = [red.transpose()?, blue.transpose()?];
        let wires = pipes.each_mut().map(|pipes| pipes.as_mut().map(|it| it as &mut dyn Wire));
        Ok(self.referee.play(fixture, wires))
    }
}

fn start(command: &str, log: EngineLog) -> Result<Pipes, Failure> {
    let failure = |message| Failure::of(&format!("--engine \"{command}\""), message);
    let words = words(command).map_err(failure)?;
    let Some((program, arguments)) = words.split_first() else {
        return Err(failure(text!("コマンドが空です", "the command is empty")));
    };
    Pipes::start(program, arguments, log).map_err(|error| {
        failure(match error.kind() {
            ErrorKind::NotFound => text!(
                "{program} というプログラムが見つかりません。./engine のようにパスで指定してください",
                "there is no program {program}; give its path, such as ./engine"
            ),
            _ => text!("{program} を起動できません（{error}）", "{program} cannot be started ({error})"),
        })
    })
}

/// Splits at white space outside quotes. Nothing else is special, so Windows paths stay whole, and
/// so does `O'Brien`: an apostrophe after a letter or digit opens no quote.
pub fn words(command: &str) -> Result<Vec<String>, Text> {
    if Path::new(command).is_file() {
        return Ok(vec![command.to_owned()]);
    }
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    for (at, mark) in command.char_indices() {
        let is_in_word = command[..at].ends_with(char::is_alphanumeric);
        match quote {
            None if mark.is_whitespace() => words.extend(word.take()),
            None if mark == '"' || mark == '\'' && !is_in_word => {
                quote = Some(mark);
                word.get_or_insert_default();
            }
            Some(open) if mark == open => quote = None,
            _ => word.get_or_insert_default().push(mark),
        }
    }
    match quote {
        Some(open) => {
            Err(text!("引用符 {open} が閉じていません", "the quote {open} is not closed"))
        }
        None => Ok(words.into_iter().chain(word).collect()),
    }
}
