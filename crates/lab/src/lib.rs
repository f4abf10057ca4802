//! The rules lab: plays bots against each other, and reports how the games went.
//!
//! ```
//! let mut experiment = lab::Experiment::new("graphomic");
//! experiment.levels = vec!["medium".into(), "random".into(), "random".into()];
//! experiment.games = 20;
//!
//! let report = lab::simulate(&experiment, &|_finished| {})?;
//! assert!(report.seats[0].wins.count > report.seats[1].wins.count);
//! println!("{report}");
//! # Ok::<(), lab::Error>(())
//! ```
//!
//! [`Options`] and [`run`] are the same thing as a command. `docs/lab.md` is its manual.

mod bot;
mod command;

mod error;
mod experiment;
mod play;
mod played;
mod report;
mod statistics;
mod text;

pub use command::{Options, run};
pub use error::Error;
pub use experiment::Experiment;
pub use play::simulate;
pub use report::{Record, Report};
pub use statistics::{Length, Share};
