//! The types that the game engines share. Each engine re-exports them.
//!
//! The feature `openapi` adds `utoipa` schemas to the types that travel as JSON.

mod level;
mod move_error_kind;
mod rules_version;

pub use level::Level;
pub use move_error_kind::MoveErrorKind;
pub use rules_version::{RulesVersion, UnknownRulesVersion};
