//! A match as a list of decisions and events.

use serde::Serialize;

use super::{Mentioned, Replay};
use crate::base::{Millis, Side, Text};

/// One row of the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LogRow {
    /// When it happened, or first did.
    pub ms: Millis,
    /// Whose it is.
    pub side: Side,
    /// What it is.
    pub kind: LogKind,
    /// Whether the scrubber marks it.
    pub key: bool,
    /// What happened.
    pub text: Text,
    /// How many equal decisions in a row it stands for; 1 for an event or for the legs of one action.
    pub repeats: u32,
}

/// What a row of the log tells of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum LogKind {
    /// Something that happened.
    Event,
    /// Something that a side decided to do.
    Decision,
}

impl Replay {
    /// The decisions and events in order, with a side's repeated decisions folded into one row.
    pub fn log(&self) -> Vec<LogRow> {
        let story = self.story();
        let mut log = Log::default();
        let mut mentions = story.mentions.iter().peekable();
        for (index, decided) in story.decisions.iter().enumerate() {
            while let Some(mentioned) =
                mentions.next_if(|mentioned| mentioned.after_decisions <= index)
            {
                log.event(mentioned);
            }
            match log.latest[decided.side].map(|row| &mut log.rows[row]) {
                Some(row)
                    if decided.may_repeat
                        && row.kind == LogKind::Decision
                        && row.text == decided.action =>
                {
                    row.repeats += u32::from(!decided.leg)
                }
                _ => log.add(decided.ms, decided.side, LogKind::Decision, false, &decided.action),
            }
        }
        mentions.for_each(|mentioned| log.event(mentioned));
        log.rows
    }
}

#[derive(Default)]
struct Log {
    rows: Vec<LogRow>,
    /// Each side's latest row.
    latest: [Option<usize>; 2],
}

impl Log {
    fn event(&mut self, Mentioned { ms, side, mention, .. }: &Mentioned) {
        self.add(*ms, *side, LogKind::Event, mention.key, &mention.text);
    }

    fn add(&mut self, ms: Millis, side: Side, kind: LogKind, key: bool, text: &Text) {
        self.latest[side] = Some(self.rows.len());
        self.rows.push(LogRow { ms, side, kind, key, text: text.clone(), repeats: 1 });
    }
}
