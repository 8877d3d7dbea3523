//! The three ways of speaking the engine protocol.

/// The way of speaking, which the handshake picks. Every command is understood in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// A person is typing: there has been no handshake.
    Hand,
    /// In the style of the Universal Shogi Interface.
    Usi,
    /// The Universal Game Interface.
    Ugi,
}
