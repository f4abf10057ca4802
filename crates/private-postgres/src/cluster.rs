//! A running PostgreSQL.

use std::path::{Path, PathBuf};

use crate::account::Account;
use crate::daily::DailyBackups;
use crate::data_dir::DataDir;
use crate::locks::{self, OwnerLock};
use crate::postmaster::Postmaster;
use crate::supervisor::Shutdown;
use crate::{Error, Options, binaries, files, initdb, replacement, version_steps};

/// A running PostgreSQL. It stops when this is dropped, or when the process ends in any way.
#[derive(Debug)]
pub struct Cluster {
    // Fields drop in order: PostgreSQL is gone before the directory is unlocked.
    postgres: Postmaster,
    dir: DataDir,
    bin_dir: PathBuf,
    _lock: OwnerLock,
}

impl Cluster {
    /// Creates the cluster if it is new, starts it, and blocks until it accepts connections.
    pub fn start(options: &Options) -> Result<Self, Error> {
        Self::start_in(DataDir::create(&options.data_dir)?, options)
    }

    /// The same, but creates nothing if there is no cluster.
    pub fn start_existing(options: &Options) -> Result<Self, Error> {
        Self::start_in(DataDir::existing(&options.data_dir)?, options)
    }

    fn start_in(dir: DataDir, options: &Options) -> Result<Self, Error> {
        let owner_lock = OwnerLock::acquire(&dir)?;
        replacement::settle(&dir)?;
        let (cluster, given) = (dir.cluster(), options.bin_dir.as_deref());
        let account = Account::for_cluster(&cluster)?;
        let is_new = !files::exists(&cluster)?;
        let bin_dir = match is_new {
            true => binaries::first_server(given, &account)?.dir,
            false => matching_programs(&dir, &account, given)?,
        };
        dir.admit(&account)?;
        if is_new {
            initdb::create_unfinished_cluster(&dir, &account, &bin_dir)?;
            replacement::rename(&dir, &dir.unfinished_cluster(), &cluster)?;
        }

        let (port, settings) = (options.tcp_port, &options.settings);
        let postgres = Postmaster::start(&dir, &cluster, &account, &bin_dir, port, settings)?;
        dir.write_url(&postgres.endpoint.url("postgres"))?;
        Ok(Self { postgres, dir, bin_dir, _lock: owner_lock })
    }

    /// The URL of the database `postgres`, if some process is running the cluster in `data_dir`.
    pub fn running_url(data_dir: &Path) -> Result<Option<String>, Error> {
        let dir = DataDir::existing(data_dir)?;
        if locks::has_owner(&dir)? { dir.read_url().map(Some) } else { Ok(None) }
    }

    /// The backups of the database `postgres` that the data directory keeps.
    pub fn daily_backups(&self) -> DailyBackups {
        let (dir, bin_dir) = (self.dir.clone(), self.bin_dir.clone());
        DailyBackups { dir, url: self.url("postgres"), bin_dir }
    }

    /// A URL for sqlx, `psql` or `pg_dump` that connects as the superuser `edgewise`: over TCP if
    /// [`Options::tcp_port`] is set, and otherwise over the socket. The database `postgres` exists
    /// from the start.
    pub fn url(&self, database: &str) -> String {
        self.postgres.endpoint.url(database)
    }

    /// The directory that holds the Unix socket.
    pub fn socket_dir(&self) -> &Path {
        self.postgres.endpoint.socket_dir()
    }

    /// The directory of the programs that match this cluster's version.
    pub fn bin_dir(&self) -> &Path {
        &self.bin_dir
    }

    /// Whether PostgreSQL's main process is alive. Nothing restarts it if it dies.
    pub fn is_running(&self) -> bool {
        matches!(self.postgres.process.exit_status(), Ok(None))
    }

    /// Ends all sessions, writes a checkpoint and waits until every process is gone.
    pub fn stop(mut self) {
        self.postgres.process.shut_down(Shutdown::Fast);
    }

    /// Stops abruptly, with no checkpoint, and waits until every process is gone. The next start
    /// recovers from the write-ahead log.
    pub fn crash(mut self) {
        self.postgres.process.shut_down(Shutdown::Immediate);
    }
}

fn matching_programs(
    dir: &DataDir,
    account: &Account,
    given: Option<&Path>,
) -> Result<PathBuf, Error> {
    let needed = dir.cluster_version()?;
    if let Some(server) = binaries::server_of_version(given, account, needed)? {
        return Ok(server.dir);
    }
    Err(version_steps::refusal(dir, account, needed, &binaries::newest_server(given, account)?))
}
