//! What went wrong, and what to do about it.

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;

const INSTALL_COMMANDS: &str = if cfg!(target_os = "macos") {
    "`brew install postgresql@17`"
} else {
    "`sudo apt-get install postgresql` (Debian, Ubuntu) or `sudo dnf install postgresql-server` (Fedora)"
};

/// Why a cluster did not start, or was not backed up, restored or upgraded.
/// Each message is complete, for showing to an operator.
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
        "{cluster} was made by PostgreSQL {needed}, which version {found} cannot open. {steps}"
    )]
    WrongVersion { cluster: PathBuf, needed: u32, found: u32, steps: String },

    #[error("{dir} holds no database")]
    NoCluster { dir: PathBuf },

    #[error("the database in {dir} is being started or upgraded. Try again once that is done")]
    Busy { dir: PathBuf },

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

    #[error("the database's URL is not valid: {0}")]
    BadUrl(&'static str),

    #[error(
        "{place} lacks `pg_dump`, `pg_restore` or `psql`. Install them, in the database's major \
         version or a later one: the package is `postgresql-client` (Debian, Ubuntu), `postgresql` \
         (Fedora) or `libpq` (Homebrew)"
    )]
    NoClient { place: String },

    #[error(
        "the database runs PostgreSQL {needed}, and {newest} is too old for it. Install \
         `postgresql-client-{needed}` (Debian, Ubuntu, from apt.postgresql.org if need be), \
         `postgresql{needed}` (yum.postgresql.org) or `postgresql@{needed}` (Homebrew), or name a \
         directory that has it with --postgres-bin"
    )]
    ClientTooOld { needed: u32, newest: PathBuf },

    #[error(
        "the backup was written by a later PostgreSQL than this `pg_restore`. Install that version \
         or a later one"
    )]
    BackupTooNew,

    #[error("{program} failed: {said}")]
    Failed { program: &'static str, said: String },

    #[error("the upgrade failed, and the database is as it was, on PostgreSQL {version}: {cause}")]
    UpgradeFailed { version: u32, cause: Box<Error> },

    #[error(
        "only the database `postgres` can be moved, which would leave out {names}. Save what you \
         need of that with `pg_dumpall`, drop it, and try again"
    )]
    WouldBeLeftBehind { names: String },

    #[error("the copy does not have the same tables and numbers of rows")]
    CopyDiffers,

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
