//! An edge with its weight.

use serde::Serialize;

/// One entry of a matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GraphomicEdge))]
#[non_exhaustive]
pub struct Edge {
    /// The entity that the edge leaves.
    #[cfg_attr(feature = "openapi", schema(maximum = 31))]
    pub from: usize,
    /// The entity that the edge enters.
    #[cfg_attr(feature = "openapi", schema(maximum = 31))]
    pub to: usize,
    /// Its weight; 0 once it is gone.
    #[cfg_attr(feature = "openapi", schema(minimum = -10, maximum = 10))]
    pub weight: i32,
}
