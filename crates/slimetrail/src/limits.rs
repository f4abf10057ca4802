//! The limits on a board.

use std::ops::RangeInclusive;

pub(crate) const MAX_VERTICES: usize = 1024;
pub(crate) const MAX_EDGES: usize = 8192;
/// The longest name of a vertex.
pub(crate) const MAX_NAME_CHARS: usize = 32;
/// The width or height of a grid. Each file needs a letter of its own.
pub(crate) const SIDES: RangeInclusive<u16> = 2..=26;
