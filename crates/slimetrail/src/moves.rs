//! A move as it is sent and stored.

use serde::Serialize;

/// A step of the token to an adjacent vertex.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = SlimetrailMove))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Move {
    /// The destination. On a grid either letter case will do.
    #[cfg_attr(feature = "openapi", schema(min_length = 1, max_length = 32, examples("d4")))]
    pub to: String,
}

impl Move {
    /// A move to the vertex of this name.
    pub fn new(name: impl Into<String>) -> Self {
        Self { to: name.into() }
    }
}
