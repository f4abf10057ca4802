//! Where the token and the slime are, and where the token may go.

use crate::seats::opponent;
use crate::setup::Setup;
use crate::vertex::{VertexId, VertexSet};
use crate::{MoveError, SetupError, SetupFault};

#[derive(Clone, Debug)]
pub(crate) struct Position {
    token: VertexId,
    /// A side, not a seat.
    mover: usize,
    /// The slime in the order it was laid.
    trail: Vec<VertexId>,
    slime: VertexSet,
}

impl Position {
    /// The position before the first move, unless there is no game to be played from it.
    pub fn opening(setup: &Setup) -> Result<Self, SetupError> {
        let slime = setup.slime.iter().copied().collect();
        let opening = Self { token: setup.start, mover: 0, trail: setup.slime.clone(), slime };
        let start = || setup.topology.name(setup.start);
        if !reaches_a_goal(setup, opening.token, opening.slime.clone()) {
            return Err(SetupFault::NoGoalReachable { start: start() }.at("slime"));
        }
        if opening.is_blocked(setup) {
            return Err(SetupFault::NoFirstMove { start: start() }.at("start"));
        }
        Ok(opening)
    }

    pub fn token(&self) -> VertexId {
        self.token
    }

    pub fn mover(&self) -> usize {
        self.mover
    }

    pub fn trail(&self) -> &[VertexId] {
        &self.trail
    }

    pub fn advance(&mut self, to: VertexId) {
        self.slime.insert(self.token);
        self.trail.push(self.token);
        self.token = to;
        self.mover = opponent(self.mover);
    }

    /// Undoes [`advance`](Self::advance), which must have been called.
    pub fn retreat(&mut self) {
        self.token = self.trail.pop().expect("the token has moved");
        self.slime = self.trail.iter().copied().collect();
        self.mover = opponent(self.mover);
    }

    pub fn check(&self, setup: &Setup, to: VertexId) -> Result<(), MoveError> {
        let topology = &setup.topology;
        let name = || topology.name(to);
        if to == self.token {
            Err(MoveError::TokenAlreadyThere { to: name() })
        } else if !topology.neighbours(self.token).any(|next| next == to) {
            let token = topology.name(self.token);
            Err(MoveError::DestinationNotAdjacent { to: name(), token })
        } else if self.slime.contains(to) {
            Err(MoveError::DestinationSlimed { to: name() })
        } else if self.is_closed_goal(setup, to) {
            Err(MoveError::OpponentsGoalClosed { to: name() })
        } else if setup.rules.variant.keeps_a_goal_reachable()
            && !reaches_a_goal(setup, to, self.slime.with(self.token))
        {
            Err(MoveError::MoveCutsOffGoals { to: name() })
        } else {
            Ok(())
        }
    }

    /// The vertices that [`check`](Self::check) accepts, in ascending order.
    pub fn destinations(&self, setup: &Setup) -> impl Iterator<Item = VertexId> {
        // One search outward from the goals settles every neighbour at once.
        let near_a_goal = setup.rules.variant.keeps_a_goal_reachable().then(|| {
            let goals = setup.goals.iter().flatten().copied();
            let walls = self.slime.with(self.token);
            setup.topology.flood(goals, walls).collect::<VertexSet>()
        });
        setup.topology.neighbours(self.token).filter(move |&to| {
            !self.slime.contains(to)
                && !self.is_closed_goal(setup, to)
                && near_a_goal.as_ref().is_none_or(|set| set.contains(to))
        })
    }

    /// Whether the player to move has no legal move.
    pub fn is_blocked(&self, setup: &Setup) -> bool {
        let variant = setup.rules.variant;
        // Where a goal always stays reachable, the first step toward it is legal, so no search is
        // needed. The exception is a variant in which that goal may be closed to the mover.
        let has_a_way = variant.keeps_a_goal_reachable() && !variant.closes_opponents_goals();
        !has_a_way && self.destinations(setup).next().is_none()
    }

    fn is_closed_goal(&self, setup: &Setup, vertex: VertexId) -> bool {
        setup.rules.variant.closes_opponents_goals()
            && setup.goal_owner(vertex) == Some(opponent(self.mover))
    }
}

fn reaches_a_goal(setup: &Setup, from: VertexId, walls: VertexSet) -> bool {
    setup.topology.flood([from], walls).any(|vertex| setup.is_goal(vertex))
}
