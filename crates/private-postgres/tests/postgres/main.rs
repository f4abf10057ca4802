//! Tests against the machine's real PostgreSQL.

mod lifecycle;
mod orphans;
mod refusals;
mod support;
