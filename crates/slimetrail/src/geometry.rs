//! The board as a drawing.

use serde::Serialize;

use crate::topology::Topology;
use crate::{Board, SetupError, layout};

/// The vertices with their places, and the edges between them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = SlimetrailGeometry))]
#[non_exhaustive]
pub struct Geometry {
    /// Every vertex: by file and then rank on a grid, and by name on a graph.
    #[cfg_attr(feature = "openapi", schema(min_items = 2, max_items = 1024))]
    pub vertices: Vec<Vertex>,
    /// Each edge once, as the names of its ends.
    #[cfg_attr(feature = "openapi", schema(schema_with = crate::schema::edges))]
    pub edges: Vec<[String; 2]>,
}

/// A vertex and where to draw it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = SlimetrailVertex))]
#[non_exhaustive]
pub struct Vertex {
    /// The name that moves and states use.
    #[cfg_attr(feature = "openapi", schema(min_length = 1, max_length = 32))]
    pub name: String,
    /// Grows to the right.
    pub x: f64,
    /// Grows upward.
    pub y: f64,
}

impl Geometry {
    /// The drawing that every game on this board has, unless the board is not valid.
    ///
    /// ```
    /// use slimetrail::{Board, Geometry};
    ///
    /// let geometry = Geometry::of_board(&Board::Hex { width: 3, height: 3 })?;
    /// assert_eq!((geometry.vertices.len(), geometry.edges.len()), (9, 16));
    /// # Ok::<(), slimetrail::SetupError>(())
    /// ```
    pub fn of_board(board: &Board) -> Result<Self, SetupError> {
        Ok(Self::of(&Topology::new(board)?, board))
    }

    pub(crate) fn of(topology: &Topology, board: &Board) -> Self {
        let points = match (topology, board) {
            (Topology::Grid(grid), _) => {
                topology.vertices().map(|cell| grid.centre(cell)).collect()
            }
            (_, Board::Graph { positions, .. }) => layout::place_graph(topology, positions),
            _ => unreachable!("a topology is made from its board"),
        };
        let vertices = topology.vertices().zip(points).map(|(vertex, [x, y])| {
            let name = topology.name(vertex);
            Vertex { name, x, y }
        });
        let edges = topology.edges().map(|ends| ends.map(|end| topology.name(end)));
        Self { vertices: vertices.collect(), edges: edges.collect() }
    }
}
