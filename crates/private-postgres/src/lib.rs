//! Runs the machine's own PostgreSQL as a private, durable child process, and backs it up.
//!
//! ```no_run
//! use private_postgres::{Cluster, Options};
//!
//! let cluster = Cluster::start(&Options::default())?;
//! println!("connect to {}", cluster.url("postgres"));
//! cluster.stop();
//! # Ok::<(), private_postgres::Error>(())
//! ```
//!
//! # The data directory
//!
//! | Entry | Holds |
//! | --- | --- |
//! | `postgres/` | the cluster, with its `postgresql.conf` |
//! | `postgres.unfinished/` | a cluster that is being made; the next start removes it |
//! | `postgres.upgraded/` | a complete cluster from [`upgrade`]; the next start puts it in place |
//! | `postgres.until-DAY/` | the cluster that an upgrade replaced, for [`DAYS_KEPT`] days |
//! | `backups/DAY.dump` | the [`DailyBackups`], for as long |
//! | `postgres.log` | the log; past 10 MiB, the next start moves it to `postgres.log.old` |
//! | `socket/` | the Unix socket; if that path cannot serve, a directory in `/tmp` does |
//! | `url` | the URL of the database `postgres`, for `psql` and `pg_dump` |
//! | `owner.lock` | a lock held by the process that owns the [`Cluster`] |
//! | `processes.lock` | a lock held by every PostgreSQL process |
//!
//! There is no password: only the database's own account and root can enter the socket's directory.
//! PostgreSQL refuses to run as root, so root runs it as the owner of an existing cluster, or else
//! as `postgres` or, failing that, `nobody`.

mod account;
mod backup;
mod binaries;
mod cluster;
mod copies;
mod daily;
mod data_dir;
mod endpoint;
mod error;
mod files;
mod initdb;
mod locks;
mod log;
mod options;
mod pid_file;
mod postmaster;
mod replacement;
mod supervisor;
mod upgrade;
mod version_steps;
mod wait;

pub use backup::Client;
pub use binaries::bin_dir;
pub use cluster::Cluster;
pub use copies::DAYS_KEPT;
pub use daily::DailyBackups;
pub use error::Error;
pub use options::{Options, default_data_dir};
pub use upgrade::{Upgrade, upgrade};
