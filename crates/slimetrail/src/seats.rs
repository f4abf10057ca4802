//! The two seats and the two sides. Blue is side 0 and Red is side 1, and each is played from the
//! seat of that number unless the players have swapped.

pub(crate) const SEATS: usize = 2;

pub(crate) fn opponent(seat: usize) -> usize {
    1 - seat
}

pub(crate) fn colour(side: usize) -> &'static str {
    if side == 0 { "Blue" } else { "Red" }
}
