//! Why a set-up or an action was refused.
//!
//! A refusal displays as English. It serialises as one flat object, whose `reason` is the name of
//! its variant, so that a client can word it in any language.

mod moves;
mod setup;

pub use moves::MoveError;
pub use setup::{SetupError, SetupFault};

use crate::limits::MAX_NAME_CHARS;

/// An unchecked name, cut short if it is too long for any vertex.
pub(crate) fn excerpt(name: &str) -> String {
    match name.char_indices().nth(MAX_NAME_CHARS) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.to_owned(),
    }
}
