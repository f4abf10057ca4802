//! One backup for each day on which the cluster runs.

use std::fs;
use std::path::PathBuf;

use crate::backup::Client;
use crate::data_dir::DataDir;
use crate::error::IoContext;
use crate::{Error, copies, files};

/// The daily backups of a running [`Cluster`](crate::Cluster). Call both methods often: they go by
/// the files that exist, so it does not matter at what hours the machine is on.
#[derive(Debug)]
pub struct DailyBackups {
    pub(crate) dir: DataDir,
    pub(crate) url: String,
    pub(crate) bin_dir: PathBuf,
}

impl DailyBackups {
    /// Writes today's backup and returns its path, unless there is one.
    pub fn make_if_due(&self) -> Result<Option<PathBuf>, Error> {
        let path = copies::todays_backup(&self.dir);
        if path.is_file() {
            return Ok(None);
        }
        files::create_private_dir(&self.dir.backups())?;
        Client::private(&self.url, Some(&self.bin_dir))?.back_up(&path)?;
        Ok(Some(path))
    }

    /// Deletes the backups and replaced clusters that are [`DAYS_KEPT`](crate::DAYS_KEPT) days old.
    pub fn expire(&self) -> Result<(), Error> {
        copies::expire(&self.dir).and(self.remove_partial_files())
    }

    fn remove_partial_files(&self) -> Result<(), Error> {
        let is_partial = |path: &PathBuf| {
            path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(Client::PARTIAL))
        };
        let mut partial = files::list(&self.dir.backups())?.into_iter().filter(is_partial);
        partial.try_for_each(|path| fs::remove_file(&path).context("remove", &path))
    }
}
