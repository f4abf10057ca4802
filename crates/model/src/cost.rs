//! How long a computation can take, so that its caller can choose where to run it.

/// Each cost has a queue of its own, so that nothing waits behind work much larger than itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cost {
    /// Cheaper than a trip to another thread.
    Trivial,
    /// A move on a large table. Only play has this cost, and all other work gives way to it.
    Move,
    /// A few milliseconds: a page of a list.
    Short,
    /// Up to a second: a real event's pairing, or a spreadsheet.
    Medium,
    /// Seconds: an import, or the same for a giant event.
    Long,
}

impl Cost {
    /// The same work, done for a reader rather than for a player.
    pub fn for_reader(self) -> Self {
        if self == Self::Move { Self::Short } else { self }
    }

    /// That of parsing so much JSON.
    pub fn of_parsing(bytes: usize) -> Self {
        match bytes {
            ..=4_096 => Self::Trivial,
            4_097..=131_072 => Self::Short,
            _ => Self::Medium,
        }
    }
}
