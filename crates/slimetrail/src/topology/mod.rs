//! A checked board: its vertices by number, their names and their neighbours.

mod graph;
mod grid;

use crate::vertex::{VertexId, VertexSet};
use crate::{Board, SetupError, SetupFault};

use graph::Graph;
use grid::{Grid, Tiling};

#[derive(Debug)]
pub(crate) enum Topology {
    Grid(Grid),
    Graph(Graph),
}

impl Topology {
    pub fn new(board: &Board) -> Result<Self, SetupError> {
        let grid = |tiling, &width, &height| Grid::new(tiling, width, height).map(Self::Grid);
        match board {
            Board::Square { width, height } => grid(Tiling::Square, width, height),
            Board::Orthogonal { width, height } => grid(Tiling::Orthogonal, width, height),
            Board::Hex { width, height } => grid(Tiling::Hex, width, height),
            Board::Graph { edges, positions } => {
                let graph = Graph::new(edges).map_err(|fault| fault.at("board.edges"))?;
                graph.check_positions(positions).map_err(|fault| fault.at("board.positions"))?;
                let topology = Self::Graph(graph);
                topology.check_connected()?;
                Ok(topology)
            }
        }
    }

    fn check_connected(&self) -> Result<(), SetupError> {
        let reached: VertexSet = self.flood([0], VertexSet::default()).collect();
        let Some(stray) = self.vertices().find(|&vertex| !reached.contains(vertex)) else {
            return Ok(());
        };
        let (vertex, other_vertex) = (self.name(0), self.name(stray));
        Err(SetupFault::GraphNotConnected { vertex, other_vertex }.at("board.edges"))
    }

    pub fn vertices(&self) -> std::ops::Range<VertexId> {
        0..match self {
            Self::Grid(grid) => grid.cell_count(),
            Self::Graph(graph) => graph.vertex_count(),
        }
    }

    pub fn find(&self, name: &str) -> Option<VertexId> {
        match self {
            Self::Grid(grid) => grid.find(name),
            Self::Graph(graph) => graph.find(name),
        }
    }

    pub fn name(&self, vertex: VertexId) -> String {
        match self {
            Self::Grid(grid) => grid.name(vertex),
            Self::Graph(graph) => graph.name(vertex).to_owned(),
        }
    }

    pub fn names(&self, vertices: &[VertexId]) -> Vec<String> {
        vertices.iter().map(|&vertex| self.name(vertex)).collect()
    }

    /// In ascending order.
    pub fn neighbours(&self, vertex: VertexId) -> impl Iterator<Item = VertexId> {
        let (computed, stored) = match self {
            Self::Grid(grid) => (Some(grid.neighbours(vertex)), &[][..]),
            Self::Graph(graph) => (None, graph.neighbours(vertex)),
        };
        computed.into_iter().flatten().chain(stored.iter().copied())
    }

    /// Each edge once, with its lower end first.
    pub(crate) fn edges(&self) -> impl Iterator<Item = [VertexId; 2]> {
        self.vertices().flat_map(|from| {
            self.neighbours(from).filter(move |&to| to > from).map(move |to| [from, to])
        })
    }

    /// Every vertex that a path from one of `sources` reaches without touching `walls`.
    pub fn flood(
        &self,
        sources: impl IntoIterator<Item = VertexId>,
        walls: VertexSet,
    ) -> impl Iterator<Item = VertexId> {
        let mut closed = walls;
        let mut pending = Vec::with_capacity(self.vertices().len());
        pending.extend(sources.into_iter().filter(|&source| closed.insert(source)));
        std::iter::from_fn(move || {
            let vertex = pending.pop()?;
            self.neighbours(vertex)
                .filter(|&next| closed.insert(next))
                .for_each(|next| pending.push(next));
            Some(vertex)
        })
    }
}
