//! Bitboards: sets of vertices in as few machine words as the board needs.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

/// A set of the vertices numbered below `64 * N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Cells<const N: usize>([u64; N]);

impl<const N: usize> Cells<N> {
    pub const EMPTY: Self = Self([0; N]);

    pub fn only(cell: usize) -> Self {
        Self::EMPTY.with(cell)
    }

    pub fn with(mut self, cell: usize) -> Self {
        self.0[cell / 64 % N] |= 1 << (cell % 64);
        self
    }

    pub fn without(mut self, cell: usize) -> Self {
        self.0[cell / 64 % N] &= !(1 << (cell % 64));
        self
    }

    pub fn contains(self, cell: usize) -> bool {
        self.0[cell / 64 % N] >> (cell % 64) & 1 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn first(self) -> Option<usize> {
        let index = self.0.iter().position(|&word| word != 0)?;
        Some(index * 64 + self.0[index].trailing_zeros() as usize)
    }

    /// In ascending order.
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        let mut index = 0;
        std::iter::from_fn(move || {
            while *self.0.get(index)? == 0 {
                index += 1;
            }
            let word = self.0[index];
            self.0[index] &= word - 1;
            Some(index * 64 + word.trailing_zeros() as usize)
        })
    }

    /// Adds `by`, from 1 to 63, to every number.
    pub fn raised(self, by: u32) -> Self {
        Self(from_fn(|i| self.0[i] << by | if i > 0 { self.0[i - 1] >> (64 - by) } else { 0 }))
    }

    /// Takes `by`, from 1 to 63, from every number.
    pub fn lowered(self, by: u32) -> Self {
        Self(from_fn(|i| self.0[i] >> by | if i + 1 < N { self.0[i + 1] << (64 - by) } else { 0 }))
    }
}

impl<const N: usize> BitAnd for Cells<N> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|i| self.0[i] & other.0[i]))
    }
}

impl<const N: usize> BitOr for Cells<N> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|i| self.0[i] | other.0[i]))
    }
}

impl<const N: usize> Sub for Cells<N> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(from_fn(|i| self.0[i] & !other.0[i]))
    }
}

impl<const N: usize> BitOrAssign for Cells<N> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const N: usize> SubAssign for Cells<N> {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl<const N: usize> FromIterator<usize> for Cells<N> {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, Self::with)
    }
}

/// Evaluates an expression with the constant `N` set to enough words for a game's board.
macro_rules! with_words_for {
    ($game:expr, $n:ident => $body:expr) => {
        match $game.setup.topology.vertices().len() {
            ..=64 => {
                const $n: usize = 1;
                $body
            }
            65..=128 => {
                const $n: usize = 2;
                $body
            }
            129..=256 => {
                const $n: usize = 4;
                $body
            }
            _ => {
                const $n: usize = $crate::limits::MAX_VERTICES / 64;
                $body
            }
        }
    };
}
pub(super) use with_words_for;
