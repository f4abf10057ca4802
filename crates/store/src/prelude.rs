//! What every file of queries uses.

pub use model::prelude::*;
pub use sqlx::{query, query_scalar};

pub use crate::columns::{ToSql, typed, variant};
pub use crate::database::{Database, WithDeadline};
