//! Why a set of rules was refused.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::Serialize;

/// Why [`Game::new`](crate::Game::new) refused a set of rules: which key, and what is wrong with it.
///
/// ```
/// use graphomic::{Game, Rules, SetupFault};
///
/// let mut rules = Rules::default();
/// rules.players = 20;
/// let error = Game::new(rules).unwrap_err();
/// assert_eq!(error.key(), "players");
/// assert!(matches!(error.fault(), SetupFault::OutOfRange { most: 16, value: 20, .. }));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("`{key}` {fault}")]
pub struct SetupError {
    key: String,
    #[serde(flatten)]
    fault: SetupFault,
}

impl SetupError {
    /// The key of the rules that is at fault, such as `players` or `items[2].holder`.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// What is wrong with that key.
    pub fn fault(&self) -> &SetupFault {
        &self.fault
    }

    pub(crate) fn unless_within<T: PartialOrd + TryInto<i128>>(
        key: impl Display,
        value: T,
        range: RangeInclusive<T>,
    ) -> Result<(), Self> {
        if range.contains(&value) {
            return Ok(());
        }
        let (least, most) = range.into_inner();
        let [least, most, value] =
            [least, most, value].map(|number| number.try_into().unwrap_or(i128::MAX));
        Err(SetupFault::OutOfRange { least, most, value }.at(key))
    }
}

/// What is wrong with one key of the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = GraphomicSetupFault))]
#[serde(tag = "reason", rename_all = "snake_case")]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum SetupFault {
    // The rules hold both `i64` and `usize`, and only `i128` takes every value of the two.
    #[error("must be from {least} to {most}, not {value}")]
    OutOfRange {
        #[cfg_attr(feature = "openapi", schema(value_type = i64))]
        least: i128,
        #[cfg_attr(feature = "openapi", schema(value_type = i64))]
        most: i128,
        #[cfg_attr(feature = "openapi", schema(value_type = i64))]
        value: i128,
    },
    #[error("must be at most {most}, for {most_entities} entities in all")]
    TooManyNeutrals { most: usize, most_entities: usize },
    #[error("would make more than {most} entities")]
    TooManyEntities { most: usize },
    #[error("v2 allows at most {most} entities, and these rules make {count}")]
    TooManyEntitiesForAntiCycle { most: usize, count: usize },

    // The starting matrices.
    #[error("must hold one matrix per graph: {expected}, not {count}")]
    StartMatrixCount { expected: usize, count: usize },
    #[error("must hold one row per entity: {expected}, not {count}")]
    StartRowCount { expected: usize, count: usize },
    #[error("must hold one weight per entity: {expected}, not {count}")]
    StartWeightCount { expected: usize, count: usize },
    #[error("is already won by seat {seat}")]
    StartAlreadyWon { seat: usize },

    // The items.
    #[error("must list at most {most} items, not {count}")]
    TooManyItems { most: usize, count: usize },
    #[error("must have {least} to {most} characters")]
    ItemNameLength { least: usize, most: usize },
    #[error("must not contain a control character")]
    ItemNameControlCharacter,
    #[error("must be unique, and {item:?} is taken")]
    ItemNameTaken { item: String },
    #[error("is required when there is no `shop`")]
    ItemHolderRequired,
}

impl SetupFault {
    pub(crate) fn at(self, key: impl Display) -> SetupError {
        SetupError { key: key.to_string(), fault: self }
    }
}
