//! Checkpoints, jobs and results as text that says what it is, and shows any damage.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::base::json::to_json;
use crate::base::{Problems, Text};
use crate::play::MatchHash;
use crate::{MODEL_VERSION, text};

/// Rises whenever a released search would go differently, or its state has another shape.
const SEARCH_VERSION: u32 = 2;

/// What an envelope holds.
#[derive(Clone, Copy)]
pub(super) enum Contents {
    Checkpoint,
    Job,
    Done,
}

#[derive(Serialize, Deserialize)]
struct Envelope {
    format: String,
    version: u32,
    model: u32,
    hash: String,
    body: Value,
}

/// A hash of all of `value`.
pub(super) fn fingerprint(value: &Value) -> String {
    MatchHash::default().then(value).to_string()
}

/// `json` with escapes for all else, which a shell's pipe may turn into its own code page.
pub(super) fn in_ascii(json: &str) -> String {
    let mut ascii = String::with_capacity(json.len());
    for unit in json.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => ascii.push(byte.into()),
            _ => ascii += &format!("\\u{unit:04x}"),
        }
    }
    ascii
}

impl Contents {
    /// `body` as one line of JSON.
    pub fn seal(self, body: &impl Serialize) -> String {
        let (format, body) = (self.format().to_owned(), to_json(body));
        let (version, model, hash) = (SEARCH_VERSION, MODEL_VERSION, fingerprint(&body));
        to_json(&Envelope { format, version, model, hash, body }).to_string()
    }

    /// The body of what [`Contents::seal`] made.
    pub fn open<T: DeserializeOwned>(self, text: &str) -> Result<T, Problems> {
        Ok(serde_json::from_value(self.unseal(text)?.0).map_err(|_| self.damaged())?)
    }

    /// The same as JSON, and its model if that is an earlier one, as only a checkpoint's may be.
    pub(crate) fn unseal(self, text: &str) -> Result<(Value, Option<u32>), Problems> {
        let what = self.label();
        let damaged = || self.damaged();
        let envelope = serde_json::from_str::<Envelope>(text.trim_start_matches('\u{feff}')).ok();
        let Envelope { version, model, hash, body, .. } =
            envelope.filter(|it| it.format == self.format()).ok_or_else(damaged)?;
        let is_earlier = matches!(self, Self::Checkpoint) && (version, model) == (1, 1);
        if (version, model) != (SEARCH_VERSION, MODEL_VERSION) && !is_earlier {
            return Err(text!(
                "別の版の Sakusen の{what}です（探索 {version}、モデル {model}。この版は探索 {SEARCH_VERSION}、モデル {MODEL_VERSION}）。同じ版を使ってください",
                "this {what} is from another version of Sakusen (search {version} and model {model}, not {SEARCH_VERSION} and {MODEL_VERSION}); use one version throughout",
                what
            ).into());
        }
        let body = Some(body).filter(|body| fingerprint(body) == hash);
        Ok((body.ok_or_else(damaged)?, is_earlier.then_some(model)))
    }

    /// Whether `bytes` begin like what [`Contents::seal`] makes, even if they end before that shows.
    pub fn begins(self, bytes: &[u8]) -> bool {
        let head = format!(r#"{{"format":"{}""#, self.format());
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        bytes.iter().zip(head.as_bytes()).all(|(its, ours)| its == ours)
    }

    /// Also for a body that no search could have written: anyone can work out the hash of one.
    pub fn damaged(self) -> Text {
        let what = self.label();
        text!(
            "{what}ではないか、途中で切れたり書き換えられたりしています",
            "this is not a search's {what}, or it was cut short or changed",
            what
        )
    }

    fn format(self) -> &'static str {
        match self {
            Self::Checkpoint => "sakusen-checkpoint",
            Self::Job => "sakusen-job",
            Self::Done => "sakusen-job-result",
        }
    }

    fn label(self) -> Text {
        match self {
            Self::Checkpoint => text!("途中経過", "checkpoint"),
            Self::Job => text!("ジョブ", "job"),
            Self::Done => text!("ジョブの結果", "job result"),
        }
    }
}
