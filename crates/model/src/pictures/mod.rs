//! A match at one version as an SVG picture for paper: the position, with a caption under it.

mod canvas;
mod graphomic;
mod ring;
mod slimetrail;

use std::any::Any;

use canvas::{Canvas, INK, MUTED, PAPER, content};

use crate::games::Kind;
use crate::matches::{Match, Names, Status};
use crate::tournaments::reports::words::{Language, Word};

const WIDTH: f64 = 640.0;
/// With its caption, a picture fits a page of A4.
const TALLEST_DRAWING: f64 = 800.0;
const MARGIN: f64 = 16.0;
const LINE: f64 = 30.0;
const TEXT_SIZE: f64 = 17.0;

/// What a game shows of itself.
struct Position {
    drawing: Canvas,
    /// Such as "Phase 3".
    progress: String,
    sides: Vec<Side>,
    notes: Vec<String>,
}

struct Side {
    name: String,
    /// Drawn about the origin, to fit a line of the caption.
    mark: Canvas,
    facts: Vec<String>,
}

/// A player who is not among the `names` is shown by their side alone.
pub fn svg(state: &Match, names: &Names, language: Language) -> String {
    let Position { drawing, progress, sides, notes } = match state.setup.game {
        Kind::Slimetrail => slimetrail::position(engine(state), language),
        Kind::Graphomic => graphomic::position(engine(state), language),
    };
    let title = format!("{progress} · {}", status(state, &sides, language));
    let scale = (WIDTH / drawing.width).min(TALLEST_DRAWING / drawing.height).min(1.0);
    let caption_top = scale * drawing.height + MARGIN;
    let middle_of = |line: usize| caption_top + (line as f64 + 0.5) * LINE;
    let mut page = Canvas::new(WIDTH, caption_top + (1 + sides.len() + notes.len()) as f64 * LINE);
    page.place([(WIDTH - scale * drawing.width) / 2.0, 0.0], scale, &drawing);
    page.sentence([0.0, middle_of(0)], TEXT_SIZE, INK, &title);
    for (seat, side) in sides.iter().enumerate() {
        let player = state.seats[seat].player.and_then(|player| names.shown.get(&player));
        let name = player.map_or_else(|| side.name.clone(), |it| language.name(it.to_string()));
        let line = [&[name][..], &side.facts].concat().join(" · ");
        page.place([LINE / 2.0, middle_of(1 + seat)], 1.0, &side.mark);
        page.sentence([LINE + 6.0, middle_of(1 + seat)], TEXT_SIZE, INK, &line);
    }
    for (number, note) in notes.iter().enumerate() {
        page.sentence([0.0, middle_of(1 + sides.len() + number)], TEXT_SIZE, MUTED, note);
    }
    document(&page, &title)
}

fn engine<Engine: Any>(state: &Match) -> &Engine {
    (&*state.game as &dyn Any).downcast_ref().expect("a match has the game of its kind")
}

fn status(state: &Match, sides: &[Side], language: Language) -> String {
    let with_seats = |word, seats: &[usize]| {
        let names = Vec::from_iter(seats.iter().map(|&seat| sides[seat].name.as_str()));
        format!("{}: {}", language.say(word), names.join(", "))
    };
    match (state.status, state.result.as_ref().map_or(&state.to_move, |it| &it.winners).as_slice())
    {
        (Status::Open, _) => language.say(Word("Waiting for players", "À espera de jogadores")),
        (Status::Aborted, _) => language.say(Word("No result", "Sem resultado")),
        (Status::Playing, []) => language.say(Word("Everyone has moved", "Já todos jogaram")),
        (Status::Playing, seats) => with_seats(Word("To move", "A jogar"), seats),
        (Status::Finished, []) => language.say(Word("Draw", "Empate")),
        (Status::Finished, seats) => with_seats(Word("Won by", "Vitória"), seats),
    }
}

fn document(page: &Canvas, title: &str) -> String {
    let (width, height) = (page.width + 2.0 * MARGIN, (page.height + 2.0 * MARGIN).ceil());
    let mut sheet = Canvas::new(width, height);
    sheet.place([MARGIN, MARGIN], 1.0, page);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="Helvetica, Arial, sans-serif"><title>{}</title><rect width="{width}" height="{height}" fill="{PAPER}"/>{}</svg>"#,
        content(title),
        sheet.markup,
    )
}
