//! The one move of the initial rules: adding +1 or -1 to an entry.

use crate::error::require;
use crate::graph::MAX_WEIGHT;
use crate::optional::{anti_cycle, own_edges};
use crate::position::Position;
use crate::{Effect, Move, MoveError};

const DELTAS: [i32; 2] = [1, -1];

pub(super) fn adapt(
    position: &mut Position,
    seat: usize,
    graph: usize,
    from: usize,
    to: usize,
    delta: i32,
) -> Result<Vec<Effect>, MoveError> {
    let matrix = position.graphs.get(graph)?.matrix();
    position.graphs.check_entity(from)?;
    position.graphs.check_entity(to)?;
    require!(DELTAS.contains(&delta), MoveError::AdaptationNotByOne { delta });
    require!(
        own_edges::allows(&position.rules, seat, from, to),
        MoveError::OwnEdgeForbidden { from, to }
    );
    let weight = matrix.weight(from, to);
    require!(
        stays_in_range(weight, delta),
        MoveError::WeightAtLimit { from, to, weight, least: -MAX_WEIGHT, most: MAX_WEIGHT }
    );

    position.seats[seat].this_phase.moves_used += 1;
    Ok(Adaptation { graph, from, to, delta }.apply(position))
}

/// A change to one entry, whoever makes it.
#[derive(Clone, Copy)]
pub(crate) struct Adaptation {
    pub graph: usize,
    pub from: usize,
    pub to: usize,
    pub delta: i32,
}

impl Adaptation {
    /// Every change that keeps its entry in range, in matrix order.
    pub fn all(position: &Position) -> Vec<Self> {
        let mut all = Vec::new();
        for (graph, matrix) in position.graphs.iter().map(|graph| graph.matrix()).enumerate() {
            for from in 0..matrix.size() {
                for (to, &weight) in matrix.row(from).iter().enumerate() {
                    let deltas = DELTAS.into_iter().filter(|&by| stays_in_range(weight.into(), by));
                    all.extend(deltas.map(|delta| Self { graph, from, to, delta }));
                }
            }
        }
        all
    }

    pub fn is_open_to(self, position: &Position, seat: usize) -> bool {
        own_edges::allows(&position.rules, seat, self.from, self.to)
    }

    pub fn weight_before(self, position: &Position) -> i32 {
        position.graphs[self.graph].matrix().weight(self.from, self.to)
    }

    /// Changes the entry and applies the anti-cycle law, without using up anyone's move.
    pub fn apply(self, position: &mut Position) -> Vec<Effect> {
        let weight = self.weight_before(position) + self.delta;
        position.graphs.set_weight(self.graph, self.from, self.to, weight);
        anti_cycle::enforce(position)
    }
}

impl From<Adaptation> for Move {
    fn from(Adaptation { graph, from, to, delta }: Adaptation) -> Self {
        Self::Adapt { from, to, delta, graph }
    }
}

pub(super) fn legal_moves(position: &Position, seat: usize) -> Vec<Move> {
    let open =
        Adaptation::all(position).into_iter().filter(|change| change.is_open_to(position, seat));
    open.map(Move::from).collect()
}

fn stays_in_range(weight: i32, delta: i32) -> bool {
    (weight + delta).abs() <= MAX_WEIGHT
}
