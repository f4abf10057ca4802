//! The board as a plain graph, read from a game's public description.

use std::collections::HashMap;

use slimetrail::Game;

use crate::{Checked, require};

pub struct Board {
    numbers: HashMap<String, usize>,
    neighbours: Vec<Vec<usize>>,
    goal_owners: Vec<Option<usize>>,
}

/// All that the rest of a game depends on.
pub struct Situation {
    pub mover: usize,
    token: usize,
    /// The unslimed vertices that the token can come to. No path goes on through a goal.
    reachable: Vec<bool>,
}

impl Situation {
    /// All of it in few bytes, since a large proof has tens of millions.
    pub fn packed(&self) -> Box<[u8]> {
        let byte = |bits: &[bool]| bits.iter().fold(0, |byte, &bit| byte << 1 | u8::from(bit));
        let place = (2 * self.token + self.mover) as u32;
        self.reachable.chunks(8).map(byte).chain(place.to_le_bytes()).collect()
    }
}

impl Board {
    pub fn of(game: &Game) -> Self {
        let geometry = game.geometry();
        let names = geometry.vertices.into_iter().map(|vertex| vertex.name);
        let numbers: HashMap<String, usize> = names.zip(0..).collect();
        let mut neighbours = vec![Vec::new(); numbers.len()];
        for [one, other] in &geometry.edges {
            neighbours[numbers[one]].push(numbers[other]);
            neighbours[numbers[other]].push(numbers[one]);
        }
        let mut goal_owners = vec![None; numbers.len()];
        for (seat, goals) in game.rules().goals.iter().flatten().enumerate() {
            goals.iter().for_each(|goal| goal_owners[numbers[goal]] = Some(seat));
        }
        Self { numbers, neighbours, goal_owners }
    }

    /// The game must not be over.
    pub fn situation(&self, game: &Game) -> Situation {
        let mut free = vec![true; self.numbers.len()];
        game.state().slime.iter().for_each(|name| free[self.numbers[name]] = false);
        self.within(game, &free)
    }

    /// The same, for a game that is one move on. No vertex comes back into reach.
    pub fn situation_after(&self, before: &Situation, game: &Game) -> Situation {
        self.within(game, &before.reachable)
    }

    fn within(&self, game: &Game, free: &[bool]) -> Situation {
        let token = self.numbers[&game.token()];
        let (mut reachable, mut pending) = (vec![false; free.len()], vec![token]);
        while let Some(from) = pending.pop() {
            for &to in &self.neighbours[from] {
                if free[to] && to != token && !reachable[to] {
                    reachable[to] = true;
                    pending.extend(self.goal_owners[to].is_none().then_some(to));
                }
            }
        }
        Situation { mover: game.to_move().expect("the game goes on"), token, reachable }
    }

    pub fn reaches_goal(&self, situation: &Situation, seat: usize) -> bool {
        let mut vertices = situation.reachable.iter().zip(&self.goal_owners);
        vertices.any(|(&reachable, &owner)| reachable && owner == Some(seat))
    }

    /// The winner steps onto their own goal when they can, and otherwise to the partner of the
    /// vertex that the opponent entered. Pairs are used up whole, so that partner is still free.
    /// It remains to see that the opponent can enter nothing else.
    pub fn check_pairs(&self, situation: &Situation, names: &[&str], winner: usize) -> Checked {
        let partners = self.read_pairs(situation, names)?;
        let is_goal_of = |vertex: usize, seat| self.goal_owners[vertex] == Some(seat);
        let (mut entered, mut pending) = (vec![false; partners.len()], vec![situation.token]);
        while let Some(from) = pending.pop() {
            for &to in self.neighbours[from].iter().filter(|&&to| situation.reachable[to]) {
                require(!is_goal_of(to, 1 - winner), "the pairs let the opponent score")?;
                let loses = is_goal_of(to, winner)
                    || self.neighbours[to].iter().any(|&next| is_goal_of(next, winner));
                if !loses && !entered[to] {
                    entered[to] = true;
                    pending.push(partners[to].ok_or("the pairs leave a move unanswered")?);
                }
            }
        }
        Ok(())
    }

    fn read_pairs(&self, situation: &Situation, names: &[&str]) -> Checked<Vec<Option<usize>>> {
        let number = |name: &str| self.numbers.get(name).copied().ok_or("a pair names no vertex");
        let (pairs, odd) = names.as_chunks();
        require(odd.is_empty(), "a vertex is listed without its partner")?;
        let mut partners = vec![None; self.numbers.len()];
        for &[one, other] in pairs {
            let (one, other) = (number(one)?, number(other)?);
            require(self.neighbours[one].contains(&other), "a pair is not adjacent")?;
            for (vertex, partner) in [(one, other), (other, one)] {
                let free = situation.reachable[vertex] && self.goal_owners[vertex].is_none();
                require(free, "a pair holds a goal, or a vertex that is out of reach")?;
                require(partners[vertex].replace(partner).is_none(), "two pairs overlap")?;
            }
        }
        Ok(partners)
    }
}
