//! Rivals as an argument names them: `rivals`, `rivals/unseen`, `rivals/017`, or a user's file.

use sakusen::base::encoding::folded;
use sakusen::files::rivals::readings;
use sakusen::files::rivals::{GAME, Half, RIVALS, Rivals};
use sakusen::files::{Settings, Strategy};

/// The built-in rivals or a file's.
#[derive(Clone)]
pub struct NamedRivals {
    pub rivals: Rivals,
    /// The one half that was asked for, if not both.
    pub half: Option<Half>,
    pub origin: String,
}

impl NamedRivals {
    /// The built-in ones, if `argument` names them or a half of them.
    pub fn built_in(argument: &str) -> Option<Self> {
        let half = match within_group(argument)?.as_str() {
            "" => None,
            "seen" => Some(Half::Seen),
            "unseen" => Some(Half::Unseen),
            _ => return None,
        };
        Some(Self { rivals: Rivals::default(), half, origin: argument.to_owned() })
    }

    /// Each one's strategy under `settings`, with what names it.
    pub fn members(&self, settings: &Settings) -> Vec<(Strategy, String)> {
        let reading = match settings.reading(GAME) {
            0 => String::new(),
            other => format!("-{}", readings()[other]),
        };
        let halves = Half::BOTH.into_iter().filter(|&half| self.half.is_none_or(|it| it == half));
        let members = halves.flat_map(|half| {
            // The built-in teams are of each half in turn.
            let numbers = (1 + half as usize..).step_by(2);
            self.rivals.strategies(half, settings).to_vec().into_iter().zip(numbers)
        });
        let named = |(strategy, number)| match self.rivals.teams.is_empty() {
            true => (strategy, format!("{RIVALS}/{number:03}{reading}")),
            false => (strategy, self.origin.clone()),
        };
        members.map(named).collect()
    }
}

/// The built-in team that `argument` names: `rivals/017`, or with its other plan `rivals/017-held`.
pub fn one(argument: &str) -> Option<Strategy> {
    let name = within_group(argument)?;
    let number = name.trim_end_matches(|it: char| !it.is_ascii_digit());
    let reading = match name[number.len()..].trim_start_matches(['-', '_']) {
        "" => 0,
        named => readings().iter().position(|it| *it == named)?,
    };
    Rivals::numbered(number.parse().ok()?, reading)
}

fn within_group(argument: &str) -> Option<String> {
    let name = folded(argument).replace('\\', "/");
    let (group, rest) = name.split_once('/').unwrap_or((&name, ""));
    (group == RIVALS).then(|| rest.to_owned())
}
