//! The weights of one graph.

use super::{EntitySet, MAX_WEIGHT};
use crate::Edge;

/// A square matrix whose weights never leave -10..=10.
#[derive(Clone, Debug)]
pub(crate) struct Matrix {
    size: usize,
    weights: Vec<i8>,
}

impl Matrix {
    pub fn empty(size: usize) -> Self {
        Self { size, weights: vec![0; size * size] }
    }

    pub fn from_rows(rows: &[Vec<i32>]) -> Self {
        Self { size: rows.len(), weights: rows.iter().flatten().copied().map(in_range).collect() }
    }

    pub fn to_rows(&self) -> Vec<Vec<i32>> {
        let widened = |row: &[i8]| row.iter().copied().map(i32::from).collect();
        self.weights.chunks(self.size).map(widened).collect()
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn row(&self, from: usize) -> &[i8] {
        &self.weights[from * self.size..][..self.size]
    }

    pub fn weight(&self, from: usize, to: usize) -> i32 {
        self.row(from)[to].into()
    }

    pub fn set(&mut self, from: usize, to: usize, weight: i32) {
        self.weights[from * self.size + to] = in_range(weight);
    }

    pub fn edges_from(&self, from: usize) -> impl Iterator<Item = Edge> {
        let entries = self.row(from).iter().enumerate();
        entries.filter(|&(_, &weight)| weight != 0).map(move |(to, &weight)| Edge {
            from,
            to,
            weight: weight.into(),
        })
    }

    pub fn edges(&self) -> impl Iterator<Item = Edge> {
        (0..self.size).flat_map(|from| self.edges_from(from))
    }

    /// For each entity, those that its edges enter.
    pub fn successors(&self) -> Vec<EntitySet> {
        (0..self.size).map(|from| self.edges_from(from).map(|edge| edge.to).collect()).collect()
    }

    pub fn sum_along(&self, entities: &[usize]) -> i32 {
        entities.windows(2).map(|step| self.weight(step[0], step[1])).sum()
    }
}

fn in_range(weight: i32) -> i8 {
    weight.clamp(-MAX_WEIGHT, MAX_WEIGHT) as i8
}
