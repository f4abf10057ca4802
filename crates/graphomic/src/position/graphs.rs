//! A game's one matrix, or its two under `graphs: 2`.
//!
//! The other rules put their questions to [`Graphs`], and need not know how many there are.

use std::ops::Index;

use crate::error::require;
use crate::graph::{Graph, Matrix};
use crate::{Edge, MoveError, Rules};

/// The graphs of a game, all over the same entities. A path never mixes them.
#[derive(Clone, Debug)]
pub(crate) struct Graphs(Vec<Graph>);

impl Index<usize> for Graphs {
    type Output = Graph;

    fn index(&self, graph: usize) -> &Graph {
        &self.0[graph]
    }
}

impl Graphs {
    pub fn starting(rules: &Rules) -> Self {
        match &rules.start {
            Some(start) => Self::from_rows(start),
            None => Self(vec![Graph::new(Matrix::empty(rules.opening_size())); rules.graphs]),
        }
    }

    pub fn from_rows(graphs: &[Vec<Vec<i32>>]) -> Self {
        Self(graphs.iter().map(|rows| Graph::new(Matrix::from_rows(rows))).collect())
    }

    /// Adds empty graphs and entities with no edges, or drops the last graph.
    pub fn resize(&mut self, graphs: usize, entities: usize) {
        let mut all = self.to_rows();
        all.resize(graphs, Vec::new());
        for rows in &mut all {
            rows.resize(entities, Vec::new());
            rows.iter_mut().for_each(|row| row.resize(entities, 0));
        }
        *self = Self::from_rows(&all);
    }

    pub fn to_rows(&self) -> Vec<Vec<Vec<i32>>> {
        self.iter().map(|graph| graph.matrix().to_rows()).collect()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Graph> {
        self.0.iter()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Graph> {
        self.0.iter_mut()
    }

    pub fn get(&self, graph: usize) -> Result<&Graph, MoveError> {
        self.0.get(graph).ok_or(MoveError::NoSuchGraph { graph })
    }

    pub fn entity_count(&self) -> usize {
        self.0[0].matrix().size()
    }

    pub fn check_entity(&self, entity: usize) -> Result<(), MoveError> {
        let most = self.entity_count() - 1;
        require!(entity <= most, MoveError::NoSuchEntity { entity, most });
        Ok(())
    }

    pub fn set_weight(&mut self, graph: usize, from: usize, to: usize, weight: i32) {
        self.0[graph].edit(|matrix| matrix.set(from, to, weight));
    }

    pub fn has_path(&self, from: usize, to: usize) -> bool {
        self.iter().any(|graph| graph.has_path(from, to))
    }

    pub fn has_positive_path(&self, from: usize, to: usize) -> bool {
        self.iter().any(|graph| graph.has_positive_path(from, to))
    }

    /// An entity's outgoing edges in all graphs together, each with its graph, lowest first.
    pub fn edges_from(&self, from: usize) -> impl Iterator<Item = (usize, Edge)> {
        self.iter().enumerate().flat_map(move |(index, graph)| {
            graph.matrix().edges_from(from).map(move |edge| (index, edge))
        })
    }
}
