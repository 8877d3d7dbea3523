//! The game interface, and the games behind it.

pub mod board;
pub mod connect_four;
mod drawing;
mod interface;
pub mod janken;
mod narration;
mod offer;
mod outcome;
mod registry;
pub mod robocon;
mod side;
pub mod tic_tac_toe;

pub use drawing::{Drawn, Reel};
pub use interface::{Game, Memory, Mind, Recorder, Thousandths, Turn, View};
pub use narration::{Mention, Narrated, ScorePart};
pub use offer::Offer;
pub use outcome::Outcome;
pub use registry::GameId;
pub use side::Side;
