//! A Slimetrail game on a grid as plain text: `1. d4 c3 2. b2 a1`.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use slimetrail::{Board, Move, Rules};

use super::{ActionType, Record, RecordedAction, players_of};
use crate::games::{Kind, Outcome};
use crate::matches::{Entry, Event, Match, standing_moves};
use crate::prelude::*;

/// Refuses a match that has no move list, before its log is read.
pub fn check(state: &Match) -> Result<()> {
    require_grid(state.setup.game, Some(&state.setup.rules))?;
    players_of(state).map(drop)
}

/// `entries` are the whole log of a match that has passed [`check`].
pub fn write(state: &Match, entries: &[Entry]) -> Result<String> {
    let mut words = Vec::new();
    for (index, action) in standing_moves(entries).iter().enumerate() {
        if index % 2 == 0 {
            words.push(format!("{}.", index / 2 + 1));
        }
        words.push(action.read::<Move>(Code::Internal, "move")?.to_string());
    }
    // The moves alone do not show an ending that was not on the board.
    let ended_by_move =
        matches!(entries.last().map(|entry| &entry.event), Some(Event::Move { .. }));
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
        false => Err(Refusal::NoMoveList.into()),
    }
}

/// Scores come before numbers and gaps, because `1-0` starts like both.
static WORD: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?xi)
        (?<moves>([a-z][0-9]{1,2})+|swap|troca)\b
        | (?<first>1\s*[\p{Pd}−:]\s*0)\b
        | (?<second>0\s*[\p{Pd}−:]\s*1)\b
        | (?<draw>(1/2|½|0[.,]5)\s*[\p{Pd}−:]\s*(1/2|½|0[.,]5))
        | [0-9]+ | [\s\p{Cf}\p{Pd}−.…,;:()\[\]|/*"\#º°]+
        | (?<other>\S{1,20})"#;
    Regex::new(pattern).expect("the pattern is valid")
});

/// Cells may be written with nothing between them.
static CELL: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("[^0-9][0-9]+").expect("the pattern is valid"));

/// Reads a move list, whatever its case, numbering, spacing or line ends.
pub fn read(text: &str, rules: Option<Raw>) -> Result<Record> {
    require_grid(Kind::Slimetrail, rules.as_ref())?;
    let mut game = Kind::Slimetrail.start(rules.as_ref())?;
    let (mut actions, mut winners) = (Vec::new(), None);
    for word in WORD.captures_iter(text) {
        let found = word.get_match();
        let fault = |played: usize, problem: Problem| {
            let line = text[..found.start()].replace("\r\n", "\n").split(['\n', '\r']).count();
            problem
                .with_code(Code::InvalidRecord)
                .at(Place::MoveInList { move_number: played + 1, line })
        };
        let misplaced = |refusal: Refusal| Err(fault(actions.len(), refusal.into()));
        match (word.name("moves"), claimed_winners(&word)) {
            _ if word.name("other").is_some() => {
                return misplaced(Refusal::NotACell { word: found.as_str().into() });
            }
            (None, None) => {}
            _ if winners.is_some() => {
                return misplaced(Refusal::WordAfterScore { word: found.as_str().into() });
            }
            (None, claimed) => winners = claimed,
            (Some(moves), _) => {
                for step in moves_in(moves.as_str()) {
                    let action = Raw::of(&step);
                    let played = game.play(actions.len() % 2, &action);
                    played.map_err(|problem| fault(actions.len(), problem))?;
                    actions.push(RecordedAction {
                        r#move: Some(action),
                        ..RecordedAction::new(ActionType::Move, None)
                    });
                }
            }
        }
    }
    match winners {
        Some(winners) => actions.extend(ending(game.outcome(), winners)?),
        None if actions.is_empty() => return Err(Refusal::MoveListEmpty.into()),
        None => {}
    }
    Ok(Record::bare(Kind::Slimetrail, rules, actions.iter().map(Raw::of).collect()))
}

/// A word that names no cell is a swap.
fn moves_in(word: &str) -> Vec<Move> {
    let steps = Vec::from_iter(CELL.find_iter(word).map(|cell| Move::new(cell.as_str())));
    if steps.is_empty() { vec![Move::Swap] } else { steps }
}

fn claimed_winners(word: &Captures) -> Option<&'static [usize]> {
    let scores = [("first", &[0][..]), ("second", &[1]), ("draw", &[])];
    scores.into_iter().find(|(name, _)| word.name(name).is_some()).map(|(_, winners)| winners)
}

/// The resignation or draw that a score implies, if the moves leave the game unfinished.
fn ending(reached: Option<Outcome>, winners: &[usize]) -> Result<Option<RecordedAction>> {
    match (reached, winners) {
        (Some(outcome), _) if outcome.winners == winners => Ok(None),
        (Some(outcome), _) => Err(Refusal::ScoreDiffers { reached: score(&outcome) }.into()),
        (None, [winner]) => Ok(Some(RecordedAction::new(ActionType::Resign, Some(1 - winner)))),
        (None, _) => Ok(Some(RecordedAction::new(ActionType::Draw, None))),
    }
}
