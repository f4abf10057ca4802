//! Boards given as a list of edges.

use std::collections::{BTreeMap, BTreeSet};

use crate::SetupFault;
use crate::error::excerpt;
use crate::limits::{MAX_EDGES, MAX_NAME_CHARS, MAX_VERTICES};
use crate::vertex::VertexId;

/// Vertices are numbered in the order of their names.
#[derive(Debug)]
pub(crate) struct Graph {
    names: Vec<String>,
    neighbours: Vec<Vec<VertexId>>,
}

impl Graph {
    pub fn new(edges: &[[String; 2]]) -> Result<Self, SetupFault> {
        if !(1..=MAX_EDGES).contains(&edges.len()) {
            let count = edges.len();
            return Err(SetupFault::EdgeCountOutOfRange { least: 1, most: MAX_EDGES, count });
        }
        let names = sorted_names(edges)?;
        let neighbours = vec![Vec::new(); names.len()];
        let mut graph = Self { names, neighbours };
        for edge in edges {
            graph.join(edge)?;
        }
        Ok(graph)
    }

    fn join(&mut self, edge @ [first, second]: &[String; 2]) -> Result<(), SetupFault> {
        if first == second {
            return Err(SetupFault::VertexJoinedToItself { vertex: first.clone() });
        }
        let [a, b] =
            edge.each_ref().map(|name| self.find(name).expect("names come from the edges"));
        for (from, to) in [(a, b), (b, a)] {
            let neighbours = &mut self.neighbours[usize::from(from)];
            let Err(place) = neighbours.binary_search(&to) else {
                let (vertex, other_vertex) = (first.clone(), second.clone());
                return Err(SetupFault::VerticesJoinedTwice { vertex, other_vertex });
            };
            neighbours.insert(place, to);
        }
        Ok(())
    }

    pub fn check_positions(
        &self,
        positions: &BTreeMap<String, [f64; 2]>,
    ) -> Result<(), SetupFault> {
        for (name, point) in positions {
            if self.find(name).is_none() {
                return Err(SetupFault::VertexNotOnBoard { vertex: excerpt(name) });
            }
            if !point.iter().all(|coordinate| coordinate.is_finite()) {
                return Err(SetupFault::CoordinatesNotFinite { vertex: name.clone() });
            }
        }
        Ok(())
    }

    pub fn vertex_count(&self) -> u16 {
        self.names.len() as u16
    }

    pub fn find(&self, name: &str) -> Option<VertexId> {
        let index = self.names.binary_search_by(|known| known.as_str().cmp(name));
        index.ok().map(|index| index as VertexId)
    }

    pub fn name(&self, vertex: VertexId) -> &str {
        &self.names[usize::from(vertex)]
    }

    pub fn neighbours(&self, vertex: VertexId) -> &[VertexId] {
        &self.neighbours[usize::from(vertex)]
    }
}

fn sorted_names(edges: &[[String; 2]]) -> Result<Vec<String>, SetupFault> {
    let mut names = BTreeSet::new();
    for name in edges.as_flattened() {
        check_name(name)?;
        names.insert(name);
        if names.len() > MAX_VERTICES {
            return Err(SetupFault::TooManyVertices { most: MAX_VERTICES });
        }
    }
    Ok(names.into_iter().cloned().collect())
}

fn check_name(name: &str) -> Result<(), SetupFault> {
    if name.is_empty() || name.chars().nth(MAX_NAME_CHARS).is_some() {
        Err(SetupFault::VertexNameLength { vertex: excerpt(name), least: 1, most: MAX_NAME_CHARS })
    } else if name.chars().any(char::is_control) {
        Err(SetupFault::VertexNameControlCharacter { vertex: name.into() })
    } else {
        Ok(())
    }
}
