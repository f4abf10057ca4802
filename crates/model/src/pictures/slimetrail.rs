//! A Slimetrail board, with the trail numbered by move.

use std::collections::{HashMap, HashSet};

use slimetrail::{Board, Game, Vertex};

use super::canvas::{CELL, Canvas, INK, MUTED, PAPER, Point, distance, seat_colour, width_of};
use super::{Position, Side};
use crate::tournaments::reports::words::{Language, Word};

/// The distance between neighbouring cells.
const UNIT: f64 = 100.0;
const LETTER_SIZE: f64 = 26.0;
/// A graph's given positions may all but coincide, and no scale would part them.
const WIDEST_GRAPH: f64 = 60.0 * UNIT;
const SLIME: &str = "#4a7a17";
const SLIMED_CELL: &str = "#d5eaae";
const SIDES: [Word; 2] = [Word("Blue", "Azul"), Word("Red", "Vermelho")];

pub fn position(game: &Game, language: Language) -> Position {
    let side = |seat: usize| {
        let mut mark = Canvas::new(0.0, 0.0);
        emblem(&mut mark, [0.0, 0.0], game.side_of(seat), 10.0);
        Side { name: language.say(SIDES[game.side_of(seat)]), mark, facts: Vec::new() }
    };
    let state = game.state();
    let progress = match state.slime.len() - game.rules().slime.len() + usize::from(state.swapped) {
        0 => language.say(Word("At the start", "No início")),
        moves => language.numbered(Word("After move", "Após a jogada"), moves),
    };
    Position { drawing: board(game), progress, sides: vec![side(0), side(1)], notes: Vec::new() }
}

/// Blue is a circle and Red a diamond, so that they differ without colour too.
fn emblem(canvas: &mut Canvas, centre: Point, side: usize, size: f64) {
    match side {
        0 => canvas.disc(centre, size, seat_colour(side)),
        _ => canvas.regular(centre, 4, 1.25 * size, seat_colour(side)),
    }
}

fn board(game: &Game) -> Canvas {
    let (rules, geometry, state) = (game.rules(), game.geometry(), game.state());
    let is_graph = matches!(rules.board, Board::Graph { .. });
    let (mut canvas, points) = lay_out(&geometry.vertices, is_graph);
    let at: HashMap<_, _> = geometry.vertices.iter().map(|it| &it.name).zip(points).collect();
    if is_graph {
        for [from, to] in &geometry.edges {
            canvas.line(&[at[from], at[to]], "#87897f", 4.0, false);
        }
    }
    let slimed: HashSet<_> = state.slime.iter().collect();
    for Vertex { name, .. } in &geometry.vertices {
        let fill = if slimed.contains(name) { SLIMED_CELL } else { CELL };
        match rules.board {
            Board::Graph { .. } => canvas.disc(at[name], 44.0, fill),
            Board::Hex { .. } => canvas.regular(at[name], 6, 54.0, fill),
            _ => canvas.rectangle(at[name], [94.0, 94.0], fill),
        }
    }
    for (side, goals) in rules.goals.iter().flatten().enumerate() {
        goals.iter().for_each(|goal| emblem(&mut canvas, at[goal], side, 35.0));
    }
    let (blocked, visited) = state.slime.split_at(rules.slime.len());
    for [x, y] in blocked.iter().map(|name| at[name]) {
        for down in [-15.0, 15.0] {
            canvas.line(&[[x - 15.0, y - down], [x + 15.0, y + down]], SLIME, 7.0, false);
        }
    }
    let trail = Vec::from_iter(visited.iter().chain([&state.token]).map(|name| at[name]));
    canvas.line(&trail, SLIME, 10.0, false);
    for (step, name) in visited.iter().enumerate() {
        canvas.disc(at[name], 22.0, SLIME);
        if step > 0 {
            // A swap is the second move.
            let number = step + usize::from(state.swapped && step > 1);
            canvas.label(at[name], 22.0, PAPER, &number.to_string());
        }
    }
    canvas.disc(at[&state.token], 27.0, INK);
    canvas.circle(at[&state.token], 16.0, PAPER, 3.0);
    for Vertex { name, .. } in &geometry.vertices {
        letter(&mut canvas, at[name], name, is_graph);
    }
    canvas
}

/// A graph names every vertex, and a grid its first rank and file.
fn letter(canvas: &mut Canvas, [x, y]: Point, name: &str, is_graph: bool) {
    let below = [x, y + 70.0];
    if is_graph {
        // Paper under the name keeps the edges out of it.
        canvas.rectangle(below, [LETTER_SIZE * width_of(name), 1.2 * LETTER_SIZE], PAPER);
        return canvas.label(below, LETTER_SIZE, MUTED, name);
    }
    let (file, rank) = name.split_at(1);
    if rank == "1" {
        canvas.label(below, LETTER_SIZE, MUTED, file);
    }
    if file == "a" {
        canvas.label([x - 70.0, y], LETTER_SIZE, MUTED, rank);
    }
}

/// A canvas that holds the vertices and their lettering, and where on it each lies.
fn lay_out(vertices: &[Vertex], is_graph: bool) -> (Canvas, Vec<Point>) {
    // Halved, so that the widest span is still a finite number.
    let halves = Vec::from_iter(vertices.iter().map(|it| [it.x / 2.0, -it.y / 2.0]));
    let least = |axis: usize| halves.iter().map(|it| it[axis]).fold(f64::INFINITY, f64::min);
    let (left, top) = (least(0), least(1));
    let shifted = Vec::from_iter(halves.iter().map(|[x, y]| [x - left, y - top]));
    let extent = shifted.iter().flatten().copied().fold(f64::MIN_POSITIVE, f64::max);
    let in_square = Vec::from_iter(shifted.iter().map(|point| point.map(|it| it / extent)));
    let longest_name =
        vertices.iter().map(|it| LETTER_SIZE * width_of(&it.name)).fold(0.0, f64::max);
    let size = match is_graph {
        true => (longest_name.max(1.5 * UNIT) / closest(&in_square)).min(WIDEST_GRAPH),
        false => 2.0 * extent * UNIT,
    };
    let (side, above, below) = ((longest_name / 2.0).max(0.9 * UNIT), 0.56 * UNIT, 0.9 * UNIT);
    let points = Vec::from_iter(in_square.iter().map(|[x, y]| [side + x * size, above + y * size]));
    let most = |axis: usize| points.iter().map(|it| it[axis]).fold(0.0, f64::max);
    (Canvas::new(most(0) + side, most(1) + below), points)
}

/// The least distance between two points that do not coincide, and 1 at most.
fn closest(points: &[Point]) -> f64 {
    let pairs = (0..points.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    let distances = pairs.map(|(one, other)| distance(points[one], points[other]));
    distances.filter(|&it| it > 0.0).fold(1.0, f64::min)
}
