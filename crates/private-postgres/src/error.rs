//! Why a cluster did not start, and what to do about it.

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;

const INSTALL_COMMANDS: &str = if cfg!(target_os = "macos") {
    "`brew install postgresql@17`"
} else {
    "`sudo apt-get install postgresql` (Debian, Ubuntu) or `sudo dnf install postgresql-server` (Fedora)"
};

/// Why a cluster did not start. Each message is complete, for showing to an operator.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe the variants and their fields")]
pub enum Error {
    #[error("PostgreSQL is not installed. Install it with {INSTALL_COMMANDS}")]
    NotInstalled,

    #[error(
        "{dir} does not hold PostgreSQL's `postgres` and `initdb`. Name the directory that does, \
         or install PostgreSQL with {INSTALL_COMMANDS}"
    )]
    NoBinaries { dir: PathBuf },

    #[error("the user {user} cannot run {program}: {cause}")]
    CannotRun { program: PathBuf, user: String, cause: String },

    #[error(
        "{cluster} was made by PostgreSQL {needed}, but only version {found} was found. Install \
         PostgreSQL {needed} to use it. To change version, dump it with that one and restore the \
         dump into a new data directory, or run pg_upgrade"
    )]
    WrongVersion { cluster: PathBuf, needed: String, found: String },

    #[error(
        "the data directory {dir} is in use by {holder}. Stop that one, or choose another directory"
    )]
    Locked { dir: PathBuf, holder: String },

    #[error(
        "PostgreSQL processes from an earlier run are still using {dir}. Try again once they have \
         exited"
    )]
    StillRunning { dir: PathBuf },

    #[error(
        "PostgreSQL does not run as root, and there is no user `postgres` or `nobody` to run it as. \
         Create one, or start as another user"
    )]
    NoAccount,

    #[error(
        "{cluster} belongs to root, and PostgreSQL does not run as root. Hand it over with \
         `chown -R postgres: {cluster:?}`"
    )]
    OwnedByRoot { cluster: PathBuf },

    #[error(
        "PostgreSQL runs as the user {user}, who cannot enter {ancestor} on the way to {dir}. \
         Choose a data directory elsewhere, such as /var/lib/edgewise, or run \
         `chmod o+x {ancestor:?}`"
    )]
    Untraversable { dir: PathBuf, ancestor: PathBuf, user: String },

    #[error("{program} stopped early ({status}). The end of {log}:\n{tail}")]
    Exited { program: &'static str, status: ExitStatus, log: PathBuf, tail: String },

    #[error("PostgreSQL accepted no connection within {seconds} s. The end of {log}:\n{tail}")]
    NotReady { seconds: u64, log: PathBuf, tail: String },

    #[error("cannot {action} {path}: {cause}")]
    Io { action: &'static str, path: PathBuf, cause: io::Error },
}

pub(crate) trait IoContext<T> {
    /// Completes the sentence "cannot `action` `path`".
    fn context(self, action: &'static str, path: &Path) -> Result<T, Error>;
}

impl<T> IoContext<T> for io::Result<T> {
    fn context(self, action: &'static str, path: &Path) -> Result<T, Error> {
        self.map_err(|cause| Error::Io { action, path: path.to_owned(), cause })
    }
}
