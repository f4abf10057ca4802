//! Turns loose [`Rules`] into a set-up that can be played.

use crate::error::excerpt;
use crate::seats::SEATS;
use crate::topology::Topology;
use crate::vertex::{VertexId, VertexSet};
use crate::{Rules, SetupError, SetupFault};

/// Everything about a game that no move changes.
#[derive(Debug)]
pub(crate) struct Setup {
    /// With defaults filled in and names in canonical spelling.
    pub rules: Rules,
    pub topology: Topology,
    pub goals: [Vec<VertexId>; SEATS],
    pub start: VertexId,
    /// The vertices that are slimed before the first move.
    pub slime: Vec<VertexId>,
    any_goal: VertexSet,
}

impl Setup {
    /// Checks the board, and that each vertex the rules name is on it and has one role.
    pub fn new(mut rules: Rules) -> Result<Self, SetupError> {
        let topology = Topology::new(&rules.board)?;
        let mut roles = Roles::new(&topology);
        let goals = roles.assign_goals(rules.goals.as_deref())?;
        let start = roles.assign_start(rules.start.as_deref())?;
        let slime = roles.assign_all("slime", Role::Slime, &rules.slime)?;

        rules.start = Some(topology.name(start));
        rules.goals = Some(goals.iter().map(|goals| topology.names(goals)).collect());
        rules.slime = topology.names(&slime);
        let any_goal = goals.iter().flatten().copied().collect();
        Ok(Self { rules, topology, goals, start, slime, any_goal })
    }

    pub fn is_goal(&self, vertex: VertexId) -> bool {
        self.any_goal.contains(vertex)
    }

    pub fn goal_owner(&self, vertex: VertexId) -> Option<usize> {
        if !self.is_goal(vertex) {
            return None;
        }
        self.goals.iter().position(|goals| goals.contains(&vertex))
    }
}

#[derive(Clone, Copy)]
enum Role {
    Goal { seat: usize },
    Start,
    Slime,
}

/// Gives each vertex at most one role. A list longer than the board must repeat a vertex, so it is
/// refused without being read to its end.
struct Roles<'a> {
    topology: &'a Topology,
    by_vertex: Vec<Option<Role>>,
}

impl<'a> Roles<'a> {
    fn new(topology: &'a Topology) -> Self {
        let by_vertex = vec![None; topology.vertices().len()];
        Self { topology, by_vertex }
    }

    fn assign_goals(
        &mut self,
        given: Option<&[Vec<String>]>,
    ) -> Result<[Vec<VertexId>; SEATS], SetupError> {
        match (given, self.topology) {
            (Some([blue, red]), _) => Ok([self.assign_seat(0, blue)?, self.assign_seat(1, red)?]),
            (Some(lists), _) => {
                Err(SetupFault::GoalListCount { expected: SEATS, count: lists.len() }.at("goals"))
            }
            (None, Topology::Grid(grid)) => {
                let corners = grid.default_goals().map(|corner| vec![grid.name(corner)]);
                self.assign_goals(Some(&corners))
            }
            (None, Topology::Graph(_)) => Err(SetupFault::RequiredOnGraph.at("goals")),
        }
    }

    fn assign_seat(&mut self, seat: usize, goals: &[String]) -> Result<Vec<VertexId>, SetupError> {
        if goals.is_empty() {
            return Err(SetupFault::SeatWithoutGoal { seat }.at("goals"));
        }
        self.assign_all("goals", Role::Goal { seat }, goals)
    }

    fn assign_start(&mut self, given: Option<&str>) -> Result<VertexId, SetupError> {
        match (given, self.topology) {
            (Some(name), _) => self.assign("start", Role::Start, name),
            (None, Topology::Grid(grid)) => {
                let name = grid.name(grid.default_start());
                self.assign("start", Role::Start, &name).map_err(|_| {
                    SetupFault::DefaultStartIsGoal { vertex: name.clone() }.at("start")
                })
            }
            (None, Topology::Graph(_)) => Err(SetupFault::RequiredOnGraph.at("start")),
        }
    }

    fn assign_all(
        &mut self,
        key: &'static str,
        role: Role,
        names: &[String],
    ) -> Result<Vec<VertexId>, SetupError> {
        names.iter().map(|name| self.assign(key, role, name)).collect()
    }

    fn assign(
        &mut self,
        key: &'static str,
        role: Role,
        name: &str,
    ) -> Result<VertexId, SetupError> {
        let Some(vertex) = self.topology.find(name) else {
            return Err(SetupFault::VertexNotOnBoard { vertex: excerpt(name) }.at(key));
        };
        let fault = match self.by_vertex[usize::from(vertex)].replace(role) {
            None => return Ok(vertex),
            Some(Role::Goal { seat }) => {
                SetupFault::VertexAlreadyGoal { vertex: name.into(), seat }
            }
            Some(Role::Start) => SetupFault::VertexAlreadyStart { vertex: name.into() },
            Some(Role::Slime) => SetupFault::VertexAlreadySlimed { vertex: name.into() },
        };
        Err(fault.at(key))
    }
}
