//! A model's name by its content.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The start of the SHA-256 of a model's game, learner and weights. It is written as 16 hex digits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ModelId(#[cfg_attr(feature = "typescript", tsify(type = "string"))] u64);

/// The error of a text that is not 16 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoModelId;

impl From<u64> for ModelId {
    fn from(digest: u64) -> Self {
        Self(digest)
    }
}

impl FromStr for ModelId {
    type Err = NoModelId;

    fn from_str(digits: &str) -> Result<Self, NoModelId> {
        let is_hex = digits.len() == 16 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        u64::from_str_radix(digits, 16).ok().filter(|_| is_hex).map(Self).ok_or(NoModelId)
    }
}

impl fmt::Display for ModelId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

impl fmt::Debug for ModelId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl Serialize for ModelId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for ModelId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

impl fmt::Display for NoModelId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a model is named by 16 hex digits")
    }
}

impl std::error::Error for NoModelId {}
