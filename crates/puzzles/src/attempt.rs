//! Judges a pupil's moves, and answers each with the best defence.

use serde::Serialize;
use slimetrail::{Game, Move, MoveError, Verdict};

use crate::cell::{Cell, each, steps};
use crate::field::Field;
use crate::lengths::Lengths;
use crate::{Puzzle, Refutation, proof};

/// For all the replies and the refutation of one attempt. After that the solver chooses.
const MOST_NODES: u32 = 100_000;
/// No game on 7×7 gives a player more.
const MOST_OWN_MOVES: u8 = 24;

/// Where an attempt stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = PuzzleStatus))]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// She still has the win, and it is her move.
    Playing,
    /// She has won the game.
    Solved,
    /// Her last move gave the win away.
    Failed,
}

/// Her moves, judged.
#[derive(Clone, Debug)]
pub struct Attempt {
    /// Where it stands.
    pub status: Status,
    /// Her moves with the replies, from the puzzle's position.
    pub line: Vec<Move>,
    /// What follows the line, if she has failed.
    pub refutation: Option<Refutation>,
    /// The positions that all this would help someone to play.
    pub revealed: Vec<Game>,
}

/// Why an attempt could not be judged.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum AttemptError {
    /// A move is against the rules, or comes after the attempt has ended.
    #[error("move {number}: {error}")]
    Illegal {
        /// Which of her moves, counted from 1.
        number: usize,
        /// What is wrong with it.
        error: MoveError,
    },
    /// The solver's budget ran out.
    #[error("a position of a puzzle was not solved")]
    Unsolved,
}

impl Puzzle {
    /// Takes only her own moves. The same moves always get the same replies, so nothing need be
    /// kept between calls, and she cannot steer the game to a position of her choice.
    pub fn judge(&self, own_moves: &[Move]) -> Result<Attempt, AttemptError> {
        let lengths = Lengths::with_nodes(MOST_NODES);
        let mut play = Play { game: self.game(), field: self.field(), line: Vec::new(), lengths };
        let (mut status, mut refutation) = (Status::Playing, None);
        for (number, step) in (1..).zip(own_moves) {
            let illegal = |error| AttemptError::Illegal { number, error };
            if status != Status::Playing {
                return Err(illegal(MoveError::GameOver));
            }
            let before = play.field;
            let to = play.check(step).map_err(illegal)?;
            play.advance(to);
            let known_rest = self.solution.strip_prefix(&play.line[..]);
            if known_rest.is_none() && play.is_won_by_mover()? {
                refutation = Some(Refutation::new(before, to, &play.play_out()?));
                status = Status::Failed;
                continue;
            }
            if !play.field.is_over() {
                let reply = known_rest.map_or_else(|| play.best(false), |rest| Ok(rest[0]))?;
                play.advance(reply);
            }
            if play.field.is_over() {
                status = Status::Solved;
            }
        }
        let played = play.line.len() - refutation.as_ref().map_or(0, |it| it.moves.len());
        let (line, revealed) = (steps(&play.line[..played]), self.revealed_by(&play.line));
        Ok(Attempt { status, line, refutation, revealed })
    }
}

struct Play {
    game: Game,
    field: Field,
    line: Vec<Cell>,
    lengths: Lengths,
}

impl Play {
    fn check(&self, step: &Move) -> Result<Cell, MoveError> {
        let mut trial = self.game.clone();
        trial.play(trial.to_move().ok_or(MoveError::GameOver)?, step)?;
        Ok(Cell::named(&trial.token()).expect("a puzzle's board has only such cells"))
    }

    fn advance(&mut self, to: Cell) {
        proof::advance(&mut self.game, to);
        self.field = self.field.after(to);
        self.line.push(to);
    }

    fn is_won_by_mover(&self) -> Result<bool, AttemptError> {
        Ok(proof::solve(&self.game).ok_or(AttemptError::Unsolved)?.outcome == Verdict::Win)
    }

    /// Plays to the end of a game that the player to move wins, and returns those moves.
    fn play_out(&mut self) -> Result<Vec<Cell>, AttemptError> {
        let start = self.line.len();
        while !self.field.is_over() {
            let to = self.best((self.line.len() - start).is_multiple_of(2))?;
            self.advance(to);
        }
        Ok(self.line[start..].to_vec())
    }

    fn best(&mut self, is_winning: bool) -> Result<Cell, AttemptError> {
        let exact = match is_winning {
            true => self.lengths.quickest_win(self.field, MOST_OWN_MOVES),
            false => self.lengths.longest_defence(self.field, MOST_OWN_MOVES),
        };
        let from_solver = || {
            let best = proof::solve(&self.game)?.best?;
            each(self.field.moves()).find(|to| to.step() == best)
        };
        exact.or_else(from_solver).ok_or(AttemptError::Unsolved)
    }
}
