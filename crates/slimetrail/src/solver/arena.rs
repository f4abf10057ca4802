//! A board prepared for search.

use std::collections::BTreeMap;

use super::cells::Cells;
use crate::setup::Setup;
use crate::topology::Topology;

/// A square grid has four directions, not counting their opposites.
const MAX_STRIDES: usize = 4;

pub(super) struct Arena<const N: usize> {
    pub neighbours: Vec<Cells<N>>,
    /// By side.
    pub goals: [Cells<N>; 2],
    /// On a grid: each difference between neighbours' numbers, with the lower ends of those edges.
    strides: Option<Vec<(u32, Cells<N>)>>,
}

impl<const N: usize> Arena<N> {
    pub fn new(setup: &Setup) -> Self {
        let topology = &setup.topology;
        let around = |vertex| topology.neighbours(vertex).map(usize::from).collect();
        let neighbours: Vec<Cells<N>> = topology.vertices().map(around).collect();
        let goals = setup.goals.each_ref().map(|goals| goals.iter().map(|&g| g.into()).collect());
        let strides = matches!(topology, Topology::Grid(_)).then(|| strides(&neighbours));
        Self { neighbours, goals, strides }
    }

    /// Every neighbour of any of these cells.
    pub fn around(&self, cells: Cells<N>) -> Cells<N> {
        match &self.strides {
            Some(strides) => strides.iter().fold(Cells::EMPTY, |all, &(stride, lower)| {
                all | (cells & lower).raised(stride) | (cells.lowered(stride) & lower)
            }),
            None => cells.iter().fold(Cells::EMPTY, |all, cell| all | self.neighbours[cell]),
        }
    }
}

fn strides<const N: usize>(neighbours: &[Cells<N>]) -> Vec<(u32, Cells<N>)> {
    let mut strides = BTreeMap::new();
    for (from, around) in neighbours.iter().enumerate() {
        for to in around.iter().filter(|&to| to > from) {
            *strides.entry((to - from) as u32).or_insert(Cells::EMPTY) |= Cells::only(from);
        }
    }
    debug_assert!(strides.len() <= MAX_STRIDES);
    strides.into_iter().collect()
}
