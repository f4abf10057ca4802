//! Graphomic's graphs, each as a matrix and, while it can be read, as arrows beside that.

use graphomic::{Entity, Game, State};

use super::canvas::{CELL, Canvas, INK, MUTED, PAPER, seat_colour};
use super::{Position, Side, ring};
use crate::tournaments::reports::words::{Language, Word};

const CELL_SIZE: f64 = 44.0;
const GAP: f64 = 24.0;
const POSITIVE_CELL: &str = "#d5eaae";
const NEGATIVE_CELL: &str = "#f8d9d2";

pub fn position(game: &Game, language: Language) -> Position {
    let state = game.state();
    let has_points = state.points.iter().any(|&points| points != 0);
    let side = |seat: usize| {
        let points = has_points.then(|| {
            format!(
                "{}: {}",
                language.say(Word("points", "pontos")),
                signed(state.points[seat], "")
            )
        });
        let adventurer = state.adventurers.as_ref().map(|all| {
            let [at, gold] = [Word("adventurer at", "aventureiro em"), Word("gold", "ouro")]
                .map(|it| language.say(it));
            format!("{at} {} · {gold}: {}", sign(&state, all[seat].at), signed(all[seat].gold, ""))
        });
        let facts = points.into_iter().chain(adventurer).collect();
        Side { name: sign(&state, seat), mark: mark(&state, seat), facts }
    };
    let holders = state.holders.iter().flatten();
    Position {
        drawing: graphs(&state, language),
        progress: language.numbered(Word("Phase", "Fase"), state.phase as usize),
        sides: (0..state.players.len()).map(side).collect(),
        notes: holders.map(|(item, &holder)| format!("{item}: {}", sign(&state, holder))).collect(),
    }
}

/// As the web app writes an entity.
fn sign(state: &State, entity: usize) -> String {
    let neutrals = state.entities[..=entity].iter().filter(|&&it| it == Entity::Neutral);
    match state.entities[entity] {
        Entity::Player => char::from(b'A' + entity as u8).into(),
        Entity::Bonus => "★".into(),
        Entity::Shop => "$".into(),
        _ => format!("n{}", neutrals.count()),
    }
}

fn mark(state: &State, entity: usize) -> Canvas {
    let is_player = state.entities[entity] == Entity::Player;
    let (fill, ink) = if is_player { (seat_colour(entity), PAPER) } else { (CELL, INK) };
    let mut mark = Canvas::new(0.0, 0.0);
    mark.disc([0.0, 0.0], 13.0, fill);
    mark.label([0.0, 0.0], 13.0, ink, &sign(state, entity));
    mark
}

fn signed(number: i64, plus: &str) -> String {
    match number {
        ..0 => format!("−{}", number.unsigned_abs()),
        0 => "0".into(),
        _ => format!("{plus}{number}"),
    }
}

fn graphs(state: &State, language: Language) -> Canvas {
    let marks = Vec::from_iter((0..state.entities.len()).map(|entity| mark(state, entity)));
    let mut all = Canvas::new(0.0, -GAP);
    for (graph, weights) in state.graphs.iter().enumerate() {
        if state.graphs.len() > 1 {
            all.height += 2.0 * GAP;
            let title = language.numbered(Word("Graph", "Grafo"), graph + 1);
            all.label([2.0 * CELL_SIZE, all.height], 22.0, INK, &title);
        }
        let arrows = ring::draw(weights, &marks, |weight| signed(weight.into(), "+"));
        let parts = Vec::from_iter([matrix(weights, &marks)].into_iter().chain(arrows));
        let height = parts.iter().map(|part| part.height).fold(0.0, f64::max);
        let (mut left, top) = (0.0, all.height + GAP);
        for part in &parts {
            all.place([left, top + (height - part.height) / 2.0], 1.0, part);
            left += part.width + GAP;
        }
        (all.width, all.height) = (left - GAP, top + height);
    }
    all
}

/// A row has the edges from its entity.
fn matrix(weights: &[Vec<i32>], marks: &[Canvas]) -> Canvas {
    let size = (marks.len() + 1) as f64 * CELL_SIZE;
    let (mut canvas, edge) = (Canvas::new(size, size), CELL_SIZE / 2.0);
    let middle_of = |entity: usize| (entity as f64 + 1.5) * CELL_SIZE;
    canvas.label([edge, edge], 18.0, MUTED, "↱");
    for (from, row) in weights.iter().enumerate() {
        canvas.place([edge, middle_of(from)], 1.0, &marks[from]);
        canvas.place([middle_of(from), edge], 1.0, &marks[from]);
        for (to, &weight) in row.iter().enumerate() {
            let (fill, ink) = match weight {
                ..0 => (NEGATIVE_CELL, INK),
                0 => (CELL, MUTED),
                _ => (POSITIVE_CELL, INK),
            };
            let centre = [middle_of(to), middle_of(from)];
            canvas.rectangle(centre, [CELL_SIZE - 4.0; 2], fill);
            canvas.label(centre, 16.0, ink, &signed(weight.into(), "+"));
        }
    }
    canvas
}
