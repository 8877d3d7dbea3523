//! Floor 2: what a game must do, and how any game is played, replayed and drawn.

mod drawing;
mod game;
mod narration;
mod offer;
mod one_match;
mod outcome;
pub mod players;
mod program;
mod record;
pub mod replay;
mod report;
mod run;
pub mod scene;
pub mod seat;
mod session;
mod setup;
mod strategies;
mod takeover;
mod transcript;

pub use drawing::{Drawn, Reel};
pub use game::{Game, Memory, Mind, Recorder, Thousandths, Turn, View};
pub(crate) use narration::ScorePart;
pub use narration::{Mention, Narrated};
pub(crate) use offer::Offer;
pub use one_match::Match;
pub use outcome::Outcome;
pub(crate) use program::{Program, QuantityUse};
pub(crate) use record::Person;
pub use record::Record;
pub(crate) use report::Reporter;
pub use report::{MatchHash, Report};
pub(crate) use run::{Deciders, Run, run};
pub use setup::any_setup;
pub(crate) use setup::{AnySetup, Outlook, Pairing, Player, outlook};
pub use takeover::Takeover;
pub use transcript::{Fault, Transcript};
