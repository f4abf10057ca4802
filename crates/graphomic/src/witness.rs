//! Paths that prove a win.

use std::cell::OnceCell;

use serde::{Deserialize, Serialize};

use crate::graph::{EntitySet, Graph, Walks};

/// A positive path from a winner to one opponent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GraphomicWitness))]
#[non_exhaustive]
pub struct Witness {
    /// The winner's seat.
    #[cfg_attr(feature = "openapi", schema(maximum = 15))]
    pub from: usize,
    /// The opponent's seat.
    #[cfg_attr(feature = "openapi", schema(maximum = 15))]
    pub to: usize,
    /// The graph that the path lies in.
    #[cfg_attr(feature = "openapi", schema(maximum = 1))]
    pub graph: usize,
    /// The entities visited, both ends included, leaving out the turns round `cycle`.
    #[cfg_attr(feature = "openapi", schema(min_items = 2, max_items = 63))]
    pub path: Vec<usize>,
    /// A cycle to go round on the way. Absent if `path` is positive as it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", schema(nullable = false))]
    pub cycle: Option<RepeatedCycle>,
    /// The sum of every edge crossed, the turns round `cycle` included.
    #[cfg_attr(feature = "openapi", schema(minimum = 1))]
    pub sum: i32,
}

/// A positive cycle that a witness goes round on first coming to the cycle's first entity.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GraphomicRepeatedCycle))]
#[non_exhaustive]
pub struct RepeatedCycle {
    /// The entities of one turn. The last is the same as the first.
    #[cfg_attr(feature = "openapi", schema(min_items = 2, max_items = 33))]
    pub entities: Vec<usize>,
    /// The number of turns: the fewest that make the whole sum positive.
    #[cfg_attr(feature = "openapi", schema(minimum = 1))]
    pub times: u32,
}

/// Finds witnesses in one graph. A shared win needs up to 240, so searches are remembered.
pub(crate) struct WitnessFinder<'a> {
    index: usize,
    graph: &'a Graph,
    walks: Vec<OnceCell<Walks>>,
    cycles: Vec<OnceCell<Option<Vec<usize>>>>,
}

impl<'a> WitnessFinder<'a> {
    pub fn new(index: usize, graph: &'a Graph) -> Self {
        let size = graph.matrix().size();
        Self {
            index,
            graph,
            walks: vec![OnceCell::new(); size],
            cycles: vec![OnceCell::new(); size],
        }
    }

    /// `None` exactly when this graph has no positive path between the two.
    pub fn find(&self, from: usize, to: usize) -> Option<Witness> {
        if !self.graph.has_positive_path(from, to) {
            return None;
        }
        let direct = self.walks(from).shortest_positive(self.graph.matrix(), to);
        match direct.filter(|path| repeats_nothing(path)) {
            Some(path) => Some(self.witness(from, to, path)),
            // A shortest positive path only repeats an entity to go round a positive cycle.
            None => self.by_way_of_a_cycle(from, to),
        }
    }

    fn by_way_of_a_cycle(&self, from: usize, to: usize) -> Option<Witness> {
        let (graph, matrix) = (self.graph, self.graph.matrix());
        let leads_to = |start, end| start == end || graph.has_path(start, end);
        let cycle = (graph.on_positive_cycle().into_iter())
            .filter(|&entity| leads_to(from, entity) && leads_to(entity, to))
            .find_map(|entity| self.cycle_through(entity))?;
        let mut path = self.walks(from).shortest(matrix, cycle[0])?;
        path.extend(&self.walks(cycle[0]).shortest(matrix, to)?[1..]);

        let mut witness = self.witness(from, to, path);
        if witness.sum <= 0 {
            let gain = matrix.sum_along(cycle);
            let times = -witness.sum / gain + 1;
            witness.sum += times * gain;
            witness.cycle =
                Some(RepeatedCycle { entities: cycle.to_vec(), times: times.unsigned_abs() });
        }
        Some(witness)
    }

    /// May miss one for a given entity, but never for all the entities that reach each other:
    /// the shortest positive cycle among them repeats nothing.
    fn cycle_through(&self, entity: usize) -> Option<&[usize]> {
        let search = || {
            let cycle = self.walks(entity).shortest_positive(self.graph.matrix(), entity)?;
            repeats_nothing(&cycle[1..]).then_some(cycle)
        };
        self.cycles[entity].get_or_init(search).as_deref()
    }

    fn walks(&self, source: usize) -> &Walks {
        self.walks[source].get_or_init(|| Walks::from_source(self.graph.matrix(), source))
    }

    fn witness(&self, from: usize, to: usize, path: Vec<usize>) -> Witness {
        let sum = self.graph.matrix().sum_along(&path);
        Witness { from, to, graph: self.index, path, cycle: None, sum }
    }
}

fn repeats_nothing(entities: &[usize]) -> bool {
    entities.iter().copied().collect::<EntitySet>().len() == entities.len()
}
