//! The small types that nearly every file of the model, the store and the server uses.

pub use std::sync::Arc;

pub use serde::{Deserialize, Serialize};
pub use utoipa::ToSchema;

pub use crate::cost::Cost;
pub use crate::ids::*;
pub use crate::json::{Raw, to_text, to_value};
pub use crate::problem::{Code, Place, Problem, Quota, Refusal, Result, refuse_if};
pub use crate::time::*;
