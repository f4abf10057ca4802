//! Running `psql`, `pg_dump` and `pg_restore` against one database.

use std::fmt;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use super::libpq_url::LibpqUrl;
use crate::Error;
use crate::account::forget_libpq_variables;
use crate::binaries::{self, Installation};
use crate::error::IoContext;

/// A database, with the machine's programs for it. It displays as its URL, with no password.
pub struct Client {
    url: LibpqUrl,
    is_private: bool,
    /// At least one, the oldest first.
    installations: Vec<Installation>,
}

impl Client {
    /// For a URL that libpq's `PG…` variables may complete. Without `bin_dir`, the programs are
    /// searched for.
    pub fn external(url: &str, bin_dir: Option<&Path>) -> Result<Self, Error> {
        let url = LibpqUrl::read(url)?;
        Ok(Self { url, is_private: false, installations: binaries::clients(bin_dir)? })
    }

    /// For the URL of a [`Cluster`](crate::Cluster), which no variable may lead elsewhere.
    pub fn private(url: &str, bin_dir: Option<&Path>) -> Result<Self, Error> {
        let url = LibpqUrl { without_password: url.to_owned(), password: None };
        Ok(Self { url, is_private: true, installations: binaries::clients(bin_dir)? })
    }

    /// The rows of an answer, one a line.
    pub(crate) fn ask(&self, sql: &str) -> Result<String, Error> {
        let mut psql = self.psql();
        let output = psql.args(["--no-align", "--tuples-only", "--command", sql]).output();
        Ok(String::from_utf8_lossy(&succeeded("psql", output)?).trim().to_owned())
    }

    pub(super) fn psql(&self) -> Command {
        let mut psql = self.connected(self.newest("psql"));
        psql.args(["--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1"]);
        psql
    }

    pub(super) fn newest(&self, program: &str) -> PathBuf {
        self.installations[self.installations.len() - 1].dir.join(program)
    }

    /// The oldest that can dump this server, since a later one's file needs later programs to load.
    pub(super) fn pg_dump(&self) -> Result<Command, Error> {
        let answer = self.ask("SELECT current_setting('server_version_num')::integer / 10000")?;
        let needed: u32 =
            answer.parse().map_err(|_| Error::Failed { program: "psql", said: answer })?;
        match self.installations.iter().find(|installation| installation.version >= needed) {
            Some(installation) => Ok(self.connected(installation.dir.join("pg_dump"))),
            None => Err(Error::ClientTooOld { needed, newest: self.newest("pg_dump") }),
        }
    }

    fn connected(&self, program: PathBuf) -> Command {
        let mut command = Command::new(program);
        if self.is_private {
            forget_libpq_variables(&mut command);
        }
        command.envs(self.url.password.iter().map(|password| ("PGPASSWORD", password)));
        command.args(["--no-password", "--dbname", &self.url.without_password]);
        command.stdin(Stdio::null());
        command
    }
}

impl fmt::Display for Client {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.url.without_password)
    }
}

/// What a program printed, or else why it failed.
pub(super) fn succeeded(
    program: &'static str,
    output: io::Result<Output>,
) -> Result<Vec<u8>, Error> {
    let output = output.context("run", program.as_ref())?;
    if output.status.success() {
        return Ok(output.stdout);
    }
    let said = String::from_utf8_lossy(&output.stderr).trim().to_owned();
    let said = if said.is_empty() { output.status.to_string() } else { said };
    Err(Error::Failed { program, said })
}
