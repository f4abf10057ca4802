//! The best paths of each length from one entity, for when the path itself is wanted.

use super::sums::{NO_PATH, Row, Sums, extend};
use super::{MAX_ENTITIES, Matrix};

/// The highest sum to each entity by exactly 0, 1, … edges, up to one edge per entity.
#[derive(Clone)]
pub(crate) struct Walks {
    by_length: Vec<Row>,
}

impl Walks {
    pub fn from_source(matrix: &Matrix, source: usize) -> Self {
        let edges = Sums::of_edges(matrix);
        let mut by_length = vec![[NO_PATH; MAX_ENTITIES]; matrix.size() + 1];
        by_length[0][source] = 0;
        for length in 1..by_length.len() {
            let shorter = by_length[length - 1];
            for (&so_far, onward) in shorter.iter().zip(edges.rows()) {
                extend(&mut by_length[length], so_far, onward);
            }
        }
        Self { by_length }
    }

    /// The entities of a path with the fewest edges; just the source, if that is `to`.
    pub fn shortest(&self, matrix: &Matrix, to: usize) -> Option<Vec<usize>> {
        let length = self.by_length.iter().position(|sums| sums[to] != NO_PATH)?;
        self.trace(matrix, to, length)
    }

    /// The entities of a positive path with the fewest edges, if one is short enough.
    pub fn shortest_positive(&self, matrix: &Matrix, to: usize) -> Option<Vec<usize>> {
        let length = self.by_length.iter().position(|sums| sums[to] > 0)?;
        self.trace(matrix, to, length)
    }

    fn trace(&self, matrix: &Matrix, to: usize, length: usize) -> Option<Vec<usize>> {
        let mut path = vec![to; length + 1];
        for step in (0..length).rev() {
            let next = path[step + 1];
            let wanted = i32::from(self.by_length[step + 1][next]);
            path[step] = (0..matrix.size()).find(|&entity| {
                let so_far = self.by_length[step][entity];
                so_far != NO_PATH && {
                    let weight = matrix.weight(entity, next);
                    weight != 0 && i32::from(so_far) + weight == wanted
                }
            })?;
        }
        Some(path)
    }
}
