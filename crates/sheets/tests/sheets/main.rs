//! The crate as its callers see it: files in, entrants or a message out.

mod csv_rosters;
mod exports;
mod limits;
mod properties;
mod support;
mod xlsx_rosters;
