//! Estimates with their 95% confidence intervals.

use serde::Serialize;

/// The standard deviations that hold 95% of a normal distribution.
const Z: f64 = 1.959_963_984_540_054;

/// The part of the games in which something happened.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Share {
    /// The number of such games.
    pub count: u64,
    /// Their share of all games, from 0 to 1.
    pub share: f64,
    /// The share's 95% Wilson score interval.
    pub interval: [f64; 2],
}

impl Share {
    pub(crate) fn of(count: u64, games: u64) -> Self {
        let (hits, games) = (count as f64, games as f64);
        let share = hits / games;
        let centre = hits + Z * Z / 2.0;
        let spread = Z * (hits * (1.0 - share) + Z * Z / 4.0).sqrt();
        let [low, high] = [centre - spread, centre + spread].map(|end| end / (games + Z * Z));
        // Rounding can leave an end just past the share, or past 0 or 1.
        Self { count, share, interval: [low.clamp(0.0, share), high.clamp(share, 1.0)] }
    }
}

/// How long the games were.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Length {
    /// The mean.
    pub mean: f64,
    /// The mean's 95% interval by the normal approximation. One game gives none.
    pub interval: Option<[f64; 2]>,
    /// The shortest game.
    pub min: u64,
    /// The middle game, or the longer of the middle two.
    pub median: u64,
    /// The longest game.
    pub max: u64,
}

impl Length {
    /// Of one game or more.
    pub(crate) fn of(mut lengths: Vec<u64>) -> Self {
        // Sorted, the sums round the same way whatever order the games finished in.
        lengths.sort_unstable();
        let games = lengths.len() as f64;
        let mean = lengths.iter().sum::<u64>() as f64 / games;
        let deviations = lengths.iter().map(|&length| length as f64 - mean);
        let squares: f64 = deviations.map(|deviation| deviation * deviation).sum();
        let spread = (lengths.len() > 1).then(|| Z * (squares / (games - 1.0) / games).sqrt());
        Self {
            mean,
            interval: spread.map(|spread| [(mean - spread).max(0.0), mean + spread]),
            min: lengths[0],
            median: lengths[lengths.len() / 2],
            max: lengths[lengths.len() - 1],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounded(interval: [f64; 2]) -> [f64; 2] {
        interval.map(|end| (end * 1e4).round() / 1e4)
    }

    #[test]
    fn each_end_of_a_wilson_interval_is_z_standard_errors_from_the_share() {
        for (count, games) in [(81, 263), (1, 29), (199, 200)] {
            let Share { share, interval, .. } = Share::of(count, games);
            let errors = |end: f64| (end - share) / (end * (1.0 - end) / games as f64).sqrt();
            assert_eq!(rounded(interval.map(errors)), [-1.96, 1.96]);
        }
    }

    #[test]
    fn a_share_of_none_or_all_still_has_an_interval() {
        assert_eq!(rounded(Share::of(0, 20).interval), [0.0, 0.1611]);
        assert_eq!(rounded(Share::of(20, 20).interval), [0.8389, 1.0]);
    }

    #[test]
    fn lengths() {
        let length = Length::of(vec![9, 4, 2, 4, 5, 7, 4, 5]);
        assert_eq!((length.mean, length.min, length.median, length.max), (5.0, 2, 5, 9));
        assert_eq!(length.interval.map(rounded), Some([3.5184, 6.4816]));
        assert_eq!(Length::of(vec![3]).interval, None);
    }
}
