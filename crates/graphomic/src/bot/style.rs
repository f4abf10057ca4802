//! How the opponent plays at each level.

use game_basics::Level;

pub(super) struct Style {
    /// The percentage of its moves that are random.
    pub random_percent: u32,
    /// Whether it weighs its rivals' progress and threats, or only its own.
    pub watches_rivals: bool,
    /// Whether, playing for paths without own edges, it passes when no move helps it.
    pub passes_when_idle: bool,
    /// How many of the best-looking moves have their replies searched.
    pub shortlist: usize,
    /// The most moves that it tries out.
    pub nodes: u64,
}

impl Style {
    pub fn of(level: Level) -> Self {
        let (random_percent, watches_rivals, shortlist, nodes) = match level {
            Level::Beginner => (80, false, 1, 1_000),
            Level::Easy => (45, false, 1, 1_000),
            Level::Medium => (25, true, 1, 1_000),
            Level::Hard => (10, true, 5, 1_200),
            Level::Best => (0, true, 8, 6_000),
        };
        let passes_when_idle = level == Level::Easy;
        Self { random_percent, watches_rivals, passes_when_idle, shortlist, nodes }
    }
}
