//! Vertices by number, and sets of them.

use crate::limits::MAX_VERTICES;

/// A vertex's number on its board, below [`MAX_VERTICES`].
pub(crate) type VertexId = u16;

const WORD_BITS: usize = u64::BITS as usize;

/// Sized for the largest board, so that copying one never allocates.
#[derive(Clone, Debug, Default)]
pub(crate) struct VertexSet([u64; MAX_VERTICES / WORD_BITS]);

impl VertexSet {
    pub fn contains(&self, vertex: VertexId) -> bool {
        let (word, bit) = locate(vertex);
        self.0[word] & bit != 0
    }

    /// Returns whether the vertex is new to the set.
    pub fn insert(&mut self, vertex: VertexId) -> bool {
        let (word, bit) = locate(vertex);
        let is_new = self.0[word] & bit == 0;
        self.0[word] |= bit;
        is_new
    }

    pub fn with(&self, vertex: VertexId) -> Self {
        let mut set = self.clone();
        set.insert(vertex);
        set
    }
}

fn locate(vertex: VertexId) -> (usize, u64) {
    let index = usize::from(vertex);
    (index / WORD_BITS, 1 << (index % WORD_BITS))
}

impl FromIterator<VertexId> for VertexSet {
    fn from_iter<I: IntoIterator<Item = VertexId>>(vertices: I) -> Self {
        let mut set = Self::default();
        for vertex in vertices {
            set.insert(vertex);
        }
        set
    }
}
