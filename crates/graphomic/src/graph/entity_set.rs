//! A set of entities in one machine word.

use std::ops::{BitAnd, BitOrAssign, Sub};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct EntitySet(u32);

impl EntitySet {
    pub const EMPTY: Self = Self(0);

    pub fn only(entity: usize) -> Self {
        Self(1 << entity)
    }

    /// Every subset of the entities below `limit`, each before its supersets.
    pub fn subsets_below(limit: usize) -> impl DoubleEndedIterator<Item = Self> {
        (0..1 << limit).map(Self)
    }

    /// The set's place among [`Self::subsets_below`].
    pub fn rank(self) -> usize {
        self.0 as usize
    }

    pub fn with(self, entity: usize) -> Self {
        Self(self.0 | 1 << entity)
    }

    pub fn without(self, entity: usize) -> Self {
        self - Self::only(entity)
    }

    pub fn contains(self, entity: usize) -> bool {
        self.0 >> entity & 1 == 1
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }
}

impl BitAnd for EntitySet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOrAssign for EntitySet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Sub for EntitySet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<usize> for EntitySet {
    fn from_iter<I: IntoIterator<Item = usize>>(entities: I) -> Self {
        entities.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl IntoIterator for EntitySet {
    type Item = usize;
    type IntoIter = Ascending;

    fn into_iter(self) -> Ascending {
        Ascending(self.0)
    }
}

pub(crate) struct Ascending(u32);

impl Iterator for Ascending {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let lowest = self.0.trailing_zeros() as usize;
        self.0 &= self.0.checked_sub(1)?;
        Some(lowest)
    }
}
