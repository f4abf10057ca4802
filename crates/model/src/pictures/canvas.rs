//! Writes SVG. It uses no style sheet, since word processors ignore those.

use quick_xml::escape::escape;

pub type Point = [f64; 2];

pub const INK: &str = "#1b2421";
pub const MUTED: &str = "#56615c";
pub const PAPER: &str = "#ffffff";
/// Dark enough to show on a photocopy.
pub const CELL: &str = "#ddd8c8";
/// The web app's, in its light theme.
const SEATS: [&str; 8] =
    ["#1c5fc4", "#bd3425", "#8a5c00", "#7740b8", "#056d7c", "#ac2c77", "#476d12", "#74513c"];
/// A generous guess at a letter's width, in ems.
const LETTER_WIDTH: f64 = 0.65;

pub fn seat_colour(seat: usize) -> &'static str {
    SEATS[seat % SEATS.len()]
}

/// In ems.
pub fn width_of(text: &str) -> f64 {
    text.chars().map(|letter| if letter < '\u{2000}' { LETTER_WIDTH } else { 1.2 }).sum()
}

pub fn distance([ax, ay]: Point, [bx, by]: Point) -> f64 {
    (ax - bx).hypot(ay - by)
}

/// Anyone's text, as the content of an element. XML has no way to write some characters.
pub fn content(text: &str) -> String {
    let is_unwritable = |it: char| it.is_control() || matches!(it, '\u{fffe}' | '\u{ffff}');
    escape(text.replace(is_unwritable, "\u{fffd}")).into_owned()
}

/// Shapes within a box whose top left corner is the origin.
pub struct Canvas {
    pub width: f64,
    pub height: f64,
    pub markup: String,
}

impl Canvas {
    pub fn new(width: f64, height: f64) -> Self {
        Self { width, height, markup: String::new() }
    }

    pub fn disc(&mut self, [x, y]: Point, radius: f64, fill: &str) {
        self.markup += &format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius}" fill="{fill}"/>"#);
    }

    pub fn circle(&mut self, [x, y]: Point, radius: f64, colour: &str, width: f64) {
        self.markup += &format!(
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius}" fill="none" stroke="{colour}" stroke-width="{width}"/>"#
        );
    }

    /// With rounded corners, about a centre.
    pub fn rectangle(&mut self, [x, y]: Point, [width, height]: [f64; 2], fill: &str) {
        let (left, top, corner) = (x - width / 2.0, y - height / 2.0, height / 7.0);
        self.markup += &format!(
            r#"<rect x="{left:.1}" y="{top:.1}" width="{width}" height="{height}" rx="{corner:.1}" fill="{fill}"/>"#
        );
    }

    pub fn polygon(&mut self, corners: &[Point], fill: &str) {
        self.markup += &format!(r#"<polygon points="{}" fill="{fill}"/>"#, list(corners));
    }

    /// A regular polygon with a corner at the top.
    pub fn regular(&mut self, centre: Point, sides: usize, radius: f64, fill: &str) {
        let corners = (0..sides).map(|corner| around(centre, radius, corner as f64 / sides as f64));
        self.polygon(&Vec::from_iter(corners), fill);
    }

    pub fn line(&mut self, points: &[Point], colour: &str, width: f64, is_dashed: bool) {
        let dashes = if is_dashed { r#" stroke-dasharray="6 5""# } else { "" };
        self.markup += &format!(
            r#"<polyline points="{}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linejoin="round"{dashes}/>"#,
            list(points)
        );
    }

    /// Centred on the point.
    pub fn label(&mut self, centre: Point, size: f64, colour: &str, text: &str) {
        self.write(centre, size, colour, r#" text-anchor="middle" font-weight="bold""#, text);
    }

    /// From the point on, and smaller if it would not fit.
    pub fn sentence(&mut self, start: Point, size: f64, colour: &str, text: &str) {
        self.write(start, size.min((self.width - start[0]) / width_of(text)), colour, "", text);
    }

    fn write(&mut self, [x, y]: Point, size: f64, colour: &str, look: &str, text: &str) {
        let (baseline, text) = (y + 0.35 * size, content(text));
        self.markup += &format!(
            r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{size:.1}" fill="{colour}"{look}>{text}</text>"#
        );
    }

    pub fn place(&mut self, [x, y]: Point, scale: f64, other: &Self) {
        self.markup += &format!(
            r#"<g transform="translate({x:.1} {y:.1}) scale({scale:.4})">{}</g>"#,
            other.markup
        );
    }
}

/// The point so many turns clockwise from the top of a circle.
pub fn around([x, y]: Point, radius: f64, turns: f64) -> Point {
    let (sine, cosine) = (turns * std::f64::consts::TAU).sin_cos();
    [x + radius * sine, y - radius * cosine]
}

fn list(points: &[Point]) -> String {
    Vec::from_iter(points.iter().map(|[x, y]| format!("{x:.1},{y:.1}"))).join(" ")
}
