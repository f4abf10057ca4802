//! Grids, whose names and neighbours are computed instead of stored.

use crate::limits::SIDES;
use crate::vertex::VertexId;
use crate::{SetupError, SetupFault};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Tiling {
    Square,
    Orthogonal,
    Hex,
}

impl Tiling {
    /// Changes of file and rank, in the order of the cells they lead to.
    #[rustfmt::skip]
    fn steps(self) -> &'static [(i16, i16)] {
        match self {
            Self::Square => &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)],
            Self::Orthogonal => &[(-1, 0), (0, -1), (0, 1), (1, 0)],
            Self::Hex => &[(-1, -1), (-1, 0), (0, -1), (0, 1), (1, 0), (1, 1)],
        }
    }
}

/// Cells are numbered file by file: a1, a2, …, b1, b2, …
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    tiling: Tiling,
    width: u16,
    height: u16,
}

impl Grid {
    pub fn new(tiling: Tiling, width: u32, height: u32) -> Result<Self, SetupError> {
        Ok(Self {
            tiling,
            width: side("board.width", width)?,
            height: side("board.height", height)?,
        })
    }

    pub fn cell_count(self) -> u16 {
        self.width * self.height
    }

    pub fn default_start(self) -> VertexId {
        self.width.div_ceil(2) * self.height + self.height.div_ceil(2)
    }

    pub fn default_goals(self) -> [VertexId; 2] {
        [0, self.cell_count() - 1]
    }

    fn cell(self, file: u16, rank: u16) -> Option<VertexId> {
        (file < self.width && rank < self.height).then(|| file * self.height + rank)
    }

    fn file_and_rank(self, cell: VertexId) -> (u16, u16) {
        (cell / self.height, cell % self.height)
    }

    pub fn find(self, name: &str) -> Option<VertexId> {
        let (letter, number) = match *name.as_bytes() {
            [letter, units @ b'1'..=b'9'] => (letter, units - b'0'),
            [letter, tens @ b'1'..=b'9', units @ b'0'..=b'9'] => {
                (letter, (tens - b'0') * 10 + (units - b'0'))
            }
            _ => return None,
        };
        let file = letter.to_ascii_lowercase().checked_sub(b'a')?;
        self.cell(file.into(), (number - 1).into())
    }

    pub fn name(self, cell: VertexId) -> String {
        let (file, rank) = self.file_and_rank(cell);
        let (number, digit) = (rank as u8 + 1, |value: u8| char::from(b'0' + value));
        let mut name = String::from(char::from(b'a' + file as u8));
        name.extend((number >= 10).then(|| digit(number / 10)));
        name.push(digit(number % 10));
        name
    }

    pub fn neighbours(self, cell: VertexId) -> impl Iterator<Item = VertexId> {
        let (file, rank) = self.file_and_rank(cell);
        self.tiling.steps().iter().filter_map(move |&(right, up)| {
            self.cell(file.checked_add_signed(right)?, rank.checked_add_signed(up)?)
        })
    }

    /// Each way to lay the rectangle on itself, as the image of every cell.
    pub fn turns_and_reflections(self) -> impl Iterator<Item = Vec<usize>> {
        let ways = if self.width == self.height { 8 } else { 4 };
        (0..ways).map(move |way| {
            let image = |cell| {
                let (file, rank) = self.file_and_rank(cell);
                let file = if way & 1 == 0 { file } else { self.width - 1 - file };
                let rank = if way & 2 == 0 { rank } else { self.height - 1 - rank };
                let (file, rank) = if way & 4 == 0 { (file, rank) } else { (rank, file) };
                usize::from(file * self.height + rank)
            };
            (0..self.cell_count()).map(image).collect()
        })
    }

    /// The centre of a cell, when cells that share a side are 1 apart.
    pub fn centre(self, cell: VertexId) -> [f64; 2] {
        let (file, rank) = self.file_and_rank(cell);
        let (x, y) = (f64::from(file), f64::from(rank));
        match self.tiling {
            Tiling::Square | Tiling::Orthogonal => [x, y],
            Tiling::Hex => {
                let ranks_above = f64::from(self.height - 1 - rank);
                [x + ranks_above / 2.0, y * 3f64.sqrt() / 2.0]
            }
        }
    }
}

fn side(key: &'static str, length: u32) -> Result<u16, SetupError> {
    let accepted = u16::try_from(length).ok().filter(|side| SIDES.contains(side));
    accepted.ok_or_else(|| {
        let (least, most) = SIDES.into_inner();
        SetupFault::OutOfRange { least: least.into(), most: most.into(), value: length.into() }
            .at(key)
    })
}
