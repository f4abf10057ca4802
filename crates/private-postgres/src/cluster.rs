//! A running PostgreSQL.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::account::Account;
use crate::data_dir::DataDir;
use crate::endpoint::Endpoint;
use crate::error::IoContext;
use crate::locks::{self, OwnerLock};
use crate::supervisor::{Shutdown, Supervisor};
use crate::{Error, Options, binaries, initdb, pid_file, wait};

/// Long enough for recovery after a crash on a slow disk.
const START_PATIENCE: Duration = Duration::from_secs(600);

/// A running PostgreSQL. It stops when this is dropped, or when the process ends in any way.
#[derive(Debug)]
pub struct Cluster {
    // Fields drop in order: PostgreSQL is gone before the directory is unlocked.
    postgres: Supervisor,
    endpoint: Endpoint,
    bin_dir: PathBuf,
    _lock: OwnerLock,
}

impl Cluster {
    /// Creates the cluster if it is new, starts it, and blocks until it accepts connections.
    pub fn start(options: &Options) -> Result<Self, Error> {
        let dir = DataDir::create(&options.data_dir)?;
        let owner_lock = OwnerLock::acquire(&dir)?;
        let cluster = dir.cluster();
        let account = Account::for_cluster(&cluster)?;
        let bin_dir = binaries::for_cluster(options.bin_dir.as_deref(), &account, &cluster)?;
        dir.admit(&account)?;
        if !cluster.try_exists().context("inspect", &cluster)? {
            initdb::create_cluster(&dir, &account, &bin_dir)?;
        }

        let lock = locks::wait_for_processes(&dir)?;
        let endpoint = Endpoint::prepare(&dir, &account, options.tcp_port)?;
        pid_file::remove_stale(&dir, &dir.postmaster_pid())?;
        pid_file::remove_stale(&dir, &endpoint.socket_lock())?;
        let arguments = arguments(&cluster, &endpoint, &options.settings);
        let program = bin_dir.join("postgres");
        let postgres = Supervisor::spawn(&dir, lock, &account, &program, &arguments)?;
        wait_until_ready(&dir, &postgres)?;
        dir.write_url(&endpoint.url("postgres"))?;
        Ok(Self { postgres, endpoint, bin_dir, _lock: owner_lock })
    }

    /// A URL for sqlx, `psql` or `pg_dump` that connects as the superuser `edgewise`: over TCP if
    /// [`Options::tcp_port`] is set, and otherwise over the socket. The database `postgres` exists
    /// from the start.
    pub fn url(&self, database: &str) -> String {
        self.endpoint.url(database)
    }

    /// The directory that holds the Unix socket.
    pub fn socket_dir(&self) -> &Path {
        self.endpoint.socket_dir()
    }

    /// The directory of the programs that match this cluster's version.
    pub fn bin_dir(&self) -> &Path {
        &self.bin_dir
    }

    /// Whether PostgreSQL's main process is alive. Nothing restarts it if it dies.
    pub fn is_running(&self) -> bool {
        matches!(self.postgres.exit_status(), Ok(None))
    }

    /// Ends all sessions, writes a checkpoint and waits until every process is gone.
    pub fn stop(mut self) {
        self.postgres.shut_down(Shutdown::Fast);
    }

    /// Stops abruptly, with no checkpoint, and waits until every process is gone. The next start
    /// recovers from the write-ahead log.
    pub fn crash(mut self) {
        self.postgres.shut_down(Shutdown::Immediate);
    }
}

fn arguments(cluster: &Path, endpoint: &Endpoint, settings: &[(String, String)]) -> Vec<OsString> {
    let chosen = settings.iter().map(|(name, value)| format!("{name}={value}"));
    // The last value of a setting wins.
    let fixed = endpoint.settings().into_iter().chain(["fsync=on".to_owned()]);
    let mut arguments = vec!["-D".into(), cluster.into()];
    arguments.extend(chosen.chain(fixed).flat_map(|setting| ["-c".into(), setting.into()]));
    arguments
}

fn wait_until_ready(dir: &DataDir, postgres: &Supervisor) -> Result<(), Error> {
    let is_ready = wait::until(START_PATIENCE, || match postgres.exit_status()? {
        Some(status) => Err(postgres.log().exited("PostgreSQL", status)),
        None => Ok(pid_file::says_ready(dir)),
    })?;
    if is_ready { Ok(()) } else { Err(postgres.log().not_ready(START_PATIENCE.as_secs())) }
}
