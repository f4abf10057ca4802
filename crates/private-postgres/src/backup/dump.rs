//! Writing a backup.

use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::Path;
use std::process::Stdio;

use super::client::{Client, succeeded};
use crate::Error;
use crate::error::IoContext;

impl Client {
    /// Writes a consistent backup, in `pg_dump`'s custom format, while the database stays in use.
    pub fn back_up_to(&self, output: impl Into<Stdio>) -> Result<(), Error> {
        let mut pg_dump = self.pg_dump()?;
        pg_dump.args(["--format=custom", "--lock-wait-timeout=60s"]).stdout(output);
        succeeded("pg_dump", pg_dump.output()).map(drop)
    }

    /// The same, into a file that only its owner can read. The file appears, or replaces an earlier
    /// one, only once it is complete and on disk.
    pub fn back_up(&self, path: &Path) -> Result<(), Error> {
        // Renaming would replace a link or a device, such as /dev/stdout.
        if fs::symlink_metadata(path).is_ok_and(|existing| !existing.is_file()) {
            return Err(io::Error::other("it is not a regular file")).context("replace", path);
        }
        let absolute = std::path::absolute(path).context("write", path)?;
        let dir = absolute.parent().unwrap_or(&absolute);
        let mut backup = self.back_up_unnamed(dir)?;
        let mut publish = || {
            let mut named = tempfile::Builder::new().prefix(Self::PARTIAL).tempfile_in(dir)?;
            io::copy(&mut backup, named.as_file_mut())?;
            named.as_file().sync_all()?;
            named.persist(path)?;
            File::open(dir)?.sync_all()
        };
        publish().context("write", path)
    }

    /// How a file's name starts in the moment before it gets its own.
    pub(crate) const PARTIAL: &str = ".partial-backup-";

    /// A backup with no name, so that a process that is killed leaves no personal data about.
    pub(crate) fn back_up_unnamed(&self, dir: &Path) -> Result<File, Error> {
        let mut file = tempfile::tempfile_in(dir).context("create a file in", dir)?;
        self.back_up_to(file.try_clone().context("create a file in", dir)?)?;
        file.rewind().context("read a file in", dir)?;
        Ok(file)
    }
}
