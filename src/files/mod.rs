//! Floor 4: which games exist, the built-in library, and users' files of every kind.

mod designs;
mod document;
mod header;
pub mod library;
mod open_rule;
mod param_file;
mod registry;
mod request;
pub mod rivals;
mod robot_ref;
pub mod schema;
mod settings;
mod strategy;

pub(crate) use designs::Design;
pub use designs::designs;
pub use document::Document;
pub use header::Format;
pub(crate) use header::{HEADER_KEYS, Header, VERSION};
pub use open_rule::OpenReading;
pub use param_file::{ParamFile, RobotFile, RulesFile};
pub use registry::GameId;
pub use request::{MatchRequest, prepare_match};
pub use robot_ref::RobotRef;
pub use settings::Settings;
pub(crate) use settings::same_game;
pub use strategy::Strategy;
pub(crate) use strategy::StrategyFile;
