//! JSON as people write it: forgiving reading, exact errors, and tidy writing.

mod checker;
mod layout;
mod syntax;
mod tidying;

pub(crate) use checker::Members;
pub use checker::{Checker, Part, unknown_name};
pub use layout::laid_out;
pub(crate) use syntax::too_large;
pub use syntax::{MAX_BYTES, Source, plain_json};

use serde::Serialize;
use serde_json::Value;

/// `number` as JSON, without a decimal point if it is whole.
pub(crate) fn json_number(number: f64) -> Value {
    const EXACT_BELOW: f64 = (1_u64 << 53) as f64;
    if number.fract() == 0.0 && number.abs() < EXACT_BELOW {
        (number as i64).into()
    } else {
        number.into()
    }
}

/// One of our own types as JSON.
pub fn to_json(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("our types have only text as keys")
}
