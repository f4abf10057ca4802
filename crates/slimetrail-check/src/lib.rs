//! Checks a written Slimetrail strategy against every reply. `docs/solver.md` gives the format.
//!
//! It does no search and calls nothing of the solver. [`Game`] says which moves are legal and who
//! has won. A line of play may stop early only on one of three claims, and each is verified.

mod board;

use std::collections::HashSet;
use std::fmt;
use std::io::{BufRead, Lines};

use serde::Deserialize;
use slimetrail::{Game, Move, Rules, Variant};

use board::{Board, Situation};

/// What a sound strategy proves.
#[derive(Debug)]
#[non_exhaustive]
pub struct Proof {
    /// The position that it starts from.
    pub game: Game,
    /// The seat that wins from there.
    pub winner: usize,
    /// The number of moves that were checked.
    pub moves: u64,
}

impl fmt::Display for Proof {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { game, winner, moves } = self;
        writeln!(formatter, "Rules: {}", serde_json::json!(game.rules()))?;
        writeln!(formatter, "Position: {}", serde_json::json!(game.state()))?;
        let colour = if *winner == 0 { "Blue" } else { "Red" };
        write!(formatter, "{colour} wins against every reply: {moves} moves checked")
    }
}

/// The first thing wrong with a strategy.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct Flaw {
    line: u64,
    cause: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Header {
    format: u32,
    rules: Rules,
    moves: Vec<Move>,
    winner: usize,
}

type Checked<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// Reads a strategy to its end, and accepts it only if it wins whatever the opponent does.
pub fn check(strategy: impl BufRead) -> Result<Proof, Flaw> {
    let mut input = Input { lines: strategy.lines(), number: 0 };
    check_all(&mut input).map_err(|cause| Flaw { line: input.number, cause: cause.to_string() })
}

fn check_all(input: &mut Input<impl BufRead>) -> Checked<Proof> {
    let Header { format, rules, moves, winner } = serde_json::from_str(&input.next()?)?;
    require(format == 1, "only format 1 is known")?;
    require(winner < 2, "the winner must be seat 0 or 1")?;
    require(!rules.pie, "a strategy cannot have the pie rule")?;
    let mut game = Game::new(rules)?;
    for step in &moves {
        game.play(game.to_move().unwrap_or(0), step)?;
    }
    let mut checker = Checker { input, board: Board::of(&game), winner, won: HashSet::new() };
    checker.follow(&game, None, &[])?;
    let moves = input.number - 1;
    input.number += 1;
    require(input.lines.next().is_none(), "the strategy was complete before this line")?;
    Ok(Proof { game, winner, moves })
}

fn require(holds: bool, flaw: &str) -> Checked {
    if holds { Ok(()) } else { Err(flaw.into()) }
}

struct Input<R> {
    lines: Lines<R>,
    number: u64,
}

impl<R: BufRead> Input<R> {
    fn next(&mut self) -> Checked<String> {
        self.number += 1;
        Ok(self.lines.next().ok_or("the strategy ends too soon")??)
    }
}

struct Checker<'a, R> {
    input: &'a mut Input<R>,
    board: Board,
    winner: usize,
    /// Only what has been checked to its end.
    won: HashSet<Box<[u8]>>,
}

impl<R: BufRead> Checker<'_, R> {
    /// Checks that the winner wins this position, by the claim or else by the lines that follow.
    fn follow(&mut self, game: &Game, before: Option<&Situation>, claim: &[&str]) -> Checked {
        if let Some(outcome) = game.outcome() {
            return require(outcome.winners == [self.winner], "the game ends without the win");
        }
        let variant = game.rules().variant;
        let situation = match before {
            Some(before) => self.board.situation_after(before, game),
            None => self.board.situation(game),
        };
        match claim {
            [] => {
                self.follow_moves(game, &situation)?;
                self.won.insert(situation.packed());
                Ok(())
            }
            // The rest of a game depends on nothing but the situation.
            ["seen"] => {
                require(self.won.contains(&situation.packed()), "this position has not been seen")
            }
            // Some goal always stays in reach, so the winner always has a step toward their own.
            ["sealed"] => {
                let guarded = matches!(variant, Variant::Classic | Variant::Strict);
                require(guarded, "`sealed` needs the variant classic or strict")?;
                let open = self.board.reaches_goal(&situation, 1 - self.winner);
                require(!open, "the opponent's goal can still be reached")
            }
            ["pairs", names @ ..] => {
                require(variant == Variant::Rastros, "`pairs` needs the variant rastros")?;
                require(situation.mover != self.winner, "`pairs` needs the opponent to move")?;
                self.board.check_pairs(&situation, names, self.winner)
            }
            _ => Err("the claim is none of `seen`, `sealed` and `pairs`".into()),
        }
    }

    fn follow_moves(&mut self, game: &Game, situation: &Situation) -> Checked {
        if situation.mover == self.winner {
            return self.follow_line(game, situation, None);
        }
        game.legal_moves()
            .iter()
            .try_for_each(|reply| self.follow_line(game, situation, Some(reply)))
    }

    fn follow_line(&mut self, game: &Game, before: &Situation, expected: Option<&Move>) -> Checked {
        let line = self.input.next()?;
        let fields: Vec<&str> = line.split('\t').collect();
        if let Some(reply) = expected.filter(|reply| reply.to() != Some(fields[0])) {
            return Err(format!("the reply {reply} is not answered").into());
        }
        let mut next = game.clone();
        next.play(before.mover, &Move::new(fields[0]))?;
        self.follow(&next, Some(before), &fields[1..])
    }
}
