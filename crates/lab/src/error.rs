//! Why an experiment was not run.

/// Why an experiment was not run, or its report not printed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A game, preset or level that does not exist.
    #[error("there is no {kind} called {name:?}; choose from {}", known.join(", "))]
    Unknown {
        /// What was being named.
        kind: &'static str,
        /// The name given.
        name: String,
        /// The names that exist.
        known: Vec<&'static str>,
    },
    /// Rules that cannot be read, or that no game can be played under.
    #[error("the rules are not valid: {0}")]
    Rules(String),
    /// A list of levels that does not fit the table.
    #[error("{levels} levels for {seats} seats; give one level for each seat, or one for all")]
    Seating {
        /// The length of the list.
        levels: usize,
        /// The seats that the rules make.
        seats: usize,
    },
    /// A count that is 0 or too high.
    #[error("{what} must be from 1 to {most}, not {given}")]
    Count {
        /// What was being counted.
        what: &'static str,
        /// The highest count allowed.
        most: u64,
        /// The count given.
        given: u64,
    },
    /// The report could not be printed.
    #[error("cannot print the report")]
    Output(#[from] std::io::Error),
}
