//! Which moves are worth trying, and how they look one move deep.

use std::mem::take;

use rand::seq::SliceRandom;

use super::Random;
use super::judge::Judge;
use crate::budget::Meter;
use crate::game::adaptation::Adaptation;
use crate::graph::EntitySet;
use crate::optional::{adventurer, points, power_debuff, shop};
use crate::{Entity, Game, Move};

/// Which adaptations to try, and how many at most.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Breadth {
    /// For the move to be played.
    Wide = 900,
    /// For a reply: fewer, and no new negative edge.
    Narrow = 48,
}

/// A move, the position after it, and that position's worth to the mover.
pub(super) struct Candidate {
    pub action: Move,
    pub next: Game,
    pub worth: f64,
}

impl Candidate {
    /// Whether the seat wins alone. A shared win is only worth its share, and may be declined.
    pub fn wins_for(&self, seat: usize) -> bool {
        self.next.outcome().is_some_and(|outcome| outcome.winners == [seat])
    }
}

/// What every step of one search needs.
pub(super) struct Searcher<'a> {
    pub judge: Judge,
    pub meter: Meter<'a>,
    pub random: Random,
    /// Whether moves that end the game are left out.
    pub is_quiet: bool,
    /// Whether a pass comes before the moves that are worth no more.
    pub passes_when_idle: bool,
}

impl Searcher<'_> {
    /// The seat's moves, best first. A win, or a free action that gains, is returned alone.
    pub fn rank(&mut self, game: &Game, seat: usize, breadth: Breadth) -> Vec<Candidate> {
        if power_debuff::is_owed(&game.position, seat) {
            return self.try_all(game, seat, power_debuff::legal_moves(&game.position, seat));
        }
        let mut ranked = self.try_all(game, seat, points::legal_moves(&game.position, seat));
        if ranked.first().is_some_and(|best| best.wins_for(seat)) {
            return ranked;
        }
        let mut free = self.paying_free_action(game, seat);
        // Only in the last phase can a pass or an adaptation win a game for points.
        let is_last_phase = game.phase() == game.rules().max_phases;
        if let Some(free) = free.take_if(|free| free.wins_for(seat) || !is_last_phase) {
            return vec![free];
        }
        // Passing is tried first, so that a search cut short has it, but as a rule loses ties.
        let pass = self.try_all(game, seat, [Move::Pass]);
        let changes = self.adaptations(game, seat, breadth).into_iter().map(Move::from);
        ranked.extend(self.try_all(game, seat, changes));
        let place = if self.passes_when_idle { 0 } else { ranked.len() };
        ranked.splice(place..place, pass);
        match free {
            Some(free) if !ranked.iter().any(|other| other.wins_for(seat)) => vec![free],
            _ => best_first(ranked, seat),
        }
    }

    /// Free actions come first, since the last move of a phase would forfeit them.
    fn paying_free_action(&mut self, game: &Game, seat: usize) -> Option<Candidate> {
        game.rules().points?;
        let mut actions = adventurer::legal_moves(&game.position, seat);
        actions.extend(shop::legal_moves(&game.position, seat));
        let best = self.try_all(game, seat, actions).into_iter().next()?;
        (best.worth > self.judge.worth(game, seat)).then_some(best)
    }

    fn try_all(
        &mut self,
        game: &Game,
        seat: usize,
        actions: impl IntoIterator<Item = Move>,
    ) -> Vec<Candidate> {
        let mut tried = Vec::new();
        for action in actions.into_iter().take_while(|_| self.meter.take()) {
            let Some(next) = game.after(seat, &action) else { continue };
            if self.is_quiet && next.outcome().is_some() {
                continue;
            }
            let candidate = Candidate { worth: self.judge.worth(&next, seat), action, next };
            if candidate.wins_for(seat) {
                return vec![candidate];
            }
            tried.push(candidate);
        }
        best_first(tried, seat)
    }

    /// The adaptations that touch some player's paths, the likeliest first, in case time runs out.
    fn adaptations(&mut self, game: &Game, seat: usize, breadth: Breadth) -> Vec<Adaptation> {
        let reach =
            |player, graph: usize| game.position.graphs[graph].reachable(player).with(player);
        let mut anyones_reach = vec![EntitySet::EMPTY; game.rules().graphs];
        for (graph, reached) in anyones_reach.iter_mut().enumerate() {
            game.position.contenders().for_each(|player| *reached |= reach(player, graph));
        }
        let (spare, missing) = (spare_neutrals(game), game.missing_paths(seat));
        let is_new_and_negative =
            |it: &Adaptation| it.delta < 0 && it.weight_before(&game.position) == 0;

        let mut changes = Adaptation::all(&game.position);
        // A change out of everyone's reach matters only because it sets off the anti-cycle law, so
        // trying one such change is enough.
        let mut wants_one_out_of_reach = game.rules().anti_cycle.is_some();
        changes.retain(|change| {
            !spare.contains(change.to)
                && change.is_open_to(&game.position, seat)
                && (breadth == Breadth::Wide || !is_new_and_negative(change))
                && (anyones_reach[change.graph].contains(change.from)
                    || take(&mut wants_one_out_of_reach))
        });
        changes.shuffle(&mut self.random);
        changes.sort_by_cached_key(|change| {
            let builds = change.delta > 0 && reach(seat, change.graph).contains(change.from);
            let links = game.rules().points.is_some()
                || reach(change.to, change.graph) & missing != EntitySet::EMPTY;
            match (builds, links, change.weight_before(&game.position) != 0) {
                (true, true, _) => 0,
                (_, _, true) => 1,
                (true, ..) => 2,
                _ => 3,
            }
        });
        changes.truncate(breadth as usize);
        changes
    }
}

fn best_first(mut tried: Vec<Candidate>, seat: usize) -> Vec<Candidate> {
    tried.sort_by(|a, b| b.worth.total_cmp(&a.worth));
    if tried.first().is_some_and(|best| best.wins_for(seat)) {
        tried.truncate(1);
    }
    tried
}

/// The neutrals with no edge, except the first. They are interchangeable, so only one is tried.
fn spare_neutrals(game: &Game) -> EntitySet {
    let mut linked = EntitySet::EMPTY;
    for edge in game.position.graphs.iter().flat_map(|graph| graph.matrix().edges()) {
        linked = linked.with(edge.from).with(edge.to);
    }
    let neutrals = game.position.entities().enumerate().filter(|&(_, it)| it == Entity::Neutral);
    neutrals.map(|(entity, _)| entity).filter(|&it| !linked.contains(it)).skip(1).collect()
}
