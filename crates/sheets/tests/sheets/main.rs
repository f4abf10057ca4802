//! The crate as its callers see it: files in, entrants or a message out.

mod csv_rosters;
mod exports;
mod limits;
mod notes;
mod other_workbooks;
mod properties;
mod refusals;
mod support;
mod writers;
mod xlsx_rosters;
