//! 128-bit fingerprints of positions, equal for mirror images.
//!
//! The opening book stores them, so any change here means that it must be regenerated.

use super::arena::Arena;
use super::node::{DeadEnds, MOVER, Node, WAITER};
use crate::random::Random;
use crate::topology::Topology;

pub(super) type Key = u128;

/// A random number for each thing that a cell can be.
#[derive(Clone, Copy)]
struct CellKeys {
    token: Key,
    open: Key,
    scoring: [Key; 2],
}

pub(super) struct Keys {
    /// For each symmetry of the board, the numbers of each cell's image.
    views: Vec<Vec<CellKeys>>,
    /// For each place of the token, the views that take it to its lowest-numbered image.
    views_by_token: Vec<Vec<usize>>,
    dead_ends: [Key; 4],
}

impl Keys {
    pub fn new<const N: usize>(topology: &Topology, arena: &Arena<N>) -> Self {
        let mut random = Random::new(1992);
        let mut key = || Key::from(random.next()) << 64 | Key::from(random.next());
        let dead_ends = [key(), key(), key(), key()];
        let cell_keys = |_| CellKeys { token: key(), open: key(), scoring: [key(), key()] };
        let plain: Vec<_> = topology.vertices().map(cell_keys).collect();

        let symmetries = symmetries(topology, arena);
        let lowest_views = |token: usize| {
            let lowest = symmetries.iter().map(|images| images[token]).min();
            (0..symmetries.len()).filter(|&view| Some(symmetries[view][token]) == lowest).collect()
        };
        let view = |images: &Vec<usize>| images.iter().map(|&image| plain[image]).collect();
        Self {
            views: symmetries.iter().map(view).collect(),
            views_by_token: (0..plain.len()).map(lowest_views).collect(),
            dead_ends,
        }
    }

    /// The node must have been reduced.
    pub fn of<const N: usize>(&self, node: &Node<N>) -> Key {
        let seen_through = |&view: &usize| {
            let cells = &self.views[view];
            let mut key = cells[node.token].token;
            node.open.iter().for_each(|cell| key ^= cells[cell].open);
            for player in [MOVER, WAITER] {
                node.scoring[player].iter().for_each(|cell| key ^= cells[cell].scoring[player]);
            }
            key
        };
        let rule = match node.dead_ends {
            DeadEnds::WonBy(player) => player,
            DeadEnds::Forbidden => 2,
            DeadEnds::Losing => 3,
        };
        let lowest = self.views_by_token[node.token].iter().map(seen_through).min();
        lowest.unwrap_or_default() ^ self.dead_ends[rule]
    }
}

/// The turns and reflections that keep the edges. A node names no goal and no seat, so those that
/// swap the goals count too.
fn symmetries<const N: usize>(topology: &Topology, arena: &Arena<N>) -> Vec<Vec<usize>> {
    let Topology::Grid(grid) = topology else {
        return vec![topology.vertices().map(usize::from).collect()];
    };
    let keeps_edges = |images: &Vec<usize>| {
        arena.neighbours.iter().zip(images).all(|(around, &image)| {
            around.iter().all(|next| arena.neighbours[image].contains(images[next]))
        })
    };
    grid.turns_and_reflections().filter(keeps_edges).collect()
}
