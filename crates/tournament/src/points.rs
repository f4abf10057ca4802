//! Exact scores.

/// A score in parts of a point.
pub(crate) type Parts = u128;

/// One point, the pot of a table. Every number of seats up to 16 divides it, so shares are exact.
pub(crate) const POINT: Parts = 720_720;

/// An even share of one point.
pub(crate) fn share(among: usize) -> Parts {
    POINT / among as Parts
}

/// `value / unit` as a float. Equal values give equal floats, and halves and quarters stay exact.
pub(crate) fn ratio(value: Parts, unit: Parts) -> f64 {
    let (mut divisor, mut rest) = (unit, value);
    while rest != 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    (value / divisor) as f64 / (unit / divisor) as f64
}
