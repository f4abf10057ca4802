//! A weighted graph as arrows between vertices on a ring. Negative edges are dashed.

use super::canvas::{Canvas, INK, PAPER, Point, around, distance};

const MOST_VERTICES: usize = 12;
const LEAST_RADIUS: f64 = 125.0;
const RADIUS_FOR_EACH_VERTEX: f64 = 18.0;
/// Room for the self-loops.
const MARGIN: f64 = 65.0;
const MARK_SCALE: f64 = 1.4;
/// How far an arrow's ends keep from the middle of a vertex.
const CLEARANCE: f64 = 21.0;
/// Each arrow bends to its left, so that the one back does not hide it.
const BOW: f64 = 14.0;
const LOOP_RADIUS: f64 = 19.0;
const HEAD_LENGTH: f64 = 11.0;
const STEPS: usize = 40;

/// `None` if there are too many vertices to read. Each is shown by its mark.
pub fn draw(
    weights: &[Vec<i32>],
    marks: &[Canvas],
    spell: impl Fn(i32) -> String,
) -> Option<Canvas> {
    if marks.len() > MOST_VERTICES {
        return None;
    }
    let radius = LEAST_RADIUS.max(RADIUS_FOR_EACH_VERTEX * marks.len() as f64);
    let (middle, size) = ([radius + MARGIN; 2], 2.0 * (radius + MARGIN));
    let turns = |vertex: usize| vertex as f64 / marks.len() as f64;
    let centres = Vec::from_iter((0..marks.len()).map(|it| around(middle, radius, turns(it))));
    let (mut canvas, mut arrows) = (Canvas::new(size, size), Vec::new());
    for (from, row) in weights.iter().enumerate() {
        for (to, &weight) in row.iter().enumerate().filter(|&(_, &weight)| weight != 0) {
            let along = |share: f64| match from == to {
                true => around(
                    around(middle, radius + 30.0, turns(from)),
                    LOOP_RADIUS,
                    turns(from) + 0.5 + share,
                ),
                false => bowed(centres[from], centres[to], share),
            };
            let mut line =
                Vec::from_iter((0..=STEPS).map(|step| along(step as f64 / STEPS as f64)));
            line.retain(|&it| {
                distance(it, centres[from]).min(distance(it, centres[to])) > CLEARANCE
            });
            arrow(&mut canvas, &line, weight < 0);
            arrows.push((line, weight));
        }
    }
    centres.iter().zip(marks).for_each(|(&centre, mark)| canvas.place(centre, MARK_SCALE, mark));
    let mut taken = centres;
    for (line, weight) in &arrows {
        let place = roomiest(line, &taken);
        canvas.rectangle(place, [27.0, 16.0], PAPER);
        canvas.label(place, 13.0, INK, &spell(*weight));
        taken.push(place);
    }
    Some(canvas)
}

/// The point at this share of the way along a curve from one point to another.
fn bowed(from @ [x, y]: Point, to: Point, share: f64) -> Point {
    let (across, down) = (to[0] - x, to[1] - y);
    let aside = 4.0 * share * (1.0 - share) * BOW / distance(from, to);
    [x + across * share + down * aside, y + down * share - across * aside]
}

fn arrow(canvas: &mut Canvas, line: &[Point], is_dashed: bool) {
    let tip @ [x, y] = line[line.len() - 1];
    let neck = line.iter().rposition(|&it| distance(it, tip) >= HEAD_LENGTH).unwrap_or(0);
    let [across, down] = [x - line[neck][0], y - line[neck][1]]
        .map(|it| it * HEAD_LENGTH / distance(line[neck], tip));
    let barb = |side: f64| [x - across + side * down, y - down - side * across];
    canvas.line(&[&line[..=neck], &[barb(0.0)]].concat(), INK, 1.8, is_dashed);
    canvas.polygon(&[tip, barb(0.45), barb(-0.45)], INK);
}

/// A place on the line for its weight: near the middle, unless something is there already.
fn roomiest(line: &[Point], taken: &[Point]) -> Point {
    const ROOM: f64 = 30.0;
    let merit = |step: usize| {
        let room = taken.iter().map(|&it| distance(it, line[step])).fold(ROOM, f64::min);
        room - 0.1 * (step as f64 - 0.4 * line.len() as f64).abs()
    };
    let steps = line.len() / 8..line.len() * 3 / 4;
    line[steps.max_by(|&one, &other| merit(one).total_cmp(&merit(other))).unwrap_or(0)]
}
