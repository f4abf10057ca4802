//! File operations that stay safe when root does them.

use std::fs::{self, DirBuilder, File, Permissions};
use std::io::{self, ErrorKind};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt, fchown};
use std::path::{Path, PathBuf};

use nix::fcntl::OFlag;
use nix::unistd::geteuid;

use crate::Error;
use crate::error::IoContext;

/// Opens for reading and appending, creating a file that only its owner can read.
pub(crate) fn open_private(path: &Path) -> Result<File, Error> {
    let mut options = File::options();
    options.read(true).append(true).mode(0o600).custom_flags(OFlag::O_NOFOLLOW.bits());
    let opened = match options.clone().create_new(true).open(path) {
        Ok(file) => inherit_owner(&file, path).map(|()| file),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => options.open(path),
        Err(error) => Err(error),
    };
    opened.context("open", path)
}

/// Creates a directory that only its owner can enter, unless something has the name.
pub(crate) fn create_private_dir(path: &Path) -> Result<(), Error> {
    let created = match DirBuilder::new().mode(0o700).create(path) {
        Ok(()) => inherit_owner(&open_dir(path)?, path),
        failed => tolerate(ErrorKind::AlreadyExists, failed),
    };
    created.context("create", path)
}

/// What a command under `sudo` creates must stay usable by the server that owns the directory.
fn inherit_owner(created: &File, path: &Path) -> io::Result<()> {
    if let Some(parent) = path.parent().filter(|_| geteuid().is_root()) {
        let parent = fs::metadata(parent)?;
        fchown(created, Some(parent.uid()), Some(parent.gid()))?;
    }
    Ok(())
}

pub(crate) fn exists(path: &Path) -> Result<bool, Error> {
    path.try_exists().context("inspect", path)
}

/// What a directory holds. A missing one holds nothing.
pub(crate) fn list(dir: &Path) -> Result<Vec<PathBuf>, Error> {
    if !exists(dir)? {
        return Ok(Vec::new());
    }
    let entries = fs::read_dir(dir).context("list", dir)?;
    entries.map(|entry| Ok(entry.context("list", dir)?.path())).collect()
}

/// Opens a directory itself, never a link to one.
pub(crate) fn open_dir(path: &Path) -> Result<File, Error> {
    File::options()
        .read(true)
        .custom_flags((OFlag::O_NOFOLLOW | OFlag::O_DIRECTORY).bits())
        .open(path)
        .context("open the directory", path)
}

/// Lets others pass through a directory, without letting them list it.
pub(crate) fn allow_traversal(dir: &Path) -> Result<(), Error> {
    fs::metadata(dir)
        .and_then(|metadata| {
            let mode = metadata.permissions().mode() | 0o011;
            fs::set_permissions(dir, Permissions::from_mode(mode))
        })
        .context("change the permissions of", dir)
}

/// Treats one kind of failure as success, for work that may be done already.
pub(crate) fn tolerate(kind: ErrorKind, result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if error.kind() == kind { Ok(()) } else { Err(error) })
}
