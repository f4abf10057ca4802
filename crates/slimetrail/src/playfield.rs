//! What is left of the board, with no names and no drawing.

use crate::Game;

/// The vertices that the token could still come to, and the edges between them. Two positions with
/// the same playfield, in any order of vertices, play alike under the same variant.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Playfield {
    /// What each vertex is.
    pub roles: Vec<Role>,
    /// Each edge in both directions, as indices into `roles`.
    pub edges: Vec<[usize; 2]>,
}

/// What a vertex is to the player whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Nothing special.
    Free,
    /// The token is on it.
    Token,
    /// One of their own goals.
    OwnGoal,
    /// One of the opponent's goals.
    OtherGoal,
}

impl Game {
    /// The part of the board that still matters.
    ///
    /// ```
    /// use slimetrail::{Game, Move, Rules};
    ///
    /// let mut game = Game::new(Rules::default())?;
    /// game.play(0, &Move::new("d4"))?;
    /// assert_eq!(game.playfield().roles.len(), 48);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn playfield(&self) -> Playfield {
        let (topology, token) = (&self.setup.topology, self.position.token());
        let slime = self.position.trail().iter().copied().collect();
        let mut vertices: Vec<_> = topology.flood([token], slime).collect();
        vertices.sort_unstable();
        let roles = vertices.iter().map(|&vertex| match self.setup.goal_owner(vertex) {
            _ if vertex == token => Role::Token,
            Some(owner) if owner == self.position.mover() => Role::OwnGoal,
            Some(_) => Role::OtherGoal,
            None => Role::Free,
        });
        let mut edges = Vec::new();
        for (from, &vertex) in vertices.iter().enumerate() {
            let ends = topology.neighbours(vertex).flat_map(|to| vertices.binary_search(&to));
            edges.extend(ends.map(|to| [from, to]));
        }
        Playfield { roles: roles.collect(), edges }
    }
}
