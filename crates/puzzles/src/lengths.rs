//! How long a win takes. The solver proves who wins, but a pupil should see the quickest way.

use std::collections::HashMap;

use crate::cell::{Cell, each};
use crate::field::Field;

/// A search that deepens a move at a time. Its answers are `None` once its nodes are spent.
pub(crate) struct Lengths {
    nodes_left: u32,
    known: HashMap<Field, Bounds>,
}

/// On the number of moves that the player to move needs to win.
#[derive(Clone, Copy)]
struct Bounds {
    too_few: u8,
    enough: u8,
}

impl Lengths {
    pub fn with_nodes(nodes: u32) -> Self {
        Self { nodes_left: nodes, known: HashMap::new() }
    }

    /// The move that wins soonest, if any does within `most` of the mover's own moves.
    pub fn quickest_win(&mut self, field: Field, most: u8) -> Option<Cell> {
        let moves = field.moves_towards_goal();
        for rest in 0..most {
            for &to in &moves {
                if self.is_lost_in(field.after(to), rest)? {
                    return Some(to);
                }
            }
        }
        None
    }

    /// The move that loses last, if all lose within `most` of the opponent's moves.
    pub fn longest_defence(&mut self, field: Field, most: u8) -> Option<Cell> {
        let mut holding = field.moves_towards_goal();
        for moves in 0..=most {
            let mut still_holding = Vec::new();
            for &to in &holding {
                if !self.is_won_in(field.after(to), moves)? {
                    still_holding.push(to);
                }
            }
            if still_holding.is_empty() {
                return holding.first().copied();
            }
            holding = still_holding;
        }
        None
    }

    /// The quickest win against the longest defence, to the end of the game.
    pub fn best_line(&mut self, mut field: Field, most: u8) -> Option<Vec<Cell>> {
        let mut line = Vec::new();
        while !field.is_over() {
            let to = match line.len() % 2 {
                0 => self.quickest_win(field, most)?,
                _ => self.longest_defence(field, most)?,
            };
            line.push(to);
            field = field.after(to);
        }
        Some(line)
    }

    /// Whether the player to move can force a win with so many moves of their own.
    pub fn is_won_in(&mut self, field: Field, moves: u8) -> Option<bool> {
        if field.is_over() || moves == 0 {
            return Some(field.token == field.own_goal);
        }
        if field.own_goal.is_in(field.moves()) {
            return Some(true);
        }
        let unknown = Bounds { too_few: 0, enough: u8::MAX };
        let mut bounds = self.known.get(&field).copied().unwrap_or(unknown);
        if moves <= bounds.too_few || moves >= bounds.enough {
            return Some(moves >= bounds.enough);
        }
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let mut is_won = false;
        for to in field.moves_towards_goal() {
            is_won = is_won || self.is_lost_in(field.after(to), moves - 1)?;
        }
        *(if is_won { &mut bounds.enough } else { &mut bounds.too_few }) = moves;
        self.known.insert(field, bounds);
        Some(is_won)
    }

    /// Whether the opponent can force a win with so many moves of their own.
    fn is_lost_in(&mut self, field: Field, moves: u8) -> Option<bool> {
        if field.token == field.own_goal || field.own_goal.is_in(field.moves()) {
            return Some(false);
        }
        if moves == 0 {
            return Some(each(field.moves()).all(|to| to == field.other_goal));
        }
        for to in field.moves_towards_goal() {
            if !self.is_won_in(field.after(to), moves)? {
                return Some(false);
            }
        }
        Some(true)
    }
}
