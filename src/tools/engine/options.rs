//! What `setoption` sets.

use crate::base::{Lang, Millis, Seed, Text};
use crate::files::RulesFile;
use crate::language::catalogue::{Kind, Param};
use crate::play::seat::Seat;
use crate::text;

/// Enough for two pipes and a busy scheduler, and leaves 20 ms of a 50 ms move for thinking.
const USUAL_OVERHEAD: Millis = Millis(30);
const MOST_OVERHEAD: u32 = 10_000;

/// The engine's own options, and the game's.
pub struct Options {
    pub rules: RulesFile,
    /// The time that a move needs to reach whoever keeps the clocks.
    pub overhead: Millis,
    /// The seed of the next game.
    seed: Seed,
}

impl Options {
    pub fn new(rules: RulesFile, seed: Seed) -> Self {
        Self { rules, overhead: USUAL_OVERHEAD, seed }
    }

    /// The seed of a new game: each has the one after the last.
    pub(crate) fn next_seed(&mut self) -> Seed {
        let following = Seed::try_from(self.seed.get() + 1).unwrap_or(Seed::from(0));
        std::mem::replace(&mut self.seed, following)
    }

    /// The `option` lines of the handshake.
    pub fn lines(&self, seat: &dyn Seat) -> Vec<String> {
        let (overhead, seed) = (self.overhead.0, self.seed);
        let own = [
            format!("move_overhead type spin default {overhead} min 0 max {MOST_OVERHEAD}"),
            format!("seed type string default {seed}"),
        ];
        let of_game = self.params(seat).map(|param| {
            let (name, value) = (&param.name, param.value_in(self.rules.values()));
            match &param.kind {
                Kind::Integer { min, max, .. } => {
                    format!("{name} type spin default {value} min {min} max {max}")
                }
                Kind::Choice { options, .. } => {
                    let all: String =
                        options.iter().map(|one| format!(" var {}", one.name)).collect();
                    format!("{name} type combo default {}{all}", value.as_str().unwrap_or_default())
                }
                _ => format!("{name} type string default {value}"),
            }
        });
        own.into_iter().chain(of_game).map(|rest| format!("option name {rest}")).collect()
    }

    /// Sets the option `name`, in which spaces and underscores do not count.
    pub fn set(&mut self, seat: &mut dyn Seat, name: &str, value: &str) -> Result<(), Text> {
        let is = |known: &str| known.replace('_', "") == name.replace([' ', '_'], "");
        let up_to = |most: u64| {
            value.parse::<u64>().ok().filter(|&number| number <= most).ok_or_else(|| {
                text!(
                    "{name} は 0〜{most} の整数にしてください",
                    "{name} is a whole number from 0 to {most}"
                )
            })
        };
        if is("move_overhead") {
            self.overhead = Millis(up_to(MOST_OVERHEAD.into())? as u32);
        } else if is("seed") {
            self.seed = Seed::try_from(up_to(Seed::MAX.get())?).unwrap_or(self.seed);
        } else if let Some(param) = self.params(seat).find(|param| is(&param.name)) {
            self.rules =
                self.rules.clone().with(&param.name, value.into()).map_err(|found| {
                    Text::from_fn(|lang: Lang| found.problems[0].in_words(lang))
                })?;
            seat.set_rules(self.rules.values());
        } else if !["usi_hash", "usi_ponder"].into_iter().any(is) {
            // USI's programs send those two to every engine, whether it has them or not.
            return Err(text!(
                "「{name}」というオプションはありません",
                "there is no option \"{name}\""
            ));
        }
        Ok(())
    }

    fn params(&self, seat: &dyn Seat) -> impl Iterator<Item = &'static Param> + use<> {
        let names = seat.options();
        self.rules
            .game()
            .catalogue()
            .rules
            .iter()
            .filter(|param| names.contains(&param.name.as_str()))
    }
}
