//! The two seats: Blue is 0, and Red is 1.

pub(crate) const SEATS: usize = 2;

pub(crate) fn opponent(seat: usize) -> usize {
    1 - seat
}

pub(crate) fn colour(seat: usize) -> &'static str {
    if seat == 0 { "Blue" } else { "Red" }
}
