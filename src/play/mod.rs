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
mod strategies;
mod takeover;
mod transcript;
mod venue;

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
pub(crate) use run::{Players, Run, run};
pub use takeover::Takeover;
pub use transcript::{Fault, Transcript};
pub use venue::venue;
pub(crate) use venue::{Outlook, Pairing, Player, Venue, outlook};
