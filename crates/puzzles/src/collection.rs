//! Puzzles as text, one to a line: `LEVEL THEME SIDE MOVES… : SOLUTION…`.

use std::collections::HashSet;
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use crate::cell::{Cell, LONGEST_SIDE};
use crate::field::Field;
use crate::grade::grade;
use crate::{LEVELS, Puzzle, Theme};

/// On a smaller board the usual start is a goal.
const SHORTEST_SIDE: u8 = 4;

static BUILT_IN: LazyLock<Collection> =
    LazyLock::new(|| include_str!("../collection.txt").parse().expect("a test reads it"));

/// Puzzles from the easiest to the hardest.
#[derive(Clone, Debug, PartialEq)]
pub struct Collection(Vec<Puzzle>);

/// What is wrong with a collection, and on which line.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum CollectionError {
    #[error("line {0} is not a level, a theme, a side, legal moves, a colon and a whole solution")]
    Unreadable(usize),
    #[error("line {0} has the id of an earlier puzzle")]
    Repeated(usize),
    #[error("line {0} is not a puzzle with that level, theme and solution")]
    Disproved(usize),
}

impl Collection {
    /// The one that is compiled in.
    pub fn built_in() -> &'static Self {
        &BUILT_IN
    }

    pub(crate) fn of(puzzles: Vec<Puzzle>) -> Self {
        Self(puzzles)
    }

    /// All of them, in order.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.0
    }

    /// The puzzle with this id.
    pub fn find(&self, id: &str) -> Option<&Puzzle> {
        self.0.iter().find(|puzzle| puzzle.id == id)
    }

    /// Solves and grades every puzzle afresh.
    pub fn prove(&self) -> Result<(), CollectionError> {
        for (line, puzzle) in (1..).zip(&self.0) {
            let graded = grade(puzzle.level, puzzle.side, &puzzle.moves, |_| true);
            if graded.is_none_or(|graded| graded.puzzle != *puzzle) {
                return Err(CollectionError::Disproved(line));
            }
        }
        Ok(())
    }
}

impl FromStr for Collection {
    type Err = CollectionError;

    fn from_str(text: &str) -> Result<Self, CollectionError> {
        let mut ids = HashSet::new();
        let puzzles = (1..).zip(text.lines()).map(|(line, text)| {
            let puzzle = read(text).ok_or(CollectionError::Unreadable(line))?;
            ids.insert(puzzle.id.clone()).then_some(puzzle).ok_or(CollectionError::Repeated(line))
        });
        puzzles.collect::<Result<_, _>>().map(Self)
    }
}

fn read(line: &str) -> Option<Puzzle> {
    let (position, solution) = line.split_once(':')?;
    let mut words = position.split_whitespace();
    let level = words.next()?.parse().ok().filter(|level| (1..=LEVELS).contains(level))?;
    let name = words.next()?;
    let theme = Theme::ALL.into_iter().find(|theme| theme.as_str() == name)?;
    let side =
        words.next()?.parse().ok().filter(|it| (SHORTEST_SIDE..=LONGEST_SIDE).contains(it))?;

    let mut field = Field::opening(side);
    let mut play = |name| {
        let to = Cell::named(name).filter(|to| to.is_in(field.moves()))?;
        field = field.after(to);
        Some(to)
    };
    let moves = words.map(&mut play).collect::<Option<_>>()?;
    let solution: Vec<_> = solution.split_whitespace().map(&mut play).collect::<Option<_>>()?;
    let is_whole = field.is_over() && !solution.is_empty();
    is_whole.then(|| Puzzle::new(level, theme, side, moves, solution))
}

impl fmt::Display for Collection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names =
            |cells: &[Cell]| cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ");
        self.0.iter().try_for_each(|Puzzle { level, theme, side, moves, solution, .. }| {
            writeln!(f, "{level} {} {side} {} : {}", theme.as_str(), names(moves), names(solution))
        })
    }
}
