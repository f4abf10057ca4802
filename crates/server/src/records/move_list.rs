//! A Slimetrail game on a grid as plain text: `1. d4 c3 2. b2 a1`.

use std::sync::LazyLock;

use regex::Regex;
use slimetrail::{Board, Move, Rules};

use super::import::MOST_ACTIONS;
use super::{ActionType, Record, RecordedAction, invalid};
use crate::games::{Kind, Outcome};
use crate::json::Raw;
use crate::matches::{Event, Timeline};
use crate::problem::{Code, Result};

pub fn write(timeline: &Timeline) -> Result<String> {
    let state = timeline.current();
    require_grid(state.setup.game, Some(&state.setup.rules))?;
    let mut words = Vec::new();
    let moves = timeline.entries().iter().filter_map(|entry| match &entry.event {
        Event::Move { action, .. } => Some(action),
        _ => None,
    });
    for (index, action) in moves.enumerate() {
        if index % 2 == 0 {
            words.push(format!("{}.", index / 2 + 1));
        }
        words.push(action.read::<Move>(Code::Internal, "move")?.to);
    }
    // The moves alone do not show an ending that was not on the board.
    let ended_by_move =
        matches!(timeline.entries().last().map(|entry| &entry.event), Some(Event::Move { .. }));
    words.extend(
        state.result.as_ref().filter(|_| !ended_by_move).map(|result| score(result).to_owned()),
    );
    Ok(words.join(" ") + "\n")
}

fn score(result: &Outcome) -> &'static str {
    match result.winners[..] {
        [0] => "1-0",
        [1] => "0-1",
        _ => "1/2-1/2",
    }
}

/// A graph's vertices may be called `1.` or `a b`, so only grids have move lists.
fn require_grid(game: Kind, rules: Option<&Raw>) -> Result<()> {
    let board = || rules.map(|rules| rules.read::<Rules>(Code::InvalidRules, "rules")).transpose();
    match game == Kind::Slimetrail
        && !board()?.is_some_and(|rules| matches!(rules.board, Board::Graph { .. }))
    {
        true => Ok(()),
        false => Err(Code::NoMoveList
            .because("only Slimetrail on a grid has a move list; use a JSON record")),
    }
}

/// Scores come before numbers and gaps, because `1-0` starts like both.
static WORD: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?xi)
        (?<cell>[a-z][0-9]{1,2})\b
        | (?<blue>1\s?[-–:]\s?0)\b | (?<red>0\s?[-–:]\s?1)\b | (?<draw>(1/2|½)\s?[-–:]\s?(1/2|½))
        | [0-9]+ | [\s\p{Cf}.…,;:()\-–*"]+
        | (?<other>\S{1,20})"#;
    Regex::new(pattern).expect("the pattern is valid")
});

/// Reads a move list, whatever its case, numbering, spacing or line ends.
pub fn read(text: &str, rules: Option<Raw>) -> Result<Record> {
    require_grid(Kind::Slimetrail, rules.as_ref())?;
    let (mut moves, mut winners) = (Vec::new(), None);
    for word in WORD.captures_iter(text) {
        let fault = |what: &str| {
            let found = word.get_match();
            let line = text[..found.start()].matches('\n').count() + 1;
            invalid(format_args!(
                "move {} (line {line}): `{}` {what}",
                moves.len() + 1,
                found.as_str()
            ))
        };
        let claimed = [("blue", &[0][..]), ("red", &[1]), ("draw", &[])]
            .into_iter()
            .find(|(name, _)| word.name(name).is_some());
        match (word.name("cell"), claimed) {
            _ if word.name("other").is_some() => return Err(fault("is not a cell such as d4")),
            (None, None) => {}
            _ if winners.is_some() => return Err(fault("comes after the score")),
            (Some(cell), _) => moves.push(Move::new(cell.as_str())),
            (None, Some((_, seats))) => winners = Some(seats),
        }
        if moves.len() > MOST_ACTIONS {
            return Err(Code::TooLarge
                .because(format_args!("a move list may have {MOST_ACTIONS} moves at most")));
        }
    }
    if moves.is_empty() && winners.is_none() {
        return Err(invalid("the move list has no moves"));
    }
    let played = |action| RecordedAction {
        r#move: Some(Raw::of(action)),
        ..RecordedAction::new(ActionType::Move, None)
    };
    let mut actions: Vec<_> = moves.iter().map(played).collect();
    if let Some(winners) = winners {
        actions.extend(ending(rules.as_ref(), &moves, winners)?);
    }
    Ok(Record::bare(Kind::Slimetrail, rules, actions.iter().map(Raw::of).collect()))
}

/// The resignation or draw that a score implies, if the moves leave the game unfinished.
fn ending(
    rules: Option<&Raw>,
    moves: &[Move],
    winners: &[usize],
) -> Result<Option<RecordedAction>> {
    let mut game = Kind::Slimetrail.start(rules)?;
    // A bad move is left for the import to name.
    if !moves
        .iter()
        .enumerate()
        .all(|(index, action)| game.play(index % 2, &Raw::of(action)).is_ok())
    {
        return Ok(None);
    }
    match (game.outcome(), winners) {
        (Some(outcome), _) if outcome.winners == winners => Ok(None),
        (Some(outcome), _) => {
            Err(invalid(format_args!("the score is wrong: the moves lead to {}", score(&outcome))))
        }
        (None, [winner]) => Ok(Some(RecordedAction::new(ActionType::Resign, Some(1 - winner)))),
        (None, _) => Ok(Some(RecordedAction::new(ActionType::Draw, None))),
    }
}
