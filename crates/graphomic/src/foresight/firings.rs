//! What a firing would score, and over which edges.

use serde::Serialize;

use crate::graph::Graph;
use crate::optional::points::{self, flood};
use crate::optional::power_debuff;
use crate::{Edge, Game, Move};

/// What a firing would do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GraphomicForecast))]
#[non_exhaustive]
pub struct Forecast {
    /// The firing.
    #[serde(rename = "move")]
    pub action: Move,
    /// What it would score.
    pub points: i64,
    /// Whether it is a flood that would run into a cycle, and so score -10.
    pub endless: bool,
    /// Every edge that the pulse would cross.
    pub edges: Vec<CrossedEdge>,
}

/// An edge in a pulse's way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GraphomicCrossedEdge))]
#[non_exhaustive]
pub struct CrossedEdge {
    /// The edge, with its weight.
    #[serde(flatten)]
    pub edge: Edge,
    /// How many times its weight is scored. Null in an endless flood.
    #[cfg_attr(feature = "openapi", schema(required))]
    pub crossings: Option<i64>,
    /// Whether it is on a cycle that makes a flood endless.
    pub on_cycle: bool,
}

impl Game {
    /// What each firing among the seat's [legal moves](Self::legal_moves) would do.
    ///
    /// ```
    /// use graphomic::{Game, Move, Points, Rules};
    ///
    /// let mut rules = Rules::default();
    /// rules.points = Some(Points::default());
    /// let mut game = Game::new(rules)?;
    /// game.play(1, &Move::Adapt { from: 0, to: 0, delta: 1, graph: 0 })?;
    ///
    /// let flood = &game.forecasts(0)[0];
    /// assert_eq!((flood.points, flood.endless, flood.edges[0].on_cycle), (-10, true, true));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn forecasts(&self, seat: usize) -> Vec<Forecast> {
        if !self.may_act(seat) || power_debuff::is_owed(&self.position, seat) {
            return Vec::new();
        }
        let firings = points::legal_moves(&self.position, seat).into_iter();
        let forecast = |(action, graph): (Move, &Graph)| {
            let edges = match &action {
                Move::Fire { edges: Some(traversal), .. } => along_tree(graph, traversal),
                _ => in_flood(graph, seat),
            };
            let scores = edges.iter().map(|it| Some(it.crossings? * i64::from(it.edge.weight)));
            let score: Option<i64> = scores.sum();
            let points = score.unwrap_or(flood::ENDLESS_SCORE);
            Forecast { action, points, endless: score.is_none(), edges }
        };
        firings.zip(self.position.graphs.iter()).map(forecast).collect()
    }
}

fn along_tree(graph: &Graph, traversal: &[[usize; 2]]) -> Vec<CrossedEdge> {
    let crossed = |&[from, to]: &[usize; 2]| CrossedEdge {
        edge: Edge { from, to, weight: graph.matrix().weight(from, to) },
        crossings: Some(1),
        on_cycle: false,
    };
    traversal.iter().map(crossed).collect()
}

fn in_flood(graph: &Graph, source: usize) -> Vec<CrossedEdge> {
    let (routes_to, reached) = (flood::routes(graph, source), graph.reachable(source).with(source));
    let crossed = |edge: Edge| CrossedEdge {
        edge,
        crossings: routes_to.map(|routes_to| routes_to[edge.from]),
        on_cycle: graph.has_path(edge.to, edge.from),
    };
    graph.matrix().edges().filter(|edge| reached.contains(edge.from)).map(crossed).collect()
}
