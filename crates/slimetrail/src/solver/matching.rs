//! Maximum matching in a general graph, by Edmonds' blossom algorithm.
//!
//! Some cells may be *spare*: they can serve as partners, but need none themselves.

use super::arena::Arena;
use super::cells::Cells;

/// A matching, with room to work that is reused between calls.
pub(super) struct Matching<const N: usize> {
    cells: Cells<N>,
    spare: Cells<N>,
    paired: Cells<N>,
    /// Valid for the cells in `paired`.
    partner: Vec<usize>,
    /// The cell from which an alternating path reached this one by an unmatched edge.
    parent: Vec<usize>,
    /// The base of the blossom that the cell has been shrunk into.
    base: Vec<usize>,
}

impl<const N: usize> Matching<N> {
    pub fn new(arena: &Arena<N>) -> Self {
        let blank = || vec![0; arena.neighbours.len()];
        let (cells, spare, paired) = (Cells::EMPTY, Cells::EMPTY, Cells::EMPTY);
        Self { cells, spare, paired, partner: blank(), parent: blank(), base: blank() }
    }

    pub fn partner(&self, cell: usize) -> Option<usize> {
        self.paired.contains(cell).then(|| self.partner[cell])
    }

    /// Pairs as many as possible of the cells that are not spare, and returns whether that is all.
    pub fn pair_up(&mut self, arena: &Arena<N>, cells: Cells<N>, spare: Cells<N>) -> bool {
        (self.cells, self.spare, self.paired) = (cells, spare, Cells::EMPTY);
        let mut waiting = cells - spare;
        while let Some(cell) = waiting.first() {
            waiting = waiting.without(cell);
            let free = (arena.neighbours[cell] & cells) - self.paired;
            if let Some(other) = (free - spare).first().or(free.first()) {
                self.join(cell, other);
                waiting = waiting.without(other);
            }
        }
        let mut complete = true;
        for cell in (cells - spare - self.paired).iter() {
            complete &= self.paired.contains(cell) || self.augment(arena, cell);
        }
        self.cells = cells;
        complete
    }

    /// Adds a cell, and returns whether it can be paired at the cost of none but spare ones.
    /// With no spare cells, that is whether every maximum matching covers it.
    pub fn admit(&mut self, arena: &Arena<N>, cell: usize) -> bool {
        self.cells = self.cells.with(cell);
        self.augment(arena, cell)
    }

    fn join(&mut self, one: usize, other: usize) {
        (self.partner[one], self.partner[other]) = (other, one);
        self.paired = self.paired.with(one).with(other);
    }

    /// Grows alternating paths from an unpaired root. `outer` cells end paths of even length.
    fn augment(&mut self, arena: &Arena<N>, root: usize) -> bool {
        let (mut outer, mut inner) = (Cells::only(root), Cells::EMPTY);
        let mut scanned = Cells::EMPTY;
        self.base[root] = root;
        while let Some(cell) = (outer - scanned).first() {
            scanned = scanned.with(cell);
            if self.spare.contains(cell) {
                self.paired = self.paired.without(cell);
                self.flip(self.partner[cell], root);
                return true;
            }
            let around = arena.neighbours[cell] & self.cells;
            if let Some(free) = (around - self.paired).without(root).first() {
                self.parent[free] = cell;
                self.flip(free, root);
                return true;
            }
            for next in around.iter() {
                if outer.contains(next) {
                    if self.base[next] != self.base[cell] {
                        outer |= self.shrink(cell, next, root, outer | inner);
                    }
                } else if !inner.contains(next) {
                    let partner = self.partner[next];
                    self.parent[next] = cell;
                    (self.base[next], self.base[partner]) = (next, partner);
                    (inner, outer) = (inner.with(next), outer.with(partner));
                }
            }
        }
        // No path from another root can get through this tree, so later searches skip it.
        self.cells -= outer | inner;
        false
    }

    /// Swaps matched and unmatched edges along the path from `end` back to the root.
    fn flip(&mut self, mut end: usize, root: usize) {
        loop {
            let parent = self.parent[end];
            let freed = self.partner[parent];
            self.join(end, parent);
            if parent == root {
                return;
            }
            end = freed;
        }
    }

    /// Shrinks the odd cycle that an edge between two outer cells closes, and returns its cells.
    fn shrink(&mut self, one: usize, other: usize, root: usize, tree: Cells<N>) -> Cells<N> {
        let bases_above = |cell: usize| {
            std::iter::successors(Some(self.base[cell]), |&base| {
                (base != root).then(|| self.base[self.parent[self.partner[base]]])
            })
        };
        let above_one: Cells<N> = bases_above(one).collect();
        let base = bases_above(other).find(|&base| above_one.contains(base)).unwrap_or(root);

        let mut merged = Cells::<N>::EMPTY;
        for (mut cell, mut across) in [(one, other), (other, one)] {
            while self.base[cell] != base {
                let partner = self.partner[cell];
                merged = merged.with(self.base[cell]).with(self.base[partner]);
                self.parent[cell] = across;
                (cell, across) = (self.parent[partner], partner);
            }
        }
        let blossom: Cells<N> = tree.iter().filter(|&c| merged.contains(self.base[c])).collect();
        blossom.iter().for_each(|cell| self.base[cell] = base);
        blossom
    }
}
