//! The cells of a board of up to 7×7, alone and as sets.

use std::fmt;

use slimetrail::Move;

/// A set of cells, with a byte for each file. The eighth rank is never used, so that a shift by one
/// rank cannot wrap round into the next file.
pub(crate) type Cells = u64;

pub(crate) const LONGEST_SIDE: u8 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cell(u8);

impl Cell {
    /// Both count from 0.
    pub fn at(file: u8, rank: u8) -> Self {
        Self(file * 8 + rank)
    }

    pub fn named(name: &str) -> Option<Self> {
        match *name.as_bytes() {
            [file @ b'a'..=b'g', rank @ b'1'..=b'7'] => Some(Self::at(file - b'a', rank - b'1')),
            _ => None,
        }
    }

    pub fn file(self) -> u8 {
        self.0 / 8
    }

    pub fn rank(self) -> u8 {
        self.0 % 8
    }

    pub fn alone(self) -> Cells {
        1 << self.0
    }

    pub fn is_in(self, cells: Cells) -> bool {
        cells & self.alone() != 0
    }

    /// How many files and how many ranks lie between the two.
    pub fn offsets(self, other: Self) -> [i32; 2] {
        [self.file().abs_diff(other.file()), self.rank().abs_diff(other.rank())].map(i32::from)
    }

    /// The square of the distance in a straight line.
    pub fn squared_distance(self, other: Self) -> i32 {
        self.offsets(other).iter().map(|offset| offset * offset).sum()
    }

    pub fn step(self) -> Move {
        Move::new(self.to_string())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}

/// By file and then rank.
pub(crate) fn each(mut cells: Cells) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        let first = (cells != 0).then(|| Cell(cells.trailing_zeros() as u8))?;
        cells &= cells - 1;
        Some(first)
    })
}

/// The cells with all their neighbours, some of which may be off the board.
pub(crate) fn widened(cells: Cells) -> Cells {
    let column = cells | cells << 1 | cells >> 1;
    column | column << 8 | column >> 8
}

pub(crate) fn steps(cells: &[Cell]) -> Vec<Move> {
    cells.iter().map(|cell| cell.step()).collect()
}
