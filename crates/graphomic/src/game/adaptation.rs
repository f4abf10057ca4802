//! The one move of the initial rules: adding +1 or -1 to an entry.

use crate::error::require;
use crate::graph::MAX_WEIGHT;
use crate::optional::{anti_cycle, own_edges};
use crate::{Effect, Game, Move, MoveError};

const DELTAS: [i32; 2] = [1, -1];

pub(super) fn adapt(
    game: &mut Game,
    seat: usize,
    graph: usize,
    from: usize,
    to: usize,
    delta: i32,
) -> Result<Vec<Effect>, MoveError> {
    let matrix = game.graphs.get(graph)?.matrix();
    game.graphs.check_entity(from)?;
    game.graphs.check_entity(to)?;
    require!(DELTAS.contains(&delta), "an adaptation adds +1 or -1, not {delta}");
    require!(
        own_edges::allows(game.rules(), seat, from, to),
        "{from}→{to} is in your own row or column, which `own_edges` puts out of bounds"
    );
    let weight = matrix.weight(from, to);
    require!(
        stays_in_range(weight, delta),
        "{from}→{to} is already at {weight}, and weights stay within -{MAX_WEIGHT}..{MAX_WEIGHT}"
    );

    game.graphs.set_weight(graph, from, to, weight + delta);
    game.seats[seat].this_phase.moves_used += 1;
    Ok(anti_cycle::enforce(game))
}

pub(super) fn legal_moves(game: &Game, seat: usize) -> Vec<Move> {
    let mut moves = Vec::new();
    for (graph, matrix) in game.graphs.iter().map(|graph| graph.matrix()).enumerate() {
        let entities = || 0..matrix.size();
        for from in entities() {
            for to in entities().filter(|&to| own_edges::allows(game.rules(), seat, from, to)) {
                let deltas = DELTAS
                    .into_iter()
                    .filter(|&delta| stays_in_range(matrix.weight(from, to), delta));
                moves.extend(deltas.map(|delta| Move::Adapt { from, to, delta, graph }));
            }
        }
    }
    moves
}

fn stays_in_range(weight: i32, delta: i32) -> bool {
    (weight + delta).abs() <= MAX_WEIGHT
}
