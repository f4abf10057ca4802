//! Why a set-up or an action was refused.
//!
//! A refusal displays as English. It serialises as one flat object, whose `reason` is the name of
//! its variant, so that a client can word it in any language.

mod moves;
mod setup;

pub use moves::{MoveError, OptionalRule};
pub use setup::{SetupError, SetupFault};

/// Returns the refusal unless the condition holds.
macro_rules! require {
    ($condition:expr, $refusal:expr) => {
        if !$condition {
            return Err($refusal);
        }
    };
}
pub(crate) use require;
